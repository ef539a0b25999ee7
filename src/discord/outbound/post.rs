//! A message as the bot sends it. All of them pass through here, so none can ping by mistake.

use serde_json::{Value, json};
use serenity::all::{CreateActionRow, CreateButton, MessageFlags};

use crate::{
    audience::Abilities,
    discord::{App, button::Button},
    game::{Deal, MessageId, ModeName, Place, PlayerId, Report, ServerId},
    picture,
    puzzle::Hand,
    text::{Language, MESSAGE_LIMIT, say},
};

const PNG: &str = "image/png";

#[derive(Clone)]
pub(super) struct File {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
    description: Option<String>,
}

#[derive(Clone, Default)]
pub struct Post {
    text: String,
    buttons: Vec<CreateButton>,
    pub(super) file: Option<File>,
    pub reply_to: Option<MessageId>,
    /// Only a challenge has one.
    ping: Option<PlayerId>,
    is_private: bool,
}

impl Post {
    pub fn new(mut text: String) -> Self {
        // Whatever can grow is worded to fit. Should that fail, most of a message is better than none.
        while text.encode_utf16().count() > MESSAGE_LIMIT {
            text.pop();
        }
        Self { text, ..Self::default() }
    }

    pub fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    pub fn pinging(self, ping: Option<PlayerId>) -> Self {
        Self { ping, ..self }
    }

    pub fn buttons(mut self, language: Language, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.extend(buttons.into_iter().map(|button| button.draw(language)));
        self
    }

    pub fn pages(mut self, language: Language, previous: Option<Button>, next: Option<Button>) -> Self {
        self.buttons
            .extend(previous.map(|button| button.draw(language).label(say!(language, "button-previous"))));
        self.buttons(language, next)
    }

    pub fn download(self, name: &str, media_type: &'static str, bytes: Vec<u8>) -> Self {
        Self { file: Some(File { name: name.into(), media_type, bytes, description: None }), ..self }
    }

    pub fn png(self, name: String, bytes: Vec<u8>, description: String) -> Self {
        Self { file: Some(File { name, media_type: PNG, bytes, description: Some(description) }), ..self }
    }

    pub(super) fn has_picture(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.media_type == PNG)
    }

    pub(super) fn without_file(self) -> Self {
        Self { file: None, ..self }
    }

    pub async fn picture(self, app: &App, server: ServerId, language: Language, hand: &Hand) -> Self {
        let (cards, drawn) = (hand.to_string(), hand.clone());
        let png = app.service.compute(server, move |_| picture::hand(&drawn)).await;
        self.png(
            format!("hand-{}.png", cards.replace(' ', "-")),
            png,
            say!(language, "deal-picture", hand = cards),
        )
    }

    pub async fn deal(
        app: &App,
        place: Place,
        language: Language,
        deal: &Deal,
        abilities: Abilities,
    ) -> Self {
        let (number, terms) = (deal.number, deal.terms);
        let buttons = [
            Some(Button::Answer(number)),
            terms.hints.then_some(Button::Hint(number)),
            terms.claims.then_some(Button::NoSolution(number)),
            Some(Button::GiveUp(number)),
        ];
        let text = language.deal(deal, app.service.now() + terms.timer, abilities, app.reads(place));
        let post = Self::new(text).buttons(language, buttons.into_iter().flatten());
        if abilities.attach {
            post.picture(app, place.server(), language, deal.puzzle.hand()).await
        } else {
            post
        }
    }

    /// The button to play again goes on the last page.
    pub fn report(language: Language, report: &Report) -> Vec<Self> {
        let (level, rounds) = (report.level, report.mode.ends.most_hands());
        let again = report.finale.as_ref().and(match report.mode.name {
            ModeName::Single => Some(Button::NextHand(level)),
            ModeName::Race => Some(Button::Rematch { rounds, quiz: false, level }),
            ModeName::Quiz => Some(Button::Rematch { rounds, quiz: true, level }),
            ModeName::Duel => None,
        });
        let mut pages: Vec<_> = language.report(report).into_iter().map(Self::new).collect();
        let last = pages.pop().map(|last| last.buttons(language, again));
        pages.into_iter().chain(last).collect()
    }

    /// Serenity's builders would send an empty list of files, which takes the picture off an edited message.
    pub fn to_json(&self) -> Value {
        let rows = (!self.buttons.is_empty()).then(|| CreateActionRow::Buttons(self.buttons.clone()));
        let mut body = json!({ "content": self.text, "components": rows.as_slice(), "allowed_mentions": { "parse": [] } });
        if self.is_private {
            body["flags"] = json!(MessageFlags::EPHEMERAL);
        }
        if let Some(player) = self.ping {
            body["allowed_mentions"]["users"] = json!([player.to_string()]);
        }
        if let Some(message) = self.reply_to {
            body["message_reference"] =
                json!({ "message_id": message.to_string(), "fail_if_not_exists": false });
            body["allowed_mentions"]["replied_user"] = false.into();
        }
        if let Some(file) = &self.file {
            body["attachments"] =
                json!([{ "id": "0", "filename": file.name, "description": file.description }]);
        }
        body
    }
}
