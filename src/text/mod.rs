//! Turns verdicts and events into words.

/// Formats a message in a language, as in `say!(language, "word-points", count = 3)`.
macro_rules! say {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.say($key, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use say;

mod boards;
mod classroom;
mod language;
mod markup;
mod play;
mod refusal;
mod settings;
pub mod sheet;
mod solo;
mod terminal;

pub use classroom::worksheet::Printed;
pub use language::Language;
pub use markup::{MESSAGE_LIMIT, escape, relative_time};
pub use play::solutions::solution_pages;
pub use play::verdict::{HINT_MARK, number};
