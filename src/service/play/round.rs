//! Moves on a round in a channel.

use futures_util::FutureExt;

use crate::{
    game::{
        Answer, Effect, Ended, Game, HandId, HandState, Judged, Move, PastRound, Place, Refusal, Round, View,
    },
    service::{
        Caller, Error, Result, Service,
        guard::Disclosure,
        runtime::{
            cache::JUST_ENDED,
            transaction::{Seated, Seating},
        },
    },
    store::{
        play::rounds,
        runtime::situation::{self, Wanted},
    },
};

impl Service {
    pub(in crate::service) async fn play_round(
        &self,
        caller: &Caller,
        number: i64,
        wanted: Move<'_>,
    ) -> Result<View> {
        let played = match wanted {
            Move::Open => self.open_round(caller, number).await,
            _ => self.move_in_round(caller, number, wanted).await,
        };
        match (played, wanted) {
            (
                Err(Error::Refused(refusal @ (Refusal::RoundOver | Refusal::KnockedOut))),
                Move::Open | Move::Answer(_),
            ) => {
                let view =
                    self.play_past_round(caller, number, wanted, refusal == Refusal::KnockedOut).await?;
                Ok(view.ok_or(refusal)?)
            }
            (played, _) => played,
        }
    }

    /// Shows a round to a player. This only reads, so that a whole class can open their keypads at once without waiting
    /// in the game's queue. `note_opened` does the write.
    async fn open_round(&self, caller: &Caller, number: i64) -> Result<View> {
        let mut found = situation::load(&self.store, &caller.into()).await?;
        let mut game = found.live.ok_or(Refusal::RoundOver)?.game;
        let has_no_seat = found.seats.get(caller.player.id).is_none();
        let seat = found.seats.of(&caller.player);
        let (before, last_played) = (game.round_to_see(seat, Some(number))?, seat.last_played);
        // The opening is tried on this copy of the game, so that the player sees the deadline that it leads to.
        let may_score = game.open(seat, number, caller.timestamp, self.now()).is_ok();
        let round = game.round_to_see(seat, Some(number))?;
        let effect = if seat.attempt.solved_at().is_some() {
            Effect::AlreadySolved
        } else if may_score && (has_no_seat || round != before || seat.last_played != last_played) {
            Effect::FirstLook
        } else {
            Effect::Nothing
        };
        Ok(View {
            effect,
            hand: HandState::Round { round: round.into(), behind: None, goes_on: game.goes_on_after(number) },
        })
    }

    /// Stores that a player has opened a round. The front end calls this separately from sending its reply: after
    /// `Effect::FirstLook`, and after the first tap on a keypad that the player did not ask for.
    pub async fn note_opened(&self, caller: &Caller, number: i64) -> Result<()> {
        let note = |Seated { game, seats, now, .. }: Seated| {
            game.open(seats.of(&caller.player), number, caller.timestamp, now)
        };
        let wanted = Wanted { player: Some(caller.player.id), ..caller.place.into() };
        self.change_game(wanted, Seating::Own, || Ok(()), note).await
    }

    async fn move_in_round(&self, caller: &Caller, number: i64, wanted: Move<'_>) -> Result<View> {
        self.transact(caller, |transaction| {
            async move {
                let Seated { game, seats, now, .. } =
                    transaction.seated(Seating::Own).await?.ok_or(Refusal::RoundOver)?;
                let seat = seats.of(&caller.player);
                let effect = game.play(seat, number, wanted, caller.moderator, caller.timestamp, now)?;
                let round = game.round().ok_or(Refusal::RoundOver)?.clone();
                let behind =
                    seat.attempt.solved_at().zip(round.first_solved_at).map(|(own, first)| own.at - first);
                let goes_on = game.goes_on_after(number);
                if let Effect::Hint(_) = effect {
                    let disclosure = Disclosure {
                        to: Some(caller.player.id),
                        ..Disclosure::result_in(caller.place.channel())
                    };
                    disclosure
                        .check(transaction.store, &transaction.server, round.dealt.puzzle.hand(), now)
                        .await?;
                }
                let behind = behind.filter(|&behind| behind > 0);
                Ok(View { effect, hand: HandState::Round { round: round.into(), behind, goes_on } })
            }
            .boxed()
        })
        .await
    }

    /// Shows a round that is over for this player, and judges their answer for no points. Returns None if the round
    /// is unknown, or if the answer is a claim.
    async fn play_past_round(
        &self,
        caller: &Caller,
        number: i64,
        wanted: Move<'_>,
        is_knocked_out: bool,
    ) -> Result<Option<View>> {
        let game = self.load_game(caller.place).await?.map(|live| live.game);
        let past = match game.as_ref().and_then(Game::round).filter(|round| round.number == number) {
            Some(Round { dealt, terms, .. }) => {
                PastRound { puzzle: dealt.puzzle.clone(), operations: terms.operations, winner: None }
            }
            None => match rounds::latest(&self.store, caller.place, number).await? {
                Some((found, _, past)) if found == number => past,
                _ => return Ok(None),
            },
        };
        let effect = match wanted {
            Move::Answer(answer) => past.judge(answer).map(Effect::Judged),
            _ => Some(Effect::Nothing),
        };
        let winner = past.winner.clone().map(|(player, _)| player);
        let ended = Ended { winner, goes_on: game.is_some_and(|game| game.goes_on_after(number)) };
        let behind = past.winner.as_ref().map(|(_, at)| caller.timestamp.at - at);
        Ok(effect.map(|effect| View {
            effect,
            hand: HandState::PastRound { past, ended, behind, is_knocked_out },
        }))
    }

    /// The round that is in play at a place.
    pub async fn round_in_play(&self, place: Place) -> Result<HandId> {
        let game = self.load_game(place).await?.ok_or(Refusal::NoGame)?.game;
        Ok(HandId::Round(game.round().ok_or(game.reason_to_wait().unwrap_or(Refusal::BetweenHands))?.number))
    }

    /// The round that has just ended in the caller's place, if this answer solves it.
    pub(in crate::service) async fn just_ended_round(
        &self,
        caller: &Caller,
        answer: Answer<'_>,
    ) -> Result<Option<HandId>> {
        let latest = rounds::latest(&self.store, caller.place, i64::MAX).await?;
        let solved = latest.filter(|(_, ended_at, past)| {
            caller.timestamp.at < ended_at + JUST_ENDED && past.judge(answer) == Some(Judged::Right)
        });
        Ok(solved.map(|(number, ..)| HandId::Round(number)))
    }
}
