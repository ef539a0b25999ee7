//! Playing alone: the daily, sprints and practice.

mod daily;
mod hand;
mod practice;
mod sprint;

pub use self::{daily::*, hand::*, practice::*, sprint::*};
