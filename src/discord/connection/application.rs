//! The bot's application as Discord describes it, and the messages that tell the operator of problems with its set-up.

use anyhow::anyhow;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationFlags, ApplicationId};

use crate::{
    config::Config,
    discord::{outbound::Failure, permissions},
};

/// The fields of the application that the bot uses. Serenity's own type cannot parse a team's application, or one that
/// names a support server.
#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    flags: Option<u64>,
    approximate_guild_count: Option<u32>,
    interactions_endpoint_url: Option<String>,
    privacy_policy_url: Option<String>,
    #[serde(default)]
    install_params: Value,
    #[serde(default)]
    integration_types_config: Value,
}

impl Application {
    pub fn servers(&self) -> u32 {
        self.approximate_guild_count.unwrap_or(0)
    }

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
                portal(self.id, "information")
            )
        })
    }

    pub fn install_link_problem(&self) -> Option<String> {
        let for_servers = &self.integration_types_config["0"]["oauth2_install_params"];
        let scopes = for_servers["scopes"].as_array().or(self.install_params["scopes"].as_array())?;
        scopes.iter().all(|scope| scope != "bot").then(|| {
            format!(
                "Discord's own \"Add App\" link installs the commands without the bot; add the scope \"bot\" under Guild Install at {}, or hand out {}",
                portal(self.id, "installation"),
                permissions::invite_link(self.id)
            )
        })
    }

    pub fn privacy_policy_problem(&self) -> Option<String> {
        self.privacy_policy_url.as_ref().is_none_or(String::is_empty).then(|| {
            format!(
                "the application has no link to one, which Discord's terms demand; publish one (docs/privacy.md has the facts), and set its URL at {}",
                portal(self.id, "information")
            )
        })
    }
}

pub fn portal(application: ApplicationId, page: &str) -> String {
    format!("https://discord.com/developers/applications/{application}/{page}")
}

pub fn message_content_is_off(application: ApplicationId) -> String {
    format!(
        "the Message Content intent is off, so players must answer with the button or /answer. To let them type, \
         switch it on under Privileged Gateway Intents at {} and restart",
        portal(application, "bot")
    )
}

pub fn user_installs_are_off(application: ApplicationId) -> String {
    format!(
        "players cannot add the bot to their own accounts yet; tick User Install at {} and restart",
        portal(application, "installation")
    )
}

pub fn refused_token(config: &Config) -> anyhow::Error {
    anyhow!(
        "Discord refused the token, which came from {}.\n\
         Press Reset Token on the Bot page at https://discord.com/developers/applications, and put the new token there.\n\
         To play without Discord, run: make24 play",
        config.token_source
    )
}

pub fn could_not(config: &Config, doing: &str, failure: &Failure) -> anyhow::Error {
    let host = if config.api_url.is_some() { " at DISCORD_API_URL" } else { "" };
    if failure.is_refused_token() {
        refused_token(config)
    } else {
        anyhow!("could not {doing}{host}: {failure}")
    }
}
