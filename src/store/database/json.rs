//! The JSON that is stored in columns such as `state`.
//!
//! It is what serde derives for the game's own types, so renaming a field or a variant changes the format. Keep the
//! stored name with `#[serde(rename)]`, and give a new field `#[serde(default)]`. The tests below fail otherwise.

use serde::Serialize;
use serde_json::Value;

/// The version of the JSON format, which is stored in the column `shape` of `games` and `outbox`. Rows with shape 1 are
/// upgraded when the bot starts.
pub const SHAPE: i64 = 2;

/// Fields that older versions wrote, and that are dropped on purpose.
const NO_LONGER_USED: [&str; 2] = ["lacks_connect", "reminded"];

pub fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every stored type is plain JSON")
}

/// Returns true if `new` has everything that `old` has. It may have more fields.
pub fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            let mut used = old.iter().filter(|(name, _)| !NO_LONGER_USED.contains(&name.as_str()));
            used.all(|(name, old)| new.get(name).is_some_and(|new| keeps(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        // Reading a decimal may change its last bit.
        (Value::Number(new), Value::Number(old)) if old.is_f64() => {
            new.as_f64().zip(old.as_f64()).is_some_and(|(new, old)| (new - old).abs() < 1e-9)
        }
        _ => new == old,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use serde::de::DeserializeOwned;

    use super::*;
    use crate::{
        audience::{Announcement, Destination, LiveGame, LivePractice, LiveSprint},
        game::{Daily, Seat, Settings, SoloRecord},
        store::solo::dailies::StoredPlay,
    };

    fn read_and_write<T: Serialize + DeserializeOwned>(stored: &Value) -> Value {
        let value: T =
            serde_json::from_str(&stored.to_string()).unwrap_or_else(|error| panic!("{error} in {stored}"));
        serde_json::from_str(&encode(&value)).unwrap()
    }

    /// Each file holds JSON that one version wrote, as lines of a column's name and its value.
    #[test]
    fn the_json_of_every_release_is_read_and_written_back_whole() {
        let mut count = 0;
        for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/stored-json")).unwrap() {
            for line in fs::read_to_string(file.unwrap().path()).unwrap().lines() {
                let (column, stored): (String, Value) = serde_json::from_str(line).unwrap();
                let written = match column.as_str() {
                    "servers.settings" => read_and_write::<Settings>(&stored),
                    "games.state" => read_and_write::<LiveGame>(&stored),
                    "seats.state" => read_and_write::<Seat>(&stored),
                    "outbox.notice" => read_and_write::<(Destination, Announcement)>(&stored),
                    "dailies.state" => read_and_write::<Daily>(&stored),
                    "daily_plays.state" => read_and_write::<StoredPlay>(&stored),
                    "sprints.state" => read_and_write::<LiveSprint>(&stored),
                    "learners.record" => read_and_write::<SoloRecord>(&stored),
                    "learners.state" => read_and_write::<LivePractice>(&stored),
                    _ => panic!("{column} holds no JSON"),
                };
                assert!(keeps(&written, &stored), "{column} was\n{stored}\nand is now\n{written}");
                count += 1;
            }
        }
        assert!(count > 50, "only {count} values were checked");
    }
}
