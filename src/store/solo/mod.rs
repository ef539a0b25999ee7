//! Playing alone: the daily, sprints and practice.

pub mod dailies;
pub mod practice;
pub mod sprints;
