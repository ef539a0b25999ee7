//! The requests that the bot makes when it starts, and that `make24 doctor` makes.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::{
    all::{BotGateway, CommandType, CreateCommand, Gateway, GuildInfo},
    http::{LightMethod, Route},
};

use super::{Call, Rest, Result};
use crate::{
    discord::{lenient, outbound::limiter::Pace},
    game::Millis,
};

const SERVERS_PER_PAGE: usize = 200;

fn get(route: Route) -> Call {
    Call::new(LightMethod::Get, route, Pace::Prompt)
}

impl Rest {
    /// Fetches the bot's application. Also returns the time on Discord's clock, which is exact to the second.
    pub async fn own_application<T: DeserializeOwned>(&self) -> Result<(T, Option<Millis>)> {
        let response = self.send(get(Route::Oauth2ApplicationCurrent)).await?;
        Ok((response.decode()?, response.date()))
    }

    pub async fn bot_gateway(&self) -> Result<BotGateway> {
        self.send(get(Route::GatewayBot)).await?.decode_leniently(&lenient::GATEWAY)
    }

    pub async fn gateway(&self) -> Result<Gateway> {
        self.send(get(Route::Gateway)).await?.decode()
    }

    pub async fn own_servers(&self) -> Result<Vec<GuildInfo>> {
        let mut servers: Vec<GuildInfo> = Vec::new();
        loop {
            let after = servers.last().map(|server| ("after", server.id.to_string()));
            let query = [("limit", SERVERS_PER_PAGE.to_string())].into_iter().chain(after).collect();
            let response = self.send(get(Route::UserMeGuilds).with_query(query)).await?;
            let page: Vec<_> = response.decode_leniently(&lenient::LISTED_SERVER)?;
            let is_last = page.len() < SERVERS_PER_PAGE;
            servers.extend(page);
            if is_last {
                return Ok(servers);
            }
        }
    }

    /// Replaces the bot's registered commands with `commands`. If the application has an Activity, Discord creates an
    /// entry-point command for it and refuses any list without that command. The bot then fetches the command, and
    /// sends it back unchanged together with its own.
    pub async fn register(&self, commands: Vec<CreateCommand>) -> Result<()> {
        let route = Route::Commands { application_id: self.application };
        let put = Call::new(LightMethod::Put, route, Pace::Prompt);
        match self.send(put.clone().with_body(&commands, None)).await {
            Err(failure) if failure.misses_entry_point() => {
                let list = get(route).with_query(vec![("with_localizations", true.to_string())]);
                let mut kept: Vec<Value> = self.send(list).await?.decode()?;
                kept.retain(|command| command["type"] == u8::from(CommandType::PrimaryEntryPoint));
                kept.extend(commands.iter().map(|command| json!(command)));
                self.send(put.with_body(&kept, None)).await.map(drop)
            }
            sent => sent.map(drop),
        }
    }
}
