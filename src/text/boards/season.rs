//! The end of a season, and what became of the champion's role.

use crate::{
    game::{BoardLine, Crowning, Player},
    text::{Language, markup::lines},
};

const NAMED: usize = 10;

impl Language {
    pub fn ceremony(self, season: i64, podium: &[BoardLine]) -> String {
        lines([
            Some(say!(self, "finale-season", number = season)),
            Some(if podium.is_empty() { say!(self, "finale-no-score") } else { self.board_lines(podium) }),
            Some(say!(self, "finale-next-season", number = season + 1)),
        ])
    }

    pub fn crowning(
        self,
        Crowning { season, role, crowned, passed_over, objection, unreturned }: &Crowning,
    ) -> String {
        let names = |players: &[Player]| self.list(players.iter().map(|player| self.player(player)), NAMED);
        let (role, reason) = (format!("<@&{role}>"), objection.map(|objection| self.objection(objection)));
        match reason {
            Some(reason) if crowned.is_empty() => {
                say!(self, "crown-failed", season = *season, reason = reason)
            }
            None if crowned.is_empty() => say!(self, "crown-unclaimed", season = *season, role = role),
            reason => lines([
                Some(say!(self, "crown-given", names = names(crowned), role = role)),
                (!passed_over.is_empty()).then(|| {
                    say!(self, "crown-passed-over", names = names(passed_over), count = passed_over.len())
                }),
                reason.map(|reason| {
                    say!(
                        self,
                        if unreturned.is_empty() { "crown-partly" } else { "crown-unreturned" },
                        reason = reason
                    )
                }),
            ]),
        }
    }
}
