//! Playing alone: the daily, sprints and practice.

mod challenge;
pub mod daily;
pub mod daily_post;
pub mod game;
pub mod practice;
pub mod sprint;
