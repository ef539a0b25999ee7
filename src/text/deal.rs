//! The words of a deal.

use itertools::Itertools;

use super::{
    Language,
    markup::{dotted, lines, relative_time, small},
};
use crate::{
    game::{CLAIM_POINTS, Deal, Format, Millis, Permission, points},
    puzzle::{Operations, Puzzle},
};

impl Language {
    pub fn task(self, puzzle: &Puzzle) -> String {
        say!(self, "deal-heading", target = puzzle.target(), hand = puzzle.hand().to_string())
    }

    /// A hand in play until `deadline`, or one that is over. `typing` says whether the bot can read the channel.
    pub fn deal(self, deal: &Deal, deadline: Option<Millis>, typing: bool) -> String {
        let series = match &deal.format {
            Format::Single { .. } => None,
            &Format::Match { rounds, quiz } => Some(say!(
                self,
                if quiz { "deal-quiz" } else { "deal-match" },
                hand = deal.hand,
                hands = rounds
            )),
            Format::Duel([first, second]) => Some(say!(
                self,
                "deal-duel",
                first = self.player(first),
                second = self.player(second),
                hand = deal.hand
            )),
        };
        let worth = match deal.level {
            _ if !deal.terms.ranked => Some(say!(self, "deal-unranked")),
            level => level.map(|level| self.points(points(level, 0))),
        };
        let ends = deadline.map(|deadline| say!(self, "deal-ends", when = relative_time(deadline)));
        let facts = dotted([series, deal.level.map(|level| self.name(level)), worth, ends]);
        lines([
            Some(format!("## {}", self.task(&deal.puzzle))),
            Some(facts),
            deadline.map(|_| self.how_to_play(deal, typing)),
        ])
    }

    fn how_to_play(self, deal: &Deal, typing: bool) -> String {
        let how = match (deal.terms.race, typing) {
            (false, _) => Some("deal-privately"),
            // The players of a match have read it by the second hand.
            (true, true) => (deal.hand == 1).then_some("deal-type"),
            (true, false) => Some("deal-use-button"),
        };
        let notes = [
            how.map(|key| say!(self, key)),
            (deal.terms.hints && deal.terms.ranked && deal.hand == 1).then(|| say!(self, "deal-hints")),
            (deal.terms.operations == Operations::Powers).then(|| say!(self, "deal-powers")),
            deal.terms.claims.then(|| say!(self, "deal-claims", points = CLAIM_POINTS)),
            self.lacking(deal).filter(|_| deal.hand == 1),
        ];
        let notes = notes.into_iter().flatten().join(" ");
        if notes.is_empty() { notes } else { small(&notes) }
    }

    fn lacking(self, deal: &Deal) -> Option<String> {
        let can = deal.abilities;
        let without = match (can.attach, can.marks()) {
            (true, true) => return None,
            (false, true) => "picture",
            (true, false) => "reactions",
            (false, false) => "both",
        };
        let needs = [
            (can.attach, Permission::Attach),
            (can.react, Permission::React),
            (can.history, Permission::History),
        ];
        let lacking = needs.into_iter().filter(|(has, _)| !has).map(|(_, permission)| self.name(permission));
        Some(say!(self, "deal-lacking", permissions = self.list(lacking, usize::MAX), without = without))
    }
}
