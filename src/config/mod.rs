//! The operator's settings. No error message here repeats a variable's value, because any value may hold a secret.

mod env_file;
mod values;
mod variables;

use std::{collections::BTreeSet, net::SocketAddr, path::Path};

use anyhow::ensure;
use itertools::Itertools;
use rustls::RootCertStore;

pub(crate) use self::env_file::save_token;
pub use self::variables::Variables;
use self::{values::MOST_SHARDS, variables::Problem};
use crate::store::{Location, POOL_SIZE};

pub(crate) const HOW_TO_GET_A_TOKEN: &str =
    "  1. Create or open an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token, and switch on the Message Content intent.
  3. Set DISCORD_TOKEN to that token, in the environment or in a file named .env.
To play without Discord, run: make24 play";

/// Discord's global rate limit. It is not applied by default when `DISCORD_API_URL` is set, because the proxy at that
/// address is assumed to enforce it.
const DISCORD_REQUESTS_PER_SECOND: usize = 50;

pub struct Config {
    token: String,
    /// Where the token came from, in words.
    pub(crate) token_source: String,
    pub(crate) database: Location,
    pub(crate) pool_size: usize,
    pub(crate) api_url: Option<String>,
    pub(crate) proxy: Option<Proxy>,
    /// The certificate authorities from `SSL_CERT_FILE`, which are trusted in addition to the built-in ones.
    pub(crate) authorities: RootCertStore,
    pub(crate) requests_per_second: Option<usize>,
    pub(crate) shard_count: Option<u32>,
    pub(crate) shard_ids: Option<BTreeSet<u32>>,
    pub(crate) metrics_addr: Option<SocketAddr>,
}

pub(crate) struct Proxy {
    pub address: String,
    /// The hosts that are reached without the proxy, as `NO_PROXY` lists them.
    pub exceptions: String,
}

/// Reads variables, and collects their problems so that one run can name them all.
struct Reader<'a> {
    variables: &'a Variables,
    problems: Vec<Problem>,
}

/// Returns true if there is a file `.env.txt`. Notepad adds that extension to `.env`, and Windows then hides it.
pub(crate) fn misnamed_env_file() -> bool {
    Path::new(".env.txt").exists()
}

impl Config {
    pub fn new(variables: &Variables) -> anyhow::Result<Self> {
        let (config, problems) = Self::read(variables);
        ensure!(problems.is_empty(), "{}", problems.iter().format("\n"));
        Ok(config)
    }

    /// Returns the settings and their problems. A variable that has a problem gets its default value.
    pub(crate) fn read(variables: &Variables) -> (Self, Vec<Problem>) {
        let mut reader = Reader { variables, problems: Vec::new() };
        let (token, token_source) = reader.token().unwrap_or_default();
        let api_url = reader.parse("DISCORD_API_URL", values::api_url);
        let requests_per_second = reader
            .parse("DISCORD_REQUESTS_PER_SECOND", |value| {
                value.parse().or(Err("must be a whole number, or 0 for no limit"))
            })
            .or(api_url.is_none().then_some(DISCORD_REQUESTS_PER_SECOND));
        let pool_size = reader.parse("DATABASE_POOL_SIZE", |value| {
            value
                .parse()
                .ok()
                .filter(|size| (1..=1000).contains(size))
                .ok_or("must be a whole number from 1 to 1000")
        });
        let (shard_count, shard_ids) = reader.shards();
        reader.note(variables.log_level());
        let config = Self {
            token,
            token_source,
            database: reader.note(variables.database()).unwrap_or_default(),
            pool_size: pool_size.unwrap_or(POOL_SIZE),
            api_url,
            proxy: reader.proxy(),
            authorities: (variables.get("SSL_CERT_FILE").and_then(|path| values::authorities(path).ok()))
                .unwrap_or_else(RootCertStore::empty),
            requests_per_second: requests_per_second.filter(|&limit| limit > 0),
            shard_count,
            shard_ids,
            metrics_addr: reader.parse("METRICS_ADDR", |value| {
                values::address(value).ok_or("must be an address and a port, such as 127.0.0.1:9090")
            }),
        };
        (config, reader.problems)
    }

    pub(crate) fn token(&self) -> &str {
        &self.token
    }

    pub(crate) fn authorization(&self) -> String {
        format!("Bot {}", self.token)
    }
}

impl Reader<'_> {
    fn note<T>(&mut self, read: Result<T, Problem>) -> Option<T> {
        read.map_err(|problem| self.problems.push(problem)).ok()
    }

    fn refuse(&mut self, variable: &str, fault: String) {
        self.problems.push(Problem { variable: variable.into(), fault });
    }

    fn parse<T>(&mut self, name: &str, parse: impl FnOnce(&str) -> Result<T, &'static str>) -> Option<T> {
        self.note(self.variables.parse(name, parse))?
    }

    /// Returns the token and a description of where it came from. `DISCORD_TOKEN` wins over `DISCORD_TOKEN_FILE`.
    /// Setting both is no error, because a script may fill the first from the file that the second names.
    fn token(&mut self) -> Option<(String, String)> {
        if let Some(source) = self.variables.source("DISCORD_TOKEN") {
            return Some((self.parse("DISCORD_TOKEN", values::token)?, format!("DISCORD_TOKEN {source}")));
        }
        if let Some(source) = self.variables.source("DISCORD_TOKEN_FILE") {
            let token = self.parse("DISCORD_TOKEN_FILE", values::token_in_file)?;
            return Some((token, format!("the file named by DISCORD_TOKEN_FILE {source}")));
        }
        let misnamed =
            if misnamed_env_file() { " There is a file .env.txt here: rename it to .env." } else { "" };
        self.refuse("DISCORD_TOKEN", format!("is not set.{misnamed}\n{HOW_TO_GET_A_TOKEN}"));
        None
    }

    fn proxy(&mut self) -> Option<Proxy> {
        let variables = self.variables;
        let mut names = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"].into_iter();
        let address = self.parse(names.find(|name| variables.get(name).is_some())?, values::proxy)?;
        let exceptions = variables.get("NO_PROXY").or(variables.get("no_proxy")).unwrap_or_default();
        Some(Proxy { address, exceptions: exceptions.to_owned() })
    }

    /// Returns the values of `SHARD_COUNT` and `SHARD_IDS`.
    fn shards(&mut self) -> (Option<u32>, Option<BTreeSet<u32>>) {
        let count = self.parse("SHARD_COUNT", |value| {
            let count = value.parse().ok().filter(|count| (1..=MOST_SHARDS).contains(count));
            count.ok_or("must be a whole number from 1 to 4096")
        });
        let ids = self.parse("SHARD_IDS", |value| {
            values::shard_ids(value).ok_or("must be shard numbers or ranges, such as 0-3 or 0,2")
        });
        match (count, ids.as_ref().and_then(BTreeSet::last)) {
            (Some(count), Some(&last)) if last >= count => {
                self.refuse(
                    "SHARD_IDS",
                    format!("counts from 0, so with SHARD_COUNT={count} the highest is {}", count - 1),
                );
            }
            (None, Some(_)) if self.variables.get("SHARD_COUNT").is_none() => {
                self.refuse("SHARD_IDS", "needs SHARD_COUNT, the same for every process".into());
            }
            _ => {}
        }
        (count, ids)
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
