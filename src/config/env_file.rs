//! Reads a `.env` as editors save it and people type it, and saves the token there.

use std::{
    fs,
    io::{ErrorKind, Write},
    path::Path,
};

use anyhow::{Context, anyhow, ensure};
use encoding_rs::UTF_8;
use tempfile::NamedTempFile;

const TOKEN: &str = "DISCORD_TOKEN";
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{1a}'];

/// Each line's name and value, or why it cannot be read.
pub fn read(path: &Path) -> Vec<anyhow::Result<(String, String)>> {
    contents(path).map_or_else(|error| vec![Err(error)], |bytes| parse(&UTF_8.decode(&bytes).0))
}

/// Sets the token and keeps the rest. The file is then its owner's alone, as it holds a secret.
pub fn save_token(path: &Path, token: &str) -> anyhow::Result<()> {
    let setting = format!("{TOKEN}={token}");
    let reads_back = matches!(parse(&setting).as_slice(), [Ok((_, value))] if value == token);
    ensure!(reads_back && !token.is_empty(), "that is not a token; copy it again from the Bot page");
    // A link must stay a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = contents(&path)?;
    // UTF-16 becomes UTF-8. Other bytes stay, or a comment in a Windows code page would be lost.
    let (text, encoding, _) = UTF_8.decode(&old);
    let new = with_token(if encoding == UTF_8 { &old } else { text.as_bytes() }, &setting);
    replace(&path, &new).context("cannot write .env")
}

fn contents(path: &Path) -> anyhow::Result<Vec<u8>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound || path.is_dir() => Ok(Vec::new()),
        bytes => bytes.context("cannot read .env"),
    }
}

fn replace(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// The setting goes on the token's own line if there is one, as other readers may take the first of two.
fn with_token(old: &[u8], setting: &str) -> Vec<u8> {
    let (mut new, mut placed) = (Vec::new(), false);
    for line in old.split_inclusive(|byte| b"\r\n".contains(byte)) {
        let text = UTF_8.decode(line).0.replace(INVISIBLE, "");
        if assignment(&text).is_some_and(|(name, _)| name == TOKEN) {
            let gap = if line.contains(&b'#') { " " } else { "" };
            new.extend(setting.bytes().chain(gap.bytes()));
            new.extend(line.iter().skip_while(|byte| !b"#\r\n".contains(byte)));
            placed = true;
        } else {
            new.extend(line);
        }
    }
    if !placed {
        let end = if old.contains(&b'\r') { "\r\n" } else { "\n" };
        let start = if old.is_empty() || old.ends_with(b"\n") { "" } else { end };
        new.extend(format!("{start}{setting}{end}").bytes());
    }
    new
}

fn parse(text: &str) -> Vec<anyhow::Result<(String, String)>> {
    let text = text.replace(INVISIBLE, "").replace("\r\n", "\n").replace('\r', "\n");
    let lines =
        text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let (tidy, numbers): (String, Vec<usize>) = lines.map(|(line, number)| (tidy(line), number)).unzip();
    // dotenvy's own error would print the line, token and all.
    let unreadable = |number| {
        anyhow!(
            "line {number} of .env is not of the form NAME=value, as in DISCORD_TOKEN=abc; \
             if it looks right, save the file as UTF-8"
        )
    };
    dotenvy::from_read_iter(tidy.as_bytes())
        .zip(numbers)
        .map(|(pair, number)| pair.or(Err(unreadable(number))))
        .collect()
}

/// The line as dotenvy wants it. It still expands `${NAME}`, but a password's `$` and a path's `\` stay.
fn tidy(line: &str) -> String {
    // A garbled path would open a new, empty database.
    let readable = assignment(line).filter(|(_, value)| !value.contains(char::REPLACEMENT_CHARACTER));
    let Some((name, value)) = readable else { return "?\n".to_owned() };
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\$").replace("\\${", "${");
    format!("{name}=\"{escaped}\"\n")
}

/// A line's name, and its value without quotes or comment.
fn assignment(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.split_once(['=', '＝'])?;
    let name = name.trim().trim_start_matches("export ").trim_start_matches("set ").trim();
    let value = value.trim();
    let comment =
        value.match_indices('#').find(|&(at, _)| at == 0 || value[..at].ends_with(char::is_whitespace));
    let value = quoted(value).unwrap_or(comment.map_or(value, |(at, _)| &value[..at]));
    Some((name.to_uppercase().replace(['"', '\'', '\\'], "?"), value.trim()))
}

/// Both a value and its comment may hold quotes, so it ends at the first one before a comment, or the last.
fn quoted(value: &str) -> Option<&str> {
    let (rest, close) = QUOTES.iter().find_map(|&(open, close)| Some((value.strip_prefix(open)?, close)))?;
    let before_comment = rest.match_indices(close).find_map(|(at, quote)| {
        let after = rest[at + quote.len()..].trim_start();
        ["#", ";", "//"].iter().any(|mark| after.starts_with(mark)).then_some(at)
    });
    Some(&rest[..before_comment.or(rest.rfind(close))?])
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

    fn file(bytes: &[u8]) -> tempfile::TempPath {
        let path = NamedTempFile::new().unwrap().into_temp_path();
        fs::write(&path, bytes).unwrap();
        path
    }

    fn values(bytes: &[u8]) -> Vec<String> {
        read(&file(bytes))
            .into_iter()
            .map(Result::unwrap)
            .map(|(name, value)| format!("{name}={value}"))
            .collect()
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
        let message = parse("A=1\n\nsecret.token\n").remove(1).unwrap_err().to_string();
        assert!(message.starts_with("line 3 of .env") && !message.contains("secret"), "{message}");
    }

    #[test]
    fn a_comment_never_joins_a_quoted_value() {
        for (typed, value) in [
            (r#""abc" # the "old" one"#, "abc"),
            (r##""abc"#was "xyz" # or "so""##, "abc"),
            (r#""abc" ; the "old" one"#, "abc"),
            ("'abc' # it's new", "abc"),
            ("“abc” # the “old” one", "abc"),
            (r#""" # was "abc""#, ""),
            (r#"abc # the "old" one"#, "abc"),
            (r#""a # b" # "c""#, "a # b"),
            (r#""a"b" # "c""#, r#"a"b"#),
            ("'it's'", "it's"),
            (r#""C:\data\" # "c""#, r"C:\data\"),
        ] {
            assert_eq!(values(format!("A={typed}").as_bytes()), [format!("A={value}")], "{typed}");
        }
    }

    #[test]
    fn a_windows_code_page_may_garble_a_comment_but_not_a_value() {
        assert_eq!(values(b"# caf\xe9\nA=1 # caf\xe9"), ["A=1"]);
        let message = read(&file(b"A=1\nB=caf\xe9.db")).remove(1).unwrap_err().to_string();
        assert!(message.starts_with("line 2 of .env") && message.contains("UTF-8"), "{message}");
    }

    #[test]
    fn saving_the_token_keeps_the_rest() {
        let utf16: Vec<_> = "\u{feff}A=é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let cases: [(&[u8], &[u8]); 6] = [
            (b"A=1", b"A=1\nDISCORD_TOKEN=a.b\n"),
            (b"# mine\r\nDISCORD_TOKEN=\r\nA=1\r\n", b"# mine\r\nDISCORD_TOKEN=a.b\r\nA=1\r\n"),
            (b"\xef\xbb\xbfexport discord_token = 'old' # note", b"DISCORD_TOKEN=a.b # note"),
            (b"# DISCORD_TOKEN=old\n", b"# DISCORD_TOKEN=old\nDISCORD_TOKEN=a.b\n"),
            (b"# caf\xe9\nDISCORD_TOKEN=\n", b"# caf\xe9\nDISCORD_TOKEN=a.b\n"),
            (&utf16, "A=é\r\nDISCORD_TOKEN=a.b\r\n".as_bytes()),
        ];
        for (old, new) in cases {
            let path = file(old);
            save_token(&path, "a.b").unwrap();
            assert_eq!(fs::read(&path).unwrap(), new, "{}", old.escape_ascii());
        }
    }

    #[test]
    fn a_token_that_would_not_read_back_is_not_saved() {
        let path = file(b"A=1");
        for token in ["", "a\nB=2", "a #b"] {
            assert!(save_token(&path, token).is_err(), "{token}");
        }
        assert_eq!(fs::read(&path).unwrap(), b"A=1");
    }

    #[cfg(unix)]
    #[test]
    fn a_new_file_is_private_and_a_link_is_followed() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [path, link] = [".env", "link"].map(|name| folder.path().join(name));
        save_token(&path, "old").unwrap();
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
        symlink(&path, &link).unwrap();
        save_token(&link, "new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"DISCORD_TOKEN=new\n");
    }
}
