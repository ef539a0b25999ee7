//! Hands each gateway event to whatever deals with it.

use std::sync::Arc;

use serenity::all::{Context, Event, GuildChannel, MessageId as DiscordMessageId, RawEventHandler, Ready};
use tracing::info;

use super::{
    interaction,
    request::{Request, place},
    typed,
};
use crate::{
    discord::{App, snowflake},
    game::{MessageId, Place, ServerId},
    service::background::persist,
};

pub struct Events(pub Arc<App>);

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        let app = &self.0;
        let _in_hand = app.service.tasks.token();
        app.metrics.events.inc();
        // Most events are chat, and are done with before the large state of a handler is made.
        let answer = match event {
            Event::MessageCreate(new) => {
                app.service.clock.heard(snowflake::stamp(new.message.id.into()).at);
                typed::read_message(&new.message)
                    .zip(Some(place(new.message.guild_id, new.message.channel_id)))
            }
            Event::MessageUpdate(edit) => {
                typed::read_edit(&edit).zip(Some(place(edit.guild_id, edit.channel_id)))
            }
            other => return Box::pin(dispatch(app, context.shard_id.0, other)).await,
        };
        if let Some((typed, place)) = answer {
            Box::pin(typed::handle(app, place, typed)).await;
        }
    }
}

async fn dispatch(app: &Arc<App>, shard: u32, event: Event) {
    let service = &app.service;
    match event {
        Event::InteractionCreate(created) => {
            if let Some(request) = Request::read(created.interaction) {
                interaction::handle(app, request).await;
            }
        }
        Event::Ready(ready) => new_session(app, shard, &ready.ready).await,
        Event::Resumed(_) => info!("shard {shard} resumed"),
        Event::MessageDelete(gone) => {
            deleted(app, place(gone.guild_id, gone.channel_id), &[gone.message_id]).await
        }
        Event::MessageDeleteBulk(gone) => {
            deleted(app, place(gone.guild_id, gone.channel_id), &gone.ids).await
        }
        Event::ChannelDelete(gone) => {
            let GuildChannel { guild_id, id, .. } = gone.channel;
            persist(&**app, |_| service.place_lost(place(Some(guild_id), id))).await;
        }
        Event::ThreadDelete(gone) => {
            persist(&**app, |_| service.place_lost(place(Some(gone.thread.guild_id), gone.thread.id))).await;
        }
        Event::GuildCreate(joined) => {
            let server = ServerId(joined.guild.id.into());
            drop(joined);
            persist(&**app, |_| service.traffic.paced(service.set_member(server, true))).await;
        }
        // An outage also sends this event, marked as unavailable.
        Event::GuildDelete(gone) if !gone.guild.unavailable => {
            persist(&**app, |_| service.removed(ServerId(gone.guild.id.into()))).await
        }
        _ => {}
    }
}

/// A new session replays nothing, so every round on the shard may have missed answers.
async fn new_session(app: &App, shard: u32, ready: &Ready) {
    info!("shard {shard} is connected, with {} servers", ready.guilds.len());
    let on_shard = |place| app.shards.of(place) == shard;
    app.service.watch.doubt(on_shard);
    let present = ready.guilds.iter().map(|server| ServerId(server.id.into())).collect();
    persist(app, |_| app.service.resume(on_shard, &present)).await;
}

async fn deleted(app: &App, place: Place, messages: &[DiscordMessageId]) {
    let messages: Vec<_> = messages.iter().map(|&message| MessageId(message.into())).collect();
    // Messages are deleted all the time, so these do not pile up through an outage. The round ends at its deadline.
    if let Err(error) = app.service.messages_deleted(place, &messages).await {
        app.metrics.database_failed(&error);
    }
}
