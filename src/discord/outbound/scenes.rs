//! What a game shows in its place, with the buttons that belong there.

use itertools::Itertools;

use super::Post;
use crate::{
    audience::Abilities,
    discord::{App, button::Button},
    game::{Deal, ModeName, Place, Report, ServerId, SprintResult},
    picture,
    puzzle::Hand,
    text::{Language, say},
};

impl Post {
    pub async fn picture(
        self,
        app: &App,
        server: ServerId,
        language: Language,
        hand: &Hand,
        faces: bool,
    ) -> Self {
        let (cards, drawn) = (hand.to_string(), hand.clone());
        let png = app.service.compute(server, move |_| picture::hand(&drawn, faces)).await;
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
            Some(Button::Keypad(number)),
            Some(Button::Answer(number)),
            terms.hints.then_some(Button::Hint(number)),
            terms.claims.then_some(Button::NoSolution(number)),
            Some(Button::GiveUp(number)),
        ];
        let text = language.deal(
            deal,
            app.service.now() + terms.timer,
            abilities,
            app.reads(place) && !abilities.is_visiting,
        );
        let post =
            Self::card(text, deal.level, abilities.embed).buttons(language, buttons.into_iter().flatten());
        if abilities.attach {
            post.picture(app, place.server(), language, deal.puzzle.hand(), terms.faces).await
        } else {
            post
        }
    }

    /// The button to play again goes on the last page.
    pub fn report(language: Language, report: &Report, may_embed: bool) -> Vec<Self> {
        let (level, rounds) = (report.level, report.mode.ends.most_hands());
        let again = report.finale.as_ref().and(match report.mode.name {
            ModeName::Single => Some(Button::NextHand(level)),
            ModeName::Race => Some(Button::Rematch { rounds, quiz: false, level }),
            ModeName::Quiz => Some(Button::Rematch { rounds, quiz: true, level }),
            ModeName::Duel => {
                let players = report.standings.iter().flat_map(|side| &side.players);
                players.map(|player| player.id).collect_array().map(Button::DuelAgain)
            }
        });
        let played = report.outcome.as_ref().and_then(|outcome| outcome.level);
        let mut pages: Vec<_> =
            language.report(report).into_iter().map(|page| Self::card(page, played, may_embed)).collect();
        let last = pages.pop().map(|last| last.buttons(language, again));
        pages.into_iter().chain(last).collect()
    }

    pub fn sprint_result(language: Language, result: &SprintResult, may_embed: bool) -> Self {
        let again = Button::SprintStart(None).labelled(say!(language, "button-new-sprint"), true);
        let challenge = (result.has_company && result.challenge.is_none())
            .then(|| Button::Challenge(result.id).draw(language));
        Self::card(language.sprint_result(result), None, may_embed).row([again].into_iter().chain(challenge))
    }

    pub fn welcome(language: Language) -> Self {
        Self::new(say!(language, "help-welcome")).buttons(language, [Button::Deal])
    }
}
