//! The operator's settings. No message made here repeats a value, as any may hold a secret.

mod env_file;

use std::{
    collections::{BTreeSet, HashMap},
    fs,
    io::ErrorKind,
    net::{SocketAddr, ToSocketAddrs},
    path::Path,
};

use anyhow::{anyhow, bail, ensure};
use encoding_rs::UTF_8;
use reqwest::{Certificate, Client, ClientBuilder, NoProxy, Proxy, Url};
use tracing::Level;

pub(crate) use self::env_file::save_token;
use crate::store::{Location, POOL_SIZE};

pub(crate) const HOW_TO_GET_A_TOKEN: &str =
    "  1. Create or open an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token, and switch on the Message Content intent.
  3. Set DISCORD_TOKEN to that token, in the environment or in a file named .env.
To play without Discord, run: make24 play";

/// Discord's own global limit. Behind `DISCORD_API_URL`, the proxy is taken to keep it.
const DISCORD_REQUESTS_PER_SECOND: usize = 50;
const MOST_SHARDS: u32 = 4096;

pub struct Variables(HashMap<String, String>);

pub struct Config {
    token: String,
    pub(crate) database: Location,
    pub(crate) pool_size: usize,
    pub(crate) api_url: Option<String>,
    pub(crate) proxy: Option<Proxy>,
    /// Trusted beside the usual ones. The variable is often set for other programs, so a bad one stops nothing.
    pub(crate) authorities: anyhow::Result<Vec<Certificate>>,
    pub(crate) requests_per_second: Option<usize>,
    pub(crate) shard_count: Option<u32>,
    pub(crate) shard_ids: Option<BTreeSet<u32>>,
    pub(crate) metrics_addr: Option<SocketAddr>,
    pub(crate) log_level: Level,
}

/// A later value wins, unless it is empty.
impl<K: Into<String>, V: AsRef<str>> FromIterator<(K, V)> for Variables {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let tidy = pairs
            .into_iter()
            .map(|(name, value)| (name.into(), env_file::unquote(value.as_ref()).to_owned()));
        Self(tidy.filter(|(_, value)| !value.is_empty()).collect())
    }
}

impl Variables {
    /// The environment, and under it the `.env` in the working folder.
    pub(crate) fn load() -> anyhow::Result<Self> {
        let environment = std::env::vars_os()
            .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
        Ok(env_file::read(Path::new(".env"))?.into_iter().chain(environment).collect())
    }

    fn parse<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, &'static str>,
    ) -> anyhow::Result<Option<T>> {
        self.0.get(name).map(|value| parse(value).map_err(|problem| anyhow!("{name} {problem}"))).transpose()
    }

    pub(crate) fn database(&self) -> anyhow::Result<Location> {
        Ok(self.parse("DATABASE_URL", str::parse)?.unwrap_or_default())
    }

    pub(crate) fn has_token(&self) -> bool {
        self.0.contains_key("DISCORD_TOKEN") || self.0.contains_key("DISCORD_TOKEN_FILE")
    }

    pub(crate) fn set_token(&mut self, typed: &str) -> anyhow::Result<()> {
        let token = token(env_file::unquote(typed)).map_err(|problem| anyhow!("That {problem}"))?;
        self.0.insert("DISCORD_TOKEN".into(), token);
        Ok(())
    }

    /// A script may fill the one variable from the other's file, so both can be set.
    fn token(&self) -> anyhow::Result<Option<String>> {
        match self.parse("DISCORD_TOKEN", token)? {
            None => self.parse("DISCORD_TOKEN_FILE", token_in_file),
            given => Ok(given),
        }
    }

    fn proxy(&self) -> anyhow::Result<Option<Proxy>> {
        let either_case = |name: &str| [name.to_owned(), name.to_lowercase()];
        let exceptions =
            either_case("NO_PROXY").iter().find_map(|name| NoProxy::from_string(self.0.get(name)?));
        let Some(name) = ["HTTPS_PROXY", "ALL_PROXY"]
            .into_iter()
            .flat_map(either_case)
            .find(|name| self.0.contains_key(name))
        else {
            return Ok(None);
        };
        let proxy = self
            .parse(&name, |url| Proxy::https(url).or(Err("must be an address such as http://proxy:3128")))?;
        Ok(proxy.map(|proxy| proxy.no_proxy(exceptions)))
    }
}

/// Notepad adds an ending that Windows then hides.
pub(crate) fn misnamed_env_file() -> bool {
    Path::new(".env.txt").exists()
}

impl Config {
    pub fn new(variables: &Variables) -> anyhow::Result<Self> {
        let Some(token) = variables.token()? else {
            let misnamed =
                if misnamed_env_file() { " There is a file .env.txt here: rename it to .env." } else { "" };
            bail!("DISCORD_TOKEN is not set.{misnamed}\n{HOW_TO_GET_A_TOKEN}");
        };
        let api_url = variables.parse("DISCORD_API_URL", api_url)?;
        let requests_per_second = variables
            .parse("DISCORD_REQUESTS_PER_SECOND", |value| {
                value.parse().or(Err("must be a whole number, or 0 for no limit"))
            })?
            .or(api_url.is_none().then_some(DISCORD_REQUESTS_PER_SECOND));
        let shard_count = variables.parse("SHARD_COUNT", |value| {
            value
                .parse()
                .ok()
                .filter(|count| (1..=MOST_SHARDS).contains(count))
                .ok_or("must be a whole number from 1 to 4096")
        })?;
        let shard_ids = variables.parse("SHARD_IDS", |value| {
            shard_ids(value).ok_or("must be shard numbers or ranges, such as 0-3 or 0,2")
        })?;
        if let Some(last) = shard_ids.as_ref().and_then(BTreeSet::last) {
            let count = shard_count
                .ok_or_else(|| anyhow!("SHARD_IDS needs SHARD_COUNT, the same for every process"))?;
            ensure!(
                *last < count,
                "SHARD_IDS counts from 0, so with SHARD_COUNT={count} the highest is {}",
                count - 1
            );
        }
        Ok(Self {
            token,
            database: variables.database()?,
            pool_size: variables
                .parse("DATABASE_POOL_SIZE", |value| {
                    value
                        .parse()
                        .ok()
                        .filter(|size| (1..=1000).contains(size))
                        .ok_or("must be a whole number from 1 to 1000")
                })?
                .unwrap_or(POOL_SIZE),
            api_url,
            proxy: variables.proxy()?,
            authorities: variables.parse("SSL_CERT_FILE", authorities).map(Option::unwrap_or_default),
            requests_per_second: requests_per_second.filter(|&limit| limit > 0),
            shard_count,
            shard_ids,
            metrics_addr: variables.parse("METRICS_ADDR", |value| {
                address(value).ok_or("must be an address and a port, such as 127.0.0.1:9090")
            })?,
            log_level: variables
                .parse("LOG_LEVEL", |value| value.parse().or(Err("must be error, warn, info or debug")))?
                .unwrap_or(Level::INFO),
        })
    }

    pub(crate) fn token(&self) -> &str {
        &self.token
    }

    pub(crate) fn authorization(&self) -> String {
        format!("Bot {}", self.token)
    }
}

fn token(value: &str) -> Result<String, &'static str> {
    let token = match value.split_once(char::is_whitespace) {
        Some((prefix, token)) if prefix.eq_ignore_ascii_case("bot") => env_file::unquote(token),
        _ => value,
    };
    if token.bytes().all(|byte| byte.is_ascii_graphic()) {
        Ok(token.to_owned())
    } else {
        Err("has a space or an unusual character in it; copy the token again from the application's Bot page")
    }
}

fn token_in_file(path: &str) -> Result<String, &'static str> {
    match env_file::unquote(&UTF_8.decode(&read_file(path)?).0) {
        "" => Err("names an empty file"),
        text => token(text).or(Err("must name a file that holds the token and nothing else")),
    }
}

fn authorities(path: &str) -> Result<Vec<Certificate>, &'static str> {
    let are_usable = |found: &Vec<Certificate>| {
        !found.is_empty()
            && found
                .iter()
                .cloned()
                .fold(Client::builder(), ClientBuilder::add_root_certificate)
                .build()
                .is_ok()
    };
    Certificate::from_pem_bundle(&read_file(path)?)
        .ok()
        .filter(are_usable)
        .ok_or("must name a file of certificates in PEM")
}

fn read_file(path: &str) -> Result<Vec<u8>, &'static str> {
    fs::read(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => "names a file that does not exist",
        ErrorKind::PermissionDenied => "names a file that this user may not read",
        ErrorKind::IsADirectory => "names a folder, and must name a file",
        _ => "names a file that cannot be read",
    })
}

fn api_url(value: &str) -> Result<String, &'static str> {
    let url = Url::parse(value)
        .ok()
        .filter(|url| ["http", "https"].contains(&url.scheme()) && url.query().is_none());
    let url = url.ok_or("must be an address such as http://127.0.0.1:3000")?;
    // The API's own path is added later.
    Ok(url.as_str().trim_end_matches('/').trim_end_matches("/api/v10").trim_end_matches("/api").to_owned())
}

fn shard_ids(value: &str) -> Option<BTreeSet<u32>> {
    let mut ids = BTreeSet::new();
    for part in value.replace(" - ", "-").split([',', ' ']).filter(|part| !part.is_empty()) {
        let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
        let (first, last): (u32, u32) = (first.parse().ok()?, last.parse().ok()?);
        ids.extend((first <= last && last < MOST_SHARDS).then_some(first..=last)?);
    }
    (!ids.is_empty()).then_some(ids)
}

/// A bare port stays on this host.
fn address(value: &str) -> Option<SocketAddr> {
    match value.trim_start_matches(':').parse() {
        Ok(port) => Some(([127, 0, 0, 1], port).into()),
        Err(_) => value.to_socket_addrs().ok()?.next(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(pairs: &[(&str, &str)]) -> anyhow::Result<Config> {
        Config::new(&[("DISCORD_TOKEN", "abc")].iter().chain(pairs).copied().collect())
    }

    #[test]
    fn a_token_is_read_as_it_was_pasted() {
        for pasted in ["a.b-c", " a.b-c\r", "Bot a.b-c", "\"Bot  a.b-c\"", "bot 'a.b-c'"] {
            assert_eq!(
                config(&[("DISCORD_TOKEN", pasted)]).unwrap().authorization(),
                "Bot a.b-c",
                "{pasted}"
            );
        }
    }

    #[test]
    fn a_bad_value_is_named_but_not_repeated() {
        for (name, value) in [
            ("DISCORD_TOKEN", "se cret"),
            ("DATABASE_URL", "mysql://me:secret@db"),
            ("DATABASE_URL", "postgres://me:secret/@db:port"),
            ("DISCORD_API_URL", "secret:3000"),
            ("DISCORD_REQUESTS_PER_SECOND", "secret"),
            ("DATABASE_POOL_SIZE", "0"),
            ("HTTPS_PROXY", "http://me:secret@:port"),
            ("SHARD_COUNT", "0"),
            ("SHARD_IDS", "3-1"),
            ("SHARD_IDS", "1"),
            ("METRICS_ADDR", "secret"),
            ("LOG_LEVEL", "secret"),
        ] {
            let message = config(&[(name, value)]).err().unwrap().to_string();
            assert!(message.starts_with(name) && !message.contains("cret"), "{message}");
        }
    }

    #[test]
    fn shards_come_as_ranges_or_lists() {
        let ids = config(&[("SHARD_COUNT", "8"), ("SHARD_IDS", "0-2, 7")]).unwrap().shard_ids;
        assert_eq!(ids, Some([0, 1, 2, 7].into()));
        assert!(config(&[("SHARD_COUNT", "2"), ("SHARD_IDS", "2")]).is_err());
    }

    #[test]
    fn the_global_limit_is_kept_unless_a_proxy_keeps_it() {
        assert_eq!(config(&[]).unwrap().requests_per_second, Some(50));
        let proxied = config(&[("DISCORD_API_URL", "http://127.0.0.1:3000/api/v10/")]).unwrap();
        assert_eq!(
            (proxied.requests_per_second, proxied.api_url.as_deref()),
            (None, Some("http://127.0.0.1:3000"))
        );
    }
}
