//! The responses to an interaction: the first one, edits of that, and follow-ups.

use std::time::Duration;

use serde_json::{Value, json};

use super::{
    Kind, World, id_of, limits,
    rest::{Answer, Call, EPHEMERAL},
};

const TOKEN_MILLIS: i64 = 15 * 60 * 1000;

impl World {
    pub(super) fn respond(&mut self, id: u64, call: &Call) -> Answer {
        let interaction = self.interactions.get(&id).ok_or((404, 10062))?;
        let (channel, source, from_form, data) =
            (interaction.by.channel, interaction.source.clone(), interaction.from_form, &call.body["data"]);
        if interaction.answered {
            return Err((400, 40060));
        }
        if interaction.began.elapsed() > Duration::from_secs(3) {
            self.violations.push("an interaction was answered after 3 seconds".into());
            return Err((404, 10062));
        }
        if interaction.wants_suggestions != (call.body["type"] == 8) {
            return self
                .check(Err("suggestions, and only they, answer an autocomplete".into()))
                .map(|()| Value::Null);
        }
        let mut plain =
            |kind, checked| self.check(checked).map(|()| self.note(kind, channel, Some(id), data, call));
        let original = match (call.body["type"].as_u64(), source) {
            (Some(4), _) => Some(self.create(channel, Some(id), data, call)?),
            (Some(5), _) => Some(self.blank(channel, data)),
            (Some(6), Some(source)) => plain(Kind::Acknowledged, Ok(())).map(|()| Some(source))?,
            (Some(7), Some(source)) => Some(self.change(source, Some(id), data, call)?),
            (Some(8), _) => plain(Kind::Suggestions, limits::suggestions(data)).map(|()| None)?,
            (Some(9), _) if !from_form => plain(Kind::Form, limits::form(data)).map(|()| None)?,
            (kind, _) => {
                self.check(Err(format!("response {kind:?} does not fit its interaction"))).map(|()| None)?
            }
        };
        let answer = if call.query.contains("with_response=true") && !self.terse {
            json!({ "resource": { "message": original } })
        } else {
            Value::Null
        };
        self.interactions
            .entry(id)
            .and_modify(|interaction| (interaction.answered, interaction.original) = (true, original));
        // A long run does not keep updates, because half a minute of the benchmark's taps would take a gigabyte.
        if self.forgetful && call.body["type"] == 7 {
            self.interactions.remove(&id);
        }
        Ok(answer)
    }

    /// `message` is `@original` or the id of a follow-up. Without it, the request sends a new follow-up.
    pub(super) fn follow_up(&mut self, id: u64, method: &str, message: Option<&str>, call: &Call) -> Answer {
        let interaction =
            self.interactions.get(&id).filter(|interaction| interaction.answered).ok_or((404, 10015))?;
        if self.now() > super::made_at(id) + TOKEN_MILLIS {
            return Err((401, 50027));
        }
        // A follow-up to a deferral that is still empty fills the deferral, and the follow-up's own flags are ignored.
        let is_thinking = interaction.original.as_ref().is_some_and(|original| original["content"] == "");
        let (by, is_spent) = (interaction.by, interaction.by.is_away && interaction.follow_ups.len() >= 5);
        match message {
            None if is_thinking => {}
            None if is_spent => return Err((400, 40094)),
            None => {
                let sent = self.create(by.channel, Some(id), &call.body, call)?;
                self.interactions
                    .entry(id)
                    .and_modify(|interaction| interaction.follow_ups.push(sent.clone()));
                return Ok(sent);
            }
            Some("@original") => {}
            Some(message) => {
                let sent =
                    interaction.follow_ups.iter().find(|sent| sent["id"] == message && method == "DELETE");
                self.note(Kind::Deleted, by.channel, Some(id), sent.ok_or((404, 10008))?, call);
                return Ok(Value::Null);
            }
        }
        let mut original = interaction.original.clone().ok_or((404, 10008))?;
        if original["flags"] != EPHEMERAL && !self.forgetful {
            let kept =
                self.messages.get(&interaction.by.channel).and_then(|kept| kept.get(&id_of(&original["id"])));
            // A deferred message is kept only once it is filled.
            original = kept
                .cloned()
                .or(Some(original).filter(|blank| blank["content"] == ""))
                .ok_or((404, 10008))?;
        }
        let channel = interaction.by.channel;
        let left = match method {
            "GET" => return Ok(original),
            "DELETE" => {
                self.messages.entry(channel).or_default().remove(&id_of(&original["id"]));
                self.note(Kind::Deleted, channel, Some(id), &original, call);
                None
            }
            _ => Some(self.change(original, Some(id), &call.body, call)?),
        };
        self.interactions.entry(id).and_modify(|interaction| interaction.original.clone_from(&left));
        Ok(left.unwrap_or_default())
    }
}
