//! Looks up time zones in the forms that people type: offsets, abbreviations, cities and countries.

use std::{collections::HashSet, sync::LazyLock};

use include_dir::{Dir, include_dir};
use itertools::{Itertools, iproduct};
use jiff::{
    Timestamp,
    fmt::temporal::DateTimeParser,
    tz::{self, Offset, TimeZone},
};
use unicode_normalization::UnicodeNormalization;

use crate::puzzle::words::{self, ENGLISH};

const MOST_SUGGESTIONS: usize = 25;
/// Only this many characters of the input are used, which limits the work for each keystroke. No name is nearly this
/// long.
const LONGEST_KEY: usize = 100;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales/zones");

static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let listed = words::lists_in(&FILES).sorted_by_key(|word| word.language != ENGLISH);
    let listed = listed.map(|word| Name::new(word.text, word.language, Zone::named(word.key))).collect_vec();
    // Names in `locales/zones/` override those in the IANA database, whose `EST` has no daylight saving.
    let taken: HashSet<_> = listed.iter().map(|name| name.key.clone()).collect();
    listed.into_iter().chain(iana_names().filter(|name| !taken.contains(&name.key))).collect()
});

/// The fixed offsets, each with its spellings: every half hour from UTC-12 to UTC+14, and the three offsets ending in
/// :45 that are in use. Whole hours come first.
static OFFSETS: LazyLock<Vec<(Zone, Vec<String>)>> = LazyLock::new(|| {
    let minutes = (-720..=840).step_by(30).chain([345, 525, 765]);
    let minutes = minutes.sorted_by_key(|minutes: &i32| (minutes % 60 != 0, minutes.abs(), *minutes < 0));
    minutes.map(|minutes| (Zone::fixed(minutes), offset_spellings(minutes))).collect()
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    name: String,
    pub rules: TimeZone,
}

/// One name for a zone, in one language.
struct Name {
    text: String,
    language: &'static str,
    /// The name as `name_key` normalises it. Typed text is compared with this.
    key: String,
    zone: Zone,
}

impl Zone {
    /// Returns the zone with a stored name, or UTC if the name is unknown. Unlike in `find`, `EST` has its IANA meaning
    /// here. So does `Etc/GMT+7`, which is seven hours behind UTC.
    pub fn named(stored: &str) -> Self {
        let offset = stored.strip_prefix("UTC").and_then(|it| DateTimeParser::new().parse_time_zone(it).ok());
        let rules = offset.or_else(|| TimeZone::get(stored).ok()).unwrap_or(TimeZone::UTC);
        // These zones are shown as offsets, because their IANA names would mislead. `EST` is an alias of
        // `America/Panama`, `MST` is an alias of `America/Phoenix`, and `Factory` is a placeholder for an unset zone.
        let placeless = ["EST", "MST", "Factory"].contains(&stored);
        match rules.primary_iana_name() {
            Some(name) if !placeless && name != "UTC" && !name.starts_with("Etc/") => {
                Self { name: name.to_owned(), rules }
            }
            _ => Self::fixed(rules.to_offset(Timestamp::UNIX_EPOCH).seconds() / 60),
        }
    }

    fn fixed(minutes: i32) -> Self {
        let sign = if minutes < 0 { '-' } else { '+' };
        let name = format!("UTC{sign}{:02}:{:02}", minutes.abs() / 60, minutes.abs() % 60);
        match Offset::from_seconds(minutes * 60) {
            Ok(offset) if minutes != 0 => Self { name, rules: offset.to_time_zone() },
            _ => Self { name: "UTC".to_owned(), rules: TimeZone::UTC },
        }
    }

    /// Returns the zone's name, which is both stored and shown to users.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Looks up what a user typed. Returns one zone if `typed` is clear, several if it is ambiguous, and none if it is
    /// unknown.
    pub fn find(typed: &str) -> Vec<Self> {
        let zones = Self::find_whole(typed);
        match (typed.trim().strip_prefix('(').and_then(|label| label.split_once(')')), typed.split_once(','))
        {
            _ if !zones.is_empty() => zones,
            // This arm reads Windows' labels, such as `(UTC-05:00) Eastern Time (US & Canada)`. The name is preferred,
            // because the offset knows nothing of daylight saving.
            (Some((offset, names)), _) => {
                let named = Self::find_whole(names.split([',', '(', '，']).next().unwrap_or_default());
                if named.is_empty() { Self::find_whole(offset) } else { named }
            }
            // Two letters after a comma are taken for a US state, as in `Boston, MA`. Only American zones match, so
            // that `Paris, TX` is not taken for France.
            (_, Some((city, state))) if state.trim().len() == 2 => {
                Self::find_whole(city).into_iter().filter(|zone| zone.name.starts_with("America/")).collect()
            }
            _ => zones,
        }
    }

    fn find_whole(typed: &str) -> Vec<Self> {
        let (offset, key) = (offset_key(typed), name_key(typed));
        let offsets = OFFSETS.iter().filter(|(_, spellings)| spellings.contains(&offset));
        let in_database = TimeZone::get(typed.trim()).ok();
        let readings = [
            offsets.map(|(zone, _)| zone).collect(),
            zones_named(&key).collect(),
            zones_named(without_ending(&key)).collect(),
            zones_matching_both_parts(without_ending(&key)),
        ];
        match readings.into_iter().find(|zones| !zones.is_empty()) {
            Some(zones) => zones.into_iter().unique_by(|zone| zone.name()).cloned().collect(),
            None => in_database.iter().filter_map(TimeZone::iana_name).map(Self::named).collect(),
        }
    }

    /// Returns suggestions for what has been typed so far, each with a label, and the best first. Names in
    /// `language` are preferred, and so are the zones that its file lists first.
    pub fn suggest(typed: &str, language: &str) -> Vec<(String, Self)> {
        let (offset, key, found) = (offset_key(typed), name_key(typed), Self::find(typed));
        let offsets = OFFSETS.iter().filter(|(_, spellings)| {
            !typed.trim().is_empty() && spellings.iter().any(|spelling| spelling.starts_with(&offset))
        });
        let offsets = offsets.map(|(zone, _)| (zone, None)).collect_vec();
        let own = NAMES
            .iter()
            .filter(|name| name.language == language)
            .map(|name| &name.zone)
            .dedup()
            .collect_vec();
        let names = NAMES
            .iter()
            // If the user typed only `+` or `-`, the key is empty and would match every name. Only offsets are
            // suggested then.
            .filter(|_| !key.is_empty() || offsets.is_empty())
            .filter_map(|name| Some((name.match_rank(&key)?, name)))
            .sorted_by_cached_key(|(match_rank, name)| {
                let own_place = own.iter().position(|zone| *zone == &name.zone).unwrap_or(usize::MAX);
                (*match_rank, name.language != language, own_place)
            })
            .map(|(_, name)| (&name.zone, Some(name)));
        names
            .chain(offsets)
            .chain(found.iter().map(|zone| (zone, None)))
            .unique_by(|(zone, _)| zone.name())
            .sorted_by_key(|(zone, _)| !found.contains(zone))
            .take(MOST_SUGGESTIONS)
            .map(|(zone, name)| (name.map_or(zone.name.clone(), Name::label), zone.clone()))
            .collect()
    }
}

impl Name {
    fn new(text: &str, language: &'static str, zone: Zone) -> Self {
        Self { text: text.to_owned(), language, key: name_key(text), zone }
    }

    /// Returns how well this name matches `typed`, or None if it does not match. Lower is better: 0 if the two are
    /// equal, 1 if the name starts with `typed`, 2 if the name contains `typed`, and 3 if `typed` contains the name.
    fn match_rank(&self, typed: &str) -> Option<usize> {
        // A short name such as `LA` occurs inside many words, so only longer names are looked for inside the input.
        let (key, mentioned) = (&self.key, self.key.len() > 3 && typed.contains(&self.key));
        [key == typed, key.starts_with(typed), key.contains(typed), mentioned].iter().position(|&is| is)
    }

    fn label(&self) -> String {
        if self.text == self.zone.name {
            self.text.clone()
        } else {
            format!("{} ({})", self.text, self.zone.name)
        }
    }
}

/// Returns two names for each place in the IANA database: its city, and its full name.
fn iana_names() -> impl Iterator<Item = Name> {
    let names = tz::db().available().map(|name| name.to_string()).sorted();
    let places = names.map(|name| (Zone::named(&name), name)).filter(|(zone, _)| zone.name.contains('/'));
    places.flat_map(|(zone, name)| {
        let city = name.rsplit('/').next().unwrap_or_default().replace('_', " ");
        [Name::new(&city, ENGLISH, zone.clone()), Name::new(&name, ENGLISH, zone)]
    })
}

fn zones_named(key: &str) -> impl Iterator<Item = &'static Zone> {
    NAMES.iter().filter(move |name| name.key == key).map(|name| &name.zone)
}

/// Returns the zones that match both parts of a two-part name, such as `Portland, Oregon` or `美国纽约`.
fn zones_matching_both_parts(key: &str) -> Vec<&'static Zone> {
    let halves = key.char_indices().map(|(at, _)| key.split_at(at));
    halves
        .flat_map(|(one, other)| zones_named(one).filter(|zone| zones_named(other).contains(zone)))
        .collect()
}

/// Strips the words that may follow a zone's name, as in `Pacific Standard Time`, in the order of their lists.
fn without_ending(key: &str) -> &str {
    words::under("after zones")
        .fold(key, |key, ending| key.strip_suffix(&name_key(ending.text)).unwrap_or(key))
}

/// Normalises a name for comparison, by removing its case, accents, spaces and punctuation.
fn name_key(name: &str) -> String {
    // Japanese voicing marks are no accents: they tell Bali (バリ) from Paris (パリ).
    let is_kept = |c: &char| c.is_alphanumeric() || matches!(c, '\u{3099}' | '\u{309a}');
    let letters = name.nfkd().flat_map(char::to_lowercase).filter(is_kept);
    // Unicode does not decompose these letters into a base letter and an accent.
    let plain = letters.map(|letter| match letter {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ı' => 'i',
        other => other,
    });
    plain.take(LONGEST_KEY).collect::<String>().replace("saint", "st")
}

/// Normalises a typed offset for comparison with `offset_spellings`, and removes a leading `UTC` or `GMT`.
fn offset_key(typed: &str) -> String {
    let kept = typed.nfkc().filter(|&c| !c.is_whitespace() && !"()".contains(c)).take(LONGEST_KEY);
    let key = kept.collect::<String>().to_lowercase().replace(['−', '‐', '‒', '–', '—'], "-");
    key.trim_start_matches("utc").trim_start_matches("gmt").replace(',', ".")
}

/// Returns the ways to write an offset. An offset and its opposite share the spellings that have no sign, so `UTC 8` is
/// ambiguous.
fn offset_spellings(minutes: i32) -> Vec<String> {
    let signs: &[_] = match minutes {
        ..0 => &["-", ""],
        0 => &["+", "-", "±", ""],
        1.. => &["+", ""],
    };
    let tails: &[_] = match minutes.abs() % 60 {
        0 => &["", ":00", "00", ".00", ".0"],
        30 => &[":30", "30", ".30", ".5", ".50"],
        _ => &[":45", "45", ".45", ".75"],
    };
    let hours = minutes.unsigned_abs() as usize / 60;
    iproduct!(signs, [1, 2], tails)
        .map(|(sign, width, tail)| format!("{sign}{hours:0width$}{tail}"))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_found(cases: &[(&str, &str)]) {
        for (spellings, zones) in cases {
            for typed in spellings.split('|') {
                assert_eq!(Zone::find(typed).iter().map(Zone::name).join(" "), *zones, "{typed}");
            }
        }
    }

    fn labels(typed: &str, language: &str) -> Vec<String> {
        Zone::suggest(typed, language).into_iter().map(|(label, _)| label).collect()
    }

    #[test]
    fn offsets_are_read_as_people_mean_them() {
        assert_found(&[
            ("UTC+8|gmt +08|+8:00|(UTC+08:00)|ＵＴＣ＋８|东八区|东8区", "UTC+08:00"),
            ("GMT+7|Etc/GMT-7", "UTC+07:00"),
            ("UTC−5|utc – 5|－０５：００|西五区", "UTC-05:00"),
            ("-04:30|-4.5", "UTC-04:30"),
            ("+0530|+530|utc +5.5|GMT+5,5|UTC+5.30", "UTC+05:30"),
            ("+5:45|+5.75", "UTC+05:45"),
            ("utc|GMT|GMT+0|-00:00|Etc/GMT|零时区", "UTC"),
            ("UTC 8", "UTC+08:00 UTC-08:00"),
            ("UTC+15|-13|+8:60|+5:50|+-8|东十三区", ""),
        ]);
    }

    #[test]
    fn places_and_abbreviations_are_found_however_they_are_spelled() {
        assert_found(&[
            ("EST|edt|E.S.T.|Eastern Standard Time|US/Eastern|美东时间", "America/New_York"),
            (" new york|New York City|纽约|美国纽约", "America/New_York"),
            ("Beijing|北京|北京时间|北京市|中国标准时间|asia/shanghai|Xi’an|China", "Asia/Shanghai"),
            ("delhi|Asia/Calcutta|Hyderabad, India", "Asia/Kolkata"),
            ("São Paulo|SAO-PAULO|sa\u{303}o paulo", "America/Sao_Paulo"),
            ("Saint Petersburg", "Europe/Moscow"),
            ("lodz|Łódź", "Europe/Warsaw"),
            ("Portland, Oregon", "America/Los_Angeles"),
            ("Mexico City", "America/Mexico_City"),
            ("ouagadougou", "Africa/Ouagadougou"),
            ("| |?|Mars|time|Paris, Texas|Etc/Unknown", ""),
        ]);
    }

    #[test]
    fn an_ambiguous_name_gives_its_choices() {
        assert_found(&[
            ("IST", "Asia/Kolkata Asia/Jerusalem Europe/Dublin"),
            ("cst", "America/Chicago Asia/Shanghai America/Havana"),
            ("Hyderabad", "Asia/Kolkata Asia/Karachi"),
        ]);
    }

    #[test]
    fn every_listed_zone_exists() {
        for zone in words::lists_in(&FILES).map(|word| word.key) {
            assert_eq!(Zone::named(zone).name(), zone);
        }
    }

    #[test]
    fn a_stored_iana_name_keeps_its_meaning() {
        assert_eq!(Zone::named("Etc/GMT+7").name(), "UTC-07:00");
        assert_eq!(Zone::named("EST").name(), "UTC-05:00");
        for stored in tz::db().available() {
            let (iana, zone) = (TimeZone::get(stored.as_str()).unwrap(), Zone::named(stored.as_str()));
            assert!(!zone.name().contains("GMT"), "{stored}");
            for moment in ["2027-01-15T00:00Z", "2027-07-15T00:00Z"].map(|it| it.parse().unwrap()) {
                assert_eq!(zone.rules.to_offset(moment), iana.to_offset(moment), "{stored}");
            }
        }
    }

    #[test]
    fn a_name_reads_back_as_its_zone() {
        let stored = tz::db().available().map(|name| Zone::named(name.as_str()));
        for zone in stored.chain(OFFSETS.iter().map(|(zone, _)| zone.clone())).unique_by(|it| it.name.clone())
        {
            assert_eq!(Zone::named(zone.name()), zone);
            assert_eq!(Zone::find(zone.name()), [zone]);
        }
    }

    #[test]
    fn the_best_suggestion_comes_first() {
        for (typed, language, label) in [
            ("", ENGLISH, "New York (America/New_York)"),
            ("", "zh-CN", "北京 (Asia/Shanghai)"),
            ("new y", ENGLISH, "New York (America/New_York)"),
            ("纽", "zh-CN", "纽约 (America/New_York)"),
            ("CST", "zh-CN", "CST (Asia/Shanghai)"),
            ("europe/ber", ENGLISH, "Europe/Berlin"),
            ("Boston, MA", ENGLISH, "Boston (America/New_York)"),
            ("GMT+7", ENGLISH, "UTC+07:00"),
            ("东八", "zh-CN", "东八区 (UTC+08:00)"),
            ("-", ENGLISH, "UTC"),
        ] {
            assert_eq!(labels(typed, language)[0], label, "{typed}");
        }
        assert_eq!(labels("utc+5", ENGLISH), ["UTC+05:00", "UTC+05:30", "UTC+05:45"]);
    }

    #[test]
    fn suggestions_are_few_short_and_never_etc() {
        assert_eq!(labels("a", ENGLISH).len(), MOST_SUGGESTIONS);
        for label in NAMES.iter().map(Name::label) {
            assert!(label.chars().count() < 100 && !label.contains("Etc/"), "{label}");
        }
    }
}
