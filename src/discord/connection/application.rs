//! What Discord says of the bot's application, and what is wrong with it.

use anyhow::{anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::Value;
use serenity::all::ApplicationFlags;

use crate::{
    config::{Config, HOW_TO_GET_A_TOKEN},
    discord::{outbound::Failure, permissions, wire::Id},
    game::{MINUTE, Millis},
};

const SERVERS_PER_SHARD: u32 = 2500;

#[derive(Deserialize)]
pub struct Application {
    pub id: Id,
    flags: Option<u64>,
    approximate_guild_count: Option<u32>,
    interactions_endpoint_url: Option<String>,
    #[serde(default)]
    install_params: Value,
    #[serde(default)]
    integration_types_config: Value,
}

#[derive(Deserialize)]
pub struct Gateway {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: Option<Logins>,
}

#[derive(Deserialize)]
pub struct Logins {
    pub remaining: usize,
    reset_after: Millis,
}

impl Application {
    pub const PATH: &str = "/applications/@me";

    pub fn has_message_content(&self) -> bool {
        let content =
            ApplicationFlags::GATEWAY_MESSAGE_CONTENT | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        self.flags.unwrap_or(0) & content.bits() != 0
    }

    pub fn takes_user_installs(&self) -> bool {
        self.integration_types_config.get("1").is_some()
    }

    pub fn endpoint_problem(&self) -> Option<String> {
        self.interactions_endpoint_url.as_ref().filter(|url| !url.is_empty()).map(|_| {
            format!(
                "an Interactions Endpoint URL is set, so Discord sends every command there and none to this bot; clear it at {}",
                portal(self.id.0, "information")
            )
        })
    }

    pub fn install_link_problem(&self) -> Option<String> {
        let for_servers = &self.integration_types_config["0"]["oauth2_install_params"];
        let scopes = for_servers["scopes"].as_array().or(self.install_params["scopes"].as_array())?;
        scopes.iter().all(|scope| scope != "bot").then(|| {
            format!(
                "Discord's own \"Add App\" link installs the commands without the bot; add the scope \"bot\" under Guild Install at {}, or hand out {}",
                portal(self.id.0, "installation"),
                permissions::invite_link(self.id.0)
            )
        })
    }

    /// Gives the count of shards, unless logging in with them would be refused.
    pub fn check_login(&self, config: &Config, gateway: &Gateway) -> anyhow::Result<u32> {
        let (count, servers) =
            (config.shard_count.unwrap_or(gateway.shards.max(1)), self.approximate_guild_count.unwrap_or(0));
        ensure!(
            servers / count < SERVERS_PER_SHARD,
            "SHARD_COUNT is too low for {servers} servers; Discord recommends {}",
            gateway.shards
        );
        gateway.check_logins(config.shard_ids.as_ref().map_or(count as usize, |ids| ids.len()))?;
        Ok(count)
    }
}

impl Gateway {
    pub const PATH: &str = "/gateway/bot";

    /// Discord resets the token of a bot that uses them all.
    pub fn check_logins(&self, needed: usize) -> anyhow::Result<()> {
        match &self.session_start_limit {
            Some(Logins { remaining, reset_after }) if *remaining <= needed => {
                bail!(
                    "the bot has used up today's logins to Discord; start it again in {} minutes",
                    reset_after / MINUTE + 1
                )
            }
            _ => Ok(()),
        }
    }
}

pub fn portal(application: i64, page: &str) -> String {
    format!("https://discord.com/developers/applications/{application}/{page}")
}

pub fn message_content_is_off(application: i64) -> String {
    format!(
        "the Message Content intent is off, so players must answer with the button or /answer. To let them type, \
         switch it on under Privileged Gateway Intents at {} and restart",
        portal(application, "bot")
    )
}

pub fn user_installs_are_off(application: i64) -> String {
    format!(
        "players cannot add the bot to their own accounts yet; tick User Install at {} and restart",
        portal(application, "installation")
    )
}

pub fn refused_token() -> anyhow::Error {
    anyhow!("Discord refused the token in DISCORD_TOKEN or DISCORD_TOKEN_FILE.\n{HOW_TO_GET_A_TOKEN}")
}

pub fn could_not(config: &Config, doing: &str, failure: &Failure) -> anyhow::Error {
    let host = if config.api_url.is_some() { " at DISCORD_API_URL" } else { "" };
    if failure.is_refused_token() { refused_token() } else { anyhow!("could not {doing}{host}: {failure}") }
}
