//! Answers given in private: by the keypad, the form or the command.

use crate::{
    game::{Answer, Judged, MINUTE, Millis, PastRound, Refusal, Round, Stakes},
    service::{
        Caller, Ended, Error, Result, Service,
        runtime::transaction::{Seated, Seating},
    },
    store::{
        play::rounds,
        runtime::situation::{self, Wanted},
    },
};

/// An answer that names no round may be meant for one that ended up to this long ago.
const JUST_ENDED: Millis = MINUTE;

pub enum Answered {
    InTime {
        judged: Judged,
        stakes: Stakes,
        /// How long after the first right answer so far.
        behind: Option<Millis>,
        /// It was only a step of the working.
        is_step: bool,
        goes_on: bool,
    },
    Late(Late),
    /// The player is knocked out.
    ForFun(Late),
}

/// A round that was over when the player came to it.
pub struct Late {
    pub judged: Judged,
    pub target: u16,
    pub ended: Ended,
    /// How long after the winner.
    pub behind: Option<Millis>,
}

impl Answered {
    pub fn is_right(&self) -> bool {
        matches!(
            self,
            Self::InTime { judged: Judged::Right, .. }
                | Self::Late(Late { judged: Judged::Right, .. })
                | Self::ForFun(Late { judged: Judged::Right, .. })
        )
    }

    /// Whether the player is done with this hand, and the game has another.
    pub fn leads_on(&self) -> bool {
        match self {
            Self::InTime { goes_on, .. } => *goes_on && self.is_right(),
            Self::ForFun(late) => late.ended.goes_on && self.is_right(),
            Self::Late(late) => late.ended.goes_on,
        }
    }
}

impl Service {
    /// Round `number`, or else the one in play, for a player who opens the keypad or the form.
    ///
    /// It only reads, so that a class can open theirs at once. It also says whether there is anything to note.
    pub async fn open(&self, caller: &Caller, number: Option<i64>) -> Result<(Round, bool)> {
        let mut found = situation::load(&self.store, &caller.into()).await?;
        let game = &mut found.live.ok_or(gone(number))?.game;
        let is_unknown = found.seats.iter().next().is_none();
        let mut round = game.round_to_see(found.seats.of(&caller.player), number)?;
        let is_new = round.note_opened(caller.player.id) || is_unknown;
        Ok((round, is_new))
    }

    /// Notes afterwards that they did.
    pub async fn note_opened(&self, caller: &Caller, number: i64) -> Result<()> {
        let note = |Seated { game, seats, .. }: Seated| {
            let seat = seats.of(&caller.player);
            game.round_for(seat, Some(number))?.note_opened(caller.player.id);
            seat.has_looked = true;
            Ok(())
        };
        let wanted = Wanted { player: Some(caller.player.id), ..caller.place.into() };
        self.change_game(wanted, Seating::Own, || Ok(()), note).await
    }

    /// An answer or a claim, for round `number` or else for the one in play.
    pub async fn answer(&self, caller: &Caller, number: Option<i64>, answer: Answer<'_>) -> Result<Answered> {
        let answered = self.make_move(caller, gone(number), |game, seat, now| {
            let round = game.round_for(seat, number)?;
            let judged = round.answer(&mut seat.attempt, caller.timestamp, answer, now)?;
            let behind =
                seat.attempt.solved_at().zip(round.first_solved_at).map(|(own, first)| own.at - first);
            let is_step = matches!(answer, Answer::Sent(text) if round.dealt.puzzle.lone_step(text).is_some_and(|step| step.is_equation));
            let (stakes, number) = (round.stakes(), round.number);
            let goes_on = game.goes_on_after(number);
            Ok(Answered::InTime { judged, stakes, behind: behind.filter(|&behind| behind > 0), is_step, goes_on })
        });
        match answered.await {
            Err(Error::Refused(
                refusal
                @ (Refusal::KnockedOut | Refusal::RoundOver | Refusal::NoGame | Refusal::BetweenHands),
            )) => {
                let late = self.come_late(caller, number, answer).await?;
                // Without a number, only a right answer shows which hand it was for.
                let is_out = refusal == Refusal::KnockedOut;
                let late = late
                    .filter(|late| number.is_some() || is_out || late.judged == Judged::Right)
                    .ok_or(refusal)?;
                Ok(if is_out { Answered::ForFun(late) } else { Answered::Late(late) })
            }
            answered => answered,
        }
    }

    /// Judges an answer to a round that is over, for no points.
    async fn come_late(
        &self,
        caller: &Caller,
        number: Option<i64>,
        answer: Answer<'_>,
    ) -> Result<Option<Late>> {
        let Some((past, ended)) = self.past_round(caller, number).await? else { return Ok(None) };
        let behind = past.winner.as_ref().map(|(_, at)| caller.timestamp.at - at);
        Ok(past.judge(answer).map(|judged| Late { judged, target: past.puzzle.target(), behind, ended }))
    }

    /// Round `number` if its time is over, or else the one that has just ended.
    pub async fn past_round(
        &self,
        caller: &Caller,
        number: Option<i64>,
    ) -> Result<Option<(PastRound, Ended)>> {
        let game = self.look(caller.place).await?.map(|live| live.game);
        let settling = game.as_ref().and_then(|game| game.round());
        let (number, past) = match settling.filter(|round| number.is_none_or(|number| number == round.number))
        {
            Some(Round { number, dealt, terms, .. }) => (
                *number,
                PastRound { puzzle: dealt.puzzle.clone(), operations: terms.operations, winner: None },
            ),
            None => match rounds::latest(&self.store, caller.place, number.unwrap_or(i64::MAX)).await? {
                Some((found, ended_at, past))
                    if number
                        .map_or(caller.timestamp.at < ended_at + JUST_ENDED, |number| number == found) =>
                {
                    (found, past)
                }
                _ => return Ok(None),
            },
        };
        let winner = past.winner.clone().map(|(player, _)| player);
        Ok(Some((past, Ended { winner, goes_on: game.is_some_and(|game| game.goes_on_after(number)) })))
    }
}

fn gone(number: Option<i64>) -> Refusal {
    if number.is_some() { Refusal::RoundOver } else { Refusal::NoGame }
}
