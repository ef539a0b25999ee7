//! Hands each button to the file of the command that it belongs to.

use std::sync::Arc;

use super::{
    boards::{admin, leaderboard},
    classroom::report,
    play::{deal, duel, hand, matches, solve},
    privacy,
    settings::{config, panel},
    solo::{daily, practice, sprint},
};
use crate::{
    discord::{
        App,
        button::{Button, Drill},
        outbound::{Post, reply::Reply},
        request::Request,
    },
    game::{Format, LobbyMove, MatchKind, Query, Refusal, ReportKey},
    service::Result,
    text::say,
};

pub async fn press(app: &Arc<App>, request: &Request, button: &Button) -> Result<Reply> {
    match *button {
        Button::Play(id, action) => hand::press(app, request, id, action).await,
        Button::KeypadInPlay => hand::open_next_keypad(app, request).await,
        Button::Key(..) => Err(Refusal::UnknownRequest.into()),

        Button::Deal => deal::next(app, request, None, None).await,
        Button::NextHand(level) => deal::next(app, request, level, None).await,
        Button::NextOfRun(level, since) => deal::next(app, request, level, Some(since)).await,
        Button::Rematch { rounds, quiz, level } => {
            let kind = if quiz { MatchKind::Quiz } else { MatchKind::Race };
            matches::open(app, request, Format { kind, rounds, level, teams: None, lobby: false }).await
        }
        Button::AnotherLobby(kind, rounds, teams, level) => {
            matches::open(app, request, Format { kind, rounds, level, teams, lobby: true }).await
        }
        Button::SameTeams(kind, rounds, teams, level, played) => {
            let format = Format { kind, rounds, level, teams: Some(teams), lobby: true };
            matches::open_with_teams_of(app, request, format, played).await
        }
        Button::Join(game, team) => matches::move_in_lobby(app, request, game, LobbyMove::Join(team)).await,
        Button::Leave(game) => matches::move_in_lobby(app, request, game, LobbyMove::Leave).await,
        Button::Start(game) => {
            let moderator = request.caller.moderator;
            matches::move_in_lobby(app, request, game, LobbyMove::Start { moderator }).await
        }
        Button::Remove(game) => matches::remove(app, request, game).await,
        Button::Reveal(round) => matches::reveal(app, request, round).await,
        Button::Pause(game) => matches::set_paused(app, request, game, true).await,
        Button::GoOn(game) => matches::set_paused(app, request, game, false).await,
        Button::Report(rounds, host) => report::send(app, request, ReportKey { rounds, host }, false).await,
        Button::RaceReport(rounds, host) => {
            report::send(app, request, ReportKey { rounds, host }, true).await
        }
        Button::Replay(rounds, host, is_race) => {
            matches::replay(app, request, ReportKey { rounds, host }, is_race).await
        }
        Button::Accept(game) => duel::respond(app, request, game, LobbyMove::Join(None)).await,
        Button::Decline(game) => duel::respond(app, request, game, LobbyMove::Leave).await,
        Button::DuelAgain(pair) => duel::again(app, request, pair).await,
        Button::Solutions(ref hand, target, page) => {
            solve::turn_page(app, request, hand.clone(), target, page).await
        }

        Button::SprintStart(challenge) => sprint::start(app, request, challenge).await.map(Reply::Update),
        Button::Challenge(id) => sprint::challenge(app, request, id).await,
        Button::TakeChallenge(id) => sprint::open(app, request, Some(id), (None, None)).await,
        Button::Practise(ref drill) => {
            practice::open(app, request, drill.as_ref().and_then(Drill::pattern)).await.map(Reply::Update)
        }
        Button::Drill(ref drill) => practice::open(app, request, drill.pattern()).await.map(Reply::Private),
        Button::AnotherWay(ref hand) => solve::another_way(app, request, hand.clone()).await,
        Button::Daily => daily::open(app, request).await,
        Button::DailyStart => daily::start(app, request).await.map(Reply::Update),
        Button::DailyShare(day) => daily::share(app, request, day).await,

        Button::Board(board, period, season, page, owner) => {
            leaderboard::switch_view(app, request, Query { board, period, season, page }, owner).await
        }
        Button::SwitchBoard(board, period, season, owner) => {
            leaderboard::switch_view(app, request, Query { board, period, season, page: 0 }, owner).await
        }
        Button::SwitchPeriod(board, period, owner) => {
            leaderboard::switch_view(app, request, Query { board, period, season: None, page: 0 }, owner)
                .await
        }
        Button::Panel(..)
        | Button::Language(_)
        | Button::NewSeason(_)
        | Button::CrownAgain(_)
        | Button::Void(_)
        | Button::VoidDaily(..)
        | Button::VoidSprint(..)
        | Button::Clear(_)
            if !request.admin =>
        {
            Err(Refusal::NotAdmin.into())
        }
        Button::Panel(channel, ref step) => panel::press(app, request, channel, step).await,
        Button::Language(ref code) => config::choose_language(app, request, code).await,
        Button::NewSeason(ending) => admin::new_season(app, request, ending).await,
        Button::CrownAgain(season) => admin::crown_again(app, request, season).await,
        Button::Void(round) => admin::void(app, request, round).await,
        Button::VoidDaily(player, day) => admin::void_daily(app, request, player, day).await,
        Button::VoidSprint(player, id) => admin::void_sprint(app, request, player, id).await,
        Button::Clear(player) => admin::clear(app, request, player).await,
        Button::Cancel => Ok(Reply::Update(Post::new(say!(request.language, "admin-cancelled")))),

        Button::Export => privacy::export(app, request).await,
        Button::AskDelete => Ok(privacy::ask_delete(request)),
        Button::Delete => privacy::delete(app, request).await,
    }
}
