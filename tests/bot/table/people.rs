//! The people at the table, and the places where they play.

use super::Person;

/// With two shards, `SERVER` is on shard 0 and `OTHER_SERVER` is on shard 1.
pub const SERVER: u64 = 2 << 22;
pub const OTHER_SERVER: u64 = 3 << 22;
pub const MAIN: u64 = 10;
pub const SIDE: u64 = 11;

pub const RED: Person = Person::new(101, "Red", SERVER, MAIN);
pub const BLUE: Person = Person::new(102, "Blue", SERVER, MAIN);
pub const GREEN: Person = Person::new(103, "Green", SERVER, MAIN);
pub const ADMIN: Person = Person { permissions: 1 << 5, ..Person::new(104, "Admin", SERVER, MAIN) };
pub const MODERATOR: Person = Person { permissions: 1 << 13, ..Person::new(105, "Moderator", SERVER, MAIN) };
pub const ROBOT: Person = Person { bot: true, ..Person::new(106, "Robot", SERVER, MAIN) };

/// Returns the `nth` guest, for tests that need many players.
pub fn guest(nth: u64) -> Person {
    Person::new(1000 + nth, format!("Guest{nth}").leak(), SERVER, MAIN)
}

impl Person {
    pub const fn at(self, channel: u64) -> Self {
        Self { channel, ..self }
    }

    pub const fn abroad(self) -> Self {
        Self { server: Some(OTHER_SERVER), channel: 20, ..self }
    }

    /// Returns the same person in a group chat, where they use their own install of the app.
    pub const fn in_group(self) -> Self {
        Self { server: None, channel: 7000, is_away: true, ..self }
    }
}
