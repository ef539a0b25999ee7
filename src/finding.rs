//! One line of the doctor's report.

use std::fmt::{self, Display};

use itertools::Itertools;

pub struct Finding {
    grade: &'static str,
    topic: &'static str,
    text: String,
}

const FATAL: &str = "FAIL";

impl Finding {
    pub fn good(topic: &'static str, text: impl Display) -> Self {
        Self { grade: "ok", topic, text: text.to_string() }
    }

    /// Reports a problem that does not keep the bot from running.
    pub fn warning(topic: &'static str, text: impl Display) -> Self {
        Self { grade: "warn", ..Self::good(topic, text) }
    }

    pub fn fatal(topic: &'static str, text: impl Display) -> Self {
        Self { grade: FATAL, ..Self::good(topic, format!("{text:#}")) }
    }

    /// Reports that the checks named in `topics` could not be made.
    pub fn skipped(topics: &'static str, reason: impl Display) -> Self {
        Self { grade: "skip", ..Self::good(topics, reason) }
    }

    pub fn is_fatal(&self) -> bool {
        self.grade == FATAL
    }
}

impl Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:4} {}: {}", self.grade, self.topic, self.text.split_whitespace().format(" "))
    }
}
