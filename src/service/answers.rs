//! Answers given in private: by the keypad, the form or the command.

use super::{Ended, Error, Result, Service, Visit};
use crate::{
    game::{Answer, Judged, MINUTE, Millis, PastRound, Refusal, Round, Stakes},
    store::rounds,
};

/// An answer that names no round may be meant for one that ended up to this long ago.
const JUST_ENDED: Millis = MINUTE;

pub enum Answered {
    InTime {
        judged: Judged,
        stakes: Stakes,
        /// How long after the first right answer so far.
        behind: Option<Millis>,
        goes_on: bool,
    },
    Late(Late),
}

/// A round that was over when the player came to it.
pub struct Late {
    pub judged: Judged,
    pub target: u16,
    pub ended: Ended,
    /// How long after the winner.
    pub behind: Option<Millis>,
}

impl Service {
    /// Round `number`, or else the one in play, for a player who opens the keypad or the form.
    pub async fn open(&self, visit: &Visit, number: Option<i64>) -> Result<Round> {
        self.make_move(visit, gone(number), |game, seat, _| {
            let round = game.round_for(seat, number)?.clone();
            seat.attempt.opened = true;
            Ok(round)
        })
        .await
    }

    /// An answer or a claim, for round `number` or else for the one in play.
    pub async fn answer(&self, visit: &Visit, number: Option<i64>, answer: Answer<'_>) -> Result<Answered> {
        let answered = self.make_move(visit, gone(number), |game, seat, now| {
            let round = game.round_for(seat, number)?;
            let judged = round.answer(&mut seat.attempt, visit.stamp, answer, now)?;
            let behind =
                seat.attempt.solved_at().zip(round.first_solved_at).map(|(own, first)| own.at - first);
            let (stakes, number) = (round.stakes(), round.number);
            let goes_on = game.goes_on_after(number);
            Ok(Answered::InTime { judged, stakes, behind: behind.filter(|&behind| behind > 0), goes_on })
        });
        match answered.await {
            Err(Error::Refused(refusal @ (Refusal::RoundOver | Refusal::NoGame | Refusal::BetweenHands))) => {
                let late = self.come_late(visit, number, answer).await?;
                // Without a number, only a right answer shows which hand it was for.
                let late = late.filter(|late| number.is_some() || late.judged == Judged::Right);
                Ok(Answered::Late(late.ok_or(refusal)?))
            }
            answered => answered,
        }
    }

    /// Judges an answer to a round that is over, for no points.
    pub async fn come_late(
        &self,
        visit: &Visit,
        number: Option<i64>,
        answer: Answer<'_>,
    ) -> Result<Option<Late>> {
        let game = self.look(visit.place).await?.map(|live| live.game);
        let settling = game.as_ref().and_then(|game| game.round());
        let (number, past) = match settling.filter(|round| number.is_none_or(|number| number == round.number))
        {
            Some(Round { number, dealt, terms, .. }) => (
                *number,
                PastRound { puzzle: dealt.puzzle.clone(), operations: terms.operations, winner: None },
            ),
            None => match rounds::latest(&self.store, visit.place, number.unwrap_or(i64::MAX)).await? {
                Some((found, ended_at, past))
                    if number.map_or(visit.stamp.at < ended_at + JUST_ENDED, |number| number == found) =>
                {
                    (found, past)
                }
                _ => return Ok(None),
            },
        };
        Ok(past.judge(answer).map(|judged| Late {
            judged,
            target: past.puzzle.target(),
            behind: past.winner.as_ref().map(|(_, at)| visit.stamp.at - at),
            ended: Ended {
                winner: past.winner.map(|(player, _)| player),
                goes_on: game.is_some_and(|game| game.goes_on_after(number)),
            },
        }))
    }
}

fn gone(number: Option<i64>) -> Refusal {
    if number.is_some() { Refusal::RoundOver } else { Refusal::NoGame }
}
