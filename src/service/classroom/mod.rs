//! What teachers use: the report on a match, and worksheets.

pub mod teaching;
