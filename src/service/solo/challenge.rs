//! A challenge is a finished sprint that is posted for others to play. Its post shows how they have done.

use futures_util::FutureExt;

use crate::{
    audience::{Announcement, ChallengePost, LiveSprint, Style},
    game::{BoardLine, DAY, GameId, MessageId, Refusal, ServerId, Sprint},
    service::{Caller, Result, Service, Shown, runtime::transaction::Transaction},
    store::{boards::rankings, runtime::situation::Owner, solo::sprints},
};

impl Service {
    /// Lets a player post their finished sprint to the channel as a challenge, only once. Returns the sprint, and the
    /// server's language if it has chosen one.
    pub async fn challenge(&self, caller: &Caller, id: GameId) -> Result<(Sprint, Option<String>)> {
        let sprint = &self.sprint(caller.place, id).await?;
        if sprint.player.id != caller.player.id || !sprint.is_over {
            return Err(Refusal::SprintGone.into());
        }
        self.transact(
            caller.changing(Owner::Member(caller.place.server(), caller.player.id)),
            |transaction| {
                async move {
                    transaction.server.settings.allow_games_in(&caller.channel_path)?;
                    let taken =
                        transaction.take_ticket(format!("sprint:{id}"), transaction.now + DAY).await?;
                    taken.or(Err(Refusal::AlreadyShared))?;
                    Ok((sprint.clone(), transaction.server.settings.language.clone()))
                }
                .boxed()
            },
        )
        .await
    }

    /// Records the message that shows the caller's challenge.
    pub async fn challenge_shown(
        &self,
        caller: &Caller,
        id: GameId,
        shown: &Shown,
        style: &Style,
    ) -> Result<()> {
        let (place, channel_path) = (caller.place, caller.channel_path.clone());
        let (message, via) = (MessageId(shown.message.id), shown.via.clone());
        let post = &ChallengePost { place, channel_path, message, via, style: style.clone() };
        self.transact(Owner::Member(place.server(), caller.player.id), |transaction| {
            async move {
                if let Some(live) = sprints::load(transaction.store, place.server(), id).await? {
                    transaction.writes.push(sprints::save(&LiveSprint { post: Some(post.clone()), ..live }));
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }

    /// Returns a challenge with the ranking of all who have finished it and are not hidden. Returns None if the
    /// challenge is gone, or if records are private where it was posted.
    pub async fn challenge_standings(
        &self,
        server: ServerId,
        id: GameId,
    ) -> Result<Option<(Sprint, Vec<BoardLine>)>> {
        let Some(LiveSprint { sprint, post: Some(post), .. }) =
            sprints::load(&self.store, server, id).await?
        else {
            return Ok(None);
        };
        if self.server(server).await?.settings.rules_in(&post.channel_path).private_records {
            return Ok(None);
        }
        let (mut field, hidden) =
            (sprints::field(&self.store, server, id).await?, rankings::hidden(&self.store, server).await?);
        field.retain(|(player, _)| hidden.iter().all(|other| other.id != player.id));
        Ok(Some((sprint, BoardLine::ranking(field))))
    }
}

impl Transaction<'_> {
    /// Queues an edit of a challenge's post, because somebody has finished it.
    pub(super) async fn update_standings(&mut self, challenge: GameId) -> Result<()> {
        let post = sprints::load(self.store, self.server.id, challenge).await?.and_then(|live| live.post);
        if let Some(ChallengePost { place, message, via, style, .. }) = post {
            self.send(place, style, via, Announcement::Standings(message, challenge));
        }
        Ok(())
    }
}
