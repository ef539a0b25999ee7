//! What a server's admins have chosen.

pub mod changes;
mod lines;
