//! The search's representation of expressions. Each form (see `puzzle::form`) has one *canonical* way to be
//! built, so the search finds no duplicates.
//!
//! A sum or a product is stored as its smallest *part*, which is the one with the lowest id, joined to the
//! *rest*. The rest is either the only other part, or the same sum or product without the smallest part.

use std::ops::Index;

use super::value::Value;

/// A term's index in [`Terms`]. Terms of fewer cards come first, so comparing ids also puts the parts in order.
pub(super) type Id = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Card,
    Sum,
    Product,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(super) enum Join {
    /// `rest + part`
    Add,
    /// `rest - part` or `part - rest`, whichever is positive.
    Difference,
    /// `rest * part`
    Multiply,
    /// `rest / part`
    Divide,
    /// `part / rest`
    DivideInto,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    pub value: Value,
    pub kind: Kind,
    pub part: Id,
    pub rest: Id,
    /// Whether `part` is subtracted or is a divisor.
    pub inverts_part: bool,
    pub inverts_rest: bool,
    /// Whether the term is a product that contains a division.
    has_divisor: bool,
}

pub(super) struct Terms(pub Vec<Term>);

/// Two terms that may be joined.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    part: Term,
    rest: Term,
    part_id: Id,
    rest_id: Id,
}

impl Join {
    pub const ALL: [Self; 5] = [Self::Add, Self::Difference, Self::Multiply, Self::Divide, Self::DivideInto];

    /// Works one step back from `goal`. Returns the five joins (two sums, then three products) that could make
    /// it from `part`, and the value that the rest must have for each.
    #[inline(always)]
    pub fn undo(goal: Value, part: Value) -> ([Self; 5], [Value; 5]) {
        let nearer = if goal.exceeds(part) { Self::Add } else { Self::Difference };
        (
            [nearer, Self::Difference, Self::Multiply, Self::Divide, Self::DivideInto],
            [goal.distance(part), goal + part, goal / part, goal * part, part / goal],
        )
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Add | Self::Difference => Kind::Sum,
            Self::Multiply | Self::Divide | Self::DivideInto => Kind::Product,
        }
    }
}

impl Term {
    pub fn card(card: u8) -> Self {
        let value = Value::whole(card.into());
        Self {
            value,
            kind: Kind::Card,
            part: 0,
            rest: 0,
            inverts_part: false,
            inverts_rest: false,
            has_divisor: false,
        }
    }
}

impl Terms {
    pub fn next_id(&self) -> Id {
        self.0.len() as Id
    }

    pub fn push(&mut self, term: Term) -> Id {
        self.0.push(term);
        self.next_id() - 1
    }

    /// Adds the joined term, if it is canonical.
    #[inline(always)]
    pub fn join(&mut self, part: Id, join: Join, rest: Id) -> Option<Id> {
        let pair = self.pair(part, rest);
        pair.is_canonical(join).then(|| self.push(pair.joined(join)))
    }

    /// Forgets the term `from` and all later ones.
    pub fn truncate(&mut self, from: Id) {
        self.0.truncate(from.into());
    }

    pub fn pair(&self, part_id: Id, rest_id: Id) -> Pair {
        Pair { part: self[part_id], rest: self[rest_id], part_id, rest_id }
    }
}

impl Pair {
    #[inline(always)]
    pub fn joined(&self, join: Join) -> Term {
        let (part, rest) = (self.part.value, self.rest.value);
        let value = match join {
            Join::Add => rest + part,
            Join::Difference => rest.distance(part),
            Join::Multiply => rest * part,
            Join::Divide => rest / part,
            Join::DivideInto => part / rest,
        };
        let has_divisor = matches!(join, Join::Divide | Join::DivideInto)
            || join == Join::Multiply && self.rest.has_divisor;
        let inverts_rest = join == Join::DivideInto || join == Join::Difference && part.exceeds(rest);
        let inverts_part = matches!(join, Join::Difference | Join::Divide) && !inverts_rest;
        let (part, rest) = (self.part_id, self.rest_id);
        Term { value, kind: join.kind(), part, rest, inverts_part, inverts_rest, has_divisor }
    }

    /// The joins that make `goal`.
    #[inline(always)]
    pub fn joins_to(&self, goal: Value) -> impl Iterator<Item = Join> + use<> {
        let mut bits = 0_u8;
        for join in Join::ALL {
            bits |= u8::from(self.joined(join).value == goal) << join as u8;
        }
        std::iter::from_fn(move || {
            let join = *Join::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(join)
        })
    }

    /// Whether this join is the canonical way to build its form, and neither side is obviously idle, as in
    /// `x*1`.
    #[inline(always)]
    pub fn is_canonical(&self, join: Join) -> bool {
        let Self { part, rest, part_id, rest_id } = *self;
        let next_part = if rest.kind == join.kind() { rest.part } else { rest_id };
        if part.kind == join.kind() || next_part < part_id {
            return false;
        }
        match join {
            Join::Add => true,
            Join::Difference => part.value != rest.value,
            Join::Multiply => !part.value.is_one() && !rest.value.is_one(),
            Join::Divide => !part.value.is_one(),
            // `a/(b/c)` is built as `c/b*a`, and `a/(a*b)` as `a/b/a`.
            Join::DivideInto => !(rest.value.is_one() || rest.has_divisor || next_part == part_id),
        }
    }
}

impl Index<Id> for Terms {
    type Output = Term;

    fn index(&self, id: Id) -> &Term {
        &self.0[usize::from(id)]
    }
}
