//! Reads a `.env` file, allowing for the ways in which editors save it and people type it, and saves the token in it.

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

/// Returns the name and value that each line sets, or an error for a line that cannot be read.
pub fn read(path: &Path) -> Vec<anyhow::Result<(String, String)>> {
    contents(path).map_or_else(|error| vec![Err(error)], |bytes| parse(&UTF_8.decode(&bytes).0))
}

/// Writes the token into the file and keeps its other lines. Afterwards only the file's owner can read it, because it
/// holds a secret.
pub fn save_token(path: &Path, token: &str) -> anyhow::Result<()> {
    let setting = format!("{TOKEN}={token}");
    let reads_back = matches!(parse(&setting).as_slice(), [Ok((_, value))] if value == token);
    ensure!(reads_back && !token.is_empty(), "that is not a token; copy it again from the Bot page");
    // If the path is a symbolic link, replace the file that it points to, so that the link survives.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = contents(&path)?;
    // A UTF-16 file is converted to UTF-8. Any other file keeps its bytes, because decoding would destroy a comment
    // that is written in a Windows code page.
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

/// Returns the file's contents with `setting` in them. An existing `DISCORD_TOKEN` line is overwritten, because other
/// programs that read the file may use the first of two such lines.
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
    // This message replaces dotenvy's own error, which would print the line and any token in it.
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

/// Rewrites a line in the syntax that dotenvy expects. dotenvy still expands `${NAME}`, but any other `$`, as in a
/// password, and the `\` of a path are kept.
fn tidy(line: &str) -> String {
    // A value that could not be decoded is refused, because a garbled path would open a new, empty database.
    let readable = assignment(line).filter(|(_, value)| !value.contains(char::REPLACEMENT_CHARACTER));
    let Some((name, value)) = readable else { return "?\n".to_owned() };
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\$").replace("\\${", "${");
    format!("{name}=\"{escaped}\"\n")
}

/// Splits a line into its name and its value. The value comes without its quotes and without any comment.
fn assignment(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.split_once(['=', '＝'])?;
    let name = name.trim().trim_start_matches("export ").trim_start_matches("set ").trim();
    let value = value.trim();
    let comment =
        value.match_indices('#').find(|&(at, _)| at == 0 || value[..at].ends_with(char::is_whitespace));
    let value = quoted(value).unwrap_or(comment.map_or(value, |(at, _)| &value[..at]));
    Some((name.to_uppercase().replace(['"', '\'', '\\'], "?"), value.trim()))
}

/// Returns the text inside a quoted value. Both the value and its comment may contain quotes, so the value ends at the
/// first quote that a comment follows, or else at the last quote.
fn quoted(value: &str) -> Option<&str> {
    let (rest, close) = QUOTES.iter().find_map(|&(open, close)| Some((value.strip_prefix(open)?, close)))?;
    let before_comment = rest.match_indices(close).find_map(|(at, quote)| {
        let after = rest[at + quote.len()..].trim_start();
        ["#", ";", "//"].iter().any(|mark| after.starts_with(mark)).then_some(at)
    });
    Some(&rest[..before_comment.or(rest.rfind(close))?])
}

/// Removes the spaces and quotes around a value. Docker and `cmd` pass those on as part of the value.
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
