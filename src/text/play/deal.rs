//! The texts for a hand in play, including the note on permissions that the bot lacks.

use crate::{
    audience::{Abilities, Permission},
    game::{Answers, CLAIM_POINTS, Deal, LastCall, Millis, ModeName, points},
    puzzle::{Operations, Puzzle},
    text::{
        Language,
        markup::{dotted, lines, relative_time, small},
    },
};

impl Language {
    pub fn task(self, puzzle: &Puzzle) -> String {
        say!(self, "deal-heading", target = puzzle.target(), hand = puzzle.hand().to_string())
    }

    pub fn heading(self, puzzle: &Puzzle) -> String {
        format!("## {}", self.task(puzzle))
    }

    pub fn countdown(self, deadline: Millis) -> String {
        say!(self, "deal-ends", when = relative_time(deadline))
    }

    pub fn last_call(self, call: LastCall) -> String {
        let key = if call.is_final { "deal-last-call-final" } else { "deal-last-call" };
        say!(self, key, when = relative_time(call.until))
    }

    pub fn last_call_for_keypad(self, call: LastCall) -> String {
        lines([Some(self.last_call(call)), (!call.is_final).then(|| say!(self, "keypad-last-call-cancel"))])
    }

    /// Returns the message for a hand that is in play until `deadline`. `typing` is true if the bot can read answers
    /// that are typed in the channel.
    pub fn deal(self, deal: &Deal, deadline: Millis, can: Abilities, typing: bool) -> String {
        let count = deal.progress.filter(|&(count, _)| count > 0).map(|(count, _)| match deal.contenders {
            0 => say!(self, "deal-answered", count = count),
            players => say!(self, "deal-answered-of", answered = count, players = players),
        });
        lines([
            Some(self.past_deal(deal)),
            Some(deal.last_call.map_or_else(|| self.countdown(deadline), |call| self.last_call(call))),
            deal.last_call.filter(|call| !call.is_final).map(|_| say!(self, "deal-last-call-cancel")),
            count,
            Some(self.how_to_play(deal, can, typing)),
        ])
    }

    pub fn past_deal(self, deal: &Deal) -> String {
        let (hand, hands) = (deal.hand, deal.mode.ends.most_hands());
        let series = match deal.mode.name {
            ModeName::Single => None,
            ModeName::Race => Some(say!(self, "deal-match", hand = hand, hands = hands)),
            ModeName::Quiz => Some(say!(self, "deal-quiz", hand = hand, hands = hands)),
            ModeName::Knockout => Some(say!(self, "deal-knockout", hand = hand)),
            ModeName::Duel => {
                let [first, second] = self.opponents(&deal.lineup);
                Some(say!(self, "deal-duel", first = first, second = second, hand = hand))
            }
        };
        let worth = match deal.level {
            _ if !deal.terms.scoring.is_ranked() => Some(say!(self, "deal-unranked")),
            level => level.map(|level| self.points(points(level, 0))),
        };
        let (opponents, series) = match deal.mode.name {
            ModeName::Duel => (series, None),
            _ => (None, series),
        };
        lines([
            Some(self.heading(&deal.puzzle)),
            opponents,
            Some(dotted([series, deal.level.map(|level| self.name(level)), worth])),
        ])
    }

    fn how_to_play(self, deal: &Deal, can: Abilities, typing: bool) -> String {
        let how = match (deal.terms.answers, typing) {
            _ if can.is_away => Some("deal-visiting"),
            _ if deal.mode.ends.knocks_out() => Some("deal-or-out"),
            (Answers::Private, _) => Some("deal-privately"),
            // This instruction is shown only on the first hand, because a match's players have read it by the second.
            (Answers::Public, true) => (deal.hand == 1).then_some("deal-type"),
            (Answers::Public, false) => Some("deal-use-button"),
        };
        let notes = [
            (deal.hand == 1).then(|| say!(self, "deal-rule")),
            how.map(|key| say!(self, key)),
            (deal.terms.hints && deal.terms.scoring.is_ranked() && deal.hand == 1)
                .then(|| say!(self, "deal-hints")),
            (deal.mode.is_off_the_boards && deal.hand == 1).then(|| say!(self, "deal-off-the-boards")),
            (deal.terms.operations == Operations::Powers).then(|| say!(self, "deal-powers")),
            deal.terms.claims.then(|| say!(self, "deal-claims", points = CLAIM_POINTS)),
            self.lacking(can).filter(|_| deal.hand == 1 && !can.is_away),
        ];
        small(&lines(notes))
    }

    pub fn permissions(self, permissions: &[Permission]) -> String {
        self.list(permissions.iter().map(|&permission| self.name(permission)), usize::MAX)
    }

    fn lacking(self, can: Abilities) -> Option<String> {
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
