//! Playing alone: the daily, sprints and practice.

mod coach;
mod daily;
mod hand;
mod practice;
mod rating;
mod sprint;

pub use self::{coach::*, daily::*, hand::*, practice::*, rating::*, sprint::*};
