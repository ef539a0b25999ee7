//! `/duel` and its buttons.

use super::start::start;
use crate::{
    discord::{
        App,
        commands::command::Command,
        names,
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{GameId, Input, LobbyMove, Mode, Parameter, Player, PlayerId, Refusal, Values},
    service::{Error, Plan, Result},
    text::Language,
};

pub fn command() -> Command {
    Command::new("duel", "command-duel", run).public_if(|_| true).parameters([Parameter::new(
        "opponent",
        "option-opponent",
        Values::Player,
    )])
}

async fn run(app: &App, request: &Request, input: &Input) -> Result<Reply> {
    if input.is_bot("opponent") {
        return Err(Refusal::DuelBot.into());
    }
    invite(app, request, input.player("opponent").cloned(), false).await
}

/// Posts an invitation to a duel. If no opponent is named, anyone may accept it.
async fn invite(app: &App, request: &Request, opponent: Option<Player>, is_rematch: bool) -> Result<Reply> {
    if opponent.as_ref().is_some_and(|opponent| opponent.id == request.caller.player.id) {
        return Err(Refusal::DuelSelf.into());
    }
    start(app, request, Plan { invited: opponent.into_iter().collect(), is_rematch, ..Plan::new(Mode::DUEL) })
        .await
}

pub async fn again(app: &App, request: &Request, pair: [PlayerId; 2]) -> Result<Reply> {
    let own = pair.iter().position(|&id| id == request.caller.player.id).ok_or(Refusal::NotYourDuel)?;
    let id = pair[1 - own];
    let name = app.service.stored_name(request.caller.place.server(), id).await?;
    let opponent = Player { id, name: name.unwrap_or_else(|| id.to_string()) };
    invite(app, request, Some(names::in_place(app, request.caller.place, &opponent).await), true).await
}

/// Accepts or declines an invitation. If the player who sent the invitation declines, it is withdrawn.
pub async fn respond(app: &App, request: &Request, game: GameId, wanted: LobbyMove) -> Result<Reply> {
    let (lobby, live, _) = match app.service.move_in_lobby(&request.caller, game, wanted).await {
        Err(Error::Refused(Refusal::AlreadyIn(_) | Refusal::NotIn | Refusal::LobbyFull)) => {
            return Err(Refusal::NotYourDuel.into());
        }
        moved => moved?,
    };
    let key = match wanted {
        LobbyMove::Join(_) => "duel-accepted",
        _ if live.game.host.is(request.caller.player.id) => "duel-lapsed",
        _ => "duel-declined",
    };
    let language = Language::of(live.audience.language.as_deref());
    Ok(Reply::Update(Post::new(language.closed_invitation(key, &lobby.lineup))))
}
