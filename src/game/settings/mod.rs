//! What a server's admins have chosen.

mod rules;
mod schedule;
mod server;

pub use self::{rules::*, schedule::*, server::*};
