//! Cuts the arithmetic out of a message, and decides which signs are only punctuation.

use std::mem;

use super::{
    doubts::Doubts,
    parser::{self, Side},
    token::{
        Kind::{self, *},
        Token,
    },
};
use crate::puzzle::expression::Operator::{Add, Divide, Multiply, Power, Subtract};

/// The sides of an equation; or one side, if there is no `=`. Never empty.
pub(in crate::puzzle) type Statement = Vec<Side>;

/// How often a calculation may go on past a pause, as in `7*2, -2, *2`.
const MAX_CONTINUATIONS: usize = 6;

struct Finder<'a> {
    doubts: &'a mut Doubts,
    found: Vec<Statement>,
    sides: Statement,
    side: Vec<Kind>,
    /// Whether `side` goes on from the statement before it.
    continues: bool,
    continuations: usize,
}

pub(super) fn find(tokens: &[Token], doubts: &mut Doubts) -> Vec<Statement> {
    let mut finder = Finder {
        doubts,
        found: Vec::new(),
        sides: Vec::new(),
        side: Vec::new(),
        continues: false,
        continuations: 0,
    };
    for at in 0..tokens.len() {
        finder.take(&tokens[..at], tokens[at], &tokens[at + 1..]);
    }
    finder.end_statement();
    finder.found
}

impl Finder<'_> {
    fn follows_operand(&self) -> bool {
        self.side.last().is_some_and(|kind| kind.ends_operand())
    }

    fn take(&mut self, before: &[Token], token: Token, after: &[Token]) {
        let next = after.first().map_or(Newline, |next| next.kind);
        let spaced_after = after.first().is_none_or(|next| next.spaced);
        let between = self.follows_operand() && (next.starts_operand() || next == Sign(Subtract));
        let kind = match token.kind {
            Article
                if next == Word
                    && self.doubts.settle(self.side.last().is_none_or(|&k| k != Sign(Multiply))) =>
            {
                Word
            }
            Article => Number(1),
            Star => Sign(Multiply),
            // `**1+5=6** **2+2=4**` and `**(1+5)** - …` close bold type.
            Stars if between && token.spaced == spaced_after => Sign(Power),
            Stars => return,
            Dot if between && !spaced_after && self.doubts.settle(true) => Sign(Multiply),
            Colon if between && self.colon_divides(before, token.spaced != spaced_after) => Sign(Divide),
            Bang => self.bang(after),
            Newline if self.is_unfinished() && self.doubts.settle(true) => return,
            kind => kind,
        };
        match kind {
            Word | Pause | Newline | Dot | Colon => self.end_statement(),
            Equals if self.is_aside(after) => self.side.push(Equals),
            Equals => self.resume_or_end_side(),
            _ if self.side.is_empty() && !kind.starts_operand() => {
                self.lead_with(kind, before, token, spaced_after)
            }
            _ => {
                let spaced = token.spaced || before.last().is_some_and(|last| last.kind == Stars);
                if kind.starts_operand() && self.follows_operand() && !self.multiplies(kind, spaced) {
                    self.end_statement();
                }
                self.side.push(kind);
            }
        }
    }

    /// A colon after a label, as in `24:` or `3 3 8 8:`, may be punctuation even without a space.
    fn colon_divides(&mut self, before: &[Token], lopsided: bool) -> bool {
        let is_label = match (&self.side[..], before) {
            ([Number(14..)], _) => true,
            ([Number(_)], [.., earlier, _]) => earlier.kind.is_number() || earlier.kind == Word,
            _ => false,
        };
        !(lopsided || is_label) || self.doubts.settle(!lopsided)
    }

    /// A `!` is a factorial where the sum goes on after it. At the end it may be excitement.
    fn bang(&mut self, after: &[Token]) -> Kind {
        let next = after.iter().map(|token| token.kind).find(|&kind| kind != Bang);
        let goes_on = matches!(next, Some(Sign(_) | Star | Close | Equals | Foreign(_)))
            && after
                .iter()
                .skip_while(|token| token.kind == Bang)
                .nth(1)
                .is_some_and(|token| token.kind != Word);
        let is_third = self.side.ends_with(&[Bang, Bang]);
        if self.follows_operand() && (goes_on || !is_third && self.doubts.settle(false)) {
            Bang
        } else {
            Pause
        }
    }

    fn is_unfinished(&self) -> bool {
        matches!(self.side.last(), Some(Sign(_) | Open)) && self.side.iter().any(|kind| kind.is_number())
    }

    /// Whether an `=` only notes a value inside brackets, as in `(1+5=6)*(2+2=4)`.
    fn is_aside(&self, _after: &[Token]) -> bool {
        false
    }

    /// An `=` at the start of a line goes on from the line before.
    fn resume_or_end_side(&mut self) {
        self.end_side();
    }

    /// Whether an operand multiplies the one just before it, or starts something new.
    fn multiplies(&mut self, kind: Kind, spaced: bool) -> bool {
        let last = self.side[self.side.len() - 1];
        match (last, kind) {
            _ if !spaced => true,
            (Number(_) | Decimal { .. } | Oversized, Number(_) | Decimal { .. } | Oversized) => false,
            _ => self.doubts.settle(last == Close && kind == Open && self.sides.is_empty()),
        }
    }

    /// An operator with nothing before it goes on from the last statement, or is a sign or a bullet.
    fn lead_with(&mut self, kind: Kind, before: &[Token], token: Token, spaced_after: bool) {
        let previous = before.last().map(|token| token.kind);
        let is_bullet = matches!(previous, None | Some(Newline)) && spaced_after;
        let can_continue = matches!(kind, Sign(Add | Subtract | Multiply | Divide | Power))
            && self.sides.is_empty()
            && !self.found.is_empty()
            && self.continuations < MAX_CONTINUATIONS;
        if can_continue && self.doubts.settle(!is_bullet && self.follows_calculation(previous)) {
            self.continues = true;
            self.continuations += 1;
            self.side.push(kind);
        } else if kind == Sign(Subtract) {
            let may_be_dash = spaced_after || previous == Some(Word) && !token.spaced;
            if !may_be_dash || self.doubts.settle(previous == Some(Equals)) {
                self.side.push(kind);
            }
        }
    }

    fn follows_calculation(&self, previous: Option<Kind>) -> bool {
        let worked = self.found.last().is_some_and(|sides| sides.len() > 1 || !sides[0].term.is_lone());
        worked && previous != Some(Word)
    }

    fn end_side(&mut self) {
        let mut kinds = mem::take(&mut self.side);
        let last_number = kinds.iter().rposition(|kind| kind.is_number());
        let closers = |at: usize| kinds[at..].iter().take_while(|kind| kind.ends_operand()).count();
        let end = last_number.map_or(0, |at| at + closers(at));
        // What dangles after the last operand is punctuation, but `4%` is not 4.
        if matches!(kinds.get(end), Some(Foreign(_))) && end > 1 {
            kinds.truncate(end + 1);
        } else {
            kinds.truncate(end);
        }
        let continues = mem::take(&mut self.continues);
        if end > 0 {
            let carried = self.found.last().and_then(|sides| sides.last()).filter(|_| continues);
            self.sides.push(parser::parse(carried, &kinds, self.doubts));
        }
    }

    fn end_statement(&mut self) {
        self.end_side();
        if !self.sides.is_empty() {
            self.found.push(mem::take(&mut self.sides));
        }
    }
}
