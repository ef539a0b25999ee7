//! The program that a run measures, and the database that it runs on.

use std::{process::Command, sync::Arc};

use crate::{
    database::Database,
    process::{self, Process},
    relay::Relay,
    table::Table,
};

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// The path of a build of the bot, or None for the minimal bot of `floor.rs`.
    pub program: Option<&'a str>,
    pub on_postgres: bool,
}

impl Subject<'_> {
    pub async fn database(self) -> Database {
        if self.on_postgres { Database::new("load").await } else { Database::sqlite() }
    }

    pub fn command(self) -> Command {
        let folder = std::env::temp_dir();
        let Some(program) = self.program else {
            let mut floor = process::command(std::env::current_exe().unwrap().to_str().unwrap(), &folder);
            floor.arg("--floor");
            return floor;
        };
        process::command(program, &folder)
    }

    pub async fn spawn(self, table: &Table) -> Process {
        table.spawn(self.command().envs(table.variables.clone())).await
    }

    /// Starts the bot with Postgres this many milliseconds away.
    pub async fn far_away(self, distance: u64) -> (Table, Arc<Relay>, Process) {
        let mut table = Table::for_binary(self.database().await).await;
        let relay = table.relay_database().await.unwrap();
        let bot = self.spawn(&table).await;
        relay.set_distance(distance);
        (table, relay, bot)
    }
}
