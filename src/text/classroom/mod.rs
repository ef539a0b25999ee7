//! What teachers use: the report on a match, and worksheets.

pub mod report;
pub mod worksheet;
