//! Starts a game.

use super::{Result, Service, Visit, guard::Showing};
use crate::{
    game::{
        Abilities, CHALLENGE_COOLDOWN, ChannelId, Deal, Dealt, Format, Game, Millis, Player, RECENT_HANDS,
        Refusal, Rule, Rules, ServerId,
    },
    puzzle::{Hand, Level},
    store::{dailies, games, results},
};

pub struct Plan {
    pub format: Format,
    pub level: Option<Level>,
    pub hand: Option<Hand>,
    pub abilities: Abilities,
    /// Used unless the server has chosen one.
    pub language: Option<String>,
}

pub enum Started {
    Round(Deal),
    Challenge { players: [Player; 2], until: Millis },
}

impl Service {
    /// Gives what to show, and the language to show it in. The caller reports back with `shown` or `unshown`.
    pub async fn start(&self, visit: &Visit, plan: Plan) -> Result<(Started, Option<String>)> {
        let place = visit.place;
        let server = self.server(place.server).await?;
        server.settings.allow_games_in(&visit.nesting)?;
        let rules = server.settings.rules_in(&visit.nesting);
        let rules = rules.with(Rule::Level(plan.level.or(rules.level)));
        let dealt = match plan.hand.clone() {
            // In a direct message no guard could know what is live in the player's servers.
            Some(_) if place.direct => return Err(Refusal::OwnHandInDirect.into()),
            Some(hand) => self.compute(place.server, move |_| Dealt::own(hand, rules)).await,
            None => self.draw(place.server, Some(place.channel), rules).await?,
        };
        let mut game = Game::new(place, visit.player.id, plan.format, rules, plan.abilities, visit.stamp);
        let language = server.settings.language.or(plan.language);
        game.language.clone_from(&language);

        let start = async {
            let mut locked = self.lock_for(visit).await?;
            if let Some(running) = locked.game(place).await? {
                return Err(Refusal::Running(place, running.message()).into());
            }
            // Before anything is said of the hand: that it has no solution would give a live one away too.
            if let Some(hand) = &plan.hand {
                Showing::default().check(&mut locked.db, &locked.server, hand, locked.now).await?;
            }
            let dealt = dealt?;
            let started = if let Format::Duel(players) = &game.format {
                let cooldown = format!("challenge:{}:{}", place.server, visit.player.id);
                let until = locked.now + CHALLENGE_COOLDOWN;
                locked.claim(&cooldown, until).await?.map_err(|until| Refusal::Cooldown { until })?;
                Started::Challenge { players: players.clone(), until: game.due().unwrap_or_default() }
            } else {
                let now = locked.now;
                Started::Round(game.deal(locked.next_round().await?, dealt, visit.stamp.at, now))
            };
            locked.save(game, Vec::new()).await?;
            locked.commit().await?;
            Ok((started, language))
        };
        self.traffic.in_turn(place.server, start).await
    }

    /// Draws a hand that is not live in the server, nor a recent daily, nor recent in the channel.
    pub(super) async fn draw(
        &self,
        server: ServerId,
        channel: Option<ChannelId>,
        rules: Rules,
    ) -> Result<Result<Dealt, Refusal>> {
        let mut db = self.store.read().await?;
        let mut avoid: Vec<_> =
            games::live_hands(&mut db, server, None).await?.into_iter().map(|(hand, _)| hand).collect();
        // For a channel only the daily that may still be played matters.
        let dailies =
            dailies::recent(&mut db, server, if channel.is_some() { 1 } else { RECENT_HANDS }).await?;
        avoid.extend(dailies.iter().map(|daily| daily.dealt.puzzle.hand().clone()));
        if let Some(channel) = channel {
            avoid.extend(results::recent_hands(&mut db, channel).await?);
        }
        drop(db);
        Ok(self.compute(server, move |rng| rules.draw(&avoid, rng)).await)
    }
}
