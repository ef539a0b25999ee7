//! Playing alone: the daily, sprints and practice.

mod daily;
mod practice;
mod sprint;

pub use self::{daily::*, practice::*, sprint::*};
