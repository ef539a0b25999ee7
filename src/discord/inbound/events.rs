//! Hands each gateway event to whatever deals with it.

use std::{collections::HashSet, sync::Arc};

use serde::de::Error as _;
use serde_json::from_str;
use tracing::info;

use super::{interaction, request::Request, typed, welcome};
use crate::{
    discord::{App, snowflake, wire},
    game::{MessageId, PlayerId, ServerId},
    service::background::persist,
};

/// Reads an event in the order that it came, and leaves whatever must wait to a task.
pub fn dispatch(app: &Arc<App>, name: &str, data: &str) -> serde_json::Result<()> {
    match name {
        "MESSAGE_CREATE" | "MESSAGE_UPDATE" => {
            let message: wire::Message = from_str(data)?;
            let place = wire::place(message.guild_id, message.channel_id);
            if name == "MESSAGE_CREATE" {
                app.service.clock.saw(snowflake::stamp(message.id.0).at);
            } else if message.edited_timestamp.is_none() {
                // Only a pin, or a link's preview.
                return Ok(());
            }
            let Some(typed) = typed::read(message)? else { return Ok(()) };
            if typed::concerns_a_game(&typed) {
                app.spawn(|app| async move { typed::handle(&app, place, typed).await });
            } else if name == "MESSAGE_CREATE" && welcome::is_greeting(app, place, &typed.text) {
                app.spawn(|app| async move { welcome::greet(&app, place, &typed).await });
            }
        }
        "INTERACTION_CREATE" => {
            let request = Request::read(from_str(data)?)
                .ok_or(serde_json::Error::custom("missing its user or channel"))?;
            app.spawn(|app| async move { interaction::handle(&app, request).await });
        }
        "MESSAGE_DELETE" | "MESSAGE_DELETE_BULK" => {
            let wire::Deletion { id, ids, channel_id, guild_id } = from_str(data)?;
            let deleted: Vec<_> = ids.into_iter().flatten().chain(id).map(|id| MessageId(id.0)).collect();
            // Messages are deleted all the time, so these do not pile up through an outage. The round ends at its deadline.
            app.spawn(|app| async move {
                let noted = app.service.messages_deleted(wire::place(guild_id, channel_id), &deleted).await;
                let _ = noted.inspect_err(|error| app.metrics.database_failed(error));
            });
        }
        "CHANNEL_DELETE" | "THREAD_DELETE" => {
            let wire::Channel { id, guild_id, .. } = from_str(data)?;
            app.spawn(|app| async move {
                persist(&*app, |_| app.service.place_deleted(wire::place(guild_id, id))).await
            });
        }
        "GUILD_CREATE" => {
            let wire::Server { id, joined_at, .. } = from_str(data)?;
            let server = ServerId(id.0);
            // A session's first event names the servers that the bot is in already.
            let is_new = !app.membership.set(server, true);
            app.spawn(|app| async move { persist(&*app, |_| app.service.joined(server)).await });
            if is_new || welcome::is_recent(app, joined_at) {
                let joined = from_str(data)?;
                app.spawn(|app| async move { welcome::greet_server(&app, joined, is_new).await });
            }
        }
        "GUILD_DELETE" => {
            let wire::Server { id, unavailable, .. } = from_str(data)?;
            // An outage also sends this event.
            if unavailable != Some(true) {
                app.membership.set(ServerId(id.0), false);
                app.spawn(|app| async move { persist(&*app, |_| app.service.removed(ServerId(id.0))).await });
            }
        }
        _ => {}
    }
    Ok(())
}

/// A new session replays nothing, so every round on the shard may have missed answers.
pub fn new_session(app: &Arc<App>, shard: u32, ready: &wire::Ready) {
    info!("shard {shard} is connected; servers on it: {}", ready.guilds.len());
    let present: HashSet<_> = ready.guilds.iter().map(|server| ServerId(server.id.0)).collect();
    let count = app.shards.count();
    let on_shard = move |place| snowflake::shard(place, count) == shard;
    app.service.watch.doubt(on_shard);
    app.membership.reset(ready.user.as_ref().map(|user| PlayerId(user.id.0)), on_shard, &present);
    app.spawn(|app| async move { persist(&*app, |_| app.service.resume(on_shard, &present)).await });
}
