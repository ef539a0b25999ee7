//! `make24 languages`, and the option `--language`.

use std::io::{self, Write};

use itertools::Itertools;

use crate::text::{Language, say};

pub fn parse(code: &str) -> Result<Language, String> {
    Language::find(code)
        .ok_or_else(|| format!("use one of {}", Language::all().map(Language::code).join(", ")))
}

/// Lists each language, and under it the messages for which it falls back to English.
pub fn run(out: &mut impl Write) -> io::Result<()> {
    for language in Language::all() {
        let lacking = language.missing_messages().collect_vec();
        let state = if lacking.is_empty() { "is complete" } else { "lacks these messages:" };
        writeln!(out, "{:5}  {} {state}", language.code(), say!(language, "language-name"))?;
        lacking.iter().try_for_each(|id| writeln!(out, "       {id}"))?;
    }
    Ok(())
}
