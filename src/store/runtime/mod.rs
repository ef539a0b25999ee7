//! The tables that keep the bot running: the outbox, tickets, revisions, uptime, and the work that is due.

pub mod jobs;
pub mod outbox;
pub mod revisions;
pub mod situation;
pub mod tickets;
pub mod uptime;
