//! Reads a time of day as people write it.

use std::{cmp::Reverse, ops::RangeInclusive};

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::{
    game::Refusal,
    puzzle::{
        chinese_number, digits,
        words::{self, Word},
    },
};

/// Returns the hour and the minute of a time such as `19:30`, `1930`, `7:30 PM`, `um 20 Uhr` or `晚上8点半`.
pub fn time_of_day(typed: &str) -> Result<(u8, u8), Refusal> {
    let whole = plain(typed);
    let read = |text: &str| match numbered("hour").find(|(word, _)| plain(word.text) == text) {
        Some((_, hours)) => Some((*hours.start(), 0)),
        None => hour_and_minute(text).or_else(|| with_part_of_the_day(text)),
    };
    let mut without_opening =
        words::under("before hours").filter_map(|word| whole.strip_prefix(&plain(word.text)));
    let time = without_opening.find_map(|rest| read(rest.trim_start_matches('.'))).or_else(|| read(&whole));
    time.filter(|&(hour, minute)| hour < 24 && minute < 60)
        .map(|(hour, minute)| (hour as u8, minute as u8))
        .ok_or_else(|| Refusal::UnknownTime(typed.to_owned()))
}

/// Writes an hour and a minute as in `09:30`.
pub fn clock_time((hour, minute): (u8, u8)) -> String {
    format!("{hour:02}:{minute:02}")
}

fn plain(text: &str) -> String {
    let kept = text.nfkc().filter(|c| !c.is_whitespace()).map(digits::to_ascii);
    kept.collect::<String>().to_lowercase().trim_end_matches('.').to_owned()
}

/// Returns the words under keys such as `hours 12 to 23` or `minute 30`, with those numbers. The longest word is first.
fn numbered(name: &str) -> impl Iterator<Item = (Word, RangeInclusive<u32>)> {
    let found = words::all().filter_map(|word| {
        let numbers = word.key.strip_prefix(name)?.strip_prefix(' ')?;
        let (first, last) = numbers.split_once(" to ").unwrap_or((numbers, numbers));
        Some((word, first.parse().ok()?..=last.parse().ok()?))
    });
    found.sorted_by_key(|(word, _)| Reverse(word.text.len()))
}

/// Reads a time with a word before or after it that says which part of the day is meant.
fn with_part_of_the_day(text: &str) -> Option<(u32, u32)> {
    numbered("hours").find_map(|(word, hours)| {
        let plain = plain(word.text);
        let (hour, minute) = hour_and_minute(text.strip_prefix(&plain).or(text.strip_suffix(&plain))?)?;
        let readings = match hour {
            ..=12 => [hour, (hour + 12) % 24],
            // Most languages put their words beside a 24-hour time too, but `13pm` is a slip.
            _ if word.language == words::ENGLISH => return None,
            _ => [hour, hour],
        };
        Some((readings.into_iter().find(|hour| hours.contains(hour))?, minute))
    })
}

fn hour_and_minute(text: &str) -> Option<(u32, u32)> {
    let is_under =
        |key, rest: &str| rest.is_empty() || words::under(key).any(|word| plain(word.text) == rest);
    let (first, rest) = number(text)?;
    let has_minutes_attached = text.bytes().take_while(u8::is_ascii_digit).count() > 2;
    if has_minutes_attached {
        return is_under("after hours", rest).then_some((first / 100, first % 100));
    } else if let Some(minutes) = rest.strip_prefix([':', '.']) {
        let (minute, rest) = number(minutes)?;
        let rest = rest.trim_start_matches(":00");
        // The `p` of `7:30p` means pm, although Vietnamese has it for minutes.
        let is_part_of_the_day = numbered("hours").any(|(word, _)| plain(word.text) == rest);
        let is_ending =
            is_under("after hours", rest) || is_under("after minutes", rest) && !is_part_of_the_day;
        return is_ending.then_some((first, minute));
    }
    let after_a_word = words::under("after hours").filter_map(|word| rest.strip_prefix(&plain(word.text)));
    let minute = after_a_word.chain([rest]).find_map(|minutes| {
        let named = numbered("minute")
            .find(|(word, _)| plain(word.text) == minutes)
            .map(|(_, minute)| *minute.start());
        let counted =
            || number(minutes).filter(|(_, rest)| is_under("after minutes", rest)).map(|(minute, _)| minute);
        minutes.is_empty().then_some(0).or(named).or_else(counted)
    });
    Some((first, minute?))
}

/// Splits the number at the start of `text` from the rest.
fn number(text: &str) -> Option<(u32, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let (value, length) = chinese_number(text).or_else(|| Some((text[..digits].parse().ok()?, digits)))?;
    Some((value, &text[length..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_as_people_write_it() {
        let times: [(_, &[&str]); 11] = [
            ((19, 30), &["19:30", "19.30", "1930", "19h30", "19:30:00", "19：30", "１９：３０", "19时30分"]),
            (
                (19, 30),
                &["7:30 PM", "7:30\u{202f}PM", "7.30pm", " 7:30 p.m. ", "730p", "晚上七点半", "晚上7:30"],
            ),
            ((19, 30), &["7:30p", "19:30分", "晚上7:30分"]),
            ((9, 0), &["9", "09", "9h", "9am", "9a", "0900", "上午9点", "早九点整"]),
            ((18, 0), &["6p", "6 P.M.", "下午6點", "傍晚六点钟"]),
            (
                (20, 0),
                &[
                    "晚上8点",
                    "晚上20点",
                    "晚8点",
                    "下午8:00",
                    "um 20 Uhr",
                    "a las 20",
                    "jam 8 malam",
                    "godz. 20:00",
                    "в 8 вечера",
                    "오후 8시",
                    "午後8時",
                    "๒๐.๐๐ น.",
                ],
            ),
            ((8, 30), &["830", "0830", "8 30", "八点三十分", "8h30p"]),
            ((1, 30), &["130", "凌晨1点半"]),
            ((14, 5), &["下午两点零五分", "2:05pm"]),
            ((0, 0), &["0", "12am", "midnight", "凌晨12点"]),
            ((12, 0), &["12", "12pm", "Noon", "中午12点"]),
        ];
        for (time, ways) in times {
            ways.iter().for_each(|typed| assert_eq!(time_of_day(typed), Ok(time), "{typed}"));
        }
        for typed in
            ["", "25:00", "19:60", "soon", "13pm", "pm", "晚上12点", "中午5点", "19300", "99999999999"]
        {
            assert!(time_of_day(typed).is_err(), "{typed}");
        }
    }
}
