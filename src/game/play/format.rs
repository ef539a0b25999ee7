//! The options that a host or an admin chooses for a match.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    game::{Entry, Input, LOBBY_SIZE, Mode, Parameter, Refusal, Starts, Values},
    puzzle::Level,
};

pub const MATCH_ROUNDS: RangeInclusive<u8> = 1..=30;
pub const TEAMS: RangeInclusive<u8> = 2..=4;
const USUAL_ROUNDS: u8 = 5;
const USUAL_KNOCKOUT_ROUNDS: u8 = 15;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum MatchKind {
    #[default]
    Race,
    Quiz,
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Format {
    pub kind: MatchKind,
    pub rounds: u8,
    pub level: Option<Level>,
    pub teams: Option<u8>,
    /// Whether players join in a lobby first. A team match and a knockout always have a lobby, even if this is false.
    pub lobby: bool,
}

impl MatchKind {
    pub fn usual_rounds(self) -> u8 {
        if self == Self::Knockout { USUAL_KNOCKOUT_ROUNDS } else { USUAL_ROUNDS }
    }
}

impl Format {
    /// Returns the parameters that `/match` and the weekly match have in common.
    pub fn parameters() -> Vec<Parameter> {
        vec![
            Parameter::new("rounds", "option-rounds", Values::within(MATCH_ROUNDS)),
            Parameter::new("difficulty", "option-difficulty", Values::of::<Level>()),
            Parameter::new("mode", "option-mode", Values::of::<MatchKind>()),
            Parameter::new("teams", "option-teams", Values::within(TEAMS)),
        ]
    }

    pub fn read(input: &Input, lobby: bool) -> Self {
        let kind: MatchKind = input.choice("mode").unwrap_or_default();
        let rounds = input.number("rounds").unwrap_or(kind.usual_rounds());
        Self { kind, rounds, level: input.choice("difficulty"), teams: input.number("teams"), lobby }
    }

    pub fn mode(self) -> Result<Mode, Refusal> {
        let mode = match self.kind {
            MatchKind::Race => Mode::race(self.rounds),
            MatchKind::Quiz => Mode::quiz(self.rounds),
            MatchKind::Knockout if self.teams.is_some() => return Err(Refusal::KnockoutInTeams),
            MatchKind::Knockout => Mode::knockout(self.rounds),
        };
        let entry = match self.teams {
            Some(sides) => Entry::Lobby { sides, size: LOBBY_SIZE },
            None if self.lobby => Entry::CROWD,
            None => mode.entry,
        };
        Ok(Mode { entry, starts: Starts::ByHost, ..mode })
    }
}
