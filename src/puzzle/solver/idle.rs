//! Uses up the cards that a solution does not need, as a factor of 1 or a term of 0.

use std::{iter, ops::ControlFlow::Continue};

use super::{
    cards::{Cards, size},
    chain::{Chain, Operand, idle_choices},
    search::Search,
    term::{Id, Join, Kind, Terms},
    value::Value,
    writing::{Effort, Writing, read},
};
use crate::puzzle::{expression::Expression, form::Form};

/// One way to use up the spare cards.
pub(super) struct Idle {
    /// The text with its leading sign: `*(9-8)` or `+5-5`.
    writing: Writing,
    kind: Kind,
    /// The factors that make 1, or the terms that make 0.
    operands: Vec<Operand>,
}

/// The ways to use up `spare`, simplest first.
///
/// Either the cards make 1, or some of them make two equal values. The difference of those is 0, and stays 0
/// when the remaining cards multiply it, as in `+(5-5)*13`.
pub(super) fn idle_uses(search: &mut Search, spare: Cards) -> Vec<Idle> {
    let mut uses = Vec::new();
    let _ = search.find(spare, Value::ONE, &mut |terms, one| {
        uses.push(Idle::new(terms, one, Kind::Product));
        Continue(())
    });
    for left in search.subsets.small(spare) {
        let unused = search.subsets.without(spare, left);
        for right in search.subsets.all(unused).filter(|&right| (size(right), right) >= (size(left), left)) {
            let others = search.single_cards(search.subsets.without(unused, right));
            // A remaining 1 is appended as `*1`, which needs no brackets. The other cards multiply the zero.
            let (ones, swallowed) =
                others.split_at(others.partition_point(|&card| search.terms[card].value.is_one()));
            for part in search.table(left) {
                let _ = search.find(right, search.terms[part].value, &mut |terms, equal| {
                    // Try both `+a-b` and `+b-a`. Where idle parts overlap, only one of them may leave the
                    // solution's form unchanged.
                    let signs = if size(spare) > 2 { 2 } else { 1 };
                    for (taken, from) in [(part, equal), (equal, part)].into_iter().take(signs) {
                        let difference = terms.push(terms.pair(taken, from).joined(Join::Difference));
                        let swallow = |zero, &card| terms.push(terms.pair(card, zero).joined(Join::Multiply));
                        let zero = swallowed.iter().fold(difference, swallow);
                        let mut idle = Idle::new(terms, zero, Kind::Sum);
                        idle.writing.text.extend(ones.iter().map(|_| "*1"));
                        uses.push(idle);
                        terms.truncate(difference);
                    }
                    Continue(())
                });
            }
        }
    }
    uses.sort_by_key(|idle| {
        let effort = idle.writing.effort;
        (effort.fractions, effort.brackets, effort.divisions)
    });
    uses
}

/// Adds the spare cards to `writing`, the text of `core`, in the simplest way that does not change its form.
/// Returns `None` if none of `uses` can do that.
///
/// The first of `uses` nearly always works. But `1+2` followed by `+6/2-3` could also be read as `6/2` followed
/// by `+1+2-3`. In such a case, `pad_by_trial` lets `Form` decide.
pub(super) fn pad(terms: &Terms, core: Id, mut writing: Writing, uses: &[Idle]) -> Option<Writing> {
    let simplest = uses.first()?;
    if !simplest.stands_apart(terms, core) {
        return pad_by_trial(writing, uses);
    }
    let at = if simplest.kind == Kind::Sum { writing.text.len() } else { first_term_end(&writing.text) };
    writing.text.insert_str(at, &simplest.writing.text);
    writing.effort.fractions |= simplest.writing.effort.fractions;
    Some(writing)
}

/// Tries each idle use in each position. Of the results that have the same form as `core`, it prefers those
/// without fractions, and then the one with the fewest brackets.
fn pad_by_trial(core: Writing, uses: &[Idle]) -> Option<Writing> {
    let form = Form::of(&read(&core.text));
    let mut best: Option<((bool, usize), String)> = None;
    for Idle { writing: idle, .. } in uses {
        let fractions = core.effort.fractions | idle.effort.fractions;
        let least_clutter = (fractions, usize::from(core.effort.brackets + idle.effort.brackets));
        for placing in placings(&core.text, &idle.text) {
            if best.as_ref().is_some_and(|(clutter, _)| *clutter <= least_clutter) {
                break;
            }
            let padded = Expression(read(&placing));
            let text = padded.to_string();
            let clutter = (fractions, text.matches('(').count());
            if best.as_ref().is_none_or(|(best, _)| clutter < *best) && Form::of(&padded.0) == form {
                best = Some((clutter, text));
            }
        }
    }
    best.map(|((fractions, _), text)| Writing { text, effort: Effort { fractions, ..core.effort }, ..core })
}

/// Each way to insert `padding`: after the whole text, or after one of its cards.
fn placings(text: &str, padding: &str) -> impl Iterator<Item = String> {
    let is_digit = |at| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let card_ends = (1..=text.len()).filter(move |&end| is_digit(end - 1) && !is_digit(end));
    let cards = card_ends.map(|end| (text[..end].trim_end_matches(|c: char| c.is_ascii_digit()).len(), end));
    iter::once((0, text.len())).chain(cards).map(move |(start, end)| {
        format!("{}(({}){padding}){}", &text[..start], &text[start..end], &text[end..])
    })
}

impl Idle {
    fn new(terms: &Terms, id: Id, kind: Kind) -> Self {
        let mut writing = Writing::of(terms, id);
        if kind == Kind::Product && terms[id].kind == Kind::Sum {
            writing.text.insert(0, '(');
            writing.text.push(')');
            writing.effort.brackets += 1;
        }
        writing.text.insert(0, if kind == Kind::Sum { '+' } else { '*' });
        Self { writing, kind, operands: Chain::of(terms, id, kind).operands(terms).collect() }
    }

    pub fn needs_fractions(&self) -> bool {
        self.writing.effort.fractions
    }

    /// Whether this would be the only possible idle part after it is added to `core`. If so, adding it cannot
    /// change the form.
    fn stands_apart(&self, terms: &Terms, core: Id) -> bool {
        // A form drops as few cards as it can, and no idle part has fewer cards than one like `*1` or `+5-5`.
        if usize::from(self.writing.effort.working_cards) == self.operands.len() && self.operands.len() <= 2 {
            return true;
        }
        let mut host = Chain::of(terms, core, Kind::Sum);
        if self.kind == Kind::Product {
            host = Chain::of(terms, host.direct()[0], Kind::Product);
        }
        idle_choices(self.kind, host.operands(terms).chain(self.operands.iter().copied())) == 1
    }
}

/// The position of the first `+` or `-` outside brackets, or else the end of the text.
fn first_term_end(text: &str) -> usize {
    let mut depth = 0;
    let ends_term = |sign| {
        depth += i32::from(sign == b'(') - i32::from(sign == b')');
        depth == 0 && matches!(sign, b'+' | b'-')
    };
    text.bytes().position(ends_term).unwrap_or(text.len())
}
