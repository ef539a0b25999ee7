//! Writes Discord's Markdown, and escapes users' text so that it is never read as Markdown.

use itertools::Itertools;

use crate::game::{ChannelId, Millis, SECOND};

/// The longest message that Discord allows. The bot counts UTF-16 units, which never gives less than Discord's own
/// count.
pub const MESSAGE_LIMIT: usize = 2000;
/// The most characters of a user's text that the bot repeats. It is longer than any name on Discord.
const ECHO_LIMIT: usize = 40;
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// Escapes a user's text, so that it appears as it was typed, on one line, and cannot become Markdown, a link or a
/// mention.
pub fn escape(text: &str) -> String {
    let is_bidi_control = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let one_line = |c: char| if c.is_control() || c.is_whitespace() { ' ' } else { c };
    let mut escaped = String::new();
    for c in text.trim().chars().filter(|c| !is_bidi_control(c)).map(one_line).take(ECHO_LIMIT) {
        if "\\*_~`|<>[]()#-".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        // A backslash does not stop `@everyone`, `https://` or `discord.gg/`.
        if "@:.<".contains(c) {
            escaped.push(ZERO_WIDTH_SPACE);
        }
    }
    // Right-to-left text is wrapped in isolation marks, because it would otherwise reorder the rank and the points
    // around it.
    if escaped.contains(is_right_to_left) { format!("\u{2068}{escaped}\u{2069}") } else { escaped }
}

/// Returns true for a character in one of Unicode's blocks for right-to-left scripts, and for the right-to-left mark.
pub(super) fn is_right_to_left(c: char) -> bool {
    matches!(u32::from(c), 0x590..=0x8ff | 0x200f | 0xfb1d..=0xfdff | 0xfe70..=0xfefe | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

/// Returns a timestamp that each reader's client shows as a live relative time, such as "in 2 minutes".
pub fn relative_time(at: Millis) -> String {
    format!("<t:{}:R>", at / SECOND)
}

pub(super) fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

pub(super) fn small(text: &str) -> String {
    text.lines().map(|line| format!("-# {line}")).join("\n")
}

pub(super) fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().join(" · ")
}

pub(super) fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().filter(|line| !line.is_empty()).join("\n")
}

/// Returns the text with lists of `most` items, or with shorter lists if it then fits in one message.
pub(super) fn shortened(most: usize, with_lists_of: impl Fn(usize) -> String) -> String {
    let mut texts = (1..=most).rev().map(&with_lists_of);
    texts.find(|text| text.encode_utf16().count() <= MESSAGE_LIMIT).unwrap_or_else(|| with_lists_of(1))
}

/// Splits a text between its lines into as few messages as hold it.
pub(super) fn pages(text: &str) -> Vec<String> {
    let length = |text: &str| text.encode_utf16().count();
    let join = |page: String, line: String| {
        if length(&page) + length(&line) < MESSAGE_LIMIT {
            Ok(format!("{page}\n{line}"))
        } else {
            Err((page, line))
        }
    };
    text.lines().map(str::to_owned).coalesce(join).filter(|page| !page.trim().is_empty()).collect()
}

/// Formats a rank as a medal, or as a number in code style. Markdown would take a plain number for a list item, and
/// renumber it.
pub(super) fn rank(rank: i64) -> String {
    match rank {
        1 => "🥇".into(),
        2 => "🥈".into(),
        3 => "🥉".into(),
        _ => format!("`#{rank}`"),
    }
}

/// Like `rank`, but a score of nothing gets no medal.
pub(super) fn rank_for(place: i64, score: i64) -> String {
    if score > 0 { rank(place) } else { format!("`#{place}`") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        for (name, shown) in [
            ("@everyone", "@¦everyone"),
            ("<@123>", r"\<¦@¦123\>"),
            ("**b**_i_||s||", r"\*\*b\*\*\_i\_\|\|s\|\|"),
            ("[x](https://a.b)", r"\[x\]\(https:¦//a.¦b\)"),
            ("a\n# b\u{202e}", r"a \# b"),
            ("שרה 2", "\u{2068}שרה 2\u{2069}"),
            ("\u{2069}علي", "\u{2068}علي\u{2069}"),
            ("小明 O'Neil", "小明 O'Neil"),
        ] {
            assert_eq!(escape(name).replace(ZERO_WIDTH_SPACE, "¦"), shown);
        }
    }
}
