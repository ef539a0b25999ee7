//! Holds one language's Fluent messages, and formats them.
//!
//! A message is parsed each time that it is said, which is quick. The parsed messages of all the languages would take
//! several times the memory of their text.

use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use fluent_syntax::{
    ast::{Entry, Pattern},
    parser,
};
use itertools::Itertools;

pub(super) struct Catalogue {
    pub code: &'static str,
    /// Each message's id, and its lines in the file.
    sources: BTreeMap<&'static str, &'static str>,
    /// This holds no messages. It knows the language's plural rules.
    formatter: FluentBundle<FluentResource>,
}

impl Catalogue {
    /// Returns None if `code` is not a language's code.
    pub fn new(code: &'static str, file: &'static str) -> Option<Self> {
        let mut formatter = FluentBundle::new_concurrent(vec![code.parse().ok()?]);
        // Fluent's Unicode isolation marks are switched off, because they would end up inside Discord's timestamps and
        // in answers that players copy.
        formatter.set_use_isolating(false);
        // A line that starts with a letter starts a message, as a message's other lines are indented.
        let lines = [0].into_iter().chain(file.match_indices('\n').map(|(at, _)| at + 1));
        let starts = lines.filter(|&at| file[at..].starts_with(|c: char| c.is_ascii_alphabetic()));
        let messages = starts.chain([file.len()]).tuple_windows().map(|(start, end)| &file[start..end]);
        let sources = messages.filter_map(|source| Some((source.split_once('=')?.0.trim_end(), source)));
        Some(Self { code, sources: sources.collect(), formatter })
    }

    /// Returns None if the message is missing, or has a syntax error.
    fn pattern(&self, id: &str) -> Option<Pattern<&'static str>> {
        match parser::parse_runtime(*self.sources.get(id)?).ok()?.body.pop()? {
            Entry::Message(message) => message.value,
            _ => None,
        }
    }

    /// Returns the ids in alphabetical order.
    pub fn ids(&self) -> impl Iterator<Item = &'static str> {
        self.sources.keys().copied()
    }

    pub fn has(&self, id: &str) -> bool {
        self.pattern(id).is_some()
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.pattern(id)?, Vec::new());
        let text = self.formatter.format_pattern(&pattern, Some(arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id} in {}: {errors:?}", self.code);
        Some(text)
    }
}
