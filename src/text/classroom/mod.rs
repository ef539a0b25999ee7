//! What teachers use: the report on a match, and worksheets.

pub mod report;
pub mod term;
mod workbook;
pub mod worksheet;
