//! What teachers use: the report on a match, and worksheets.

mod report;
mod worksheet;

pub use self::{report::*, worksheet::*};
