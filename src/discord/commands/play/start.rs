//! What `/deal`, `/match` and `/duel` share: checking the channel, starting the game, and showing its first message.

use crate::{
    audience::{Abilities, Audience, Destination},
    discord::{
        App,
        button::Button,
        commands::replies::refuse_if_absent,
        membership,
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{ModeName, Scoring},
    service::{Beginning, Opening, Plan, Result},
    text::{Language, say},
};

pub async fn start(app: &App, request: &Request, mut plan: Plan) -> Result<Reply> {
    let (caller, place) = (&request.caller, request.caller.place);
    let abilities = match abilities_for(app, request, &plan).await {
        Ok(abilities) => abilities,
        Err(refusal) => return Ok(refusal),
    };
    let mut destination = Destination::Channel(place.channel());
    if abilities.is_away {
        (plan.mode.scoring, destination) = (Scoring::Nothing, Destination::Token(request.token.clone()));
    }
    let invited = plan.invited.first().map(|player| player.id);
    let language = (!place.is_in_server()).then(|| request.language.code().to_owned());
    let audience = Audience { place, destination, language, abilities, message: None };
    let (beginning, audience) = app.service.start(caller, plan, audience).await?;
    app.rest.limiter.forgive(place.channel());
    let language = Language::of(audience.language.as_deref());
    let opening = match beginning {
        Beginning::With(opening) => opening,
        Beginning::Apart { hands, is_no_lesson } => {
            let hands = request.language.list(hands.iter().map(ToString::to_string), usize::MAX);
            let note = is_no_lesson.then(|| format!("\n-# {}", say!(request.language, "lobby-no-lesson")));
            return Ok(Reply::private(
                say!(request.language, "lobby-listed", hands = hands) + &note.unwrap_or_default(),
            ));
        }
        Beginning::Countdown(mode, at) => {
            return Ok(Reply::Public(Post::embed(language.match_countdown(mode, at), None, abilities.embed)));
        }
    };
    let post = match &*opening {
        Opening::Deal(deal) => Post::deal(app, place, language, deal, abilities).await,
        Opening::Lobby(lobby) if lobby.mode.name == ModeName::Duel => {
            let withdraw = say!(language, if invited.is_some() { "button-decline" } else { "button-cancel" });
            let buttons = [
                Button::Accept(lobby.game).draw(language),
                Button::Decline(lobby.game).labelled(withdraw, false),
            ];
            Post::new(language.invitation(lobby)).row(buttons).pinging(invited)
        }
        Opening::Lobby(lobby) => Post::lobby(language, lobby, abilities.embed),
    };
    Ok(Reply::Start(post, opening, audience))
}

/// Returns what the bot can do for a game in this channel. If it cannot run the game, the error is a reply that says
/// why.
async fn abilities_for(
    app: &App,
    request @ &Request { language, .. }: &Request,
    plan: &Plan,
) -> Result<Abilities, Reply> {
    if let Some(refusal) = refuse_if_absent(app, language, request.caller.place).await {
        return request.abilities_away.filter(|_| plan.mode.is_casual).ok_or(refusal);
    }
    if membership::is_shut_out_of_thread(app, request).await {
        return Err(Reply::private(say!(language, "refuse-private-thread")));
    }
    let lacking =
        |lacking: Vec<_>| say!(language, "refuse-lacking", permissions = language.permissions(&lacking));
    request.abilities.clone().map_err(lacking).map_err(Reply::private)
}
