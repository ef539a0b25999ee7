//! A row whose JSON cannot be read is moved to the table `set_aside`, so that one damaged row does not block anything
//! else.

use itertools::Itertools;
use tracing::error;

use crate::{
    game::{Day, GameId, PlayerId, ServerId},
    store::{Result, Statement, Store},
};

/// Identifies a row that holds JSON.
#[derive(Clone, Copy, Debug)]
pub enum Row {
    Game(GameId),
    Seat(GameId, PlayerId),
    Outgoing(i64),
    Daily(ServerId, Day),
    DailyPlay(ServerId, PlayerId, Day),
    Settings(ServerId),
    Sprint(ServerId, GameId),
    SoloRecord(PlayerId),
}

impl Row {
    /// Returns the statements that set this row aside. The first copies its JSON to `set_aside`, and the others delete
    /// or reset the original.
    pub fn set_aside(self) -> Vec<Statement> {
        let (table, column, key): (_, _, &[_]) = match self {
            Self::Game(game) => ("games", "state", &[("game_id", game.0)]),
            Self::Seat(game, player) => ("seats", "state", &[("game_id", game.0), ("player_id", player.0)]),
            Self::Outgoing(nonce) => ("outbox", "notice", &[("nonce", nonce)]),
            Self::Daily(server, day) => ("dailies", "state", &[("server_id", server.0), ("day", day.0)]),
            Self::DailyPlay(server, player, day) => {
                ("daily_plays", "state", &[("server_id", server.0), ("player_id", player.0), ("day", day.0)])
            }
            Self::Sprint(server, id) => ("sprints", "state", &[("server_id", server.0), ("sprint_id", id.0)]),
            Self::SoloRecord(player) => ("learners", "record", &[("player_id", player.0)]),
            Self::Settings(server) => ("servers", "settings", &[("server_id", server.0)]),
        };
        let filter = key.iter().zip(1..).map(|((name, _), nth)| format!("{name} = ${nth}")).join(" AND ");
        // A solo record belongs to no server, so its copy is stored under the player's id.
        let owner = if matches!(self, Self::SoloRecord(_)) { "player_id" } else { "server_id" };
        let copy = |table, column| {
            format!(
                "INSERT INTO set_aside (server_id, source, content) SELECT {owner}, '{table}', {column} FROM {table}"
            )
        };
        let removal = match self {
            Self::Game(_) => {
                vec!["DELETE FROM games".into(), copy("seats", "state"), "DELETE FROM seats".into()]
            }
            Self::Settings(_) => vec!["UPDATE servers SET settings = '{}'".into()],
            Self::Sprint(..) => vec!["UPDATE sprints SET state = NULL, hand = NULL, due_at = NULL".into()],
            _ => vec![format!("DELETE FROM {table}")],
        };
        let on_row = |action| {
            Statement::new(format!("{action} WHERE {filter}"), key.iter().map(|&(_, id)| id.into()).collect())
        };
        [copy(table, column)].into_iter().chain(removal).map(on_row).collect()
    }

    /// Logs that this row is damaged. Only the position of the error is logged, because serde's message could quote a
    /// name or a token.
    pub fn log(self, fault: &serde_json::Error) {
        error!(
            "{self:?} cannot be read (at character {}), so it is moved to the table set_aside",
            fault.column()
        );
    }

    /// Returns the decoded value. If decoding failed, sets this row aside and returns None.
    pub async fn unless_damaged<T>(self, store: &Store, decoded: serde_json::Result<T>) -> Result<Option<T>> {
        if let Err(fault) = &decoded
            && store.run_together(self.set_aside()).await? > 0
        {
            self.log(fault);
        }
        Ok(decoded.ok())
    }
}
