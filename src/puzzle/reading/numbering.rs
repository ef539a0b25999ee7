//! Removes the labels from a numbered list of steps, so that they are not taken for cards.
//!
//! `(1)5+7` could also be a product. So numbers count as labels only if they count up from 1 in one style,
//! apart from a few unambiguous cases such as "Step 1".

use std::ops::Range;

use super::{
    has_arithmetic,
    token::{
        Kind::{self, *},
        Mark, Token,
    },
};
use crate::puzzle::expression::Operator::Subtract;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// `(1)`
    Bracketed,
    /// `1)`
    Closed,
    /// `1.` or `1:`
    Punctuated,
    Marked(Mark),
}

struct Label {
    span: Range<usize>,
    number: u32,
    style: Style,
}

/// Removes the labels that the splitter would misread. It would find the decimal 1.5 in `1.5+7=12`, and an ace
/// in `(a)`.
pub(super) fn without_glued_labels(plain: String) -> String {
    let plain = if plain.contains("(b)") { plain.replace("(a)", " , ") } else { plain };
    if !plain.contains("2.") {
        return plain;
    }
    let (mut labels, mut has_result, mut starts_line, mut follows_sign) = (0, false, true, false);
    let mut kept = String::with_capacity(plain.len());
    for piece in plain.split_inclusive(['\n', ' ', ',', ';', '。']) {
        let step = char::from_digit(labels + 1, 10).and_then(|n| piece.strip_prefix(n)?.strip_prefix('.'));
        // After an `=`, a `1.5` is more likely to be a result than the label of the first step.
        let starts_step = if labels == 0 { !has_result } else { has_result || starts_line };
        let step =
            step.filter(|step| starts_step && (starts_line || !follows_sign && !step.trim().is_empty()));
        if step.is_some() {
            (labels, has_result) = (labels + 1, false);
            kept.push_str(", ");
        }
        kept.push_str(step.unwrap_or(piece));
        has_result |= piece.contains('=');
        if piece != " " {
            starts_line = piece.ends_with('\n');
            follows_sign = piece.trim_end().ends_with(['+', '-', '*', '/', '×', '÷', '=', '(']);
        }
    }
    if labels > 1 { kept } else { plain }
}

/// Replaces each step's label with a `Pause`.
pub(super) fn remove_labels(tokens: &mut Vec<Token>) {
    let mut lists: Vec<Vec<Label>> = Vec::new();
    // For each style, the index in `lists` of the latest list in that style.
    let mut latest: Vec<(Style, usize)> = Vec::new();
    let mut spans = Vec::new();
    for label in candidates(tokens) {
        if label.style == Style::Marked(Mark::Step) && kind(tokens, label.span.start + 1) == Colon {
            spans.push(label.span.clone());
        }
        if label.number == 1 {
            latest.retain(|&(style, _)| style != label.style);
            latest.push((label.style, lists.len()));
            lists.push(vec![label]);
        } else if let Some(&(_, at)) = latest.iter().find(|&&(style, _)| style == label.style)
            && lists[at].len() + 1 == label.number as usize
        {
            lists[at].push(label);
        }
    }
    spans.extend(lists.into_iter().filter(|list| is_list(tokens, list)).flatten().map(|label| label.span));
    for span in spans {
        tokens[span.clone()].iter_mut().for_each(|token| token.kind = Filler);
        tokens[span.start].kind = Pause;
    }
    tokens.retain(|token| token.kind != Filler);
}

/// The kind of the token at index `at`. Positions outside the message count as line breaks.
fn kind(tokens: &[Token], at: usize) -> Kind {
    tokens.get(at).map_or(Newline, |token| token.kind)
}

/// Each number that is written like a label, where a step could start.
fn candidates(tokens: &[Token]) -> impl Iterator<Item = Label> {
    let (mut depth, mut has_result) = (0_usize, false);
    tokens.iter().enumerate().filter_map(move |(at, token)| {
        let [before, next, third] = [at.wrapping_sub(1), at + 1, at + 2].map(|at| kind(tokens, at));
        has_result |= token.kind == Equals;
        match token.kind {
            Open => depth += 1,
            Close => depth = depth.saturating_sub(1),
            Newline => depth = 0,
            _ => {}
        }
        let has_dash = next == Sign(Subtract) && tokens.get(at + 2).is_some_and(|token| token.spaced);
        let (number, style, length) = match (token.kind, next, third, token.mark) {
            (Open, Number(number), Close, _) => (number, Style::Bracketed, 3),
            (Number(number), .., Some(mark)) => {
                let is_punctuated = matches!(next, Colon | Dot | Close) || mark == Mark::Step && has_dash;
                (number, Style::Marked(mark), 1 + usize::from(is_punctuated && depth == 0))
            }
            (Number(number), Close, ..) if depth == 0 => (number, Style::Closed, 2),
            (Number(number), Dot | Colon, ..) => (number, Style::Punctuated, 2),
            _ => return None,
        };
        let starts_step = match before {
            // A bullet.
            Sign(Subtract) | Star => kind(tokens, at.wrapping_sub(2)) == Newline,
            Sign(_) | Open | Equals | Over | Function => false,
            Comma { .. } => has_result,
            _ => !before.ends_operand() || token.spaced || has_result,
        };
        starts_step.then_some(Label { span: at..at + length, number, style })
    })
}

/// Whether these candidates, which count up from 1 in one style, really are the labels of steps.
fn is_list(tokens: &[Token], labels: &[Label]) -> bool {
    // Only this many tokens after a label are examined. They are enough to recognise a step, and reading
    // further would be slow in a message with many lists.
    const STEP_START: usize = 16;
    let step = |at: usize| {
        let start = labels[at].span.end;
        let end = labels.get(at + 1).map_or(tokens.len(), |next| next.span.start);
        let step = &tokens[start..end.clamp(start, start + STEP_START)];
        &step[step.iter().take_while(|token| matches!(token.kind, Pause | Stars)).count()..]
    };
    let is_step = |step: &[Token]| match (kind(step, 0), kind(step, 1)) {
        // In 1、5相加 ("add 1 and 5"), the 1 is an operand and not a label.
        (Number(_), Combine(_)) => false,
        (first, _) => matches!(first, Word | Sign(_) | Star | Combine(_)) || has_arithmetic(step),
    };
    let (label, first) = (&labels[0], step(0));
    let is_operand = match kind(first, 0) {
        Sign(Subtract) => !first[0].spaced || first.get(1).is_none_or(|token| token.spaced),
        kind => matches!(kind, Sign(_) | Star | Equals | Close),
    };
    if is_operand || !is_step(first) {
        return false;
    }
    if labels.len() > 1 {
        // Labels may also follow their steps at the ends of lines. Then no step comes after the last one.
        return is_step(step(1)) || kind(first, 0) == Newline;
    }
    let starts_line = kind(tokens, label.span.start.wrapping_sub(1)) == Newline;
    match label.style {
        Style::Marked(Mark::Step) => true,
        Style::Marked(Mark::Ring) => starts_line && first.iter().all(|token| token.mark != Some(Mark::Ring)),
        Style::Closed => starts_line,
        Style::Bracketed => starts_line && first[0].spaced && first[0].kind != Open,
        Style::Punctuated | Style::Marked(Mark::ListComma) => false,
    }
}
