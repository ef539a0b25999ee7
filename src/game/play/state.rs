//! A game and its phases: a lobby, rounds, and the pauses between them.

use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    game::{
        Attempt, ChannelId, DELIVERY, Deal, Dealt, Ending, Event, Finale, GameId, HOUR, Host, MINUTE, Millis,
        Mode, Outcome, PAGE_SIZE, PlayerId, Refusal, ReportKey, ReportLine, Results, Round, Rules, Scoring,
        Seat, Seats, Starts, Terms,
    },
    puzzle::{Hand, Level},
};

/// A game ends after this many hands in a row that nobody tried.
const IDLE_HANDS: u8 = 2;
/// A game is stopped if its host leaves it paused for longer than this.
pub const LONGEST_PAUSE_BY_HOST: Millis = HOUR;
/// A lesson waits for its teacher after every hand, so it counts as left waiting only after this long.
const LONGEST_TALK: Millis = 10 * MINUTE;
/// In a mode whose hands get harder, the hardest level is reached within this many hands.
const LONGEST_CLIMB: u8 = 8;
const BEST_RANKS: i64 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub id: GameId,
    pub host: Host,
    pub mode: Mode,
    /// The rules are copied at the start, so that a change of settings never alters a running game.
    pub rules: Rules,
    pub phase: Phase,
    /// How many hands have been dealt, not counting one that was withdrawn.
    pub hands: u8,
    /// How many hands in a row nobody has tried.
    pub idle: u8,
    /// Once this is set, no further hand is dealt.
    pub ending: Option<Ending>,
    /// True once a spoiled hand has been withdrawn. That happens only once in a game, because a friend could otherwise
    /// save the losing player again and again.
    #[serde(default)]
    pub has_replaced_a_hand: bool,
    /// True if somebody deleted the message that showed one of this game's hands.
    #[serde(default)]
    pub has_lost_a_hand: bool,
    /// True if the host has paused the game. If a hand is in play, the pause begins after it.
    #[serde(default, rename = "is_held")]
    pub is_paused: bool,
    /// The numbers of the game's first round and of its latest round.
    #[serde(default)]
    pub rounds: Option<(i64, i64)>,
    /// When to look into a lobby that is not yet known to have appeared.
    #[serde(default)]
    pub show_by: Option<Millis>,
    /// The players of a duel who have not taken part in a hand since an outage. They may have left because of it.
    #[serde(default)]
    pub missing_since_outage: Vec<PlayerId>,
    /// In a chat without the bot, the first round of the run of hands that this one carries on.
    #[serde(default)]
    pub run_since: Option<i64>,
    /// While the lobby of a rematch is open, the team that each player had in the match before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_teams: Vec<(PlayerId, u8)>,
    /// The game's hands in order, if its host has chosen them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chosen: Vec<Dealt>,
    /// The channel that the game's thread is in, if it is played in a thread.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent_channel: Option<ChannelId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// A button press counts if its timestamp is no later than `until`. The lobby then waits a little longer for
    /// presses that are still on their way.
    Lobby {
        until: Millis,
    },
    Pause {
        until: Millis,
    },
    Round(Box<Round>),
    Over,
}

/// The lobby or the round whose message, with its buttons, a game is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Lobby(GameId),
    Round(i64),
}

impl Game {
    /// Creates a game whose first hand is due at the time `at`.
    pub fn new(id: GameId, host: Host, mode: Mode, rules: Rules, at: Millis) -> Self {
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
            is_paused: false,
            rounds: None,
            show_by: None,
            missing_since_outage: Vec::new(),
            run_since: None,
            former_teams: Vec::new(),
            chosen: Vec::new(),
            parent_channel: None,
        }
    }

    /// Returns when the game's current phase ends by itself, or None if the game is over.
    pub fn due(&self) -> Option<Millis> {
        match &self.phase {
            Phase::Lobby { until } => Some(until + DELIVERY),
            Phase::Pause { until } => Some(*until),
            Phase::Round(round) => Some(round.closes_at),
            Phase::Over => None,
        }
    }

    /// Returns when the game next needs attention, to end its phase, to update a hand's count of answers, or to look
    /// for its lobby.
    pub fn next_job_at(&self) -> Option<Millis> {
        let sooner = match &self.phase {
            Phase::Lobby { .. } => self.show_by,
            Phase::Round(round) => round.recount_at,
            Phase::Pause { .. } | Phase::Over => None,
        };
        self.due().map(|due| sooner.map_or(due, |at| at.min(due)))
    }

    /// Draws the game's next hand. A hand in `avoid` is repeated only if no other can be found.
    pub fn draw(&self, avoid: &[Hand], rng: &mut impl Rng) -> Result<Dealt, Refusal> {
        if let Some(chosen) = self.chosen.get(usize::from(self.hands)) {
            return Ok(chosen.clone());
        } else if !self.mode.climbs {
            return self.rules.draw(avoid, rng);
        }
        let levels = Level::VARIANTS.iter().copied().skip_while(|&level| Some(level) < self.rules.level);
        let step = usize::from(self.hands) * Level::VARIANTS.len()
            / usize::from(self.mode.ends.most_hands().min(LONGEST_CLIMB));
        self.rules.draw_preferring(levels.take(step + 1).last(), avoid, rng)
    }

    /// Returns true if the game has been left waiting for its host to start or resume it.
    pub fn is_waiting(&self, now: Millis) -> bool {
        match self.phase {
            Phase::Lobby { .. } => self.mode.starts == Starts::ByHost,
            Phase::Pause { until } => {
                let paused_for = now - (until - LONGEST_PAUSE_BY_HOST);
                self.is_paused && (!self.mode.is_paced_under(self.rules) || paused_for >= LONGEST_TALK)
            }
            Phase::Round(_) | Phase::Over => false,
        }
    }

    /// Returns why no hand is on the table, if the game is paused or has yet to deal its first.
    pub fn reason_to_wait(&self) -> Option<Refusal> {
        match self.phase {
            Phase::Pause { .. } if self.is_paused => Some(Refusal::Paused),
            Phase::Pause { until } if self.hands == 0 => Some(Refusal::Starting(until)),
            _ => None,
        }
    }

    /// Returns true if the game counts for a term's report. A race does not, because only its fastest can solve a hand.
    pub fn is_lesson(&self) -> bool {
        self.rules.private_records && self.mode.scoring == Scoring::Everyone
    }

    /// Returns true if the game's next step is `deal`, and false if it is `advance`.
    pub fn needs_hand(&self) -> bool {
        matches!(self.phase, Phase::Pause { .. }) && self.ending.is_none() && !self.is_paused
    }

    pub fn round(&self) -> Option<&Round> {
        match &self.phase {
            Phase::Round(round) => Some(round),
            _ => None,
        }
    }

    /// Returns true if the game has a hand in play or still to come, other than round `number`.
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

    /// Puts a hand in play at the time `at`. The round is cancelled unless its cards have appeared by `show_by`.
    pub fn deal(&mut self, seats: &Seats, number: i64, dealt: Dealt, at: Millis, show_by: Millis) -> Deal {
        let terms = Terms::new(self.mode, self.rules, &dealt);
        self.hands += 1;
        self.rounds = Some((self.rounds.map_or(number, |(first, _)| first), number));
        let contenders = seats.contenders().count() as u32;
        let awaited = seats.iter().filter(|seat| self.awaits(seat)).count() as u32;
        let round = Round { closes_at: show_by, contenders, awaited, ..Round::new(number, dealt, terms, at) };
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
            lineup: if self.mode.rated { seats.lineup() } else { Vec::new() },
            game: Some(self.id),
            contenders: round.contenders,
            progress: None,
            last_call: round.last_call,
        }
    }

    /// Returns the deal with its count of answers and its deadline, if an update is due and the round is still open and undecided.
    pub fn recount(&mut self, seats: &Seats, now: Millis) -> Option<Deal> {
        let Phase::Round(round) = &mut self.phase else { return None };
        round.recount_at.take_if(|at| *at <= now).filter(|_| !round.is_decided() && now < round.deadline)?;
        let progress =
            Some((seats.iter().filter(|seat| seat.attempt.has_tried()).count() as u32, round.deadline));
        Some(Deal { progress, ..self.deal_in_play(seats)? })
    }

    /// Records that the message of the lobby or the round has appeared. `at` is when it appeared, if that is known.
    pub fn shown(&mut self, at: Option<Millis>) {
        self.show_by = None;
        match (&mut self.phase, at) {
            (Phase::Round(round), _) => round.shown(at),
            (Phase::Lobby { until }, Some(at)) => self.mode.starts.count_from(at, until),
            _ => {}
        }
    }

    /// Records that the message of the lobby or the round could not be posted, and makes that phase due so that it is
    /// cancelled.
    pub fn not_shown(&mut self, now: Millis) {
        match &mut self.phase {
            Phase::Lobby { until } => *until = now - DELIVERY,
            Phase::Round(round) if !round.seen => round.closes_at = now,
            _ => {}
        }
    }

    /// Ends the game because somebody deleted the message of its lobby or round. A rated game loses only the hand in
    /// play, because a leader who can delete messages could otherwise end the game at will.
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

    /// Ends the current phase, and returns the event to announce. If the game needs a hand, the caller should use
    /// `deal`, because this would end the game.
    pub fn advance(&mut self, seats: &mut Seats, now: Millis) -> Option<Event> {
        match std::mem::replace(&mut self.phase, Phase::Over) {
            Phase::Lobby { .. } => {
                if self.mode.starts == Starts::ByItself && self.ending.is_none() {
                    // If too few players have joined, the game stays over.
                    let _ = self.begin(seats, now);
                }
                Some(Event::Lobby(self.lobby(seats)))
            }
            Phase::Round(round) if round.seen || seats.iter().any(|seat| seat.attempt.takes_part()) => {
                // Discard right answers that were sent after the spoiler. A copy may have reached the bot before the
                // spoiler did.
                for Seat { attempt, .. } in seats.iter_mut().filter(|_| round.is_withdrawn) {
                    attempt.right.take_if(|(timestamp, _)| timestamp.at > round.deadline);
                }
                let outcome = round.outcome(seats.iter().map(|seat| (&seat.player, &seat.attempt)));
                let lines = self
                    .mode
                    .hosted
                    .then(|| ReportLine::all_of(&outcome, seats, self.mode.teams().is_some()));
                self.tally(&outcome, seats);
                Some(Event::Closed(self.results(Some(outcome), seats, now).into(), lines.unwrap_or_default()))
            }
            // Nobody has seen anything of this game, so there is nobody to tell.
            Phase::Round(_) if self.hands == 1 && self.mode.is_casual => None,
            unshown @ (Phase::Round(_) | Phase::Pause { .. }) => {
                let was_dealt = matches!(unshown, Phase::Round(_));
                self.hands -= u8::from(was_dealt);
                self.ending.get_or_insert(if self.is_paused && !was_dealt {
                    Ending::Stopped
                } else {
                    Ending::Broken
                });
                Some(Event::Closed(self.results(None, seats, now).into(), Vec::new()))
            }
            Phase::Over => None,
        }
    }

    fn tally(&mut self, outcome: &Outcome, seats: &mut Seats) {
        if !outcome.is_spoiled_by_outage {
            self.idle = if outcome.results.is_empty() && !outcome.cut_short { self.idle + 1 } else { 0 };
            self.missing_since_outage
                .retain(|&id| outcome.results.iter().all(|result| result.player.id != id));
        }
        if outcome.is_withdrawn {
            (self.hands, self.has_replaced_a_hand) = (self.hands - 1, true);
        }
        for result in outcome.results.iter().filter(|result| result.scored || result.points != 0) {
            let score = seats.of(&result.player).score.get_or_insert_default();
            score.points += result.points;
            score.wins += i64::from(result.won);
        }
        let is_fair = !outcome.cut_short && !outcome.is_spoiled_by_outage;
        let knocks_out = self.mode.ends.knocks_out() && outcome.winner().is_some() && is_fair;
        let is_lesson = self.is_lesson();
        for seat in seats.iter_mut() {
            if knocks_out && seat.side.is_some() && seat.attempt.right.is_none() {
                seat.out_on.get_or_insert(self.hands);
            }
            seat.is_in_report |=
                is_lesson && seat.side.is_none() && (seat.attempt.has_tried() || seat.attempt.hints > 0);
            seat.attempt = Attempt::default();
        }
        let is_played = self.mode.ends.is_reached(self.hands, &seats.standings(self.mode.ends));
        self.ending = match self.ending {
            // If the last hand was won, the game counts as played, even if somebody stopped it while that round was
            // settling.
            Some(ending) if !is_played || outcome.winner().is_none() => Some(ending),
            _ if is_played => Some(Ending::Played),
            _ => (self.idle >= IDLE_HANDS).then_some(Ending::Idle),
        };
    }

    fn results(&mut self, outcome: Option<Outcome>, seats: &Seats, now: Millis) -> Results {
        if self.ending.is_none() {
            self.is_paused |= self.mode.is_paced_under(self.rules);
            self.phase = Phase::Pause {
                until: now + if self.is_paused { LONGEST_PAUSE_BY_HOST } else { self.mode.between_hands },
            };
        }
        let standings = seats.standings(self.mode.ends);
        let has_report = self.mode.hosted && self.ending.is_some() && self.hands > 0;
        let mut best = self.ending.and(self.mode.teams()).map(|_| seats.best(BEST_RANKS)).unwrap_or_default();
        // A podium with private records counts the players who share a place, so it needs them all.
        if !self.rules.private_records {
            best.truncate(PAGE_SIZE as usize);
        }
        Results {
            outcome,
            mode: self.mode,
            level: self.rules.level,
            next_hand_at: self.due().filter(|_| !self.is_paused),
            finale: self.ending.map(|ending| Finale::new(self, ending, &standings)),
            standings,
            game: Some(self.id),
            hand: self.hands,
            best,
            report: self.rounds.filter(|_| has_report).map(|rounds| ReportKey { rounds, host: self.host }),
            records_are_private: self.rules.private_records,
            run_since: self.run_since,
            run_wins: Vec::new(),
        }
    }
}
