//! Sprints, including those that take up a challenge.

use futures_util::FutureExt;

use super::game::SoloGame;
use crate::{
    audience::{Announcement, Destination, LiveSprint, Style, Token},
    game::{
        Answer, BoardLine, GameId, HandState, Move, Place, PlayerId, Refusal, ServerId, SoloHand, Sprint,
        SprintHands, SprintResult, View,
    },
    puzzle::Puzzle,
    service::{Caller, Error, Result, Service, guard::Disclosure, runtime::transaction::Transaction},
    store::{
        Store,
        runtime::situation::Owner,
        settings::servers::Server,
        solo::{practice, sprints},
    },
};

/// A sprint, and the position of the hand that a move names.
pub struct SprintGame {
    live: LiveSprint,
    position: usize,
}

impl Service {
    /// Returns true if the player has a sprint running in this server, or has already played `challenge`.
    pub async fn has_sprint(&self, caller: &Caller, challenge: Option<GameId>) -> Result<bool> {
        Ok(sprints::of_player(&self.store, caller.place.server(), caller.player.id, challenge)
            .await?
            .is_some())
    }

    pub async fn sprint(&self, place: Place, id: GameId) -> Result<Sprint> {
        Ok(sprints::load(&self.store, place.server(), id).await?.ok_or(Refusal::SprintGone)?.sprint)
    }

    /// Starts a sprint. If the player already has one running or has played this challenge, returns that sprint
    /// instead.
    ///
    /// When the time runs out, the result replaces the keypad through `token`.
    pub async fn start_sprint(
        &self,
        caller: &Caller,
        challenge: Option<GameId>,
        token: &Token,
        style: &Style,
    ) -> Result<HandState> {
        let (place, player) = (caller.place, &caller.player);
        let hands = &match challenge {
            Some(id) => self.sprint(place, id).await?.hands,
            None => {
                let rules = self.solo_record(player.id).await?.rules();
                self.compute(place.server(), move |rng| SprintHands::draw(rules, rng)).await?
            }
        };
        let started =
            self.transact(caller.changing(Owner::Member(place.server(), player.id)), |transaction| {
                async move {
                    let found =
                        sprints::of_player(transaction.store, place.server(), player.id, challenge).await?;
                    let fresh = || {
                        Sprint::new(
                            caller.timestamp,
                            player.clone(),
                            hands.clone(),
                            challenge,
                            place.is_in_server(),
                        )
                    };
                    let (sprint, typed_in) =
                        found.map_or_else(|| (fresh(), None), |live| (live.sprint, live.typed_in));
                    if challenge.is_some() && ![sprint.challenge, Some(sprint.id)].contains(&challenge) {
                        return Err(Refusal::SprintRunning.into());
                    }
                    let mut live = LiveSprint {
                        sprint,
                        place,
                        token: token.clone(),
                        style: style.clone(),
                        typed_in,
                        post: None,
                    };
                    if !live.sprint.is_over {
                        live.sprint.notice_time(caller.timestamp.at);
                        transaction.save_sprint(&mut live).await?;
                    }
                    Ok(live)
                }
                .boxed()
            });
        self.sprint_state(started.await?, place).await
    }

    /// Plays a move on a sprint of the player's. A typed answer can have moved its keypad out of the `server` in which
    /// it was started.
    pub(in crate::service) async fn play_sprint(
        &self,
        server: ServerId,
        caller: &Caller,
        hand @ (id, position): (GameId, usize),
        wanted: Move<'_>,
    ) -> Result<View> {
        if matches!(wanted, Move::Open) && self.cache.has_moved_on(id, position) {
            // The move that left this hand may not be committed yet. Reading ahead of it would show the old hand again.
            self.queues.wait_for_turn(&Owner::Member(server, caller.player.id).into()).await;
        }
        match self.play_solo::<SprintGame>(server, caller, hand, wanted).await {
            Err(Error::Refused(Refusal::SprintGone)) => {
                let server = sprints::server_of(&self.store, caller.player.id, id)
                    .await?
                    .ok_or(Refusal::SprintGone)?;
                self.play_solo::<SprintGame>(server, caller, hand, wanted).await
            }
            played => played,
        }
    }

    /// Returns the sprint as its player sees it at `place`.
    async fn sprint_state(&self, live: LiveSprint, place: Place) -> Result<HandState> {
        // The cache is a hand ahead if a move has failed to commit.
        self.cache.note_sprint(&live.sprint, self.now());
        if !live.sprint.is_over {
            return Ok(HandState::Sprint(live.sprint));
        }
        let server = self.server(live.place.server()).await?;
        Ok(HandState::SprintOver(shown_at(place, server.id, sprint_result(self, &server, &live).await?)))
    }

    pub(in crate::service) async fn stop_sprint(
        &self,
        server: ServerId,
        caller: &Caller,
        id: GameId,
    ) -> Result<SprintResult> {
        self.transact(caller.changing(Owner::Member(server, caller.player.id)), |transaction| {
            async move {
                let live = sprints::load(transaction.store, server, id).await?.ok_or(Refusal::SprintGone)?;
                // The reply to `/stop` shows the result, so the result need not be posted in the direct message too.
                Ok(shown_at(
                    caller.place,
                    server,
                    transaction.end_sprint(LiveSprint { typed_in: None, ..live }).await?,
                ))
            }
            .boxed()
        })
        .await
    }

    /// Ends a player's sprint if its time has run out. While an event of theirs is being handled, that is left to the
    /// next sweep, because the event may be a solve that was sent in time.
    pub(in crate::service) async fn end_sprint_if_due(
        &self,
        server: ServerId,
        player: PlayerId,
    ) -> Result<()> {
        let as_of = self.now();
        if self.traffic.is_handling(player) {
            return Ok(());
        }
        self.transact(Owner::Member(server, player), |transaction| {
            async move {
                let running = sprints::of_player(transaction.store, server, player, None).await?;
                if let Some(live) = running.filter(|live| live.sprint.due().is_some_and(|due| due <= as_of)) {
                    transaction.end_sprint(live).await?;
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }
}

impl SoloGame for SprintGame {
    type Id = (GameId, usize);

    async fn load(
        store: &Store,
        server: ServerId,
        caller: &Caller,
        (id, position): Self::Id,
    ) -> Result<Self> {
        let live = sprints::load(store, server, id).await?;
        let mut live =
            live.filter(|live| live.sprint.player.id == caller.player.id).ok_or(Refusal::SprintGone)?;
        live.sprint.notice_time(caller.timestamp.at);
        Ok(Self { live, position })
    }

    fn hand(&self, _: &Caller) -> Option<SoloHand> {
        self.live.sprint.hand(self.position)
    }

    async fn save(
        &mut self,
        transaction: &mut Transaction<'_>,
        caller: &Caller,
        wanted: Move<'_>,
        hand: SoloHand,
    ) -> Result<()> {
        if let Move::Answer(Answer::Typed(_)) = wanted {
            self.live.typed_in = Some(caller.place.channel());
        }
        if hand.is_finished() {
            self.live.sprint.finish_hand(&hand, caller.timestamp.at);
        }
        transaction.save_sprint(&mut self.live).await
    }

    async fn view(self, service: &Service, caller: &Caller) -> Result<HandState> {
        service.sprint_state(self.live, caller.place).await
    }
}

impl Transaction<'_> {
    /// Saves a sprint that was running before this transaction, and its score if it has now ended.
    async fn save_sprint(&mut self, live: &mut LiveSprint) -> Result<()> {
        let sprint = &mut live.sprint;
        let (player, score) = (sprint.player.clone(), sprint.score());
        if sprint.is_over {
            sprint.best_before = Some(personal_best(self.store, sprint).await?);
        }
        if sprint.is_over && sprint.challenge.is_none() {
            self.writes.push(practice::note_sprint(player.id, sprint.hands.range, score, self.now));
            self.writes.extend(
                (sprint.is_ranked && score > 0)
                    .then(|| sprints::put_on_board(self.server.id, &player, score)),
            );
        }
        if let Some(challenge) = sprint.challenge.filter(|_| sprint.is_over) {
            self.update_standings(challenge).await?;
        }
        self.service.cache.note_sprint(sprint, self.now);
        self.writes.push(sprints::save(live));
        Ok(())
    }

    /// Ends a sprint, and puts its result in place of its keypad.
    async fn end_sprint(&mut self, mut live: LiveSprint) -> Result<SprintResult> {
        if !live.sprint.is_over {
            live.sprint.stop();
            self.save_sprint(&mut live).await?;
        }
        let result = sprint_result(self.service, &self.server, &live).await?;
        let (style, server) = (live.style, self.server.id);
        let over_at = |place| Announcement::SprintOver(shown_at(place, server, result.clone()));
        if let Some(chat) = live.typed_in {
            self.send(
                Place::Direct(chat),
                style.clone(),
                Destination::Channel(chat),
                over_at(Place::Direct(chat)),
            );
        }
        self.send(live.place, style, Destination::Token(live.token), over_at(live.place));
        Ok(result)
    }
}

/// A sprint can be posted as a challenge only in the server or chat in which it was started.
fn shown_at(place: Place, server: ServerId, result: SprintResult) -> SprintResult {
    SprintResult { has_company: place.server() == server && !matches!(place, Place::Direct(_)), ..result }
}

/// Returns the best score that the sprint's player has with the sprint's card range, or 0 if they have none.
async fn personal_best(store: &Store, sprint: &Sprint) -> Result<i64> {
    let bests = practice::best_sprints(store, sprint.player.id).await?;
    Ok(bests.into_iter().find(|&(range, _)| range == sprint.hands.range).map_or(0, |(_, best)| best))
}

/// Builds a finished sprint's result. The result is the same whether or not the sprint's end has been committed yet.
async fn sprint_result(
    service: &Service,
    server: &Server,
    LiveSprint { sprint, place, .. }: &LiveSprint,
) -> Result<SprintResult> {
    let (store, now) = (&service.store, service.now());
    let downtime = service.downtime(place.in_server(), sprint.started_at).await?;
    let mut field = sprints::field(store, server.id, sprint.challenge.unwrap_or(sprint.id)).await?;
    field.retain(|(other, _)| other.id != sprint.player.id);
    field.push((sprint.player.clone(), sprint.score()));
    let guard = Disclosure::after_solo(sprint.player.id).guard(store, server, now).await?;
    let unless_guarded = |(puzzle, solution): (Puzzle, Option<String>)| {
        let solution = solution.filter(|_| !guard.conceals(puzzle.hand()));
        (puzzle, solution)
    };
    let best = match sprint.best_before {
        Some(best) => best,
        None => personal_best(store, sprint).await?,
    };
    Ok(SprintResult {
        id: sprint.id,
        score: sprint.score(),
        best: (best > 0).then_some(best),
        challenge: sprint.challenge,
        field: BoardLine::ranking(field),
        is_ranked: sprint.is_ranked,
        review: sprint.review().map(unless_guarded).collect(),
        has_company: false,
        lost_to_outage: downtime.spoils_sprint(&(sprint.started_at..sprint.ends_at)),
    })
}
