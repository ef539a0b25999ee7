//! Reads a `.env` as editors save it and people type it.

use std::{fs, io::ErrorKind, path::Path};

use anyhow::{Context, anyhow};

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub fn read(path: &Path) -> anyhow::Result<Vec<(String, String)>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound || path.is_dir() => Ok(Vec::new()),
        bytes => parse(&decode(&bytes.context("cannot read .env")?)),
    }
}

/// Notepad and PowerShell may save UTF-16, or UTF-8 with a byte-order mark.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}

fn parse(text: &str) -> anyhow::Result<Vec<(String, String)>> {
    let text = text.replace(['\u{feff}', '\u{200b}', '\u{1a}'], "").replace("\r\n", "\n").replace('\r', "\n");
    let lines =
        text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let (tidy, numbers): (String, Vec<usize>) = lines.map(|(line, number)| (tidy(line), number)).unzip();
    // dotenvy's own error would print the line, token and all.
    let unreadable =
        |number| anyhow!("line {number} of .env is not of the form NAME=value, as in DISCORD_TOKEN=abc");
    dotenvy::from_read_iter(tidy.as_bytes())
        .zip(numbers)
        .map(|(pair, number)| pair.or(Err(unreadable(number))))
        .collect()
}

/// The line as dotenvy wants it. It still expands `${NAME}`, but a password's `$` and a path's `\` stay.
fn tidy(line: &str) -> String {
    let Some((name, value)) = line.split_once(['=', '＝']) else { return "?\n".to_owned() };
    let name = name
        .trim()
        .trim_start_matches("export ")
        .trim_start_matches("set ")
        .trim()
        .to_uppercase()
        .replace(['"', '\'', '\\'], "?");
    let value = value.trim();
    let quoted =
        QUOTES.iter().find_map(|&(open, close)| Some(value.strip_prefix(open)?.rsplit_once(close)?.0));
    let comment =
        value.match_indices('#').find(|&(at, _)| at == 0 || value[..at].ends_with(char::is_whitespace));
    let value = quoted.unwrap_or(comment.map_or(value, |(at, _)| &value[..at]));
    let escaped =
        value.trim().replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\$").replace("\\${", "${");
    format!("{name}=\"{escaped}\"\n")
}

/// A value without the spaces and quotes around it, which Docker and `cmd` pass on as they are.
pub fn unquote(value: &str) -> &str {
    let value = value.trim();
    QUOTES
        .iter()
        .find_map(|&(open, close)| value.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(value)
        .trim()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(bytes: &[u8]) -> Vec<String> {
        parse(&decode(bytes)).unwrap().into_iter().map(|(name, value)| format!("{name}={value}")).collect()
    }

    #[test]
    fn every_way_of_saving_reads_like_the_clean_one() {
        let text = "\u{feff}# it's mine\r\n\r\n  a = Bot x.y \t# note\r\nexport B=“z”\r\nC='' # none";
        let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
        for bytes in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(values(&bytes), ["A=Bot x.y", "B=z", "C="]);
        }
    }

    #[test]
    fn passwords_and_paths_are_kept_whole() {
        assert_eq!(values(br#"A=pa$$w#o"r'd"#), [r#"A=pa$$w#o"r'd"#]);
        assert_eq!(values(br"A=sqlite://C:\new\make24.db"), [r"A=sqlite://C:\new\make24.db"]);
        assert_eq!(values(b"MAKE24_A=1\nB=x${MAKE24_A}"), ["MAKE24_A=1", "B=x1"]);
    }

    #[test]
    fn a_bad_line_is_named_but_not_shown() {
        let message = parse("A=1\n\nsecret.token\n").unwrap_err().to_string();
        assert!(message.starts_with("line 3 of .env") && !message.contains("secret"), "{message}");
    }
}
