//! Verdicts and events as words.

/// A message in a language: `say!(language, "word-points", count = 3)`.
macro_rules! say {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.say($key, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use say;

mod daily;
mod deal;
mod finale;
mod keypad;
mod language;
mod lobby;
mod markup;
mod refusal;
mod register;
mod report;
mod settings;
pub mod sheet;
mod solo;
mod solutions;
mod standing;
mod verdict;
mod worksheet;

pub use language::Language;
pub use markup::{MESSAGE_LIMIT, escape};
pub use solutions::solution_pages;
pub use verdict::number;
