//! Turns an announcement from the outbox into messages, and sends them to its destination.

use std::time::Instant;

use super::{Failure, Post, lobby_message::LobbyEdit};
use crate::{
    audience::{Announcement, Destination, Mailbox, Outgoing, Style},
    discord::{App, button::Button, crown, snowflake},
    game::{GameId, Lobby, MessageId, Mode, ModeName, Place, Timestamp},
    service::runtime::front_end::{Fault, JobError},
    text::Language,
};

/// Sends one announcement. Returns the timestamp of the last message that it posted, if it posted any.
pub async fn send(app: &App, mailbox: Mailbox, outgoing: &Outgoing) -> Result<Option<Timestamp>, JobError> {
    let sent = match (mailbox, &outgoing.announcement) {
        (Mailbox::Place(place), &Announcement::Standings(message, challenge)) => {
            return update_standings(app, place, outgoing, message, challenge).await;
        }
        (Mailbox::Place(place), _) => post(app, place, outgoing).await,
        (Mailbox::Roles(server), &Announcement::Crown { season, role, channel }) => {
            return crown::pass_on(app, server, outgoing, season, role, channel).await.map(|()| None);
        }
        (Mailbox::Roles(server), &Announcement::Role { player, role, is_given: true }) => {
            crown::give_unannounced(app, server, player, role).await.map(|()| None)
        }
        (Mailbox::Roles(server), &Announcement::Role { player, role, .. }) => {
            let language = Language::of(outgoing.style.language.as_deref());
            crown::take(app, server, language, player, role).await.map(|_| None)
        }
        (Mailbox::Roles(_), _) => Ok(None),
    };
    Ok(sent.map_err(Fault::from)?)
}

async fn update_standings(
    app: &App,
    place: Place,
    outgoing: &Outgoing,
    message: MessageId,
    challenge: GameId,
) -> Result<Option<Timestamp>, JobError> {
    let Some((sprint, standings)) = app.service.challenge_standings(place.server(), challenge).await? else {
        return Ok(None);
    };
    let Style { language, embeds } = &outgoing.style;
    let post = Post::challenge(Language::of(language.as_deref()), &sprint, &standings, *embeds);
    Ok(edit(app, place, &outgoing.destination, Some(message), post).await.map_err(Fault::from)?)
}

async fn post(app: &App, place: Place, outgoing: &Outgoing) -> Result<Option<Timestamp>, Failure> {
    let (language, embeds) = (Language::of(outgoing.style.language.as_deref()), outgoing.style.embeds);
    let posts = match &outgoing.announcement {
        Announcement::Deal(deal, abilities) => vec![Post::deal(app, place, language, deal, *abilities).await],
        Announcement::Results(results) => Post::results(language, results, embeds),
        Announcement::Lobby(lobby, role) => {
            vec![Post::lobby(language, &lobby.clone().shown(app.service.now()), embeds).pinging_role(*role)]
        }
        &Announcement::Countdown(mode, at) => {
            vec![Post::embed(language.match_countdown(mode, at), None, embeds)]
        }
        Announcement::Season { season, podium, .. } => {
            vec![Post::embed(language.ceremony(*season, podium), None, embeds)]
        }
        Announcement::Crowned(crowning) => {
            let again = crowning.objection.map(|_| Button::CrownAgain(crowning.season));
            vec![Post::new(language.crowning(crowning)).buttons(language, again)]
        }
        // `send` handles these, because they need more than the announcement holds.
        Announcement::Crown { .. } | Announcement::Role { .. } | Announcement::Standings(..) => Vec::new(),
        Announcement::Recount(message, deal, abilities) => {
            let post = Post::hand_in_play(app, place, language, deal, *abilities);
            return edit(app, place, &outgoing.destination, Some(*message), post).await;
        }
        Announcement::Welcome => vec![Post::welcome(language, place)],
        &Announcement::Daily { day, ref yesterday, finishers, ref solution, streak, role } => {
            let text = language.daily_post(day, (yesterday, finishers), solution.as_ref(), streak);
            vec![Post::new(text).pinging_role(role).buttons(language, [Button::Daily])]
        }
        Announcement::SprintOver(result) => {
            let post = Post::sprint_result(language, result, embeds);
            match outgoing.destination {
                Destination::Token(_) => return edit(app, place, &outgoing.destination, None, post).await,
                _ => vec![post],
            }
        }
        Announcement::RemoveButtons(message, deal) => {
            let post = Post::embed(language.past_deal(deal), deal.level, embeds);
            return edit(app, place, &outgoing.destination, Some(*message), post).await;
        }
        Announcement::Lapsed(message, lineup)
        | Announcement::LobbyOver(message, Lobby { mode: Mode { name: ModeName::Duel, .. }, lineup, .. }) => {
            let post = Post::new(language.closed_invitation("duel-lapsed", lineup));
            return edit(app, place, &outgoing.destination, Some(*message), post).await;
        }
        &Announcement::LobbyOver(id, ref lobby) => {
            let (message, post) =
                (app.lobby_messages.get(lobby.game, Default::default), Post::lobby(language, lobby, embeds));
            let closing = LobbyEdit { message, as_of: Instant::now(), post };
            closing.begin();
            let mut sent = edit(app, place, &outgoing.destination, Some(id), closing.post.clone()).await;
            while let Some(newest) = closing.next_correction() {
                sent = edit(app, place, &outgoing.destination, Some(id), newest).await;
            }
            return sent;
        }
    };
    let mut last = None;
    for (post, page) in posts.iter().zip(0..) {
        last = match &outgoing.destination {
            Destination::Channel(channel) => {
                app.rest.post(*channel, post, outgoing.nonce ^ page, None).await?
            }
            Destination::Token(token) if matches!(place, Place::Private(..)) => {
                app.rest.follow_up(token, &post.clone().private()).await?
            }
            Destination::Token(token) => app.rest.follow_up(token, post).await?,
            Destination::Server => None,
        };
    }
    Ok(last.map(|message| snowflake::timestamp(message.id.into())))
}

/// Edits a message through the interaction's token while that is valid, which is for 15 minutes, and after that through
/// the channel. A private message can be edited only through the token. Never returns a timestamp.
async fn edit(
    app: &App,
    place: Place,
    via: &Destination,
    message: Option<MessageId>,
    post: Post,
) -> Result<Option<Timestamp>, Failure> {
    if let Destination::Token(token) = via
        && app.service.now() < token.expires_at
    {
        match app.rest.edit_reply(token, &post).await {
            Err(failure) if failure.is_dead_interaction() => {}
            edited => return edited.map(|_| None),
        }
    }
    match message.filter(|_| place.has_the_bot()) {
        Some(message) => app.rest.edit(place.channel(), message, &post).await.map(|()| None),
        None => Ok(None),
    }
}
