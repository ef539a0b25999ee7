//! What a server's admins have chosen.

pub mod configure;
pub mod weekly_match;
