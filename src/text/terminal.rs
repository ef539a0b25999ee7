//! The texts of the game in a terminal.

use super::Language;

impl Language {
    /// Says how to play. It takes the commands from the words that the game understands, so the two cannot differ.
    pub fn play_intro(self) -> String {
        let first = |key| self.words(key).next().unwrap_or(key);
        say!(self, "play-intro", hint = first("hint"), skip = first("skip"), quit = first("quit"))
    }
}
