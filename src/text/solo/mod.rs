//! Playing alone: the daily, sprints and practice.

pub mod daily;
pub mod practice;
pub mod sprint;
