//! Cuts the arithmetic out of a message, and decides which signs are only punctuation.

use std::mem;

use super::{
    doubts::Doubts,
    parser::{self, Side},
    term::Term,
    token::{
        Kind::{self, *},
        Token,
    },
};
use crate::puzzle::{
    expression::{
        self,
        Operator::{self, Divide, Multiply, Power, Subtract},
    },
    hand::CARD_VALUES,
};

/// The sides of an equation, or a single side if there is no `=`. A statement is never empty.
pub(in crate::puzzle) type Statement = Vec<Side>;

/// How many times in one message a calculation may continue from earlier results without repeating them, as in
/// `7*2, -2, *2`.
const MAX_CONTINUATIONS: usize = 6;

/// The parts of a mixed number must be below this, so that its numerator fits the `u32` in `Kind::Mixed`.
const MIXED_PART_LIMIT: u32 = 10_000;

struct Finder<'a> {
    tokens: &'a [Token],
    at: usize,
    doubts: &'a mut Doubts,
    found: Vec<Statement>,
    /// The finished sides of the statement being read.
    sides: Statement,
    /// The tokens so far of the side being read.
    side: Vec<Kind>,
    /// The last side of the previous statement, if `side` continues from it.
    carried: Option<Side>,
    continuations: usize,
}

/// The statements in a message, for the one reading that `doubts` selects.
pub(super) fn find(tokens: &[Token], doubts: &mut Doubts) -> Vec<Statement> {
    let (found, sides, side) = Default::default();
    let mut finder = Finder { tokens, at: 0, doubts, found, sides, side, carried: None, continuations: 0 };
    while finder.at < tokens.len() {
        if let Some(kind) = finder.meaning() {
            finder.take(kind);
        }
        finder.at += 1;
    }
    finder.end_statement();
    finder.found
}

impl Finder<'_> {
    /// The token at `offset` from the current one. Positions outside the message count as line breaks.
    fn token(&self, offset: isize) -> Token {
        let token = self.at.checked_add_signed(offset).and_then(|at| self.tokens.get(at));
        token.copied().unwrap_or(Token::new(Newline, true))
    }

    fn kind(&self, offset: isize) -> Kind {
        self.token(offset).kind
    }

    fn spaced(&self, offset: isize) -> bool {
        self.token(offset).spaced
    }

    fn follows_operand(&self) -> bool {
        self.side.last().is_some_and(|kind| kind.ends_operand())
    }

    fn is_worded_sign(&self) -> bool {
        self.token(0).without_operand.is_some()
    }

    /// Whether the current sign is a word that is a verb too, and follows two numbers with words between them.
    fn may_be_verb(&self) -> bool {
        matches!(self.token(0).without_operand, Some(Combine(_)))
            && matches!(self.kind(-2), Word | Pause)
            && matches!(self.kind(-3), Number(_) | Combine(_))
    }

    /// The index of the innermost bracket that is still open at the end of `side[..end]`.
    fn open_bracket(&self, end: usize) -> Option<usize> {
        let mut depth = 0;
        self.side[..end].iter().rposition(|&kind| {
            depth += i32::from(kind == Close) - i32::from(kind == Open);
            depth < 0
        })
    }

    /// What the current token means in its context. Returns `None` if it should be skipped or is already
    /// handled.
    fn meaning(&mut self) -> Option<Kind> {
        let next = self.kind(1);
        let between = self.follows_operand() && (next.starts_operand() || next == Sign(Subtract));
        let lopsided = self.spaced(0) != self.spaced(1);
        Some(match self.kind(0) {
            Article if next == Word && self.doubts.settle(self.side.last() != Some(&Sign(Multiply))) => Word,
            Article => Number(1),
            Number(whole) if self.take_mixed_number(whole).is_some() => return None,
            And => Word,
            Of => return None,
            Star => Sign(Multiply),
            Stars if between && (!lopsided || self.is_unpaired()) => Sign(Power),
            Stars => return None,
            Dot if between && self.dot_multiplies() => Sign(Multiply),
            // In `7 me se 4 ghatao 3`, the word comes after both of its numbers.
            Sign(operator) if self.may_be_verb() && self.doubts.settle(true) => Combine(operator),
            // The words after an answer may run into a number, as in "… por 5 puntos".
            Sign(_) if self.is_worded_sign() && self.kind(2) == Word && self.doubts.settle(false) => Word,
            Colon if between && self.colon_divides(lopsided) => Sign(Divide),
            Comma { places } => self.comma(places)?,
            Foreign(_) if self.spaced(0) && !next.starts_operand() => Pause,
            Bracket if self.follows_operand() && self.open_bracket(self.side.len()).is_some() => Close,
            Bracket => Open,
            Bang if !self.is_factorial() => Pause,
            Sign(Subtract | Divide) if self.may_part_steps() && self.doubts.settle(false) => Pause,
            Sign(Subtract) if self.may_end_label() && self.doubts.settle(false) => Pause,
            Newline if self.is_unfinished() && self.doubts.settle(true) => return None,
            kind => kind,
        })
    }

    fn take(&mut self, kind: Kind) {
        match kind {
            Word | Pause | Newline | Dot | Colon => self.end_statement(),
            Equals => self.equals(),
            Group(operator) => self.group(operator),
            Combine(operator) => self.combine(operator),
            _ if self.side.is_empty() && !kind.starts_operand() => self.lead_with(kind),
            Number(bottom) if self.may_end_divisor(bottom) && self.doubts.settle(false) => {
                self.side.insert(self.side.len() - 2, Open);
                self.side.extend([kind, Close]);
            }
            _ => {
                if kind.starts_operand() && self.follows_operand() && !self.multiplies(kind) {
                    self.end_statement();
                }
                self.side.push(kind);
            }
        }
    }

    /// Handles the number `whole` when a proper fraction follows it. Either the two are a mixed number, like
    /// `4 4/5`, or `whole` ends its statement and the fraction starts the next. Returns `None`, and consumes
    /// nothing, if no such fraction follows.
    fn take_mixed_number(&mut self, whole: u32) -> Option<()> {
        let start = 1 + isize::from(self.kind(1) == And);
        let is_tight = !self.spaced(start + 1) && !self.spaced(start + 2);
        let (top, bottom, end) = match [start, start + 1, start + 2].map(|offset| self.kind(offset)) {
            [Fraction { top, bottom }, ..] => (top, bottom, start),
            [Number(top), Sign(Divide), Number(bottom)] if is_tight => (top, bottom, start + 2),
            _ => return None,
        };
        if !(1..bottom).contains(&top) || whole.max(bottom) >= MIXED_PART_LIMIT {
            return None;
        }
        if self.ends_before_fraction(self.kind(end + 1)) {
            self.take(Number(whole));
            self.end_statement();
        } else {
            self.take(Mixed { top: whole * bottom + top, bottom });
            self.at += end.unsigned_abs();
        }
        Some(())
    }

    /// Whether the current number ends a statement and the fraction after it starts the next, as in
    /// `6*8=48 1/2*48`. `after` is the token after the fraction.
    ///
    /// The split is allowed only in a few contexts. Otherwise a reading could drop one half of a mixed number
    /// from a calculation.
    fn ends_before_fraction(&mut self, after: Kind) -> bool {
        let is_lone = |sides: &Statement| matches!(&sides[..], [side] if side.term.is_lone());
        let ends_result = self.sides.last().is_some_and(|side| !side.term.is_lone())
            && matches!(self.side[..], [] | [Sign(Subtract)]);
        let ends_fraction = self.kind(-1) == Sign(Divide) && !self.spaced(-1) && !self.spaced(0);
        let ends_list = self.sides.is_empty()
            && !matches!(self.side.last(), Some(Sign(_) | Open))
            && self.kind(-1) != Word
            && self.found.last().is_some_and(is_lone);
        let goes_on =
            matches!(after, Sign(_) | Star | Equals | Open | Of | Combine(_)) || ends_result && after == Word;
        let may_end = match self.kind(1) {
            And if matches!(self.kind(2), Number(_)) => after != Newline,
            next => (next == And || self.spaced(1)) && goes_on && (ends_result || ends_fraction || ends_list),
        };
        may_end && self.doubts.settle(ends_fraction || ends_list || ends_result && after == Equals)
    }

    /// Whether the message has only one `**`, which then cannot mark bold type.
    fn is_unpaired(&self) -> bool {
        self.tokens.iter().filter(|token| token.kind == Stars).count() == 1
    }

    /// Whether the current dot means times. One with a space only after it is a full stop, except perhaps between two
    /// brackets.
    fn dot_multiplies(&mut self) -> bool {
        let is_full_stop = self.spaced(1) && !self.spaced(0);
        (!is_full_stop || (self.kind(-1), self.kind(1)) == (Close, Open)) && self.doubts.settle(!is_full_stop)
    }

    /// Whether the current colon means division. It may be punctuation in a time, after a label such as `24:`
    /// or `3 3 8 8:`, or when it is `lopsided`, with a space on one side only.
    fn colon_divides(&mut self, lopsided: bool) -> bool {
        let starts_time = match self.side[..] {
            [Number(..24)] => true,
            [Number(_), Sign(Subtract), Number(..24)] => self.kind(-4) == Colon,
            _ => false,
        };
        let is_time = starts_time && matches!(self.kind(1), Number(10..60));
        let is_label = match self.side[..] {
            [Number(14..)] => true,
            [Number(_)] => self.kind(-2).is_number() || self.kind(-2) == Word,
            _ => false,
        };
        !(lopsided || is_time || is_label) || self.doubts.settle(!lopsided && !is_time)
    }

    /// Interprets a comma between digits. It usually separates two numbers. After a 0, or once the message has
    /// had an `=`, `4,8` may also be a decimal and `1,250` one number, though neither can be a card. `4,0` may be
    /// the card 4. Returns `None` if it joined the digits into one number.
    fn comma(&mut self, places: u32) -> Option<Kind> {
        let has_results = self.tokens[..self.at].iter().any(|token| token.kind == Equals);
        let is_whole = places == 1 && self.kind(1) == Number(0) && self.side.last() != Some(&Number(0));
        if let (Some(&Number(whole @ ..1000)), Number(rest)) = (self.side.last(), self.kind(1))
            && (whole == 0 || has_results || is_whole)
            && self.doubts.settle(is_whole || whole == 0 && !has_results)
        {
            let digits = whole * 10_u32.pow(places) + rest;
            self.side.pop();
            self.side.push(if is_whole {
                Number(whole)
            } else if places == 3 && whole > 0 {
                Number(digits)
            } else {
                Decimal { digits, places }
            });
            self.at += 1;
            return None;
        }
        Some(Pause)
    }

    /// Whether the current `!` is a factorial. It is if the calculation continues after it. At the end it may
    /// be an exclamation mark.
    fn is_factorial(&mut self) -> bool {
        let next = (1..).find(|&offset| !matches!(self.kind(offset), Bang | Close)).unwrap_or_default();
        let goes_on = matches!(self.kind(next), Sign(_) | Star | Equals | Foreign(_))
            && (self.kind(next + 1).starts_operand() || self.kind(next + 1) == Sign(Subtract))
            || self.kind(1) == Close && self.open_bracket(self.side.len()) > Some(0);
        let is_third = self.side.ends_with(&[Bang, Bang]);
        self.follows_operand() && (goes_on || !is_third && self.doubts.settle(self.kind(1) == Close))
    }

    /// Whether a `/` or `-` with spaces around it may separate two steps that have no spaces: `1+5=6 / 2+2=4`.
    fn may_part_steps(&self) -> bool {
        let follows_result = !self.sides.is_empty() && matches!(self.side[..], [Number(_)]);
        let starts_step = matches!(self.kind(2), Sign(_) | Star) && !self.spaced(2);
        follows_result && starts_step && self.spaced(0) && self.spaced(1)
    }

    /// Whether a dash with spaces around it may separate a label from a calculation that has no spaces:
    /// `try 2 - (1+5)*4`.
    fn may_end_label(&self) -> bool {
        let is_label = matches!(self.side[..], [Number(..10)]) && self.kind(-2) == Word;
        let sign = if self.kind(1) == Open { 3 } else { 2 };
        let starts_sum = matches!(self.kind(sign), Sign(_) | Star) && !self.spaced(sign);
        is_label && starts_sum && self.spaced(0) && self.spaced(1)
    }

    /// Whether the current number, `bottom`, may be the denominator of a fraction that is a divisor. `8 ÷ 1/3`
    /// may divide by a third, and so may `8/1/3` after a step that makes 1/3.
    fn may_end_divisor(&self, bottom: u32) -> bool {
        let [.., Sign(Divide), Number(top), Sign(Divide)] = self.side[..] else { return false };
        let is_result = |sides: &Statement| {
            let value = (bottom > 0).then(|| expression::Fraction::new(top.into(), bottom.into()));
            matches!(&sides[..], [_, .., last] if !last.term.is_lone() && last.term.literal() == value)
        };
        !self.spaced(0) && !self.spaced(-1) && (self.spaced(-2) || self.found.iter().any(is_result))
    }

    /// Whether the current side ends in an operator or has an open bracket, so that it may continue on the next
    /// line.
    fn is_unfinished(&self) -> bool {
        (matches!(self.side.last(), Some(Sign(_))) || self.open_bracket(self.side.len()).is_some())
            && self.side.iter().any(|kind| kind.is_number())
    }

    /// Decides what two operands in a row mean. Returns true if the second multiplies the first, and false if
    /// it starts a new statement.
    fn multiplies(&mut self, kind: Kind) -> bool {
        let is_figure = |kind| matches!(kind, Number(_) | Decimal { .. } | Mixed { .. } | Oversized);
        if self.kind(-1) == Of {
            return true;
        }
        let last = self.side[self.side.len() - 1];
        if !self.spaced(0) && self.kind(-1) != Stars {
            // A final number that is too large for a card may be a cheer, like 666 ("awesome" in Chinese chat).
            let may_cheer = matches!(kind, Number(number) if number > (*CARD_VALUES.end()).into())
                && matches!(self.kind(1), Newline | Word | Pause | Bang | Dot);
            return !(last == Close && may_cheer) || self.doubts.settle(false);
        }
        !(is_figure(last) && is_figure(kind))
            && self.doubts.settle(last == Close && kind == Open && self.sides.is_empty())
    }

    /// Handles an `=`, which usually ends a side. In `(1+5=6)*(2+2=4)`, though, each bracket is a step of its
    /// own, and only its result stays in the outer calculation.
    fn equals(&mut self) {
        if let (result @ Number(_), Close) = (self.kind(1), self.kind(2))
            && self.follows_operand()
            && let Some(open) = self.open_bracket(self.side.len())
        {
            let step = self.side.split_off(open + 1);
            self.found
                .push([&step[..], &[result]].map(|kinds| parser::parse(None, kinds, self.doubts)).into());
        } else {
            self.end_side();
        }
    }

    /// Puts brackets around the last use of the operator, for a phrase such as 1加5的和 ("the sum of 1 and 5").
    fn group(&mut self, operator: Operator) {
        let Some(sign @ 1..) = self.side.iter().rposition(|&kind| kind == Sign(operator)) else { return };
        if self.follows_operand() && self.kind(-1) != Close {
            let start =
                if self.side[sign - 1] == Close { self.open_bracket(sign - 1) } else { Some(sign - 1) };
            self.side.insert(start.unwrap_or_default(), Open);
            self.side.push(Close);
        }
    }

    /// Whether a calculation may continue from `side`. Continuing copies its term, so without these limits a
    /// short message could build a huge term.
    fn can_go_on_from(&self, side: &Side) -> bool {
        self.continuations < MAX_CONTINUATIONS && !side.term.is_overlong()
    }

    /// Joins the last two statements with the operator, for a phrase such as "multiply them".
    fn combine(&mut self, operator: Operator) {
        self.end_statement();
        if let [.., first, second] = &self.found[..]
            && let (Some(first), Some(second)) = (first.last(), second.last())
            && self.can_go_on_from(first)
            && self.can_go_on_from(second)
        {
            self.continuations += 1;
            let term = Term::binary(operator, first.term.clone(), second.term.clone());
            let flaw = first.flaw.or(second.flaw);
            // Several subtractions in a row may be prose, as 引く also means to draw a card.
            let plainly_arithmetic =
                operator != Subtract || !matches!(first.term, Term::Binary(Subtract, ..));
            if first.term.is_lone() && second.term.is_lone() {
                // Bare numbers are used up, so that a later "multiply them" joins the results.
                let rest = self.found.split_off(self.found.len() - 2);
                self.found.extend(rest.into_iter().filter(|sides| sides.len() > 1));
            }
            self.found.push(vec![Side { term, flaw, disputable: true, plainly_arithmetic }]);
        }
    }

    /// Handles a token that starts a side but is not an operand. An operator may continue the previous
    /// statement, as in `7*2, -2`, or be a minus sign. Anything else, such as a bullet, is dropped.
    fn lead_with(&mut self, kind: Kind) {
        let previous = self.kind(-1);
        if matches!(kind, Sign(_))
            && self.sides.is_empty()
            && let Some(sides @ [.., last]) = self.found.last().map(Vec::as_slice)
            && self.can_go_on_from(last)
        {
            let is_bullet = previous == Newline && self.spaced(1);
            let was_worked = sides.len() > 1 || !last.term.is_lone();
            let follows_on = previous != Word || self.is_worded_sign();
            if self.doubts.settle(was_worked && !is_bullet && follows_on) {
                self.carried = Some(last.clone());
                self.continuations += 1;
                return self.side.push(kind);
            }
        }
        let may_be_dash = self.spaced(1) || previous == Word && !self.spaced(0);
        if kind == Sign(Subtract) && (!may_be_dash || self.doubts.settle(previous == Equals)) {
            self.side.push(kind);
        }
    }

    fn end_side(&mut self) {
        let (kinds, carried) = (mem::take(&mut self.side), self.carried.take());
        let Some(last_number) = kinds.iter().rposition(|kind| kind.is_number()) else { return };
        let mut end =
            last_number + kinds[last_number..].iter().take_while(|kind| kind.ends_operand()).count();
        // Signs after the last operand are punctuation and are dropped. An unknown operator is kept, so that
        // `6*4%` is not read as 24.
        end += usize::from(end > 1 && matches!(kinds.get(end), Some(Foreign(_))));
        self.sides.push(parser::parse(carried, &kinds[..end], self.doubts));
    }

    fn end_statement(&mut self) {
        self.end_side();
        if !self.sides.is_empty() {
            self.found.push(mem::take(&mut self.sides));
        }
    }
}
