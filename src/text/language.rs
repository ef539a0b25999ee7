//! Loads the Fluent files, and formats the names, lists and times that many messages share.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use itertools::Itertools;

use super::escape;
use crate::game::{HOUR, MINUTE, Millis, Player, SECOND, Side};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| FILES.files().filter_map(Locale::load).collect());
const DEFAULT: &str = "en-US";

struct Locale {
    code: &'static str,
    bundle: FluentBundle<FluentResource>,
}

#[derive(Clone, Copy)]
pub struct Language(&'static Locale);

impl Locale {
    fn load(file: &'static include_dir::File) -> Option<Self> {
        let code = file.path().to_str()?.strip_suffix(".ftl")?;
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().ok()?]);
        // Fluent's Unicode isolation marks are switched off, because they would end up inside Discord's timestamps and
        // in answers that players copy.
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(file.contents_utf8()?.to_owned()).ok()?).ok()?;
        Some(Self { code, bundle })
    }
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        LOCALES.iter().map(Self)
    }

    /// The closest language to a code such as `zh-CN`, `en-GB` or `zh_CN.UTF-8`, or else English.
    pub fn of(code: Option<&str>) -> Self {
        let tongue = |code: &str| code.split(['-', '_', '.']).next().map(str::to_owned);
        let code = code.unwrap_or(DEFAULT);
        Self::all()
            .find(|known| known.code() == code)
            .or_else(|| Self::all().find(|known| tongue(known.code()) == tongue(code)))
            .or_else(|| Self::all().find(|known| known.code() == DEFAULT))
            .expect("the English file is compiled in")
    }

    pub fn code(self) -> &'static str {
        self.0.code
    }

    pub fn say<'a>(
        self,
        key: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let (bundle, arguments, mut errors) = (&self.0.bundle, FluentArgs::from_iter(arguments), Vec::new());
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let said =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned());
        debug_assert!(said.is_some() && errors.is_empty(), "{key} in {}: {errors:?}", self.code());
        said.unwrap_or_else(|| key.to_owned())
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
            ..10 => say!(self, "time-seconds", seconds = format!("{seconds:.3}")),
            10..MINUTE => say!(self, "time-seconds", seconds = format!("{:.2}", (time / 10) as f64 / 100.0)),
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
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use strum::VariantArray;

    use super::*;
    use crate::{
        audience::Permission,
        game::{Board, MatchKind, Period, Preset, SeasonLength, Setting, Settings, Weekday},
        picture::Paper,
        puzzle::{Level, Pattern},
    };

    /// Each message's id and source.
    fn messages(code: &str) -> Vec<(&'static str, String)> {
        let file = FILES.get_file(format!("{code}.ftl")).unwrap().contents_utf8().unwrap();
        let mut messages: Vec<(&str, String)> = Vec::new();
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            match line.split_once(" =").filter(|_| !line.starts_with(' ')) {
                Some((id, source)) => messages.push((id, source.to_owned())),
                None => messages.last_mut().into_iter().for_each(|(_, source)| source.push_str(line)),
            }
        }
        messages
    }

    fn variables(source: &str) -> BTreeSet<&str> {
        source
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next())
            .collect()
    }

    fn all<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
        T::VARIANTS.iter().map(|&variant| variant.into()).collect()
    }

    /// Returns the keys of the messages that a setting needs.
    fn keys_of(setting @ &Setting { name, has_subcommand, .. }: &Setting) -> Vec<String> {
        let with_no_solo_cap = Settings { solo_points: Some(0), ..Settings::default() };
        let keys = [
            Some(format!("setting-{name}")),
            Some(format!("config-{name}")),
            setting.is_off(&with_no_solo_cap).then(|| format!("config-{name}-off")),
            has_subcommand.then(|| format!("command-config-{name}")),
        ];
        // The panel edits a setting that has lists through those alone.
        let parts = (setting.parameters)()
            .into_iter()
            .filter(|_| setting.options().len() == (setting.parameters)().len());
        keys.into_iter().flatten().chain(parts.map(|part| format!("part-{}", part.name))).collect()
    }

    fn source_code(path: &Path) -> String {
        if path.is_dir() {
            return fs::read_dir(path).unwrap().map(|entry| source_code(&entry.unwrap().path())).collect();
        }
        fs::read_to_string(path).unwrap().split("#[cfg(test)]").next().unwrap().to_owned()
    }

    #[test]
    fn every_file_loads_and_has_the_english_messages() {
        assert_eq!(Language::all().count(), FILES.files().count());
        let english = messages(DEFAULT);
        for language in Language::all() {
            let own = messages(language.code());
            let ids = |messages: &[(&'static str, String)]| messages.iter().map(|(id, _)| *id).collect_vec();
            assert_eq!(ids(&own), ids(&english), "{}", language.code());
            for ((id, source), (_, original)) in own.iter().zip(&english) {
                // A translation may leave out `count` and `article`, which English needs for its plurals and articles.
                let needed = &variables(original) - &BTreeSet::from(["count", "article"]);
                let used = variables(source);
                assert!(
                    used.is_subset(&variables(original)) && used.is_superset(&needed),
                    "{id} in {}",
                    language.code()
                );
            }
        }
    }

    #[test]
    fn no_message_is_missing_or_unused() {
        let defined: BTreeSet<String> = messages(DEFAULT).iter().map(|(id, _)| (*id).to_owned()).collect();
        let groups: BTreeSet<_> = defined.iter().filter_map(|id| Some(id.split_once('-')?.0)).collect();
        let code = source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let literals = code.split('"').filter(|text| {
            text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
                && text.split_once('-').is_some_and(|(group, _)| groups.contains(group))
        });
        let words = [
            vec!["any", "manual"],
            all::<MatchKind>(),
            all::<Preset>(),
            all::<SeasonLength>(),
            all::<Weekday>(),
            all::<Paper>(),
        ]
        .concat();
        let names =
            [all::<Level>(), all::<Permission>(), all::<Board>(), all::<Period>(), all::<Pattern>(), words]
                .concat()
                .into_iter();
        let used: BTreeSet<String> = literals
            .map(str::to_owned)
            .chain(names.map(|name: &str| format!("name-{name}")))
            .chain(Setting::all().flat_map(keys_of))
            .collect();
        assert_eq!(used.symmetric_difference(&defined).collect_vec(), Vec::<&String>::new());
    }

    #[test]
    fn a_code_finds_its_closest_language() {
        for (code, found) in
            [("en-GB", "en-US"), ("zh-TW", "zh-CN"), ("zh_CN.UTF-8", "zh-CN"), ("tlh", "en-US")]
        {
            assert_eq!(Language::of(Some(code)).code(), found);
        }
    }

    #[test]
    fn times_never_round_up_to_the_next_unit() {
        let times = [4, 120, 59_999, 60_000, 61_000, 3_660_000].map(|time| Language::of(None).time(time));
        assert_eq!(times, ["0.004 s", "0.12 s", "59.99 s", "1 min", "1 min 1 s", "1 h 1 min"]);
    }
}
