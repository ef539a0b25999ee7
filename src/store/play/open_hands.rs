//! The hands that a player has open, in one query.

use serde::Deserialize;

use crate::{
    audience::{LiveGame, LivePractice, LiveSprint},
    game::{HandId, Millis, OpenHand, Place, PlayerId, Round, ServerId},
    puzzle::Operations,
    store::{Result, Store, solo::dailies::StoredPlay, venue},
};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Round,
    Daily,
    Sprint,
    Practice,
}

#[derive(Deserialize)]
struct Row {
    kind: Kind,
    server_id: Option<ServerId>,
    state: String,
}

/// Loads the player's open solo hands in every server, and the rounds that they can see at `place`.
pub async fn load(
    store: &Store,
    player: PlayerId,
    place: Option<Place>,
    now: Millis,
) -> Result<Vec<OpenHand>> {
    // A chat without the bot can hold both a deal for everyone and one that only this player sees.
    let venues = match place {
        Some(Place::Away(chat) | Place::Private(chat, _)) => {
            [Place::Away(chat), Place::Private(chat, player)].map(venue)
        }
        _ => [place.map(venue).unwrap_or_default(), String::new()],
    };
    let query = sql!(
        "SELECT 'practice' AS kind, CAST(NULL AS BIGINT) AS server_id, state FROM learners WHERE player_id = $1 AND hand IS NOT NULL
         UNION ALL SELECT 'sprint', server_id, state FROM sprints WHERE player_id = $1 AND hand IS NOT NULL
         UNION ALL SELECT 'daily', server_id, state FROM players JOIN daily_plays USING (server_id, player_id)
           WHERE player_id = $1 AND millis IS NULL
         UNION ALL SELECT 'round', server_id, state FROM games
           WHERE channel_id = $2 AND venue IN ($3, $4) AND hand IS NOT NULL",
        player,
        place.map_or(0, |place| place.channel().0),
        venues[0].as_str(),
        venues[1].as_str()
    );
    Ok(store.rows(query).await?.iter().filter_map(|row| decode(row, now)).collect())
}

/// Returns None for a hand that is no longer open, and for a damaged row. A damaged row is not set aside here, but by
/// the query that loads it for a move.
fn decode(Row { kind, server_id, state }: &Row, now: Millis) -> Option<OpenHand> {
    let classic = |id, puzzle, opened_at| OpenHand {
        id,
        puzzle,
        operations: Operations::Classic,
        opened_at,
        server: *server_id,
        place: None,
        language: None,
    };
    let of_round = |id, round: &Round| OpenHand {
        operations: round.terms.operations,
        ..classic(id, round.dealt.puzzle.clone(), round.started_at)
    };
    Some(match kind {
        Kind::Round => {
            let LiveGame { game, audience } = serde_json::from_str(state).ok()?;
            let round = game.round()?;
            OpenHand { place: Some(audience.place), ..of_round(HandId::Round(round.number), round) }
        }
        Kind::Daily => {
            let play = serde_json::from_str(state)
                .map(StoredPlay::into_play)
                .ok()
                .filter(|play| play.is_open(now))?;
            OpenHand {
                language: play.language.clone(),
                ..of_round(HandId::Daily(play.day()), &play.hand.round)
            }
        }
        Kind::Sprint => {
            let LiveSprint { sprint, style, .. } = serde_json::from_str(state).ok()?;
            let id = HandId::Sprint(sprint.id, sprint.position);
            OpenHand { language: style.language, ..classic(id, sprint.puzzle()?.clone(), sprint.started_at) }
        }
        Kind::Practice => {
            let LivePractice { number, hand, opened_at, language } = serde_json::from_str(state).ok()?;
            OpenHand { language, ..classic(HandId::Practice(number), hand.graded.dealt.puzzle, opened_at) }
        }
    })
}
