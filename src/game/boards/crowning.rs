//! What became of the champion's role at the end of a season.

use serde::{Deserialize, Serialize};

use crate::game::{Player, PlayerId, RoleId, RoleObjection};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crowning {
    pub season: i64,
    pub role: RoleId,
    /// The players whom Discord has given the role. If there are none, its former holders keep it.
    pub crowned: Vec<Player>,
    /// The players who ranked at least as high, and have left the server.
    pub passed_over: Vec<Player>,
    pub objection: Option<RoleObjection>,
    /// The former champions from whom Discord would not take their role.
    pub unreturned: Vec<(PlayerId, RoleId)>,
}
