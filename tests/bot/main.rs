//! The real bot against a stand-in for Discord and a real database.

#[path = "../standin/mod.rs"]
mod standin;

mod database;
mod process;
mod relay;
mod table;
mod term;
mod thumbs;
mod transcript;

mod admin;
mod anywhere;
mod backup;
mod changes;
mod classroom;
mod cli;
mod close_behind;
mod coach;
mod crashes;
mod crowds;
mod daily;
mod daily_for_everyone;
mod daily_post;
mod damage;
mod discord_faults;
mod doctor;
mod downtime;
mod duel;
mod evening;
mod events;
mod fairness;
mod farming;
mod first_minutes;
mod following_keypad;
mod game_night;
mod gateway;
mod hints_and_claims;
mod hosts;
mod keypad;
mod last_call;
mod latency;
mod lessons;
mod lobby;
mod look;
mod matches;
mod open_hands;
mod outages;
mod panel;
mod places;
mod practice;
mod privacy;
mod private_replies;
mod rate_limits;
mod round;
mod schedule;
mod seasons;
mod settings;
mod shards;
mod solve;
mod spoilers;
mod sprint;
mod standing;
mod start_up;
mod tls;
mod worksheet;

/// Returns Discord's code for each of the bot's languages.
fn languages() -> Vec<&'static str> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    files
        .map(|file| &*file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned().leak())
        .collect()
}
