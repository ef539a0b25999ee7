//! What teachers use: the report on a match, and worksheets.

pub mod lessons;
pub mod reports;
