//! Rewrites LaTeX as the plain arithmetic that it would show.

use std::borrow::Cow;

use super::markup::FRACTION_MARKS;

/// Environments whose name is followed by a layout of columns.
const TABLES: [&str; 4] = ["array", "tabular", "alignat", "alignedat"];

enum Command {
    /// The command is replaced by this text.
    Shows(&'static str),
    Fraction,
    /// The command is replaced by its argument. Its braces do not count as brackets.
    Text,
    /// The command is dropped together with its argument, such as a colour.
    Setting,
    Environment,
}

struct Rewriter<'a> {
    rest: &'a str,
    shown: String,
    /// Whether the last `\(` or `\[` opened an equation.
    in_equation: bool,
    is_latex: bool,
}

/// Replaces the LaTeX in the text with plain arithmetic. Text with no LaTeX is returned unchanged, because `\`,
/// `&` and `~` mean other things there.
pub(super) fn shown(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let mut rewriter = Rewriter { rest: text, shown: String::new(), in_equation: false, is_latex: false };
    while let Some(at) = rewriter.rest.find(['\\', '&', '~', '_']) {
        rewriter.shown.push_str(&rewriter.rest[..at]);
        let special = rewriter.rest.as_bytes()[at];
        rewriter.rest = &rewriter.rest[at + 1..];
        match special {
            b'\\' => rewriter.backslash(),
            // Drop the caption under an `\underbrace`.
            b'_' if rewriter.shown.ends_with('}') => drop(rewriter.group().or_else(|| rewriter.digit())),
            _ => rewriter.shown.push(' '),
        }
    }
    if rewriter.is_latex { (rewriter.shown + rewriter.rest).into() } else { text.into() }
}

fn leading_name(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphabetic).count()]
}

fn command(name: &str) -> Option<Command> {
    use Command::*;
    Some(match name {
        "frac" | "dfrac" | "tfrac" | "cfrac" | "sfrac" | "nicefrac" => Fraction,
        "times" | "cdot" | "ast" => Shows("×"),
        "div" => Shows("÷"),
        "approx" => Shows("="),
        "lparen" | "lbrack" | "lbrace" | "langle" => Shows("("),
        "rparen" | "rbrack" | "rbrace" | "rangle" | "rfloor" | "rceil" | "rvert" => Shows(")"),
        // Operations that the game lacks must not pass for words.
        "lfloor" | "lceil" | "lvert" => Shows("⌊("),
        "binom" | "dbinom" => Shows("⌊"),
        "bmod" | "pmod" => Shows(" mod "),
        "quad" | "qquad" | "enspace" | "thinspace" => Shows(" "),
        "to" | "rightarrow" | "Rightarrow" | "longrightarrow" | "Longrightarrow" | "implies" => Shows(" → "),
        "therefore" | "checkmark" => Shows(" , "),
        "newline" | "hline" => Shows("\n"),
        "left" | "right" | "middle" | "displaystyle" | "textstyle" | "large" | "Large" | "nonumber" => {
            Shows("")
        }
        "boxed" | "fbox" | "underbrace" | "underline" | "mathbf" | "boldsymbol" | "bm" => Shows(""),
        "text" | "textbf" | "textit" | "textrm" | "mathrm" | "mbox" | "operatorname" => Text,
        "color" | "textcolor" | "hspace" | "phantom" | "tag" | "label" => Setting,
        "begin" | "end" => Environment,
        _ if matches!(name.trim_end_matches(['l', 'r']), "big" | "Big" | "bigg" | "Bigg") => Shows(""),
        _ => return None,
    })
}

impl<'a> Rewriter<'a> {
    fn eat(&mut self, start: impl Fn(char) -> bool) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    /// Consumes the `{…}` that comes next, and returns its contents. Returns `None` if there is none, or if it
    /// has nested braces.
    fn group(&mut self) -> Option<&'a str> {
        let inside = self.rest.trim_start_matches(' ').strip_prefix('{')?;
        let (group, rest) = inside.split_at(inside.find(['{', '}'])?);
        self.rest = rest.strip_prefix('}')?;
        Some(group)
    }

    fn digit(&mut self) -> Option<&'a str> {
        let rest = self.rest.trim_start_matches(' ');
        self.rest = rest.strip_prefix(|c: char| c.is_ascii_digit())?;
        Some(&rest[..1])
    }

    /// Consumes the next argument if it is a whole number. An argument without braces is one digit, as in
    /// `\frac34`.
    fn number(&mut self) -> Option<&'a str> {
        let start = self.rest;
        let number = self.digit().or_else(|| self.group()).map(str::trim);
        let number = number.filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()));
        if number.is_none() {
            self.rest = start;
        }
        number
    }

    fn backslash(&mut self) {
        let name = leading_name(self.rest);
        if let Some(command) = command(name) {
            self.is_latex = true;
            self.rest = &self.rest[name.len()..];
            self.obey(command);
        } else if self.eat(|c| matches!(c, ',' | ';' | ':' | '!' | ' ')) {
            self.shown.push(' ');
        } else if self.rest.starts_with(['(', '[', ')', ']']) {
            self.delimiter();
        } else if self.rest.strip_prefix('\\').is_some_and(|after| command(leading_name(after)).is_some()) {
            // The player doubled a command's backslash so that Discord would show it. Skip the first one.
        } else if self.eat(|c| c == '\\') {
            self.row_break();
        } else if !self.rest.starts_with(['{', '}']) {
            self.shown.push('\\');
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Shows(text) => self.shown.push_str(text),
            Command::Fraction => {
                let [open, close] = FRACTION_MARKS;
                let top = self.number();
                let bottom = top.and_then(|_| self.number());
                self.shown += &match (top, bottom) {
                    (Some(top), Some(bottom)) => format!("{open}{top}/{bottom}{close}"),
                    (Some(top), None) => format!(" frac({top})"),
                    _ => " frac".into(),
                };
                if bottom.is_none() {
                    self.rest = self.rest.trim_start();
                }
            }
            Command::Text => {
                let text = self.group().unwrap_or_default();
                self.shown.extend([" ", text, " "]);
            }
            Command::Setting => drop(self.group()),
            Command::Environment => {
                if self.group().is_some_and(|name| TABLES.contains(&name.trim_end_matches('*'))) {
                    self.group();
                }
                self.shown.push('\n');
            }
        }
    }

    /// Handles `\(`, `\[`, `\)` and `\]`. They may be ordinary brackets escaped for Markdown, so they are kept
    /// as brackets unless they enclose a whole equation.
    fn delimiter(&mut self) {
        let opens = self.rest.starts_with(['(', '[']);
        if opens {
            let mut pieces = self.rest.split('\\').enumerate();
            let is_inside =
                |(at, piece): &(usize, &str)| *at == 0 || !piece.starts_with(['(', '[', ')', ']']);
            self.in_equation = pieces.by_ref().take_while(is_inside).any(|(_, piece)| piece.contains('='))
                && pieces.find(|piece| !is_inside(piece)).is_some_and(|(_, end)| end.starts_with([')', ']']));
        }
        if self.in_equation {
            self.is_latex = true;
            self.in_equation = opens;
            self.rest = &self.rest[1..];
            self.shown.push_str(" , ");
        }
    }

    fn row_break(&mut self) {
        // Skip the optional spacing after a row break, as in `\\[4pt]`.
        if let Some(gap) = self.rest.strip_prefix('[') {
            let unit = gap.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
            let rest = ["pt]", "mm]", "em]", "ex]"].iter().find_map(|end| unit.strip_prefix(end));
            self.rest = rest.unwrap_or(self.rest);
        }
        self.shown.push('\n');
    }
}
