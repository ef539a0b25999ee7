//! Reads a time of day as people write it.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use crate::{game::Refusal, puzzle::chinese_number};

/// Words that may stand before or after a time, and the hours that each can mean. A word comes before any shorter word
/// that is part of it.
const PARTS_OF_THE_DAY: [(&str, RangeInclusive<u32>); 16] = [
    ("a.m", 0..=11),
    ("am", 0..=11),
    ("a", 0..=11),
    ("p.m", 12..=23),
    ("pm", 12..=23),
    ("p", 12..=23),
    ("凌晨", 0..=6),
    ("早上", 4..=11),
    ("早晨", 4..=11),
    ("早", 4..=11),
    ("上午", 5..=12),
    ("中午", 11..=14),
    ("下午", 12..=19),
    ("傍晚", 16..=20),
    // 晚上12点 is left out, because people disagree about which day it belongs to.
    ("晚上", 17..=23),
    ("晚", 17..=23),
];
const AFTER_THE_HOUR: [char; 7] = [':', '.', 'h', '点', '點', '时', '時'];

/// Returns the hour and the minute of a time such as `19:30`, `1930`, `7:30 PM`, `6p` or `晚上8点半`.
pub fn time_of_day(typed: &str) -> Result<(u8, u8), Refusal> {
    let plain = typed.nfkc().filter(|c| !c.is_whitespace()).collect::<String>().to_lowercase();
    let time = match plain.trim_end_matches('.') {
        "noon" => Some((12, 0)),
        "midnight" => Some((0, 0)),
        plain => with_part_of_the_day(plain),
    };
    time.filter(|&(hour, minute)| hour < 24 && minute < 60)
        .map(|(hour, minute)| (hour as u8, minute as u8))
        .ok_or_else(|| Refusal::UnknownTime(typed.to_owned()))
}

/// Writes an hour and a minute as in `09:30`.
pub fn clock_time((hour, minute): (u8, u8)) -> String {
    format!("{hour:02}:{minute:02}")
}

fn with_part_of_the_day(text: &str) -> Option<(u32, u32)> {
    let part = PARTS_OF_THE_DAY
        .iter()
        .find_map(|(word, hours)| Some((word, hours, text.strip_prefix(word).or(text.strip_suffix(word))?)));
    let Some((word, hours, rest)) = part else { return hour_and_minute(text) };
    let (hour, minute) = hour_and_minute(rest)?;
    let readings = match hour {
        ..=12 => [hour, (hour + 12) % 24],
        // Chinese puts its words before a 24-hour time too. English does not, so `13pm` is a slip.
        _ if word.is_ascii() => return None,
        _ => [hour, hour],
    };
    Some((readings.into_iter().find(|hour| hours.contains(hour))?, minute))
}

fn hour_and_minute(text: &str) -> Option<(u32, u32)> {
    let (first, rest) = number(text)?;
    let has_minutes_attached = text.bytes().take_while(u8::is_ascii_digit).count() > 2;
    if has_minutes_attached {
        return matches!(rest, "" | "h").then_some((first / 100, first % 100));
    }
    let minute = match if rest.is_empty() { rest } else { rest.strip_prefix(AFTER_THE_HOUR)? } {
        "" | "整" | "钟" | "鐘" => 0,
        "一刻" => 15,
        "半" => 30,
        "三刻" => 45,
        minutes => number(minutes).filter(|(_, rest)| matches!(*rest, "" | "分" | ":00"))?.0,
    };
    Some((first, minute))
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
        let times: [(_, &[&str]); 10] = [
            ((19, 30), &["19:30", "19.30", "1930", "19h30", "19:30:00", "19：30", "１９：３０", "19时30分"]),
            (
                (19, 30),
                &["7:30 PM", "7:30\u{202f}PM", "7.30pm", " 7:30 p.m. ", "730p", "晚上七点半", "晚上7:30"],
            ),
            ((9, 0), &["9", "09", "9h", "9am", "9a", "0900", "上午9点", "早九点整"]),
            ((18, 0), &["6p", "6 P.M.", "下午6點", "傍晚六点钟"]),
            ((20, 0), &["晚上8点", "晚上20点", "晚8点"]),
            ((8, 30), &["830", "0830", "8 30", "八点三十分"]),
            ((1, 30), &["130", "凌晨1点半"]),
            ((14, 5), &["下午两点零五分", "2:05pm"]),
            ((0, 0), &["0", "12am", "midnight", "凌晨12点"]),
            ((12, 0), &["12", "12pm", "Noon", "中午12点"]),
        ];
        for (time, ways) in times {
            ways.iter().for_each(|typed| assert_eq!(time_of_day(typed), Ok(time), "{typed}"));
        }
        for typed in
            ["", "25:00", "19:60", "soon", "13pm", "pm", "晚上12点", "上午3点", "19300", "99999999999"]
        {
            assert!(time_of_day(typed).is_err(), "{typed}");
        }
    }
}
