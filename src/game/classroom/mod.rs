//! What teachers use: the report on a match, and worksheets.

mod list;
mod report;
mod selection;
mod term;
mod worksheet;

pub use self::{list::*, report::*, selection::*, term::*, worksheet::*};
