//! Playing alone: the daily, sprints and practice.

pub mod coach;
mod daily;
mod lesson;
pub mod practice;
pub mod sprint;
