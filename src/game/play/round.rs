//! A round, which is one hand in play. Every mode uses the same rounds.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    game::{
        Answer, Answers, Attempt, CLOSE_BEHIND, Closes, Dealt, Judged, LastCall, Millis, Mode, PlayerId,
        Refusal, Rules, SECOND, Scoring, Timestamp, fingerprint, typeset,
    },
    puzzle::{Expression, Level, Operations, Puzzle, Step, Verdict},
};

/// How long a move may take to reach the bot. A round stays open for this long after its deadline.
pub const DELIVERY: Millis = 3 * SECOND;
/// How long a decided round stays open, in case an earlier private answer is still on its way. Typed answers need no
/// such wait, because the bot reads the channel's history before it closes the round.
const SETTLE: Millis = 750;
/// How long after the winning answer a race waits for players who are close behind. It is short enough for the result
/// to appear within 3 seconds.
pub const SETTLE_RACE: Millis = CLOSE_BEHIND + 400;
/// A hand's message shows how many players have answered. That count is updated at most this many times in a hand, and
/// the updates are at least `SHORTEST_RECOUNT` apart. So are the edits that make and cancel a last call.
const RECOUNTS: Millis = 12;
pub(super) const SHORTEST_RECOUNT: Millis = 3 * SECOND;
const HINT_STAGES: u8 = 2;

/// The rules for one round, copied from its game's mode and rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub timer: Millis,
    pub operations: Operations,
    pub answers: Answers,
    pub closes: Closes,
    pub scoring: Scoring,
    pub hints: bool,
    /// Whether the hand may be impossible, in which case players may claim that it is.
    pub claims: bool,
    #[serde(default)]
    pub close_behind: bool,
    /// Whether 1, 11, 12 and 13 are drawn as A, J, Q and K.
    #[serde(default = "switched_on")]
    pub faces: bool,
    #[serde(default = "switched_on")]
    pub speed_bonus: bool,
    #[serde(default)]
    pub ends_early: EndsEarly,
    /// Whether the text of written wrong answers is kept for a report.
    #[serde(default)]
    pub keeps_misses: bool,
    /// Whether the game waits for its host after this hand, without being asked to.
    #[serde(default)]
    pub is_paced: bool,
}

/// Who can end a hand before its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Default, Serialize, Deserialize)]
pub enum EndsEarly {
    /// The players can vote to end the hand. Unless the game is rated, its host or a moderator can also end it alone.
    #[default]
    ByVote,
    ByHost,
    Never,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub number: i64,
    pub dealt: Dealt,
    pub terms: Terms,
    /// True once the bot knows that the cards have appeared in the channel.
    pub seen: bool,
    pub started_at: Millis,
    /// An answer counts if its timestamp is no later than this. `is_open_at` makes an exception for answers that are
    /// close behind the winner's.
    pub deadline: Millis,
    pub closes_at: Millis,
    pub cut_short: bool,
    /// How many players have solved the hand. Only the count is kept here, because no move needs to know who they are.
    pub solvers: u32,
    /// How many players have voted to give up and have not solved the hand.
    pub quitters: u32,
    /// The time of the earliest right answer, for telling later solvers how far behind they are. The round's result is
    /// worked out from the players' attempts, not from this.
    #[serde(default)]
    pub first_solved_at: Option<Millis>,
    /// True if the round was cut short because somebody who is not playing gave the answer away.
    #[serde(default)]
    pub is_withdrawn: bool,
    /// The first two players who opened the keypad or the form. Two are enough to show that the hand was not played
    /// alone.
    #[serde(default)]
    pub opened: Vec<PlayerId>,
    /// How many players may answer, if the game has a lobby. It is 0 if anyone may answer.
    #[serde(default)]
    pub contenders: u32,
    /// In a quiz without a lobby, how many of those who are playing have neither solved the hand nor given up.
    #[serde(default)]
    pub awaited: u32,
    #[serde(default)]
    pub last_call: Option<LastCall>,
    /// When the latest change of `last_call` was shown, or will be.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call_shown_at: Option<Millis>,
    /// When the hand's message is next updated with the count of answers and the deadline.
    #[serde(default)]
    pub recount_at: Option<Millis>,
    /// True if the bot was out of reach for so much of this round that it may put nobody out and move no rating.
    #[serde(default)]
    pub is_spoiled_by_outage: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub taken: u8,
    pub last_step: Step,
    pub first_step: Option<Step>,
}

/// The facts about a round that are needed to put a verdict or a hint into words.
#[derive(Clone, Copy, Debug)]
pub struct Stakes {
    pub target: u16,
    pub terms: Terms,
    /// The difficulty that sets the points. It is None in a round that gives no points.
    pub level: Option<Level>,
}

/// The default for a flag that is missing from what an older version stored.
pub fn switched_on() -> bool {
    true
}

impl Terms {
    pub fn new(mode: Mode, rules: Rules, dealt: &Dealt) -> Self {
        Self {
            timer: Millis::from(rules.timer) * SECOND,
            operations: rules.operations,
            answers: mode.answers,
            closes: mode.closes,
            scoring: mode.scoring,
            hints: mode.hints && rules.hints && !rules.impossible && dealt.solutions > 0,
            claims: rules.impossible,
            close_behind: mode.close_behind,
            faces: rules.faces,
            speed_bonus: rules.speed_bonus,
            ends_early: match (mode.plays_out, rules.moderated && !mode.rated) {
                (true, _) => EndsEarly::Never,
                (_, true) => EndsEarly::ByHost,
                _ => EndsEarly::ByVote,
            },
            keeps_misses: mode.hosted,
            is_paced: mode.is_paced_under(rules),
        }
    }
}

impl Round {
    pub fn new(number: i64, dealt: Dealt, terms: Terms, at: Millis) -> Self {
        let deadline = at + terms.timer;
        Self {
            number,
            dealt,
            terms,
            seen: false,
            started_at: at,
            deadline,
            closes_at: deadline + DELIVERY,
            cut_short: false,
            solvers: 0,
            quitters: 0,
            first_solved_at: None,
            is_withdrawn: false,
            opened: Vec::new(),
            contenders: 0,
            awaited: 0,
            last_call: None,
            call_shown_at: None,
            recount_at: None,
            is_spoiled_by_outage: false,
        }
    }

    /// Creates a private round for one player, which is open for the time span `during`.
    pub fn alone(number: i64, dealt: Dealt, operations: Operations, during: RangeInclusive<Millis>) -> Self {
        let mode = Mode { answers: Answers::Private, close_behind: false, ..Mode::SINGLE };
        let terms = Terms::new(mode, Rules { operations, ..Rules::default() }, &dealt);
        Self::new(number, dealt, Terms { timer: during.end() - during.start(), ..terms }, *during.start())
    }

    /// Records that the cards have appeared, and restarts the clock from `at`. If `at` is None, the clock keeps
    /// counting from the deal.
    pub fn shown(&mut self, at: Option<Millis>) {
        self.seen = true;
        self.started_at = at.unwrap_or(self.started_at);
        if !self.is_decided() {
            self.reset_deadline();
        }
    }

    pub fn is_decided(&self) -> bool {
        self.cut_short || self.is_decided_by_answers()
    }

    pub(super) fn is_decided_by_answers(&self) -> bool {
        match self.terms.closes {
            Closes::OnFirstRight => self.solvers > 0,
            Closes::AtDeadline => self.everyone_has_solved(),
        }
    }

    /// Returns true if every player who joined in the lobby has solved the hand. It is always false in a game without
    /// a lobby, where more players may still answer.
    fn everyone_has_solved(&self) -> bool {
        self.contenders > 0 && self.solvers >= self.contenders
    }

    pub fn stakes(&self) -> Stakes {
        let level = self.dealt.level.filter(|_| self.terms.scoring.is_ranked());
        Stakes { target: self.dealt.puzzle.target(), terms: self.terms, level }
    }

    pub fn judge(&self, text: &str) -> Verdict {
        self.dealt.puzzle.judge(text, self.terms.operations)
    }

    pub fn answer(
        &mut self,
        attempt: &mut Attempt,
        timestamp: Timestamp,
        answer: Answer,
        now: Millis,
    ) -> Result<Judged, Refusal> {
        self.open_to(attempt, timestamp)?;
        let had_tried = attempt.has_tried();
        let judged = self.take(attempt, timestamp, answer, now)?;
        if self.terms.closes == Closes::AtDeadline && attempt.has_tried() && !had_tried {
            let every = (self.terms.timer / RECOUNTS).max(SHORTEST_RECOUNT);
            self.recount_at.get_or_insert(now + every - (now - self.started_at).rem_euclid(every));
        }
        Ok(judged)
    }

    fn take(
        &mut self,
        attempt: &mut Attempt,
        timestamp: Timestamp,
        answer: Answer,
        now: Millis,
    ) -> Result<Judged, Refusal> {
        let expression = match answer.verdict(&self.dealt.puzzle, self.terms.operations) {
            Some(Verdict::Right(expression)) => Some(typeset(&expression)),
            Some(Verdict::Wrong(mistake)) => {
                return Ok(Judged::Wrong {
                    mistake,
                    nth: attempt.note_mistake(timestamp, answer, self.terms.keeps_misses),
                });
            }
            Some(Verdict::Chat) => return Ok(Judged::Chat),
            None if !self.terms.claims => return Err(Refusal::UnknownRequest),
            None if self.dealt.solutions == 0 => None,
            None => {
                attempt.unsolved_at(timestamp)?;
                // A right answer that the player sent after this claim may have arrived before it. The wrong claim
                // cancels that answer.
                self.change(attempt, |attempt| {
                    (attempt.right, attempt.wrong_claim) = (None, Some(timestamp))
                });
                return Ok(Judged::WrongClaim);
            }
        };
        let written = match answer {
            Answer::Typed(text) | Answer::Sent(text) => Some(fingerprint(text)),
            Answer::Tapped(_) | Answer::Claim => None,
        };
        let is_earliest_typed = matches!(answer, Answer::Typed(_))
            && attempt.shown.is_none_or(|(earlier, _)| timestamp < earlier);
        if is_earliest_typed {
            attempt.shown = written.map(|written| (timestamp, written));
        }
        if attempt.solved_at().is_none_or(|earlier| timestamp < earlier) {
            self.change(attempt, |attempt| {
                (attempt.right, attempt.written, attempt.wrong_claim) =
                    (Some((timestamp, expression)), written, None)
            });
            self.first_solved_at =
                Some(self.first_solved_at.map_or(timestamp.at, |first| first.min(timestamp.at)));
            let is_decided_by_answers = match self.terms.closes {
                Closes::OnFirstRight => self.is_decided(),
                Closes::AtDeadline => self.everyone_has_solved() && !self.cut_short,
            };
            if is_decided_by_answers {
                let wait = if self.terms.close_behind { SETTLE_RACE } else { 0 };
                self.closes_at = self.closes_at.min((timestamp.at + wait).max(now + SETTLE));
            }
        }
        Ok(Judged::Right)
    }

    pub fn hint(&self, attempt: &mut Attempt, timestamp: Timestamp) -> Result<Hint, Refusal> {
        self.open_to(attempt, timestamp)?;
        attempt.unsolved_at(timestamp)?;
        let simplest = self.dealt.examples.first().filter(|_| self.terms.hints);
        let steps =
            simplest.and_then(|text| text.parse().ok()).as_ref().map(Expression::steps).unwrap_or_default();
        let &last_step = steps.last().ok_or(Refusal::NoHints)?;
        attempt.hints = HINT_STAGES.min(attempt.hints + 1);
        Ok(Hint { taken: attempt.hints, last_step, first_step: (attempt.hints > 1).then_some(steps[0]) })
    }

    /// Records a vote to give up, and returns how many more votes are needed to end the round. A `decisive` vote ends
    /// the round by itself.
    pub fn give_up(
        &mut self,
        attempt: &mut Attempt,
        timestamp: Timestamp,
        decisive: bool,
        now: Millis,
    ) -> Result<u32, Refusal> {
        self.may_cut(attempt, timestamp, decisive)?;
        self.change(attempt, |attempt| attempt.gives_up = true);
        // Giving up takes two votes. In a game with a lobby, it also takes at least half of the players.
        let missing =
            if decisive { 0 } else { self.contenders.div_ceil(2).max(2).saturating_sub(self.quitters) };
        if missing == 0 {
            self.cut(timestamp.at, now);
        }
        Ok(missing)
    }

    /// Fails unless the player may end the round early, or vote to. `decisive` is true for somebody who can end it
    /// alone, such as the host.
    pub(super) fn may_cut(
        &self,
        attempt: &Attempt,
        timestamp: Timestamp,
        decisive: bool,
    ) -> Result<(), Refusal> {
        match self.terms.ends_early {
            _ if self.is_decided() || timestamp.at > self.deadline => Err(Refusal::RoundOver),
            EndsEarly::Never => Err(Refusal::UnknownRequest),
            EndsEarly::ByHost if !decisive => Err(Refusal::NotTheHost),
            // A player who has scored would gain by ending the round before the others can answer.
            _ => attempt.unsolved_at(timestamp).or(Err(Refusal::SolverCannotEndHand)),
        }
    }

    /// Ends the round early, by moving its deadline to `at`. Answers that were sent before then still count.
    pub(super) fn cut(&mut self, at: Millis, now: Millis) {
        // A race that has been won is not cut short, because the winner could use that to shut out players who are
        // close behind.
        if self.terms.close_behind && self.is_decided() {
            return;
        }
        let wait = match self.terms.answers {
            Answers::Public => SETTLE,
            Answers::Private => DELIVERY,
        };
        self.cut_short = true;
        self.deadline = self.deadline.min(at);
        self.closes_at = self.closes_at.min(now + wait);
    }

    /// Changes an attempt, and updates the round's counts to match. If that removes the round's only right answer, the
    /// round continues until its deadline.
    pub fn change(&mut self, attempt: &mut Attempt, change: impl FnOnce(&mut Attempt)) {
        let (was_decided, (solved, quit)) = (self.is_decided(), attempt.counts());
        change(attempt);
        let (solves, quits) = attempt.counts();
        self.solvers = (self.solvers + solves).saturating_sub(solved);
        self.quitters = (self.quitters + quits).saturating_sub(quit);
        self.first_solved_at = self.first_solved_at.filter(|_| self.solvers > 0);
        if was_decided && !self.is_decided() {
            self.closes_at = self.deadline + DELIVERY;
        }
    }

    /// Stops waiting for a player who has left the game.
    pub(super) fn lose_contender(&mut self, now: Millis) {
        self.contenders = self.contenders.saturating_sub(1);
        if self.terms.closes == Closes::AtDeadline && self.is_decided() {
            self.closes_at = self.closes_at.min(now + DELIVERY);
        }
    }

    pub fn is_open_at(&self, timestamp: Timestamp) -> bool {
        let close_behind = self.first_solved_at.filter(|_| self.terms.close_behind && !self.cut_short);
        let last_moment = close_behind.map_or(self.deadline, |first| self.deadline.max(first + CLOSE_BEHIND));
        (self.started_at..=last_moment).contains(&timestamp.at)
    }

    pub(super) fn note_opened(&mut self, player: PlayerId) {
        if self.opened.len() < 2 && !self.opened.contains(&player) {
            self.opened.push(player);
        }
    }

    fn open_to(&self, attempt: &Attempt, timestamp: Timestamp) -> Result<(), Refusal> {
        if !self.is_open_at(timestamp) {
            Err(Refusal::RoundOver)
        } else if attempt.wrong_claim.is_some_and(|claim| claim <= timestamp) {
            Err(Refusal::OutOfRound)
        } else {
            Ok(())
        }
    }
}

impl Answer<'_> {
    /// Judges the answer. Returns None for a claim, which has no arithmetic to judge.
    pub fn verdict(self, puzzle: &Puzzle, operations: Operations) -> Option<Verdict> {
        match self {
            Self::Typed(text) => Some(puzzle.judge(text, operations)),
            Self::Sent(text) => Some(puzzle.judge_sent(text, operations)),
            Self::Tapped(expression) => Some(puzzle.judge_sent(&expression.to_string(), operations)),
            Self::Claim => None,
        }
    }
}
