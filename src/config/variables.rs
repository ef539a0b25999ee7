//! The variables before they are parsed. They come from the environment and from `.env`, and the environment wins.

use std::{collections::HashMap, fmt, path::Path};

use anyhow::{anyhow, bail};
use itertools::Itertools;
use tracing::Level;

use super::{env_file, values};
use crate::store::Location;

const NAMES: [&str; 14] = [
    "DISCORD_TOKEN",
    "DISCORD_TOKEN_FILE",
    "DATABASE_URL",
    "DATABASE_POOL_SIZE",
    "METRICS_ADDR",
    "LOG_LEVEL",
    "SHARD_COUNT",
    "SHARD_IDS",
    "DISCORD_API_URL",
    "DISCORD_REQUESTS_PER_SECOND",
    "HTTPS_PROXY",
    "ALL_PROXY",
    "NO_PROXY",
    "SSL_CERT_FILE",
];
/// These names resemble ours but belong to other programs, so they are not reported as misspellings.
const FOREIGN_NAMES: [&str; 2] = ["HTTP_PROXY", "SSL_CERT_DIR"];
/// A name counts as a misspelling if its similarity to one of ours, from 0 to 1, is at least this high.
const NEARLY: f64 = 0.75;
/// The stricter threshold for names in the environment, which also holds the variables of many other programs.
const NEARLY_IN_ENVIRONMENT: f64 = 0.85;

#[derive(Default)]
pub struct Variables(HashMap<String, (String, Source)>);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Environment,
    File,
    /// The value comes from the environment, and overrides a different value in `.env`.
    OverFile,
    Prompt,
}

/// What is wrong with one variable.
#[derive(Debug, thiserror::Error)]
#[error("{variable} {fault}")]
pub struct Problem {
    pub variable: String,
    pub(super) fault: String,
}

/// Builds the variables from pairs of name and value, as if they were set in the environment.
impl<K: Into<String>, V: AsRef<str>> FromIterator<(K, V)> for Variables {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let mut variables = Self::default();
        pairs
            .into_iter()
            .for_each(|(name, value)| variables.set(name.into(), value.as_ref(), Source::Environment));
        variables
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Environment => "in the environment",
            Self::File => "in .env",
            Self::OverFile => "in the environment, which wins over the one in .env",
            Self::Prompt => "as it was pasted",
        })
    }
}

impl Variables {
    /// Reads the environment and the `.env` in the working folder. Fails if a line of `.env` cannot be read.
    pub(crate) fn load() -> anyhow::Result<Self> {
        match Self::load_what_is_readable() {
            (variables, bad_lines) if bad_lines.is_empty() => Ok(variables),
            (_, bad_lines) => bail!("{:#}", bad_lines.iter().format("\n")),
        }
    }

    /// Works like `load`, but skips the unreadable lines of `.env` and returns an error for each of them.
    pub(crate) fn load_what_is_readable() -> (Self, Vec<anyhow::Error>) {
        let (in_file, bad_lines): (Vec<_>, _) =
            env_file::read(Path::new(".env")).into_iter().partition_result();
        let mut variables = Self::default();
        for (name, value) in in_file {
            variables.set(name, &value, Source::File);
        }
        for (name, value) in std::env::vars_os() {
            if let (Ok(name), Some(value)) = (name.into_string(), value.to_str()) {
                let differs = variables.get(&name).is_some_and(|in_file| in_file != env_file::unquote(value));
                variables.set(name, value, if differs { Source::OverFile } else { Source::Environment });
            }
        }
        (variables, bad_lines)
    }

    /// Sets a variable, replacing any earlier value. An empty value is ignored.
    fn set(&mut self, name: String, value: &str, source: Source) {
        let value = env_file::unquote(value);
        if !value.is_empty() {
            self.0.insert(name, (value.to_owned(), source));
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|(value, _)| value.as_str())
    }

    pub(super) fn source(&self, name: &str) -> Option<Source> {
        self.0.get(name).map(|&(_, source)| source)
    }

    pub(super) fn parse<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, &'static str>,
    ) -> Result<Option<T>, Problem> {
        debug_assert!(NAMES.contains(&&*name.to_uppercase()), "{name} is missing from NAMES");
        self.get(name)
            .map(parse)
            .transpose()
            .map_err(|fault| Problem { variable: name.into(), fault: fault.into() })
    }

    pub(crate) fn database(&self) -> Result<Location, Problem> {
        Ok(self.parse("DATABASE_URL", str::parse)?.unwrap_or_default())
    }

    pub(crate) fn log_level(&self) -> Result<Level, Problem> {
        let level =
            self.parse("LOG_LEVEL", |value| value.parse().or(Err("must be error, warn, info or debug")));
        Ok(level?.unwrap_or(Level::INFO))
    }

    pub(crate) fn has_token(&self) -> bool {
        self.get("DISCORD_TOKEN").or(self.get("DISCORD_TOKEN_FILE")).is_some()
    }

    pub(crate) fn set_token(&mut self, typed: &str) -> anyhow::Result<()> {
        let token = values::token(env_file::unquote(typed)).map_err(|problem| anyhow!("That {problem}"))?;
        self.set("DISCORD_TOKEN".into(), &token, Source::Prompt);
        Ok(())
    }

    /// Returns a warning for each variable whose name is nearly one of ours.
    pub(crate) fn misspelt(&self) -> Vec<String> {
        let warn_of = |(name, &(_, source)): (&String, &(String, Source))| {
            let likenesses = NAMES.map(|ours| (strsim::normalized_damerau_levenshtein(name, ours), ours));
            let (likeness, meant) = likenesses.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
            let least = if source == Source::Environment { NEARLY_IN_ENVIRONMENT } else { NEARLY };
            (likeness >= least && name != meant && !FOREIGN_NAMES.contains(&name.as_str()))
                .then(|| format!("{name} {source} is ignored; did you mean {meant}?"))
        };
        self.0.iter().filter_map(warn_of).sorted().collect()
    }

    /// Returns the problems that do not keep the bot from running. An unusable `SSL_CERT_FILE` is only a warning,
    /// because that variable is often set for other programs.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let unused = self.parse("SSL_CERT_FILE", values::authorities).err();
        self.misspelt()
            .into_iter()
            .chain(unused.map(|problem| format!("{problem}, so it is not used")))
            .collect()
    }
}
