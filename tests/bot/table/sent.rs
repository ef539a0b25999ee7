//! Checks what the bot has sent, and reads the puzzle out of a deal.

use make24::puzzle::{Operations, Puzzle, Verdict};

use super::{Kind, Sent};

impl Sent {
    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.text().contains(text), "expected {text:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn omits(&self, text: &str) -> &Self {
        assert!(!self.text().contains(text), "did not expect {text:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn privately(&self, text: &str) -> &Self {
        assert_eq!(self.says(text).kind, Kind::Private);
        self
    }

    /// Returns the label of the button whose id contains `part`, in whatever language that is.
    #[track_caller]
    pub fn label_of(&self, part: &str) -> &str {
        let button = self.buttons().find(|button| button["custom_id"].as_str().unwrap().contains(part));
        button
            .and_then(|button| button["label"].as_str())
            .unwrap_or_else(|| panic!("no {part} on {}", self.text()))
    }

    /// The puzzle in a deal's heading, in any language. The cards are the only numbers that stand in a row.
    pub fn puzzle(&self) -> Puzzle {
        let heading = self.text().lines().next().and_then(|line| line.strip_prefix("## "));
        let heading = heading.unwrap_or_else(|| panic!("this is no deal: {}", self.text()));
        let rows = heading
            .split(|c: char| !c.is_ascii_digit() && c != ' ')
            .map(str::trim)
            .filter(|row| !row.is_empty());
        let (cards, target): (Vec<_>, Vec<_>) = rows.partition(|row| row.contains(' '));
        Puzzle::new(cards[0].parse().unwrap(), target[0].parse().unwrap()).unwrap()
    }

    pub fn hand(&self) -> String {
        self.puzzle().hand().to_string()
    }

    pub fn solution(&self) -> String {
        self.puzzle().solutions()[0].to_string()
    }

    /// An answer with the right cards and the wrong value.
    pub fn blunder(&self) -> String {
        let tries = [" + ", " * ", " / "].map(|sign| self.hand().replace(' ', sign));
        tries
            .into_iter()
            .find(|text| matches!(self.puzzle().judge(text, Operations::Classic), Verdict::Wrong(_)))
            .unwrap()
    }
}
