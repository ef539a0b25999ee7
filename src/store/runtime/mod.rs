//! The tables that keep the bot running: the outbox, tickets, and the work that is due.

pub mod jobs;
pub mod outbox;
pub mod situation;
pub mod tickets;
