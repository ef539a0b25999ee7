//! The doctor's checks of Discord. They only read, and do not log in to the gateway.

use std::sync::Arc;

use itertools::Itertools;
use serde::Deserialize;
use serenity::all::Permissions;

use super::{
    Metrics,
    application::{self, Application, Gateway, could_not},
    socket::Socket,
};
use crate::{
    config::Config,
    discord::{
        outbound::{Failure, Rest},
        permissions,
        wire::Id,
    },
    finding::Finding,
    game::{DELIVERY, Millis, SECOND},
    text::Language,
};

const SERVERS_PER_PAGE: usize = 200;
const SERVERS_NAMED: usize = 10;

#[derive(Deserialize)]
struct Server {
    id: Id,
    name: String,
    permissions: Permissions,
}

/// False if Discord refuses the token.
pub async fn takes_token(config: &Config) -> anyhow::Result<bool> {
    match Rest::new(config, Arc::new(Metrics::new()))?.get::<Application>(Application::PATH).await {
        Err(failure) if !failure.is_refused_token() => Err(could_not(config, "reach Discord", &failure)),
        asked => Ok(asked.is_ok()),
    }
}

pub async fn check(config: &Config) -> Vec<Finding> {
    let unused = config.authorities.as_ref().err().map(|problem| Finding::warning("settings", problem));
    let found = match Rest::new(config, Arc::new(Metrics::new())) {
        Ok(rest) => examine(config, &rest).await.unwrap_or_else(|failure| {
            let error = could_not(config, "ask about the application", &failure);
            vec![match failure.is_refused_token() {
                true => Finding::fatal("token", error),
                false => Finding::fatal(
                    "Discord",
                    format!("{error}; its other checks need that, so try again when it answers"),
                ),
            }]
        }),
        Err(error) => vec![Finding::fatal("settings", error)],
    };
    let taken = config.metrics_addr.and_then(|address| std::net::TcpListener::bind(address).err());
    let taken = taken.map(|error| {
        Finding::warning("METRICS_ADDR", format!("{error}; unless the bot is running there, choose another"))
    });
    unused.into_iter().chain(found).chain(taken).collect()
}

async fn examine(config: &Config, rest: &Rest) -> Result<Vec<Finding>, Failure> {
    let (found, date): (Application, _) = rest.get(Application::PATH).await?;
    let (id, clock) = (found.id.0, clock(date));
    Ok(vec![
        Finding::good("token", format!("Discord takes it, for application {id}")),
        match found.has_message_content() {
            true => Finding::good("intent", "Message Content is on, so players can type their answers"),
            false => Finding::warning("intent", application::message_content_is_off(id)),
        },
        match found.install_link_problem() {
            None => Finding::good("install link", permissions::invite_link(id)),
            Some(problem) => Finding::warning("install link", problem),
        },
        match found.takes_user_installs() {
            true => Finding::good("user install", permissions::install_link(id)),
            false => Finding::warning("user install", application::user_installs_are_off(id)),
        },
        match found.endpoint_problem() {
            None => Finding::good("endpoint URL", "none is set, so commands reach the bot"),
            Some(problem) => Finding::fatal("endpoint URL", problem),
        },
        match servers(rest).await {
            Ok(servers) => granted(id, &servers),
            Err(failure) => {
                Finding::warning("permissions", could_not(config, "list the bot's servers", &failure))
            }
        },
        gateway(config, rest, &found)
            .await
            .map_or_else(|error| Finding::fatal("gateway", error), |well| Finding::good("gateway", well)),
        clock,
    ])
}

async fn servers(rest: &Rest) -> Result<Vec<Server>, Failure> {
    let mut servers: Vec<Server> = Vec::new();
    loop {
        let after = servers.last().map(|server| format!("&after={}", server.id.0)).unwrap_or_default();
        let (page, _): (Vec<_>, _) =
            rest.get(&format!("/users/@me/guilds?limit={SERVERS_PER_PAGE}{after}")).await?;
        let is_last = page.len() < SERVERS_PER_PAGE;
        servers.extend(page);
        if is_last {
            return Ok(servers);
        }
    }
}

/// A channel's own overwrites can still take a permission away, and the bot then says so there.
fn granted(application: i64, servers: &[Server]) -> Finding {
    let (english, invite) = (Language::of(None), permissions::invite_link(application));
    let problem = |server: &Server| {
        let lacking =
            permissions::ASKED_FOR.into_iter().filter(|&asked| !permissions::has(server.permissions, asked));
        let lacking = lacking.map(|permission| english.name(permission)).join(", ");
        (!lacking.is_empty()).then(|| format!("{:?} lacks {lacking}", server.name))
    };
    match (servers.len(), servers.iter().filter_map(problem).collect_vec()) {
        (0, _) => {
            Finding::warning("permissions", format!("the bot is in no server yet; invite it with {invite}"))
        }
        (count, problems) if problems.is_empty() => Finding::good(
            "permissions",
            format!("the bot has all that it needs, in {count} of {count} servers"),
        ),
        (_, problems) => Finding::warning(
            "permissions",
            format!(
                "{}; servers that lack something: {}. Their admins can grant it with {invite}",
                problems.iter().take(SERVERS_NAMED).join("; "),
                problems.len()
            ),
        ),
    }
}

async fn gateway(config: &Config, rest: &Rest, application: &Application) -> anyhow::Result<String> {
    let (lookup, _): (Gateway, _) =
        rest.get(Gateway::PATH).await.map_err(|failure| could_not(config, "look it up", &failure))?;
    application.check_login(config, &lookup)?;
    let advice = |end| anyhow::anyhow!("{end}; let WebSockets through the firewall, or set HTTPS_PROXY");
    Socket::open(&rest.client, &lookup.url).await.map_err(advice)?.close().await;
    let logins =
        lookup.session_start_limit.map(|logins| format!(", and {} logins are left today", logins.remaining));
    Ok(format!("it answers{}", logins.unwrap_or_default()))
}

fn clock(date: Option<Millis>) -> Finding {
    match date.map(|date| jiff::Timestamp::now().as_millisecond() - date - SECOND / 2) {
        None => Finding::warning("clock", "Discord's answer had no time to compare it with"),
        Some(error) if error.abs() <= DELIVERY => Finding::good("clock", "it is in step with Discord's"),
        Some(error) => {
            let (seconds, way) =
                ((error.abs() + SECOND / 2) / SECOND, if error > 0 { "fast" } else { "slow" });
            Finding::warning(
                "clock",
                format!(
                    "it is about {seconds} s {way}; games go by Discord's, but switch on NTP for the logs' sake"
                ),
            )
        }
    }
}
