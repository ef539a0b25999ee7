//! A channel's game: a challenge, rounds and the pauses between them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Deal, Dealt, Ending, Entry, Format, Judged, MINUTE, MessageId, Millis, Notice, Outcome, Place, Player,
    PlayerId, Refusal, Report, Round, Rules, SECOND, Score, Stamp, Terms,
};
use crate::puzzle::Verdict;

const CHALLENGE_TIME: Millis = MINUTE;
const PAUSE: Millis = 5 * SECOND;
/// A quiz's result is longer to read.
const QUIZ_PAUSE: Millis = 10 * SECOND;
/// A round whose cards do not show in this time is cancelled. A reply to a command cannot come late.
const SHOW_IN_REPLY: Millis = 10 * SECOND;
const SHOW_IN_POST: Millis = 5 * MINUTE;

/// What the bot can do in a game's channel.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Abilities {
    pub post: bool,
    pub attach: bool,
    pub react: bool,
    pub history: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub place: Place,
    pub host: PlayerId,
    pub format: Format,
    /// Copied at the start, so that a change of settings never alters a running game.
    pub rules: Rules,
    pub language: Option<String>,
    pub abilities: Abilities,
    phase: Phase,
    hands: u8,
    idle: u8,
    scores: Vec<Score>,
    ending: Option<Ending>,
    reminded: Vec<PlayerId>,
    /// Those who deleted their data, and with it the record of their hints and claims.
    forfeited: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Phase {
    Challenge { id: i64, until: Millis, message: Option<MessageId> },
    Pause { until: Millis },
    Round(Box<Round>),
    Over,
}

/// What must be fetched before a game that is due can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Nothing,
    Hand,
    /// Nobody has won, but a silent gateway looks just the same.
    History,
}

impl Abilities {
    /// Discord lets a bot react only where it may also read the history.
    pub fn marks(self) -> bool {
        self.react && self.history
    }
}

impl Game {
    /// A game that waits for its first hand or, if it is a duel, for the opponent.
    pub fn new(
        place: Place,
        host: PlayerId,
        format: Format,
        rules: Rules,
        abilities: Abilities,
        asked: Stamp,
    ) -> Self {
        let phase = match format {
            Format::Duel(_) => {
                Phase::Challenge { id: asked.id, until: asked.at + CHALLENGE_TIME, message: None }
            }
            _ => Phase::Pause { until: asked.at },
        };
        let duellists = format.duellists().into_iter().flatten();
        Self {
            place,
            host,
            rules,
            language: None,
            abilities,
            phase,
            hands: 0,
            idle: 0,
            scores: duellists.map(|player| Score { player: player.clone(), points: 0, wins: 0 }).collect(),
            format,
            ending: None,
            reminded: Vec::new(),
            forfeited: Vec::new(),
        }
    }

    /// When the game moves on by itself. None once it is over.
    pub fn due(&self) -> Option<Millis> {
        match &self.phase {
            Phase::Challenge { until, .. } | Phase::Pause { until } => Some(*until),
            Phase::Round(round) => Some(round.closes_at),
            Phase::Over => None,
        }
    }

    pub fn need(&self) -> Need {
        match &self.phase {
            Phase::Pause { .. } if self.ending.is_none() => Need::Hand,
            Phase::Round(round) if !round.is_decided() => Need::History,
            _ => Need::Nothing,
        }
    }

    pub fn round(&self) -> Option<&Round> {
        match &self.phase {
            Phase::Round(round) => Some(round),
            _ => None,
        }
    }

    pub fn message(&self) -> Option<MessageId> {
        match &self.phase {
            Phase::Challenge { message, .. } => *message,
            _ => self.round()?.message,
        }
    }

    /// The round in play, if `player` may take part and it is the one that a button names.
    pub fn round_for(&mut self, player: PlayerId, number: Option<i64>) -> Result<&mut Round, Refusal> {
        match &mut self.phase {
            Phase::Round(round) if number.is_none_or(|number| number == round.number) => {
                if self.format.duellists().is_some() && !self.format.has_duellist(player) {
                    Err(Refusal::NotInDuel)
                } else if self.forfeited.contains(&player) {
                    Err(Refusal::OutOfRound)
                } else {
                    Ok(round)
                }
            }
            _ if number.is_some() => Err(Refusal::RoundOver),
            _ => Err(Refusal::BetweenHands),
        }
    }

    /// Puts a hand on the table. The first one answers the command that asked for it.
    pub fn deal(&mut self, number: i64, dealt: Dealt, at: Millis, now: Millis) -> Deal {
        let duel = self.format.duellists().is_some();
        let terms = Terms {
            timer: Millis::from(self.rules.timer) * SECOND,
            operations: self.rules.operations,
            race: !self.format.is_quiz(),
            ranked: self.format.is_ranked(),
            hints: !duel && !self.rules.impossible && dealt.solutions > 0,
            claims: self.rules.impossible,
        };
        let mut round = Round::new(number, dealt, terms, at);
        round.closes_at = now + if self.hands == 0 && !duel { SHOW_IN_REPLY } else { SHOW_IN_POST };
        self.hands += 1;
        let deal = self.deal_of(&round);
        self.phase = Phase::Round(Box::new(round));
        deal
    }

    fn deal_of(&self, round: &Round) -> Deal {
        Deal {
            number: round.number,
            puzzle: round.dealt.puzzle.clone(),
            level: round.dealt.level.filter(|_| !round.terms.claims),
            terms: round.terms,
            format: self.format.clone(),
            hand: self.hands,
            abilities: self.abilities,
        }
    }

    /// Notes the message that shows round or challenge `key`, and says whether that is still open.
    pub fn shown(&mut self, key: i64, shown: Stamp) -> bool {
        match &mut self.phase {
            Phase::Challenge { id, message, .. } if *id == key => *message = Some(MessageId(shown.id)),
            Phase::Round(round) if round.number == key && round.message.is_none() => round.shown(Some(shown)),
            _ => {}
        }
        self.message() == Some(MessageId(shown.id))
    }

    /// Stops waiting to learn a message's id. Unless it was `sent`, its round or challenge is due to be cancelled.
    pub fn unshown(&mut self, key: i64, sent: bool, now: Millis) {
        match &mut self.phase {
            Phase::Challenge { id, until, message: None } if *id == key && !sent => *until = now,
            Phase::Round(round) if round.number == key && !round.seen && sent => round.shown(None),
            Phase::Round(round) if round.number == key && !round.seen => round.closes_at = now,
            _ => {}
        }
    }

    /// Judges a message typed in the channel. Whoever may not answer is only chatting.
    pub fn hear(&mut self, player: &Player, stamp: Stamp, text: &str, now: Millis) -> Judged {
        let quiz = self.format.is_quiz();
        let Ok(round) = self.round_for(player.id, None) else { return Judged::Chat };
        if !quiz {
            return round.answer(player, stamp, Entry::Text(text), now).unwrap_or(Judged::Chat);
        }
        if round.open_to(player.id, stamp).is_err() || round.judge(text) == Verdict::Chat {
            return Judged::Chat;
        }
        let remind = !self.reminded.contains(&player.id);
        self.reminded.extend(remind.then_some(player.id));
        Judged::Aloud { remind }
    }

    /// In a duel it takes both players, so that neither can skip a hand that the other is about to solve.
    pub fn may_give_up_alone(&self, player: PlayerId, moderator: bool) -> bool {
        self.format.duellists().is_none() && (moderator || player == self.host)
    }

    /// The opponent accepts or declines. The challenger may withdraw.
    pub fn answer_challenge(
        &mut self,
        key: i64,
        player: PlayerId,
        accept: bool,
        at: Millis,
    ) -> Result<[Player; 2], Refusal> {
        let open = matches!(self.phase, Phase::Challenge { id, until, .. } if id == key && at <= until);
        let players = self.format.duellists().filter(|_| open).ok_or(Refusal::ChallengeOver)?;
        if player != players[1].id && (accept || player != self.host) {
            return Err(Refusal::NotYourChallenge);
        }
        self.phase = if accept { Phase::Pause { until: at + PAUSE } } else { Phase::Over };
        Ok(players.clone())
    }

    pub fn stop(
        &mut self,
        player: PlayerId,
        moderator: bool,
        stamp: Stamp,
        now: Millis,
    ) -> Result<Ending, Refusal> {
        let ending = if self.format.has_duellist(player) && !matches!(self.phase, Phase::Challenge { .. }) {
            Ending::Forfeit(player)
        } else if moderator || player == self.host {
            Ending::Stopped
        } else {
            return Err(Refusal::NotYoursToStop);
        };
        // Whoever has scored in a quiz cannot cut the others off, so its hand is played out.
        if self.format.is_quiz()
            && self.round().is_some_and(|round| round.unsolved_by(player, stamp).is_err())
        {
            self.ending = Some(ending);
        } else {
            self.end(ending, stamp.at, now);
        }
        Ok(ending)
    }

    /// A duel only loses the hand, or a leader who can delete messages could end it at will.
    pub fn message_deleted(&mut self, now: Millis) {
        match &mut self.phase {
            Phase::Round(round) if self.format.duellists().is_some() => round.cut(now, now),
            _ => self.end(Ending::Broken, now, now),
        }
    }

    /// Ends the game as soon as the round in play has settled.
    pub fn end(&mut self, ending: Ending, at: Millis, now: Millis) {
        self.ending.get_or_insert(ending);
        match &mut self.phase {
            Phase::Challenge { until, .. } | Phase::Pause { until } => *until = now,
            Phase::Round(round) => round.cut(at, now),
            Phase::Over => {}
        }
    }

    /// Takes a player out of the game for good. Their duel ends at once, while there is a rating to lose.
    pub fn erase(&mut self, player: PlayerId, now: Millis) -> Vec<Notice> {
        self.forfeited.push(player);
        self.scores.retain(|score| score.player.id != player);
        if let Phase::Round(round) = &mut self.phase {
            round.attempts.retain(|attempt| attempt.player.id != player);
        }
        let Format::Duel(players) = &mut self.format else { return Vec::new() };
        let Some(leaver) = players.iter_mut().find(|other| other.id == player) else { return Vec::new() };
        leaver.name.clear();
        self.end(Ending::Forfeit(player), now, now);
        self.advance(now)
    }

    /// Leaves the phase that is due, unless that takes a hand.
    pub fn advance(&mut self, now: Millis) -> Vec<Notice> {
        match std::mem::replace(&mut self.phase, Phase::Over) {
            Phase::Challenge { message, .. } => {
                let lapsed = message.zip(self.format.duellists().cloned());
                lapsed.map(|(message, players)| Notice::Lapsed(message, players)).into_iter().collect()
            }
            Phase::Pause { .. } => vec![self.report(None, now)],
            Phase::Round(round) if !round.seen && round.attempts.is_empty() => {
                self.ending.get_or_insert(Ending::Broken);
                // With no hand seen there is nothing to report, but a duel was accepted in public.
                let began = self.hands > 1 || self.format.duellists().is_some();
                began.then(|| self.report(None, now)).into_iter().collect()
            }
            Phase::Round(round) => {
                let outcome = round.outcome();
                self.tally(&outcome);
                let retire = round.message.map(|message| Notice::Retire(message, self.deal_of(&round)));
                [self.report(Some(outcome), now)].into_iter().chain(retire).collect()
            }
            Phase::Over => Vec::new(),
        }
    }

    fn tally(&mut self, outcome: &Outcome) {
        self.idle = if outcome.marks.is_empty() && !outcome.cut_short { self.idle + 1 } else { 0 };
        for mark in outcome.marks.iter().filter(|mark| mark.scored || mark.points != 0) {
            let (points, wins) = (mark.points, i64::from(mark.won));
            match self.scores.iter_mut().find(|score| score.player.id == mark.player.id) {
                Some(score) => (score.points, score.wins) = (score.points + points, score.wins + wins),
                None => self.scores.push(Score { player: mark.player.clone(), points, wins }),
            }
        }
        let duel = self.format.duellists().is_some();
        self.scores.sort_by_key(|score| Reverse(if duel { score.wins } else { score.points }));
        // A last hand that was won has decided the game, whatever was pressed while it settled.
        self.ending = match self.format.ending(self.hands, self.idle, &self.scores) {
            Some(Ending::Played) if outcome.winner().is_some() => Some(Ending::Played),
            natural => self.ending.or(natural),
        };
    }

    fn report(&mut self, outcome: Option<Outcome>, now: Millis) -> Notice {
        if self.ending.is_none() {
            self.phase = Phase::Pause { until: now + if self.format.is_quiz() { QUIZ_PAUSE } else { PAUSE } };
        }
        Notice::Report(Box::new(Report {
            outcome,
            format: self.format.clone(),
            level: self.rules.level,
            scores: self.scores.clone(),
            next_hand_at: self.due(),
            finale: self.ending.map(|ending| self.format.finale(ending, &self.scores)),
        }))
    }
}
