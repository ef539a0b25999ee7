//! A game, and how time moves it on: a lobby, rounds, and the pauses between them.

use super::{
    Attempt, DELIVERY, Deal, Dealt, Ending, Event, Finale, GameId, Millis, Mode, Outcome, PlayerId, Report,
    Round, Rules, Seat, Seats, Terms,
};

/// A game ends after so many hands in a row that nobody tried.
const IDLE_HANDS: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    pub host: PlayerId,
    pub mode: Mode,
    /// Copied at the start, so that a change of settings never alters a running game.
    pub rules: Rules,
    pub phase: Phase,
    pub hands: u8,
    pub idle: u8,
    /// Once this is set, no further hand is dealt.
    pub ending: Option<Ending>,
    /// Only one spoiled hand is withdrawn, or a friend could save a loser for ever.
    pub has_replaced_a_hand: bool,
    /// Somebody deleted the cards of one.
    pub has_lost_a_hand: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// Presses count if they are stamped up to `until`, and it waits for those that are on their way.
    Lobby {
        until: Millis,
    },
    Pause {
        until: Millis,
    },
    Round(Box<Round>),
    Over,
}

/// What a game has on show, with buttons on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Lobby(GameId),
    Round(i64),
}

impl Game {
    /// A game that is due for its first hand.
    pub fn new(id: GameId, host: PlayerId, mode: Mode, rules: Rules, at: Millis) -> Self {
        let phase = Phase::Pause { until: at };
        Self {
            id,
            host,
            mode,
            rules,
            phase,
            hands: 0,
            idle: 0,
            ending: None,
            has_replaced_a_hand: false,
            has_lost_a_hand: false,
        }
    }

    /// When the game moves on by itself. None once it is over.
    pub fn due(&self) -> Option<Millis> {
        match &self.phase {
            Phase::Lobby { until } => Some(until + DELIVERY),
            Phase::Pause { until } => Some(*until),
            Phase::Round(round) => Some(round.closes_at),
            Phase::Over => None,
        }
    }

    /// Whether it moves on by `deal`, and not by `advance`.
    pub fn needs_hand(&self) -> bool {
        matches!(self.phase, Phase::Pause { .. }) && self.ending.is_none()
    }

    pub fn round(&self) -> Option<&Round> {
        match &self.phase {
            Phase::Round(round) => Some(round),
            _ => None,
        }
    }

    /// Whether it has a hand in play or to come, other than round `number`.
    pub fn goes_on_after(&self, number: i64) -> bool {
        let is_last = self.round().is_some_and(|round| round.number == number)
            && self.hands >= self.mode.ends.most_hands();
        self.mode.ends.most_hands() > 1 && self.ending.is_none() && !is_last
    }

    pub fn scene(&self) -> Option<Scene> {
        match &self.phase {
            Phase::Lobby { .. } => Some(Scene::Lobby(self.id)),
            Phase::Round(round) => Some(Scene::Round(round.number)),
            _ => None,
        }
    }

    /// Puts a hand in play at `at`. It is cancelled unless its cards have shown by `show_by`.
    pub fn deal(&mut self, seats: &Seats, number: i64, dealt: Dealt, at: Millis, show_by: Millis) -> Deal {
        let terms = Terms::new(self.mode, self.rules, &dealt);
        self.hands += 1;
        let round = Round { closes_at: show_by, ..Round::new(number, dealt, terms, at) };
        let deal = self.deal_of(&round, seats);
        self.phase = Phase::Round(round.into());
        deal
    }

    pub fn deal_in_play(&self, seats: &Seats) -> Option<Deal> {
        self.round().map(|round| self.deal_of(round, seats))
    }

    fn deal_of(&self, round: &Round, seats: &Seats) -> Deal {
        Deal {
            number: round.number,
            puzzle: round.dealt.puzzle.clone(),
            level: round.dealt.level.filter(|_| !round.terms.claims),
            terms: round.terms,
            mode: self.mode,
            hand: self.hands,
            lineup: seats.lineup(),
        }
    }

    /// The scene has shown, at `at` if that is known.
    pub fn shown(&mut self, at: Option<Millis>) {
        if let Phase::Round(round) = &mut self.phase {
            round.shown(at);
        }
    }

    /// The scene could not be shown, so it is due to be cancelled.
    pub fn not_shown(&mut self, now: Millis) {
        match &mut self.phase {
            Phase::Lobby { until } => *until = now - DELIVERY,
            Phase::Round(round) if !round.seen => round.closes_at = now,
            _ => {}
        }
    }

    /// Somebody removed the scene. A rated game only loses the hand, or a leader who can do that could end it at will.
    pub fn scene_removed(&mut self, now: Millis) {
        match &mut self.phase {
            Phase::Round(round) if self.mode.rated => {
                self.has_lost_a_hand = true;
                round.cut(now, now);
            }
            _ => self.end(Ending::Broken, now, now),
        }
    }

    /// Ends the game as soon as the round in play has settled.
    pub fn end(&mut self, ending: Ending, at: Millis, now: Millis) {
        self.ending.get_or_insert(ending);
        match &mut self.phase {
            Phase::Lobby { until } => *until = now - DELIVERY,
            Phase::Pause { until } => *until = now,
            Phase::Round(round) => round.cut(at, now),
            Phase::Over => {}
        }
    }

    /// Leaves the phase that is due. A game that needs a hand ends instead.
    pub fn advance(&mut self, seats: &mut Seats, now: Millis) -> Option<Event> {
        match std::mem::replace(&mut self.phase, Phase::Over) {
            Phase::Lobby { .. } => Some(Event::Lapsed(seats.lineup())),
            Phase::Round(round) if round.seen || seats.iter().any(|seat| seat.attempt.takes_part()) => {
                // A copy of a spoiler may have arrived before the spoiler did.
                for Seat { attempt, .. } in seats.iter_mut().filter(|_| round.is_withdrawn) {
                    attempt.right.take_if(|(stamp, _)| stamp.at > round.deadline);
                }
                let outcome = round.outcome(seats.iter().map(|seat| (&seat.player, &seat.attempt)));
                self.tally(&outcome, seats);
                Some(self.report(Some(outcome), seats, now))
            }
            // Nobody has seen anything of this game, so there is nobody to tell.
            Phase::Round(_) if self.hands == 1 && seats.lineup().is_empty() => None,
            unshown @ (Phase::Round(_) | Phase::Pause { .. }) => {
                self.hands -= u8::from(matches!(unshown, Phase::Round(_)));
                self.ending.get_or_insert(Ending::Broken);
                Some(self.report(None, seats, now))
            }
            Phase::Over => None,
        }
    }

    fn tally(&mut self, outcome: &Outcome, seats: &mut Seats) {
        self.idle = if outcome.results.is_empty() && !outcome.cut_short { self.idle + 1 } else { 0 };
        if outcome.is_withdrawn {
            (self.hands, self.has_replaced_a_hand) = (self.hands - 1, true);
        }
        for result in outcome.results.iter().filter(|result| result.scored || result.points != 0) {
            let score = seats.of(&result.player).score.get_or_insert_default();
            score.points += result.points;
            score.wins += i64::from(result.won);
        }
        seats.iter_mut().for_each(|seat| seat.attempt = Attempt::default());

        let most_wins = seats.standings(self.mode.ends).iter().map(|side| side.score.wins).max();
        let is_played = self.mode.ends.is_reached(self.hands, most_wins.unwrap_or(0));
        self.ending = match self.ending {
            // A last hand that was won has decided the game, whatever was pressed while it settled.
            Some(ending) if !is_played || outcome.winner().is_none() => Some(ending),
            _ if is_played => Some(Ending::Played),
            _ => (self.idle >= IDLE_HANDS).then_some(Ending::Idle),
        };
    }

    fn report(&mut self, outcome: Option<Outcome>, seats: &Seats, now: Millis) -> Event {
        if self.ending.is_none() {
            self.phase = Phase::Pause { until: now + self.mode.pause };
        }
        let standings = seats.standings(self.mode.ends);
        Event::Closed(Box::new(Report {
            outcome,
            mode: self.mode,
            level: self.rules.level,
            next_hand_at: self.due(),
            finale: self.ending.map(|ending| Finale::new(self, ending, &standings)),
            standings,
        }))
    }
}
