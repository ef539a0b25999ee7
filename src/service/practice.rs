//! Practice. It is the player's own wherever they ask, so it changes in a place of their own.

use futures_util::FutureExt;

use super::{Result, Service, Visit, guard::Disclosure};
use crate::{
    game::{Answer, ChannelId, Exercise, Judged, Learner, Lesson, Met, Place, PlayerId, Refusal},
    puzzle::Pattern,
    store::solo,
};

/// The ends of a card range that a player has just given, if any.
pub type RangeEnds = (Option<u8>, Option<u8>);

pub enum Practised {
    Missed(Judged),
    Finished(Box<Lesson>),
}

impl Visit {
    fn at_home(&self) -> Self {
        Self { place: home(self.player.id), ..self.clone() }
    }
}

/// No channel has a user's id.
pub(super) fn home(player: PlayerId) -> Place {
    Place::Direct(ChannelId(player.0))
}

impl Service {
    pub async fn learner(&self, player: PlayerId) -> Result<Learner> {
        Ok(solo::load(&self.store, player).await?.0)
    }

    /// Sets the player's card range for solo play.
    pub async fn set_range(&self, visit: &Visit, (min, max): RangeEnds) -> Result<Learner> {
        if min.or(max).is_none() {
            return self.learner(visit.player.id).await;
        }
        self.transact(&visit.at_home(), |transaction| {
            async move {
                let (mut learner, exercise) = solo::load(transaction.store, visit.player.id).await?;
                let check = move |_: &mut _| learner.set_range(min, max).map(|()| learner);
                let learner = self.compute(transaction.server.id, check).await?;
                transaction.writes.push(solo::save(
                    visit.player.id,
                    &learner,
                    exercise.as_ref(),
                    transaction.now,
                ));
                // The same interaction may go on to deal a hand.
                transaction.abandon();
                Ok(learner)
            }
            .boxed()
        })
        .await
    }

    /// The hand that the player is on, or else a new one. Also says whether it is new.
    pub async fn practise(&self, visit: &Visit, drill: Option<Pattern>) -> Result<(Exercise, bool)> {
        let player = visit.player.id;
        self.transact(&visit.at_home(), |transaction| {
            async move {
                let ((learner, open), now) = (solo::load(transaction.store, player).await?, transaction.now);
                let is_new = open.is_none();
                let exercise = match open {
                    Some(open) => Exercise { drill, ..open },
                    None => {
                        let (met, learner) = (solo::met(transaction.store, player).await?, learner.clone());
                        self.compute(transaction.server.id, move |rng| learner.choose(drill, &met, now, rng))
                            .await?
                    }
                };
                transaction.writes.push(solo::save(player, &learner, Some(&exercise), now));
                Ok((exercise, is_new))
            }
            .boxed()
        })
        .await
    }

    pub async fn open_exercise(&self, player: PlayerId) -> Result<Option<Exercise>> {
        Ok(solo::load(&self.store, player).await?.1)
    }

    pub async fn exercise(&self, player: PlayerId, number: i64) -> Result<(Learner, Exercise)> {
        let (learner, exercise) = solo::load(&self.store, player).await?;
        Ok((learner, exercise.filter(|exercise| exercise.number == number).ok_or(Refusal::PracticeOver)?))
    }

    /// With no answer, the hand is given up.
    pub async fn answer_practice(
        &self,
        visit: &Visit,
        number: i64,
        answer: Option<Answer<'_>>,
    ) -> Result<Practised> {
        let player = visit.player.id;
        self.transact(&visit.at_home(), |transaction| {
            async move {
                let ((mut learner, exercise), now) = (self.exercise(player, number).await?, transaction.now);
                let printed = match answer.map(|answer| exercise.judge(visit.stamp, answer)).transpose()? {
                    Some((judged, None)) => return Ok(Practised::Missed(judged)),
                    judged => judged.and_then(|(_, printed)| printed),
                };
                let hand = exercise.graded.dealt.puzzle.hand().clone();
                let mut lesson = learner.finish(exercise, printed, now);
                lesson.concealed = lesson.answer.is_none()
                    && Disclosure::after_solo(player)
                        .conceals(transaction.store, &transaction.server, &hand, now)
                        .await?;
                let met = solo::save_met(player, Met { hand, returns_at: lesson.returns_at }, now);
                transaction.writes = vec![solo::save(player, &learner, None, now), met];
                Ok(Practised::Finished(lesson.into()))
            }
            .boxed()
        })
        .await
    }
}
