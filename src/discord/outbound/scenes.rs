//! The messages that a game posts in its channel, with their buttons: deals, lobbies, results and challenges.

use itertools::Itertools;
use serenity::all::{CreateSelectMenu, CreateSelectMenuKind};

use super::Post;
use crate::{
    audience::Abilities,
    discord::{
        App,
        button::{Action, Button},
    },
    game::{
        BoardLine, Closes, Deal, EndsEarly, Entry, HandId, Lobby, LobbyState, MatchKind, ModeName, Place,
        Results, ServerId, Sprint,
    },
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

    /// Builds the message for a hand in play, without the picture. An edit with this message keeps the existing
    /// picture.
    pub fn hand_in_play(
        app: &App,
        place: Place,
        language: Language,
        deal: &Deal,
        abilities: Abilities,
    ) -> Self {
        let (number, terms) = (deal.number, deal.terms);
        // Give up ends the hand at once if a host or a moderator presses it. Where only they may, it is called Reveal,
        // and they can also pause before the result appears, to talk the hand through.
        let is_taught = terms.closes == Closes::AtDeadline && terms.ends_early == EndsEarly::ByHost;
        let for_players = [
            Some(Action::Keypad),
            Some(Action::Answer),
            terms.hints.then_some(Action::Hint),
            terms.claims.then_some(Action::NoSolution),
            (terms.ends_early != EndsEarly::Never && !is_taught).then_some(Action::GiveUp),
        ];
        let for_host = [
            Some(Button::Reveal(number)),
            deal.game
                .filter(|_| deal.hand < deal.mode.ends.most_hands() && !terms.is_paced)
                .map(Button::Pause),
        ];
        let deadline = deal.progress.map_or(app.service.now() + terms.timer, |(_, deadline)| deadline);
        let text = language.deal(deal, deadline, abilities, app.reads(place) && !abilities.is_away);
        Self::embed(text, deal.level, abilities.embed)
            .buttons(
                language,
                for_players.into_iter().flatten().map(|action| Button::Play(HandId::Round(number), action)),
            )
            .buttons(language, for_host.into_iter().flatten().filter(|_| is_taught))
    }

    pub async fn deal(
        app: &App,
        place: Place,
        language: Language,
        deal: &Deal,
        abilities: Abilities,
    ) -> Self {
        let post = Self::hand_in_play(app, place, language, deal, abilities);
        if abilities.attach {
            post.picture(app, place.server(), language, deal.puzzle.hand(), deal.terms.faces).await
        } else {
            post
        }
    }

    pub fn lobby(
        language: Language,
        lobby @ &Lobby { game, mode, state, .. }: &Lobby,
        may_embed: bool,
    ) -> Self {
        let post = Self::embed(language.lobby(lobby), None, may_embed);
        if !matches!(state, LobbyState::Open { .. }) {
            let late =
                (state != LobbyState::Closed && mode.admits_late()).then_some(Button::Join(game, None));
            return post.buttons(language, late);
        }
        let teams = (0..mode.teams().unwrap_or(0))
            .map(|team| Button::Join(game, Some(team)).labelled(language.team(team), false));
        let players = CreateSelectMenu::new(
            Button::Remove(game).id(),
            CreateSelectMenuKind::User { default_users: None },
        );
        post.buttons(language, [Button::Join(game, None), Button::Leave(game), Button::Start(game)])
            .row(teams)
            .picker(players.placeholder(say!(language, "menu-remove")))
    }

    /// Builds the messages that show a round's results, one for each page. The buttons go on the last page.
    pub fn results(language: Language, results: &Results, may_embed: bool) -> Vec<Self> {
        let buttons = match (&results.finale, results.game.filter(|_| results.mode.hosted)) {
            (Some(_), _) => {
                let report =
                    if results.mode.name == ModeName::Race { Button::RaceReport } else { Button::Report };
                [play_again(results), results.report.map(|key| report(key.rounds, key.host))]
            }
            (None, game) => {
                [game.map(if results.next_hand_at.is_some() { Button::Pause } else { Button::GoOn }), None]
            }
        };
        let played = results.outcome.as_ref().and_then(|outcome| outcome.level);
        let mut pages: Vec<_> =
            language.results(results).into_iter().map(|page| Self::embed(page, played, may_embed)).collect();
        let last = pages.pop().map(|last| last.buttons(language, buttons.into_iter().flatten()));
        pages.into_iter().chain(last).collect()
    }

    pub fn challenge(language: Language, sprint: &Sprint, standings: &[BoardLine], may_embed: bool) -> Self {
        Self::embed(language.challenge_post(sprint, standings), None, may_embed)
            .buttons(language, [Button::TakeChallenge(sprint.id)])
    }

    /// Builds the welcome. In a server, it has a menu with which an admin changes the language.
    pub fn welcome(language: Language, place: Place) -> Self {
        let post = Self::new(say!(language, "help-welcome")).buttons(language, [Button::Deal]);
        let choice = |other: Language| {
            (
                Button::Language(other.code().into()),
                format!("🌐 {}", say!(other, "language-name")),
                other.code() == language.code(),
            )
        };
        if place.is_in_server() {
            post.menu(say!(language, "setting-language"), Language::all().map(choice))
        } else {
            post
        }
    }
}

fn play_again(Results { mode, level, standings, report, run_since, .. }: &Results) -> Option<Button> {
    let kind = match mode.name {
        // The hands that a host chose are known by now, and a button cannot hold them.
        _ if mode.is_off_the_boards => return None,
        ModeName::Single => {
            return Some(
                run_since.map_or(Button::NextHand(*level), |since| Button::NextOfRun(*level, since)),
            );
        }
        ModeName::Duel => {
            let players = standings.iter().flat_map(|side| &side.players);
            return players.map(|player| player.id).collect_array().map(Button::DuelAgain);
        }
        ModeName::Race => MatchKind::Race,
        ModeName::Quiz => MatchKind::Quiz,
        ModeName::Knockout => MatchKind::Knockout,
    };
    let (rounds, level) = (mode.ends.most_hands(), *level);
    Some(match (mode.entry, mode.teams().zip(*report)) {
        (Entry::Anyone, _) => Button::Rematch { rounds, quiz: kind == MatchKind::Quiz, level },
        (_, Some((teams, played))) => Button::SameTeams(kind, rounds, teams, level, played.rounds.1),
        (_, None) => Button::AnotherLobby(kind, rounds, mode.teams(), level),
    })
}
