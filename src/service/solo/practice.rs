//! Practice. It is the player's own wherever they ask, so it changes in a place of their own.

use futures_util::FutureExt;

use crate::{
    game::{Answer, Judged, PastHand, PlayerId, PracticeHand, PracticeResult, Refusal, SoloRecord},
    puzzle::Pattern,
    service::{Caller, Result, Service, play::guard::Disclosure},
    store::{runtime::situation::Owner, solo::practice},
};

/// The ends of a card range that a player has just given, if any.
pub type RangeEnds = (Option<u8>, Option<u8>);

pub enum Practised {
    Missed(Judged),
    Finished(Box<PracticeResult>),
}

impl Service {
    pub async fn solo_record(&self, player: PlayerId) -> Result<SoloRecord> {
        Ok(practice::load(&self.store, player).await?.0)
    }

    /// Sets the player's card range for solo play.
    pub async fn set_range(&self, caller: &Caller, (min, max): RangeEnds) -> Result<SoloRecord> {
        if min.or(max).is_none() {
            return self.solo_record(caller.player.id).await;
        }
        self.transact(caller.changing(Owner::Player(caller.player.id)), |transaction| {
            async move {
                let (mut record, exercise) = practice::load(transaction.store, caller.player.id).await?;
                let check = move |_: &mut _| record.set_range(min, max).map(|()| record);
                let record = self.compute(transaction.server.id, check).await?;
                transaction.writes.push(practice::save(
                    caller.player.id,
                    &record,
                    exercise.as_ref(),
                    transaction.now,
                ));
                // The same interaction may go on to deal a hand.
                transaction.keep_interaction_open();
                Ok(record)
            }
            .boxed()
        })
        .await
    }

    /// The hand that the player is on, or else a new one. Also says whether it is new.
    pub async fn practise(&self, caller: &Caller, drill: Option<Pattern>) -> Result<(PracticeHand, bool)> {
        let player = caller.player.id;
        self.transact(caller.changing(Owner::Player(caller.player.id)), |transaction| {
            async move {
                let ((record, open), now) =
                    (practice::load(transaction.store, player).await?, transaction.now);
                let is_new = open.is_none();
                let exercise = match open {
                    Some(open) => PracticeHand { drill, ..open },
                    None => {
                        let (past, record) =
                            (practice::past_hands(transaction.store, player).await?, record.clone());
                        self.compute(transaction.server.id, move |rng| record.choose(drill, &past, now, rng))
                            .await?
                    }
                };
                transaction.writes.push(practice::save(player, &record, Some(&exercise), now));
                Ok((exercise, is_new))
            }
            .boxed()
        })
        .await
    }

    pub async fn open_exercise(&self, player: PlayerId) -> Result<Option<PracticeHand>> {
        Ok(practice::load(&self.store, player).await?.1)
    }

    pub async fn exercise(&self, player: PlayerId, number: i64) -> Result<(SoloRecord, PracticeHand)> {
        let (record, exercise) = practice::load(&self.store, player).await?;
        Ok((record, exercise.filter(|exercise| exercise.number == number).ok_or(Refusal::PracticeOver)?))
    }

    /// With no answer, the hand is given up.
    pub async fn answer_practice(
        &self,
        caller: &Caller,
        number: i64,
        answer: Option<Answer<'_>>,
    ) -> Result<Practised> {
        let player = caller.player.id;
        self.transact(caller.changing(Owner::Player(caller.player.id)), |transaction| {
            async move {
                let ((mut record, exercise), now) = (self.exercise(player, number).await?, transaction.now);
                let printed =
                    match answer.map(|answer| exercise.judge(caller.timestamp, answer)).transpose()? {
                        Some((judged, None)) => return Ok(Practised::Missed(judged)),
                        judged => judged.and_then(|(_, printed)| printed),
                    };
                let hand = exercise.graded.dealt.puzzle.hand().clone();
                let mut result = record.finish(exercise, printed, now);
                result.concealed = result.answer.is_none()
                    && Disclosure::after_solo(player)
                        .conceals(transaction.store, &transaction.server, &hand, now)
                        .await?;
                let past =
                    practice::save_past_hand(player, PastHand { hand, returns_at: result.returns_at }, now);
                transaction.writes = vec![practice::save(player, &record, None, now), past];
                Ok(Practised::Finished(result.into()))
            }
            .boxed()
        })
        .await
    }
}
