//! The real bot, Serenity included, against a stand-in for Discord and a real database.

#[path = "../standin/mod.rs"]
mod standin;

mod database;
mod process;
mod relay;
mod table;

mod admin;
mod backup;
mod cli;
mod crashes;
mod daily;
mod damage;
mod discord_faults;
mod duel;
mod evening;
mod fairness;
mod hints_and_claims;
mod latency;
mod matches;
mod outages;
mod privacy;
mod round;
mod settings;
mod shards;
mod solve;
mod standing;
mod start_up;
