//! What teachers use: the report on a match, and worksheets.

pub mod chosen_hands;
pub mod teaching;
