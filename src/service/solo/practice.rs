//! Practice belongs to the player and not to a server, so it is the same wherever they ask for it.

use futures_util::FutureExt;

use super::game::SoloGame;
use crate::{
    audience::LivePractice,
    game::{
        Advice, HandState, Loss, Move, PastHand, PlayerId, PracticeHand, PracticeResult, Refusal, Rules,
        ServerId, SoloHand, SoloRecord,
    },
    puzzle::{Keypad, Pattern},
    service::{Caller, Result, Service, guard::Disclosure, runtime::transaction::Transaction},
    store::{
        Store,
        runtime::situation::{Owner, Wanted},
        solo::practice,
    },
};

/// The lowest and the highest card that a player has asked for. None means that the player did not give that end.
pub type RangeEnds = (Option<u8>, Option<u8>);

pub struct PracticeGame {
    record: SoloRecord,
    live: LivePractice,
    /// Set once the hand is finished.
    result: Option<PracticeResult>,
}

impl Service {
    pub async fn solo_record(&self, player: PlayerId) -> Result<SoloRecord> {
        Ok(practice::load(&self.store, player).await?.0)
    }

    /// Sets the player's card range for solo play.
    pub async fn set_range(&self, caller: &Caller, (min, max): RangeEnds) -> Result<SoloRecord> {
        let player = caller.player.id;
        if min.or(max).is_none() {
            return self.solo_record(player).await;
        }
        self.transact(caller.changing(Owner::Player(player)), |transaction| {
            async move {
                let (mut record, live) = practice::load(transaction.store, player).await?;
                let check = move |_: &mut _| record.set_range(min, max).map(|()| record);
                let record = self.compute(transaction.server.id, check).await?;
                transaction.writes.push(practice::save(player, &record, live.as_ref(), transaction.now));
                // The same interaction may go on to deal a hand.
                transaction.keep_interaction_open();
                Ok(record)
            }
            .boxed()
        })
        .await
    }

    /// Returns the player's open practice hand, or deals one if they have none. The bool is true if the hand is new.
    pub async fn practise(
        &self,
        caller: &Caller,
        drill: Option<Pattern>,
        language: &str,
    ) -> Result<(LivePractice, bool)> {
        self.open_practice(caller.changing(Owner::Player(caller.player.id)), caller, drill, language).await
    }

    /// Like `practise`, for the hand that follows a typed answer. This takes no ticket, because the message has already
    /// used its ticket to answer the previous hand.
    pub async fn practise_after_typing(
        &self,
        caller: &Caller,
        drill: Option<Pattern>,
        language: &str,
    ) -> Result<(LivePractice, bool)> {
        self.open_practice(Owner::Player(caller.player.id).into(), caller, drill, language).await
    }

    /// Gives a hint on the steps of `keypad`. Returns the advice, and the hand and the keypad as they are after it.
    pub async fn coach(
        &self,
        caller: &Caller,
        number: i64,
        keypad: &Keypad,
    ) -> Result<(Advice, PracticeHand, Keypad)> {
        let player = caller.player.id;
        self.transact(caller.changing(Owner::Player(player)), |transaction| {
            async move {
                let (store, server, now) = (transaction.store, &transaction.server, transaction.now);
                let PracticeGame { record, mut live, .. } =
                    PracticeGame::load(store, server.id, caller, number).await?;
                if keypad.puzzle != live.hand.graded.dealt.puzzle {
                    return Err(Refusal::UnknownRequest.into());
                }
                Disclosure::after_solo(player).check(store, server, keypad.puzzle.hand(), now).await?;
                let mut keypad = keypad.clone();
                let advice = live.hand.advise(&mut keypad).ok_or(Refusal::NoHints)?;
                transaction.writes.push(practice::save(player, &record, Some(&live), now));
                Ok((advice, live.hand, keypad))
            }
            .boxed()
        })
        .await
    }

    pub(in crate::service) async fn cost_of_giving_up_practice(
        &self,
        caller: &Caller,
        number: i64,
    ) -> Result<Option<Loss>> {
        let game = PracticeGame::load(&self.store, caller.place.server(), caller, number).await?;
        Ok(game.record.cost_of_giving_up(&game.live.hand).map(Loss::RatingPoints))
    }

    async fn open_practice(
        &self,
        wanted: Wanted,
        caller: &Caller,
        drill: Option<Pattern>,
        language: &str,
    ) -> Result<(LivePractice, bool)> {
        let player = caller.player.id;
        let here = match caller.place.in_server() {
            Some(server) => self.server(server).await?.settings.rules_in(&caller.channel_path),
            None => Rules::default(),
        };
        self.transact(wanted, |transaction| {
            async move {
                let ((record, open), now) =
                    (practice::load(transaction.store, player).await?, transaction.now);
                let is_new = open.is_none();
                let (number, hand) = match open {
                    Some(LivePractice { number, hand, .. }) => (number, PracticeHand { drill, ..hand }),
                    None => {
                        let (past, record) =
                            (practice::past_hands(transaction.store, player).await?, record.clone());
                        // A hand that is in play could get no hint, and no solution if it were given up.
                        let guard = Disclosure::after_solo(player)
                            .guard(transaction.store, &transaction.server, now)
                            .await?;
                        let hand = self.compute(transaction.server.id, move |rng| {
                            record.in_channel(here).choose(
                                drill,
                                &past,
                                |hand| guard.conceals(hand),
                                now,
                                rng,
                            )
                        });
                        (rand::random_range(1..i64::MAX), hand.await?)
                    }
                };
                let live = LivePractice {
                    number,
                    hand,
                    opened_at: caller.timestamp.at,
                    language: Some(language.to_owned()),
                };
                transaction.writes.push(practice::save(player, &record, Some(&live), now));
                Ok((live, is_new))
            }
            .boxed()
        })
        .await
    }
}

impl SoloGame for PracticeGame {
    type Id = i64;

    fn owner(_: ServerId, player: PlayerId) -> Owner {
        Owner::Player(player)
    }

    async fn load(store: &Store, _: ServerId, caller: &Caller, number: i64) -> Result<Self> {
        let (record, live) = practice::load(store, caller.player.id).await?;
        Ok(Self {
            record,
            live: live.filter(|live| live.number == number).ok_or(Refusal::PracticeOver)?,
            result: None,
        })
    }

    /// Practice has no clock, so the hand is open at the time of any move.
    fn hand(&self, Caller { timestamp, .. }: &Caller) -> Option<SoloHand> {
        Some(SoloHand::without_hints(self.live.hand.graded.dealt.clone(), timestamp.at..=timestamp.at))
    }

    /// A wrong answer costs nothing. Finishing the hand updates the player's rating, and a missed hand is scheduled to
    /// be dealt again.
    async fn save(
        &mut self,
        transaction: &mut Transaction<'_>,
        caller: &Caller,
        _: Move<'_>,
        played: SoloHand,
    ) -> Result<()> {
        if !played.is_finished() {
            return Ok(());
        }
        let (player, now, hand) =
            (caller.player.id, transaction.now, played.round.dealt.puzzle.hand().clone());
        let took = (caller.timestamp.at - self.live.opened_at).max(0);
        let mut result = self.record.finish(self.live.hand.clone(), played.solution(), took, now);
        result.concealed = result.answer.is_none()
            && Disclosure::after_solo(player)
                .conceals(transaction.store, &transaction.server, &hand, now)
                .await?;
        transaction.writes.extend([
            practice::save(player, &self.record, None, now),
            practice::save_past_hand(player, PastHand { hand, returns_at: result.returns_at }, now),
        ]);
        self.result = Some(result);
        Ok(())
    }

    async fn view(self, _: &Service, _: &Caller) -> Result<HandState> {
        Ok(match self.result {
            Some(result) => HandState::PracticeOver(result.into()),
            None => HandState::Practice(self.live.number, self.live.hand),
        })
    }
}
