//! A server's row holds its settings and its counters. Two of those keep a change to the server as a whole from
//! overlapping with the scoring of its games, even in another process.

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{
    game::{Day, Millis, Rule, ServerId, Settings},
    store::{
        Check, Result, Statement, Store,
        database::{damage, json},
    },
};

pub const COLUMNS: &str =
    "settings, season, rounds, announce_at, left_at, servers.revision, match_at, season_at, generation";

#[derive(Clone, Debug, PartialEq)]
pub struct Server {
    pub id: ServerId,
    /// Change this only with `adopt`.
    pub settings: Settings,
    /// The settings as they are stored. A commit writes this text back, so it keeps whatever a newer version has added.
    stored_settings: String,
    pub season: i64,
    /// The number of the server's latest round.
    pub rounds: i64,
    /// When the daily's post, the weekly match and the next season are due.
    pub announce_at: Option<Millis>,
    pub match_at: Option<Millis>,
    pub season_at: Option<Millis>,
    /// When the bot left the server. For a player, or a chat outside servers, this is the time of the last use. The
    /// data is deleted some time afterwards.
    pub left_at: Option<Millis>,
    /// How many commits have written this row.
    pub revision: i64,
    /// How many of those changed the server as a whole.
    generation: i64,
}

/// The columns of `servers`. They are all null for a server that has no row yet.
#[derive(Default, Deserialize)]
pub struct Row {
    settings: Option<String>,
    season: Option<i64>,
    rounds: Option<i64>,
    announce_at: Option<Millis>,
    match_at: Option<Millis>,
    season_at: Option<Millis>,
    left_at: Option<Millis>,
    revision: Option<i64>,
    generation: Option<i64>,
}

#[derive(Deserialize)]
pub struct Membership {
    pub server_id: ServerId,
    pub left_at: Option<Millis>,
}

impl Server {
    /// Returns the server that holds the daily for everyone. Nobody can change its settings, so it need not be loaded.
    pub fn everyone() -> Self {
        Row::default().into_server(ServerId::EVERYONE, None)
    }

    /// Replaces the settings. A due time is recalculated only if the new settings move it, so that an unrelated change
    /// does not skip a job that is already due.
    pub fn adopt(&mut self, settings: Settings, now: Millis) {
        self.stored_settings = json::encode(&settings);
        let before = std::mem::replace(&mut self.settings, settings);
        let moved = |due: Option<Millis>, next: fn(&Settings, Millis) -> Option<Millis>| {
            if next(&self.settings, now) == next(&before, now) { due } else { next(&self.settings, now) }
        };
        let owes_todays_post =
            self.announce_at.is_some_and(|due| before.calendar().day(due) == before.calendar().day(now));
        // If today's post has not gone out and its hour has moved, it becomes due now. The job posts at once if the new
        // hour has passed, and otherwise waits for that hour.
        self.announce_at = moved(self.announce_at, Settings::next_daily_post)
            .map(|due| if owes_todays_post { now } else { due });
        self.match_at = moved(self.match_at, Settings::next_match);
        self.season_at = moved(self.season_at, Settings::next_season);
    }

    /// Returns true if the time of the weekly match has come, and it has not opened yet but still may.
    pub fn is_match_waiting(&self, now: Millis) -> bool {
        let opens_by = self.settings.schedule.and_then(|it| it.opens_by(&self.settings.calendar(), now));
        self.match_at.zip(opens_by).is_some_and(|(due, opens_by)| due <= opens_by)
    }

    /// Returns true if the stored settings hold something that this version does not know, and that `adopt` would lose.
    pub fn has_newer_settings(&self) -> bool {
        serde_json::from_str(&self.stored_settings)
            .is_ok_and(|stored| !json::keeps(&serde_json::json!(self.settings), &stored))
    }

    /// Returns true if the server has no row yet.
    pub fn is_new(&self) -> bool {
        self.revision == 0
    }

    pub fn day(&self, at: Millis) -> Day {
        self.settings.calendar().day(at)
    }
}

impl Row {
    pub async fn decode(mut self, store: &Store, id: ServerId) -> Result<Server> {
        let stored = self.settings.take().unwrap_or_else(|| "{}".into());
        let read =
            serde_json::from_str(&stored).or_else(|_| serde_json::from_str(&stored).map(known_settings));
        let settings = damage::Row::Settings(id).unless_damaged(store, read).await?;
        Ok(self.into_server(id, settings.zip(Some(stored))))
    }

    /// `settings` holds the settings with their stored text, or is None for the defaults.
    fn into_server(self, id: ServerId, settings: Option<(Settings, String)>) -> Server {
        let (settings, stored_settings) = settings.unwrap_or_else(|| (Settings::default(), "{}".into()));
        Server {
            id,
            settings,
            stored_settings,
            season: self.season.unwrap_or(1),
            rounds: self.rounds.unwrap_or(0),
            announce_at: self.announce_at,
            match_at: self.match_at,
            season_at: self.season_at,
            left_at: self.left_at,
            revision: self.revision.unwrap_or(0),
            generation: self.generation.unwrap_or(0),
        }
    }
}

/// Reads settings that a newer version wrote, and leaves out the rules and settings that this one cannot read.
fn known_settings(mut stored: Map<String, Value>) -> Settings {
    let keep_known_rules = |rules: &mut Value| {
        if let Value::Array(rules) = rules {
            rules.retain(|rule| Rule::deserialize(rule).is_ok());
        }
    };
    stored.get_mut("rules").map(keep_known_rules);
    if let Some(Value::Object(overrides)) = stored.get_mut("overrides") {
        overrides.values_mut().for_each(keep_known_rules);
    }
    stored.retain(|name, value| Settings::deserialize(serde_json::json!({ name: value })).is_ok());
    Settings::deserialize(stored).unwrap_or_default()
}

pub async fn load(store: &Store, id: ServerId) -> Result<Server> {
    let row: Option<Row> =
        store.row(sql!(format!("SELECT {COLUMNS} FROM servers WHERE server_id = $1"), id)).await?;
    row.unwrap_or_default().decode(store, id).await
}

/// Returns the check that saves a change to the server as a whole. It fails if any commit has written the row since it
/// was read.
pub fn save(server: &Server) -> Check {
    let update = "settings = $2, season = $3, rounds = $4, announce_at = $5, left_at = $6, revision = $7, match_at = $8,
         season_at = $9, generation = $10 WHERE servers.revision + 1 = $7";
    Check { write: upsert(server, server.generation + 1, update), rows: 1 }
}

/// Returns the check that saves what a game or a player may change in the server's row, which was `before` when it was
/// read. It fails only if the server as a whole has changed since then, so games do not get in each other's way.
pub fn save_use(server: &Server, before: &Server) -> Check {
    let match_at = if server.match_at == before.match_at { "" } else { "match_at = $8," };
    let update = format!(
        "rounds = CASE WHEN servers.rounds > $4 THEN servers.rounds ELSE $4 END, left_at = $6, {match_at}
         revision = servers.revision + 1 WHERE servers.generation = $10"
    );
    Check { write: upsert(server, server.generation, &update), rows: 1 }
}

fn upsert(server: &Server, generation: i64, update: &str) -> Statement {
    sql!(
        format!(
            "INSERT INTO servers
                 (server_id, settings, season, rounds, announce_at, left_at, revision, match_at, season_at, generation)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT (server_id) DO UPDATE SET {update}"
        ),
        server.id,
        server.stored_settings.as_str(),
        server.season,
        server.rounds,
        server.announce_at,
        server.left_at,
        server.revision + 1,
        server.match_at,
        server.season_at,
        generation
    )
}

/// Leaves out the server of the daily for everyone, which the bot never joins or leaves.
pub async fn memberships(store: &Store) -> Result<Vec<Membership>> {
    store.rows(sql!("SELECT server_id, left_at FROM servers WHERE server_id <> $1", ServerId::EVERYONE)).await
}
