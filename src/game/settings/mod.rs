//! What a server's admins have chosen.

mod change;
mod lookup;
mod rules;
mod schedule;
mod server;
mod setting;

pub use self::{change::*, lookup::*, rules::*, schedule::*, server::*, setting::*};
