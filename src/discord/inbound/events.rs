//! Passes each gateway event to its handler.

use std::{collections::HashSet, sync::Arc};

use serenity::all::{Event, Guild, Message, MessageUpdateEvent, Ready};
use tracing::info;

use super::{interaction, typed, welcome};
use crate::{
    discord::{App, ids, lenient::Unreadable, request::Request, snowflake},
    game::{MessageId, Place, ServerId},
    service::{Typed, runtime::jobs::persist},
};

/// Handles events in the order in which they arrive. Any work that has to wait is spawned as a task.
pub fn dispatch(app: &Arc<App>, event: &Event) {
    match event {
        Event::MessageCreate(created) => {
            app.service.clock.saw(snowflake::timestamp(created.message.id.into()).at);
            message_written(app, &created.message);
        }
        Event::MessageUpdate(update) => message_edited(app, update),
        Event::InteractionCreate(created) => match Request::read(app, &created.interaction) {
            Some(request) => app.spawn(|app| async move { interaction::handle(&app, request).await }),
            None => app.metrics.unreadable("INTERACTION_CREATE", &Unreadable::Missing("user")),
        },
        Event::MessageDelete(deleted) => {
            messages_deleted(
                app,
                ids::place(deleted.guild_id, deleted.channel_id),
                vec![deleted.message_id.into()],
            );
        }
        Event::MessageDeleteBulk(deleted) => {
            let messages = deleted.ids.iter().map(|&id| id.into()).collect();
            messages_deleted(app, ids::place(deleted.guild_id, deleted.channel_id), messages);
        }
        Event::ChannelDelete(deleted) => {
            place_deleted(app, ids::place(Some(deleted.channel.guild_id), deleted.channel.id))
        }
        Event::ThreadDelete(deleted) => {
            place_deleted(app, ids::place(Some(deleted.thread.guild_id), deleted.thread.id))
        }
        Event::GuildCreate(created) => server_joined(app, &created.guild),
        // Discord also sends this event during an outage, with the server marked as unavailable. The bot has not been
        // removed then.
        Event::GuildDelete(deleted) if !deleted.guild.unavailable => {
            let server = deleted.guild.id.into();
            app.membership.set(server, false);
            app.spawn(|app| async move { persist(&*app, |_| app.service.removed(server)).await });
        }
        _ => {}
    }
}

fn message_written(app: &Arc<App>, message: &Message) {
    let Some(typed) = typed::read(message) else { return };
    let place = ids::place(message.guild_id, message.channel_id);
    let is_greeting =
        |typed: &Typed| message.edited_timestamp.is_none() && welcome::is_greeting(app, place, typed);
    if typed::concerns_a_game(&typed.text) {
        app.spawn(|app| async move { typed::handle(&app, place, typed).await });
    } else if is_greeting(&typed) {
        app.spawn(|app| async move { welcome::greet(&app, place, &typed).await });
    }
}

fn message_edited(app: &Arc<App>, update: &MessageUpdateEvent) {
    // An update without an edit timestamp is not an edit. It only pins the message or adds a link's preview.
    if update.edited_timestamp.is_none() {
        return;
    }
    if update.author.is_none() {
        return app.metrics.unreadable("MESSAGE_UPDATE", &Unreadable::Missing("author"));
    }
    let mut message = Message::default();
    update.apply_to_message(&mut message);
    message_written(app, &message);
}

/// Tells the service that messages were deleted. Deletions are very frequent, so they are not retried during a database
/// outage. A round whose message was deleted then simply ends at its deadline.
fn messages_deleted(app: &Arc<App>, place: Place, deleted: Vec<MessageId>) {
    app.spawn(|app| async move {
        if let Err(error) = app.service.messages_deleted(place, &deleted).await {
            app.metrics.database_failed(&error);
        }
    });
}

fn place_deleted(app: &Arc<App>, place: Place) {
    app.spawn(|app| async move { persist(&*app, |_| app.service.place_deleted(place)).await });
}

fn server_joined(app: &Arc<App>, guild: &Guild) {
    let server = guild.id.into();
    // The server is not new if the session's first event already listed it among the bot's servers.
    let is_new = !app.membership.set(server, true);
    app.spawn(|app| async move { persist(&*app, |_| app.service.joined(server)).await });
    welcome::greet_server(app, guild, is_new);
}

/// Handles the start of a new session. Discord does not replay missed events to a new session, so every round on the
/// shard is marked as one that may have missed answers.
pub fn new_session(app: &Arc<App>, shard: u32, ready: &Ready) {
    info!("shard {shard} is connected; servers on it: {}", ready.guilds.len());
    let present: HashSet<ServerId> = ready.guilds.iter().map(|server| server.id.into()).collect();
    let count = app.shards.count();
    let on_shard = move |server| snowflake::shard(server, count) == shard;
    app.service.cache.doubt(|place| on_shard(place.in_server()));
    app.membership.reset(ready.user.id.into(), on_shard, &present);
    app.spawn(|app| async move { persist(&*app, |_| app.service.resume(on_shard, &present)).await });
}
