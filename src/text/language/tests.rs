//! Checks every language's messages against the English ones, and against Discord's limits.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use strum::VariantArray;

use super::*;
use crate::{
    audience::Permission,
    game::{Board, MatchKind, Period, Preset, SeasonLength, Setting, Settings, Weekday},
    picture::Paper,
    puzzle::{Level, Pattern},
    text::MESSAGE_LIMIT,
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
    source.split('$').skip(1).filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next()).collect()
}

fn all<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(|&variant| variant.into()).collect()
}

/// Returns the keys of the messages that a setting needs.
fn keys_of(setting @ &Setting { name, has_subcommand, .. }: &Setting) -> Vec<String> {
    let with_no_solo_cap = Settings { solo_points: Some(0), ..Settings::default() };
    let keys = [
        Some(format!("setting-{name}")),
        Some(format!("about-{name}")),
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
    } else if path.ends_with("tests.rs") {
        return String::new();
    }
    fs::read_to_string(path).unwrap().split("#[cfg(test)]").next().unwrap().to_owned()
}

#[test]
fn english_and_simplified_chinese_are_complete() {
    for code in [ENGLISH, "zh-CN"] {
        assert_eq!(Language::of(Some(code)).missing_messages().collect_vec(), [""; 0], "{code}");
    }
}

#[test]
fn every_translation_parses_and_has_the_variables_of_its_english_message() {
    let english: BTreeMap<_, _> = messages(ENGLISH).into_iter().collect();
    for language in Language::all() {
        let (code, own) = (language.code(), messages(language.code()));
        assert!(
            own.iter().map(|(id, _)| id).all_unique() && language.words("add").next().is_some(),
            "{code}"
        );
        for (id, source) in own {
            let original =
                variables(english.get(id).unwrap_or_else(|| panic!("{id} in {code} is not in English")));
            // A translation may leave out `count` and `article`, which English needs for its plurals and articles.
            let (used, needed) = (variables(&source), &original - &BTreeSet::from(["count", "article"]));
            assert!(
                used.is_subset(&original) && used.is_superset(&needed),
                "the variables of {id} in {code}"
            );
            assert!(language.0.has(id), "{id} in {code} has a slip in its syntax");
        }
    }
}

#[test]
fn a_message_that_a_language_lacks_is_listed_and_said_in_english() {
    let file = "button-join = { oops\r\n# A comment.\r\nbutton-hint=Tipp\r\n";
    let german = Language(Box::leak(Catalogue::new("de", file).unwrap().into()));
    assert_eq!(
        [say!(german, "button-hint"), say!(german, "button-join"), german.hands(1)],
        ["Tipp", "Join", "1 hand"]
    );
    assert!(
        german.missing_messages().contains(&"button-join")
            && !german.missing_messages().contains(&"button-hint")
    );
}

#[test]
fn labels_and_titles_fit_with_the_longest_values() {
    let limits = [
        ("button-", 80),
        ("lobby-team", 80),
        ("menu-", 150),
        ("form-title", 45),
        ("form-label", 45),
        ("form-", 100),
        ("part-only", 150),
        ("part-except", 150),
        ("part-", 38),
        ("setting-", 45),
        ("name-", 60),
        ("command-", 100),
        ("option-", 100),
        ("sheet-", 31),
        ("crown-reason-", 512),
        ("", MESSAGE_LIMIT),
    ];
    for (language, (id, source)) in Language::all().cartesian_product(messages(ENGLISH)) {
        let longest = |name| match name {
            "hand" if id == "form-title" => "100 100 100 100 100 100".into(),
            "target" | "min" | "max" | "count" | "number" => FluentValue::from(1000),
            _ => "x".repeat(60).into(),
        };
        let text = language.say(id, variables(&source).into_iter().map(|name| (name, longest(name))));
        let (_, limit) = limits.iter().find(|(start, _)| id.starts_with(start)).unwrap();
        assert!((1..=*limit).contains(&text.encode_utf16().count()), "{id} in {}: {text}", language.code());
    }
}

#[test]
fn plurals_decimal_marks_and_dates_follow_the_language() {
    let [russian, polish, french] = ["ru", "pl", "fr"].map(|code| Language::of(Some(code)));
    assert_eq!([1, 3, 5, 21].map(|count| russian.days(count)), ["1 день", "3 дня", "5 дней", "21 день"]);
    assert_eq!(
        [1, 3, 5, 22].map(|count| polish.points(count)),
        ["1 punkt", "3 punkty", "5 punktów", "22 punkty"]
    );
    assert!(french.days(0).ends_with("jour") && french.time(1250).starts_with("1,25"));
    let dates = [Language::of(None), russian, french].map(|language| language.date(crate::game::Day(20537)));
    assert_eq!(dates, ["2026-03-25", "25.03.2026", "25/03/2026"]);
}

#[test]
fn a_short_message_gives_its_language_away() {
    for (text, code) in [
        ("你好", Some("zh-CN")),
        ("哈囉", Some("zh-TW")),
        ("遊び方は？", Some("ja")),
        ("어떻게 해요", Some("ko")),
        ("เล่นยังไง", Some("th")),
        ("как играть", Some("ru")),
        ("Привіт!", Some("uk")),
        ("<@900> ¡Hola!", Some("es-ES")),
        ("hello, scholars", None),
    ] {
        assert_eq!(Language::of_text(text).map(Language::code), code, "{text}");
    }
}

#[test]
fn no_message_is_missing_or_unused() {
    let defined: BTreeSet<String> = messages(ENGLISH).iter().map(|(id, _)| (*id).to_owned()).collect();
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
    for (code, found) in [
        ("en-GB", "en-US"),
        ("zh_TW.UTF-8", "zh-TW"),
        ("zh_HK", "zh-TW"),
        ("zh-Hant-TW", "zh-TW"),
        ("zh", "zh-CN"),
        ("zh_SG", "zh-CN"),
        ("es-419", "es-ES"),
        ("pt_PT", "pt-BR"),
        ("de_AT@euro", "de"),
        ("tlh", "en-US"),
    ] {
        assert_eq!(Language::of(Some(code)).code(), found);
    }
}

#[test]
fn times_never_round_up_to_the_next_unit() {
    let times = [4, 120, 59_999, 60_000, 61_000, 3_660_000].map(|time| Language::of(None).time(time));
    assert_eq!(times, ["0.004 s", "0.12 s", "59.99 s", "1 min", "1 min 1 s", "1 h 1 min"]);
}
