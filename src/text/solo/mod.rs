//! Playing alone: the daily, sprints and practice.

pub mod daily;
mod lesson;
pub mod practice;
pub mod sprint;
