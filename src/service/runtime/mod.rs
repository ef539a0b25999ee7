//! The machinery under the actions: transactions, queues, the clock, timed jobs and the outbox.

mod batch;
pub mod cache;
pub mod clock;
pub mod deadlines;
pub mod delivery;
pub mod front_end;
pub mod housekeeping;
pub mod jobs;
pub mod queue;
pub mod scheduler;
pub mod shared;
pub mod traffic;
mod transact;
pub mod transaction;
pub mod uptime;
