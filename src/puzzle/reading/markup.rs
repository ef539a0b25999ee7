//! Removes mentions, links and Markdown from a message, and replaces look-alike characters with one standard
//! form.

use std::ops::RangeInclusive;

use unicode_normalization::char::decompose_compatible;

use super::{chinese, latex};
use crate::puzzle::digits;

/// `plain` puts these marks around a fraction that was written as one unit, so `¾` and `\frac34` become
/// `⟦3/4⟧`.
pub(super) const FRACTION_MARKS: [char; 2] = ['⟦', '⟧'];
/// `plain` puts this mark after a number that was in a circle or on a keycap emoji, such as `①`.
pub(super) const RING: char = '\u{20e3}';
/// The syllables of Korean.
const HANGUL: RangeInclusive<char> = '\u{ac00}'..='\u{d7a3}';
/// A placeholder word for a removed link or `@name`, so that the message still counts as containing prose.
const WORD: &str = " w ";
/// The longest `<…>` that Discord writes: an animated emoji with a 32-letter name.
const MAX_TAG_BYTES: usize = 64;

/// The text in lower case, with one spelling for each digit and sign.
pub(super) fn plain(text: &str) -> String {
    let text = without_struck_text(text);
    // A backslash may mean division, unless the text contains `\)`. Then it is LaTeX or a Markdown escape.
    let may_divide = !text.contains("\\)");
    let text = latex::shown(&text);
    let mut plain = String::with_capacity(text.len());
    let mut rest = &*text;
    while let Some(next) = rest.chars().next() {
        let may_start_link = next.is_ascii_graphic() && !plain.ends_with(|c: char| c.is_ascii_alphanumeric());
        let length = if let Some(length) = tag(rest) {
            plain.push_str(" , ");
            length
        } else if let Some(length) = may_start_link.then(|| link(rest).or_else(|| handle(rest))).flatten() {
            plain.push_str(WORD);
            length
        } else if next == '\\' && may_divide && is_between_operands(&plain, &rest[1..]) {
            // The spaces allow the slash to be read as a separator between two steps, too.
            plain.push_str(" / ");
            1
        } else {
            fold(next, &mut plain);
            next.len_utf8()
        };
        rest = &rest[length..];
    }
    plain
}

fn is_between_operands(before: &str, after: &str) -> bool {
    after.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit() || c == '(')
        && before.trim_end_matches(' ').ends_with(|c: char| c.is_ascii_digit() || c == ')')
}

/// Removes `~~struck-out~~` text, which the player has withdrawn.
fn without_struck_text(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, struck)) = rest.split_once("~~")
        && let Some((_, after)) = struck.split_once("~~")
    {
        kept.extend([before, " "]);
        rest = after;
    }
    kept + rest
}

/// The length of a leading mention, custom emoji, timestamp or command.
fn tag(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('<')?;
    let is_tag = ["@", "#", ":", "a:", "t:", "/"].iter().any(|start| inside.starts_with(start));
    let end = is_tag.then(|| inside.bytes().take(MAX_TAG_BYTES).position(|byte| byte == b'>'))??;
    Some(end + 2)
}

/// The length of a leading link, such as `https://…`, `www.…` or `example.com/…`.
fn link(text: &str) -> Option<usize> {
    let starts = |start: &str| text.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start));
    let name = text.bytes().take(32).take_while(u8::is_ascii_alphanumeric).count();
    let is_bare = name > 1 && {
        let after = text[name..].strip_prefix('.').unwrap_or_default();
        let domain = after.bytes().take(6).take_while(u8::is_ascii_lowercase).count();
        domain > 1 && after[domain..].starts_with('/')
    };
    (is_bare || ["http://", "https://", "www."].into_iter().any(starts))
        .then(|| text.find(|c: char| !c.is_ascii_graphic()).unwrap_or(text.len()))
}

/// The length of a leading `@name` or `#1`.
fn handle(text: &str) -> Option<usize> {
    let name = text.strip_prefix(['@', '#'])?;
    let length = name.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(name.len());
    let stands_alone = !name[length..].starts_with(['*', '+', '-', '/']);
    (length > 0 && stands_alone).then_some(length + 1)
}

/// Appends the standard form of a character to `plain`. For example, `✕` becomes `×`, and a suit symbol is
/// dropped.
fn fold(character: char, plain: &mut String) {
    let folded = match character {
        // Code, spoiler, italic and quotation marks, and the backslash that escapes Markdown.
        '`' | '|' | '_' | '"' | '\\' | '$' | '“' | '”' | '\t' | '\r' => " ",
        _ if character.is_ascii() => return plain.push(character.to_ascii_lowercase()),
        // Invisible characters, the selector of an emoji, and the suit of a card.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => "",
        '\u{feff}' | '\u{fe00}'..='\u{fe0f}' | '\u{300}'..='\u{36f}' | '♠'..='♧' => "",
        '×' | '✕' | '✖' | '✗' | '✘' | '╳' | '⨯' | '⨉' | '·' | '⋅' | '∙' | '•' | '・' | '∗' | '✱' | '✳'
        | '⁎' | '❌' | 'х' | 'Х' => "×",
        '∕' | '⁄' | '⟋' | '╱' => "/",
        '÷' | '➗' | '∶' => "÷",
        '−' | '‐'..='―' | '➖' | '─' | 'ー' | '˗' => "-",
        '➕' | '✚' => "+",
        '🟰' | '≈' | '═' => "=",
        'ˆ' | '↑' => "^",
        '❗' | '❕' => "!",
        '【' | '《' | '「' | '『' | '〔' | '〖' | '⟨' | '〈' | '❨' => "(",
        '】' | '》' | '」' | '』' | '〕' | '〗' | '⟩' | '〉' | '❩' => ")",
        '：' => ": ",
        '🔟' => "10",
        // Turkish is often typed without this letter, and its capital is a plain I.
        'ı' => "i",
        'π' => " pi ",
        // Superscripts and subscripts are kept. As plain digits they would join the number before them, and 2⁴
        // would become 24.
        '⁰' | '¹' | '²' | '³' | '⁴'..='⁾' | '₀'..='₉' => return plain.push(character),
        '¼'..='¾' | '⅐'..='⅞' => {
            plain.push(FRACTION_MARKS[0]);
            decompose_compatible(character, |part| fold(part, plain));
            return plain.push(FRACTION_MARKS[1]);
        }
        RING => {
            // Keycaps in a row are one number.
            if let Some((at, RING)) = plain.char_indices().nth_back(1) {
                plain.remove(at);
            }
            return plain.push(RING);
        }
        '❶'..='➓' => {
            return plain.push_str(&format!(" {}{RING} ", (character as u32 - '❶' as u32) % 10 + 1));
        }
        '①'..='⒛' => {
            plain.push(' ');
            decompose_compatible(character, |part| plain.push(part));
            plain.extend((character <= '⑳').then_some(RING));
            " "
        }
        '٫' => ".",
        // A phone's keyboard writes this apostrophe, as in the Turkish `7’den`.
        '’' => "'",
        // Chinese characters and Korean syllables have one form only.
        _ if chinese::CHARACTERS.contains(&character) || HANGUL.contains(&character) => {
            return plain.push(character);
        }
        // These characters only need to count as words. Decomposing them would be wasteful, since one ligature
        // can expand to 18 characters.
        '\u{3200}'..='\u{33ff}' | '\u{fb00}'..='\u{fdff}' => "w",
        _ => {
            return decompose_compatible(character, |part| match part == character {
                true => plain.extend(digits::to_ascii(part).to_lowercase()),
                false => fold(part, plain),
            });
        }
    };
    plain.push_str(folded);
}
