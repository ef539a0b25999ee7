//! What a server's admins have chosen.

mod change;
mod channels;
mod lookup;
mod preset;
mod rules;
mod schedule;
mod server;
mod setting;

pub use self::{change::*, lookup::*, preset::*, rules::*, schedule::*, server::*, setting::*};
