//! Upgrades the games and the outbox of schema 1, whose JSON had another shape.
//!
//! This file is frozen. It turns JSON into JSON without using the game's types, so no later change can alter its result.

use std::collections::BTreeMap;

use serde::{Deserialize, de::Error as _};
use serde_json::{Value, json};

use super::{Connection, damage};
use crate::{
    game::GameId,
    store::{Result, Statement},
};

#[derive(Deserialize)]
struct GameRow {
    game_id: i64,
    server_id: i64,
    venue: String,
    channel_id: i64,
    state: String,
}

#[derive(Deserialize)]
struct OutboxRow {
    nonce: i64,
    channel_id: i64,
    notice: String,
}

pub async fn upgrade(db: &mut Connection) -> Result<()> {
    let outdated =
        sql!("SELECT shape FROM games WHERE shape = 1 UNION SELECT shape FROM outbox WHERE shape = 1");
    if db.fields(outdated).await?.is_empty() {
        return Ok(());
    }
    db.script("BEGIN").await?;
    // These updates change nothing. They lock the rows, in case another process is starting at the same time.
    let games = sql!(
        "UPDATE games SET shape = 1 WHERE shape = 1 RETURNING game_id, server_id, venue, channel_id, state"
    );
    let outbox = sql!("UPDATE outbox SET shape = 1 WHERE shape = 1 RETURNING nonce, channel_id, notice");
    let mut writes = Vec::new();
    for row in db.rows::<GameRow>(games).await? {
        writes.extend(upgraded_or_set_aside(damage::Row::Game(GameId(row.game_id)), &row.state, |old| {
            game(&row, old)
        }));
    }
    for OutboxRow { nonce, channel_id, notice } in db.rows(outbox).await? {
        writes.extend(upgraded_or_set_aside(damage::Row::Outgoing(nonce), &notice, |old| {
            let notice = json!([{ "Channel": channel_id }, announcement(old)?]).to_string();
            Some(vec![sql!("UPDATE outbox SET shape = 2, notice = $2 WHERE nonce = $1", nonce, notice)])
        }));
    }
    for write in writes {
        db.run(write).await?;
    }
    db.script("COMMIT").await
}

fn upgraded_or_set_aside(
    row: damage::Row,
    old: &str,
    upgrade: impl Fn(&Value) -> Option<Vec<Statement>>,
) -> Vec<Statement> {
    let upgraded = serde_json::from_str(old)
        .and_then(|old| upgrade(&old).ok_or(serde_json::Error::custom("it has another shape")));
    upgraded.unwrap_or_else(|fault| {
        row.log(&fault);
        row.set_aside()
    })
}

fn game(row: &GameRow, old: &Value) -> Option<Vec<Statement>> {
    let (mode, mut id, mut seats) = (mode(&old["format"])?, row.game_id, seats(old)?);
    let (phase, message) = match variant(&old["phase"])? {
        // The buttons of a duel's invitation carry its id, so that becomes the game's id.
        ("Challenge", invitation) => {
            id = invitation["id"].as_i64()?;
            let opponents = seats.values_mut().filter(|seat| seat["player"]["id"] != old["host"]);
            opponents.for_each(|seat| seat["presence"] = "Invited".into());
            (json!({ "Lobby": { "until": invitation["until"] } }), &invitation["message"])
        }
        ("Pause", _) => (old["phase"].clone(), &Value::Null),
        ("Round", old_round) => (json!({ "Round": round(old_round, &mode)? }), &old_round["message"]),
        _ => return None,
    };
    let (channel, destination) = (row.channel_id, json!({ "Channel": row.channel_id }));
    let place = if row.venue == "direct" {
        json!({ "Direct": channel })
    } else {
        json!({ "Channel": [row.server_id, channel] })
    };
    let message = (!message.is_null()).then(|| json!([message, destination]));
    let game = copy(
        old,
        &["host", "rules", "hands", "idle", "ending"],
        json!({ "id": id, "mode": mode, "phase": phase }),
    );
    let audience = copy(
        old,
        &["language", "abilities"],
        json!({ "place": place, "destination": destination, "message": message }),
    );
    let state = json!({ "game": game, "audience": audience }).to_string();
    let game = sql!(
        "UPDATE games SET game_id = $2, shape = 2, state = $3 WHERE game_id = $1",
        row.game_id,
        id,
        state
    );
    let seats = Statement::insert(
        "INSERT INTO seats (game_id, player_id, server_id, state) VALUES {rows}",
        seats.into_iter().map(|(player, seat)| row![id, player, row.server_id, seat.to_string()]),
    );
    Some([game].into_iter().chain(seats).collect())
}

/// Schema 1 kept its players in lists inside the game. Each player now has a seat.
fn seats(game: &Value) -> Option<BTreeMap<i64, Value>> {
    let mut seats = BTreeMap::new();
    let mut set = |player: &Value, field: &str, value: Value| {
        let blank = || json!({ "player": player, "presence": "Present", "attempt": { "wrong": [], "hints": 0, "gives_up": false } });
        seats.entry(player["id"].as_i64()?).or_insert_with(blank)[field] = value;
        Some(())
    };
    for (side, player) in items(&game["format"]["Duel"]).enumerate() {
        set(player, "side", side.into())?;
    }
    for score in items(&game["scores"]) {
        set(&score["player"], "score", copy(score, &["points", "wins"], json!({})))?;
    }
    for attempt in items(&game["phase"]["Round"]["attempts"]) {
        set(
            &attempt["player"],
            "attempt",
            copy(attempt, &["wrong", "right", "wrong_claim", "hints", "gives_up"], json!({})),
        )?;
    }
    for id in items(&game["reminded"]) {
        set(&json!({ "id": id, "name": "" }), "tips", json!(["AnswerInPrivate"]))?;
    }
    for id in items(&game["forfeited"]) {
        set(&json!({ "id": id, "name": "" }), "presence", "Erased".into())?;
    }
    Some(seats)
}

fn mode(format: &Value) -> Option<Value> {
    let differences = match variant(format)? {
        ("Single", single) if single["ranked"] == true => json!({ "is_casual": true }),
        ("Single", _) => json!({ "is_casual": true, "scoring": "Nothing" }),
        ("Match", quiz) if quiz["quiz"] == true => json!({
            "name": "Quiz", "ends": { "AfterHands": quiz["rounds"] }, "hosted": true, "answers": "Private",
            "closes": "AtDeadline", "scoring": "Everyone", "close_behind": false, "pause": 10_000,
        }),
        ("Match", race) => {
            json!({ "name": "Race", "ends": { "AfterHands": race["rounds"] }, "hosted": true })
        }
        ("Duel", _) => json!({
            "name": "Duel", "entry": { "Lobby": { "sides": 2, "size": 1 } }, "hints": false, "close_behind": false,
            "ends": { "FirstTo": { "wins": 3, "most_hands": 15 } }, "rated": true,
        }),
        _ => return None,
    };
    let mut mode = json!({
        "name": "Single", "entry": "Anyone", "answers": "Public", "closes": "OnFirstRight", "scoring": "Winner",
        "ends": { "AfterHands": 1 }, "hints": true, "close_behind": true, "rated": false, "pause": 5000,
    });
    mode.as_object_mut()?.extend(differences.as_object()?.clone());
    Some(mode)
}

fn round(old: &Value, mode: &Value) -> Option<Value> {
    let attempts = || old["attempts"].as_array().map(|attempts| attempts.iter());
    let solvers = attempts()?.filter(|attempt| !attempt["right"].is_null()).count();
    let quitters =
        attempts()?.filter(|attempt| attempt["right"].is_null() && attempt["gives_up"] == true).count();
    Some(copy(
        old,
        &["number", "dealt", "seen", "started_at", "deadline", "closes_at", "cut_short"],
        json!({ "terms": terms(&old["terms"], mode), "solvers": solvers, "quitters": quitters }),
    ))
}

fn terms(old: &Value, mode: &Value) -> Value {
    let of_mode = copy(mode, &["answers", "closes", "scoring", "close_behind"], json!({}));
    copy(old, &["timer", "operations", "hints", "claims"], of_mode)
}

fn announcement(old: &Value) -> Option<Value> {
    Some(match variant(old)? {
        ("Deal", old) => json!({ "Deal": [deal(old)?, old["abilities"]] }),
        ("Retire", parts) => json!({ "Retire": [parts[0], deal(&parts[1])?] }),
        ("Report", old) => json!({ "Report": results(old)? }),
        ("Lapsed", parts) => json!({ "Lapsed": [parts[0], lineup(&parts[1])] }),
        ("Daily", _) => old.clone(),
        _ => return None,
    })
}

fn deal(old: &Value) -> Option<Value> {
    let mode = mode(&old["format"])?;
    let added = json!({ "terms": terms(&old["terms"], &mode), "mode": mode, "lineup": lineup(&old["format"]["Duel"]) });
    Some(copy(old, &["number", "puzzle", "level", "hand"], added))
}

fn results(old: &Value) -> Option<Value> {
    let (mode, outcome) = (mode(&old["format"])?, &old["outcome"]);
    let outcome = (!outcome.is_null()).then(|| {
        let kept = ["number", "puzzle", "level", "solutions", "cut_short", "ended_at", "unused", "concealed"];
        copy(outcome, &kept, json!({ "scoring": mode["scoring"], "results": outcome["marks"] }))
    });
    let standings: Value = items(&old["scores"]).map(|score| side(&score["player"], score)).collect();
    Some(copy(
        old,
        &["level", "next_hand_at", "finale"],
        json!({ "outcome": outcome, "mode": mode, "standings": standings }),
    ))
}

fn lineup(players: &Value) -> Value {
    items(players).map(|player| side(player, &json!({ "points": 0, "wins": 0 }))).collect()
}

fn side(player: &Value, score: &Value) -> Value {
    json!({ "players": [player], "score": copy(score, &["points", "wins"], json!({})), "total": score["points"] })
}

/// Adds these fields of `old` to the object `new`.
fn copy(old: &Value, fields: &[&str], mut new: Value) -> Value {
    fields.iter().for_each(|&field| new[field] = old[field].clone());
    new
}

/// The name and the content of an enum's variant, which serde writes as an object with one field.
fn variant(value: &Value) -> Option<(&str, &Value)> {
    value.as_object()?.iter().next().map(|(name, content)| (name.as_str(), content))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
