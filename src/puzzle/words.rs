//! What people type in each language, from the files in `locales/words/`. `locales/README.md` explains their keys.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales/words");
static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| lists_in(&FILES).collect());

pub const ENGLISH: &str = "en-US";

#[derive(Clone, Copy, Debug)]
pub struct Word {
    /// Discord's code for the language.
    pub language: &'static str,
    pub key: &'static str,
    pub text: &'static str,
}

/// Reads a folder with a file for each language, whose lines are a key, a colon, and words with commas between them.
pub fn lists_in(folder: &'static Dir) -> impl Iterator<Item = Word> {
    folder.files().flat_map(|file| {
        let language = file.path().file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
        let lines = file.contents_utf8().unwrap_or_default().lines().filter(|line| !line.starts_with('#'));
        let lists = lines.filter_map(|line| line.split_once(": "));
        lists.flat_map(move |(key, list)| {
            list.split(',').map(move |text| Word { language, key, text: text.trim() })
        })
    })
}

pub fn all() -> impl Iterator<Item = Word> + Clone {
    WORDS.iter().copied()
}

/// Returns every language's words for one key.
pub fn under(key: &str) -> impl Iterator<Item = Word> + Clone {
    all().filter(move |word| word.key == key)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn every_language_has_the_words_that_a_game_needs_and_no_unknown_key() {
        let needed = ["add", "subtract", "multiply", "divide", "hint", "skip", "quit"];
        let optional = [
            "add after",
            "subtract after",
            "multiply after",
            "divide after",
            "next",
            "help",
            "greetings",
            "scripts",
            "discord codes",
            "system codes",
            "units",
            "hours  to ",
            "hour ",
            "minute ",
            "before hours",
            "after hours",
            "after minutes",
            "after zones",
        ];
        for (language, words) in all().into_group_map_by(|word| word.language) {
            let keys =
                words.iter().map(|word| word.key.replace(|c: char| c.is_ascii_digit(), "")).collect_vec();
            assert!(
                needed.iter().all(|key| keys.iter().contains(&key.to_string())),
                "{language} lacks a key"
            );
            assert!(
                keys.iter().all(|key| needed.iter().chain(&optional).contains(&&**key)),
                "{language}: {keys:?}"
            );
            assert!(words.iter().all(|word| !word.text.is_empty()), "{language} has an empty word");
        }
    }
}
