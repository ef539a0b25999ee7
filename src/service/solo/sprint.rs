//! Sprints and their challenges.

use futures_util::FutureExt;

use crate::{
    audience::{Announcement, Destination, LiveSprint, Style, Token},
    game::{BoardLine, DAY, GameId, Place, Refusal, ServerId, Sprint, SprintHands, SprintResult},
    puzzle::Puzzle,
    service::{Caller, Result, Service, play::guard::Disclosure, runtime::transaction::Transaction},
    store::solo::{practice, sprints},
};

/// A sprint as its player sees it next.
pub enum SprintView {
    Running(Sprint),
    Over(SprintResult),
}

/// The way to the message that shows a sprint, for when its time runs out.
#[derive(Clone)]
pub struct Screen {
    pub token: Token,
    pub style: Style,
}

impl Service {
    /// The player's run on a challenge, or else the sprint that they have running here.
    pub async fn own_sprint(&self, caller: &Caller, challenge: Option<GameId>) -> Result<Option<Sprint>> {
        let live =
            sprints::of_player(&self.store, caller.place.server(), caller.player.id, challenge).await?;
        Ok(live.map(|live| live.sprint))
    }

    /// Starts a sprint, unless the player has one running or has played this challenge. Then it shows that one.
    pub async fn start_sprint(
        &self,
        caller: &Caller,
        challenge: Option<GameId>,
        screen: &Screen,
    ) -> Result<SprintView> {
        let (place, player) = (caller.place, &caller.player);
        let hands = &match challenge {
            Some(id) => self.sprint(place, id).await?.hands,
            None => {
                let rules = self.solo_record(player.id).await?.rules();
                self.compute(place.server(), move |rng| SprintHands::draw(rules, rng)).await?
            }
        };
        self.transact(caller, |transaction| {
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
                let mut sprint = found.map_or_else(fresh, |live| live.sprint);
                if challenge.is_some() && ![sprint.challenge, Some(sprint.id)].contains(&challenge) {
                    return Err(Refusal::SprintRunning.into());
                }
                let was_over = sprint.is_over;
                sprint.notice_time(caller.timestamp.at);
                let Screen { token, style } = screen.clone();
                transaction.keep_sprint(LiveSprint { sprint, place, token, style }, was_over).await
            }
            .boxed()
        })
        .await
    }

    pub async fn sprint(&self, place: Place, id: GameId) -> Result<Sprint> {
        Ok(sprints::load(&self.store, place.server(), id).await?.ok_or(Refusal::SprintGone)?.sprint)
    }

    /// One move in the player's own sprint.
    pub async fn play_sprint<T: Send>(
        &self,
        caller: &Caller,
        id: GameId,
        decide: impl Fn(&mut Sprint) -> T + Sync,
    ) -> Result<(T, SprintView)> {
        let decide = &decide;
        self.transact(caller, |transaction| {
            async move {
                let live = sprints::load(transaction.store, caller.place.server(), id).await?;
                let mut live = live
                    .filter(|live| live.sprint.player.id == caller.player.id)
                    .ok_or(Refusal::SprintGone)?;
                let was_over = live.sprint.is_over;
                let decided = decide(&mut live.sprint);
                self.cache.note_sprint(&live.sprint, transaction.now);
                Ok((decided, transaction.keep_sprint(live, was_over).await?))
            }
            .boxed()
        })
        .await
    }

    /// Ends a server's sprints whose time has run out, and puts their results in place of their keypads.
    pub async fn end_sprints(&self, server: ServerId) -> Result<()> {
        let end_one = async || {
            self.transact(server, |transaction| {
                async move {
                    let Some(mut live) = sprints::due(transaction.store, server, transaction.now).await?
                    else {
                        return Ok(false);
                    };
                    live.sprint.notice_time(transaction.now);
                    let (place, style, via) =
                        (live.place, live.style.clone(), Destination::Token(live.token.clone()));
                    if let SprintView::Over(result) = transaction.keep_sprint(live, false).await? {
                        transaction.send(place, style, via, Announcement::SprintOver(result));
                    }
                    Ok(true)
                }
                .boxed()
            })
            .await
        };
        while end_one().await? {}
        Ok(())
    }

    /// A finished sprint of the player's, to be shown to the channel once, and the language for that.
    pub async fn challenge(&self, caller: &Caller, id: GameId) -> Result<(Sprint, Option<String>)> {
        let sprint = &self.sprint(caller.place, id).await?;
        if sprint.player.id != caller.player.id || !sprint.is_over {
            return Err(Refusal::SprintGone.into());
        }
        self.transact(caller, |transaction| {
            async move {
                transaction.server.settings.allow_games_in(&caller.nesting)?;
                let taken = transaction.take_ticket(format!("sprint:{id}"), transaction.now + DAY).await?;
                taken.or(Err(Refusal::AlreadyShared))?;
                Ok((sprint.clone(), transaction.server.settings.language.clone()))
            }
            .boxed()
        })
        .await
    }
}

impl Transaction<'_> {
    /// Saves a sprint that was still running, and its score if it has just ended.
    async fn keep_sprint(&mut self, live: LiveSprint, was_over: bool) -> Result<SprintView> {
        self.writes.extend((!was_over).then(|| sprints::save(&live)));
        let LiveSprint { sprint, place, .. } = live;
        if !sprint.is_over {
            return Ok(SprintView::Running(sprint));
        }
        let (store, server, player) = (self.store, self.server.id, &sprint.player);
        let own = BoardLine { rank: 0, player: player.clone(), value: sprint.score() };
        if !was_over && sprint.challenge.is_none() {
            self.writes.push(practice::note_sprint(player.id, sprint.hands.range, own.value, self.now));
            self.writes
                .extend((sprint.is_ranked && own.value > 0).then(|| sprints::put_on_board(server, &own)));
        }
        let mut field = sprints::field(store, server, sprint.challenge.unwrap_or(sprint.id)).await?;
        field.retain(|(other, _)| other.id != player.id);
        field.push((own.player, own.value));
        let guard = Disclosure::after_solo(player.id).guard(store, &self.server, self.now).await?;
        let unless_guarded = |(puzzle, solution): (Puzzle, Option<String>)| {
            let solution = solution.filter(|_| !guard.conceals(puzzle.hand()));
            (puzzle, solution)
        };
        let bests = practice::best_sprints(store, player.id).await?;
        Ok(SprintView::Over(SprintResult {
            id: sprint.id,
            score: sprint.score(),
            best: bests.into_iter().find(|&(range, _)| range == sprint.hands.range).map(|(_, best)| best),
            challenge: sprint.challenge,
            field: BoardLine::ranking(field),
            is_ranked: sprint.is_ranked,
            review: sprint.review().map(unless_guarded).collect(),
            has_company: !matches!(place, Place::Direct(_)),
        }))
    }
}
