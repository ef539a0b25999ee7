//! Finds a language, and formats the names, lists and times that many messages share.

mod catalogue;

use std::{cmp::Reverse, sync::LazyLock};

use catalogue::Catalogue;
use fluent_bundle::{FluentArgs, FluentValue};
use icu_properties::{CodePointMapData, PropertyNamesLong, props::Script};
use include_dir::{Dir, File, include_dir};
use itertools::Itertools;

use super::escape;
use crate::{
    game::{Day, HOUR, MINUTE, Millis, Player, SECOND, Side},
    puzzle::words::{self, ENGLISH},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let load = |file: &'static File| {
        Catalogue::new(file.path().to_str()?.strip_suffix(".ftl")?, file.contents_utf8()?)
    };
    FILES.files().filter_map(load).collect()
});

#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(Self)
    }

    /// Returns the closest language to a code such as `zh-CN`, `es-419` or `zh_TW.UTF-8`, if there is one.
    pub fn find(code: &str) -> Option<Self> {
        let code = code.split(['.', '@']).next()?.replace('_', "-");
        let is_alias = |language: &Self| {
            let starts =
                |alias: &str| code.get(..alias.len()).is_some_and(|start| start.eq_ignore_ascii_case(alias));
            language.words("system codes").any(starts)
        };
        let tongue = |code: &str| code.split('-').next().map(str::to_lowercase);
        (Self::all().find(|known| known.code().eq_ignore_ascii_case(&code))).or_else(|| {
            Self::all().filter(|known| tongue(known.code()) == tongue(&code)).find_or_first(is_alias)
        })
    }

    /// Works like `find`, and falls back to English.
    pub fn of(code: Option<&str>) -> Self {
        let exactly = |code| Self::all().find(|known| known.code() == code);
        (code.and_then(|code| exactly(code).or_else(|| Self::find(code))).or_else(|| exactly(ENGLISH)))
            .expect("the English file is compiled in")
    }

    /// Guesses the language of a short message from a greeting in it, or else from its script.
    pub fn of_text(text: &str) -> Option<Self> {
        let lower = text.to_lowercase();
        let has_word = |word: &str| match word.is_ascii() {
            true => lower.split(|c: char| !c.is_alphanumeric()).contains(&word),
            false => lower.contains(word),
        };
        let (scripts, names) = (CodePointMapData::<Script>::new(), PropertyNamesLong::<Script>::new());
        let used =
            text.chars().filter_map(|character| names.get(scripts.get(character))).unique().collect_vec();
        // Japanese shares the Han script with Chinese, so a language wins by having more of the scripts, or fewer others.
        let fit = |language: &Self| {
            let (found, others): (Vec<_>, Vec<_>) =
                language.words("scripts").partition(|script| used.contains(script));
            (found.len(), Reverse(others.len()))
        };
        let greeted = Self::all().find(|language| language.words("greetings").any(has_word));
        greeted.or_else(|| Self::all().max_by_key(fit).filter(|language| fit(language).0 > 0))
    }

    pub fn code(self) -> &'static str {
        self.0.code
    }

    /// Returns each of Discord's codes that this language serves.
    pub fn discord_codes(self) -> impl Iterator<Item = &'static str> {
        [self.code()].into_iter().chain(self.words("discord codes"))
    }

    /// Returns this language's words under one key of `locales/words/`.
    pub fn words(self, key: &'static str) -> impl Iterator<Item = &'static str> {
        words::under(key).filter(move |word| word.language == self.code()).map(|word| word.text)
    }

    /// Returns the ids of the English messages that this language lacks.
    pub fn missing_messages(self) -> impl Iterator<Item = &'static str> {
        Self::of(None).0.ids().filter(move |id| !self.0.has(id))
    }

    /// Formats a message. One that this language lacks is in English.
    pub fn say<'a>(
        self,
        key: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let arguments = FluentArgs::from_iter(arguments);
        let said = self.0.format(key, &arguments).or_else(|| Self::of(None).0.format(key, &arguments));
        debug_assert!(said.is_some(), "there is no message {key}");
        said.unwrap_or_else(|| key.to_owned())
    }

    /// Writes a number with this many decimal places, and with this language's decimal mark.
    pub fn decimal(self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &say!(self, "word-decimal-mark"))
    }

    pub fn date(self, day: Day) -> String {
        let [year, month, day] = ["%Y", "%m", "%d"].map(|part| day.date().strftime(part).to_string());
        say!(self, "word-date", year = year, month = month, day = day)
    }

    /// Puts a label before a value, with this language's colon between them.
    pub fn labelled(self, label: &str, value: &str) -> String {
        say!(self, "word-labelled", label = label, value = value)
    }

    /// The name of a level, a board, a period or a permission.
    pub fn name(self, of: impl Into<&'static str>) -> String {
        self.choice(of.into())
    }

    /// The label of one of a parameter's choices.
    pub fn choice(self, choice: &str) -> String {
        say!(self, &format!("name-{choice}"))
    }

    pub fn player(self, player: &Player) -> String {
        if player.name.is_empty() { say!(self, "word-nobody") } else { escape(&player.name) }
    }

    pub fn side(self, side: &Side) -> String {
        self.list(side.players.iter().map(|player| self.player(player)), 3)
    }

    pub fn points(self, count: i64) -> String {
        say!(self, "word-points", count = count)
    }

    pub fn hands(self, count: i64) -> String {
        say!(self, "word-hands", count = count)
    }

    pub fn days(self, count: i64) -> String {
        say!(self, "word-days", count = count)
    }

    /// Lists up to `most` items, and then says how many more there are.
    pub fn list(self, items: impl IntoIterator<Item = String>, most: usize) -> String {
        let mut items = items.into_iter().collect_vec();
        if items.len() > most {
            let more = say!(self, "word-more", count = items.len() - most);
            items.splice(most.., [more]);
        }
        items.join(&say!(self, "word-comma"))
    }

    pub fn time(self, time: Millis) -> String {
        let seconds = time as f64 / SECOND as f64;
        match time {
            ..10 => say!(self, "time-seconds", seconds = self.decimal(seconds, 3)),
            10..MINUTE => say!(self, "time-seconds", seconds = self.decimal((time / 10) as f64 / 100.0, 2)),
            MINUTE..HOUR if time % MINUTE < SECOND => {
                say!(self, "time-whole-minutes", minutes = time / MINUTE)
            }
            MINUTE..HOUR => {
                say!(self, "time-minutes", minutes = time / MINUTE, seconds = time % MINUTE / SECOND)
            }
            _ => say!(self, "time-hours", hours = time / HOUR, minutes = time % HOUR / MINUTE),
        }
    }
}

#[cfg(test)]
mod tests;
