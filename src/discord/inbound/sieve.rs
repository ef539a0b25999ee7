//! Sifts the gateway's frames before Serenity parses them.
//!
//! Serenity parses each event whole and in several passes. Most events are chat, which the bot ignores, and most of a
//! tap's event is a copy of the keypad, which it never reads. One quick pass over the frame finds both. A frame that is
//! not as expected goes to Serenity unchanged.

use std::{borrow::Cow, sync::Arc};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::{json, value::RawValue};
use serenity::all::MessageId;
use tokio_tungstenite::tungstenite::Message;

use super::typed;
use crate::discord::{App, snowflake};

/// The name of an event that only tells Serenity how many events Discord has sent.
pub const BOOKMARK: &str = "MAKE24_BOOKMARK";

pub struct Sieve {
    app: Arc<App>,
    /// The sequence number of the latest event, if Serenity has not been given that event.
    skipped: Option<u64>,
}

#[derive(Deserialize)]
struct Event<'a> {
    #[serde(rename = "t")]
    name: &'a str,
    #[serde(rename = "s")]
    sequence: u64,
    #[serde(rename = "d", borrow)]
    data: Data<'a>,
}

#[derive(Deserialize)]
struct Data<'a> {
    id: MessageId,
    guild_id: Option<IgnoredAny>,
    #[serde(default, borrow)]
    content: Cow<'a, str>,
    author: Option<Author>,
    #[serde(borrow)]
    message: Option<Pressed<'a>>,
}

#[derive(Deserialize)]
struct Author {
    #[serde(default)]
    bot: bool,
}

/// The message whose button was pressed.
#[derive(Deserialize)]
struct Pressed<'a> {
    #[serde(borrow)]
    components: &'a RawValue,
}

impl Sieve {
    pub fn new(app: Arc<App>) -> Self {
        Self { app, skipped: None }
    }

    /// Returns the frames that Serenity gets in place of this one.
    pub fn sift(&mut self, frame: Message) -> impl Iterator<Item = Message> + use<> {
        let text = if let Message::Text(text) = &frame { text } else { "" };
        let frames = match serde_json::from_str(text) {
            Ok(Event { name: "MESSAGE_CREATE", sequence, data }) if data.is_chat() => {
                self.app.service.clock.saw(snowflake::timestamp(data.id.into()).at);
                self.app.metrics.events.inc();
                self.skipped = Some(sequence);
                [None, None]
            }
            Ok(Event { name, data, .. }) => {
                self.skipped = None;
                let buttons = data.message.filter(|_| name == "INTERACTION_CREATE");
                let lighter = buttons.map(|it| Message::Text(with_empty_list(text, it.components.get())));
                [None, lighter.or(Some(frame))]
            }
            // This may be Discord's request to reconnect.
            Err(_) => [self.bookmark(), Some(frame)],
        };
        frames.into_iter().flatten()
    }

    /// Returns the frame that Serenity needs before it resumes. Without it, Serenity would ask for the skipped events
    /// again, and Discord may no longer have them.
    pub fn bookmark(&mut self) -> Option<Message> {
        let sequence = self.skipped.take()?;
        Some(Message::Text(json!({ "op": 0, "t": BOOKMARK, "s": sequence, "d": {} }).to_string()))
    }
}

impl Data<'_> {
    /// Returns true if no handler would act on this message. A forward has no text of its own, and the bot answers a
    /// mention or a direct message with its welcome.
    fn is_chat(&self) -> bool {
        let may_matter = self.content.is_empty() || self.content.contains("<@") || self.guild_id.is_none();
        let is_idle_talk = || !may_matter && !typed::concerns_a_game(&self.content);
        self.author.as_ref().is_some_and(|author| author.bot || is_idle_talk())
    }
}

/// Returns `text` with an empty JSON list in place of `part`, which must be a slice of it.
fn with_empty_list(text: &str, part: &str) -> String {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    [&text[..start], "[]", &text[start + part.len()..]].concat()
}
