//! The doctor's checks of Discord. They only read, and do not log in to the gateway.

use std::sync::Arc;

use itertools::Itertools;
use serenity::all::{ApplicationId, GuildInfo};

use super::{
    Metrics, Shards,
    application::{self, Application, could_not},
    gateway::Gateway,
    socket::Socket,
};
use crate::{
    config::Config,
    discord::{
        outbound::{Failure, Rest},
        permissions,
    },
    finding::Finding,
    game::{DELIVERY, Millis, SECOND},
    text::Language,
};

/// Names the checks that are skipped if Discord cannot be reached or refuses the token.
pub const TOPICS: &str =
    "intent, install link, user install, endpoint URL, privacy policy, permissions, gateway and clock";
const SERVERS_NAMED: usize = 10;

/// Returns false if Discord refuses the token, and an error if Discord could not be asked.
pub async fn takes_token(config: &Config) -> anyhow::Result<bool> {
    match Rest::new(config, Arc::new(Metrics::new()))?.own_application::<Application>().await {
        Err(failure) if !failure.is_refused_token() => Err(could_not(config, "reach Discord", &failure)),
        asked => Ok(asked.is_ok()),
    }
}

pub async fn check(config: &Config) -> Vec<Finding> {
    let failed = |topic, error| {
        vec![
            Finding::fatal(topic, error),
            Finding::skipped(TOPICS, "they need Discord to answer, and to take the token"),
        ]
    };
    let rest = match Rest::new(config, Arc::new(Metrics::new())) {
        Ok(rest) => rest,
        Err(error) => return failed("settings", error),
    };
    examine(config, &rest).await.unwrap_or_else(|failure| {
        let topic = if failure.is_refused_token() { "token" } else { "Discord" };
        failed(topic, could_not(config, "ask about the application", &failure))
    })
}

async fn examine(config: &Config, rest: &Rest) -> Result<Vec<Finding>, Failure> {
    let (found, date): (Application, _) = rest.own_application().await?;
    let (id, clock) = (found.id, clock(date));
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
        match found.privacy_policy_problem() {
            None => Finding::good("privacy policy", "the application links to one"),
            Some(problem) => Finding::warning("privacy policy", problem),
        },
        match rest.own_servers().await {
            Ok(servers) => granted(id, &servers),
            Err(failure) => {
                Finding::warning("permissions", could_not(config, "list the bot's servers", &failure))
            }
        },
        gateway(config, rest, &found).await.unwrap_or_else(|error| Finding::fatal("gateway", error)),
        clock,
    ])
}

/// Checks the bot's server-wide permissions. A channel's overwrites can still take a permission away, which the bot
/// reports when somebody tries to play in that channel.
fn granted(application: ApplicationId, servers: &[GuildInfo]) -> Finding {
    let (english, invite) = (Language::of(None), permissions::invite_link(application));
    let problem = |server: &GuildInfo| {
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

async fn gateway(config: &Config, rest: &Rest, application: &Application) -> anyhow::Result<Finding> {
    let gateway = Gateway::find(rest, application)
        .await
        .map_err(|failure| could_not(config, "look it up", &failure))?;
    Shards::new(config, application, &gateway)?;
    let advice = |end| anyhow::anyhow!("{end}; let WebSockets through the firewall, or set HTTPS_PROXY");
    Socket::open(&rest.network, &gateway.url).await.map_err(advice)?.close().await;
    Ok(match gateway.logins {
        Ok(logins) => {
            Finding::good("gateway", format!("it answers, and {} logins are left today", logins.remaining))
        }
        Err(failure) => Finding::warning(
            "gateway",
            format!("it answers, but the count of today's logins is unknown: {failure}"),
        ),
    })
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
