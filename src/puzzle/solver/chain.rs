//! A sum or a product laid flat, as the list of its parts.

use super::{
    term::{Id, Join, Kind, Terms},
    value::Value,
};

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub id: Id,
    pub value: Value,
    /// Subtracted, or a divisor.
    pub inverse: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Chain {
    pub kind: Kind,
    links: [Link; 6],
    len: usize,
}

impl Chain {
    /// The terms or the factors of `id`, larger parts first. What is not of `kind` is a chain of one.
    pub fn of(terms: &Terms, id: Id, kind: Kind) -> Self {
        let mut chain = Self { kind, links: [Link { id, value: Value::ZERO, inverse: false }; 6], len: 0 };
        chain.gather(terms, id, false);
        chain
    }

    fn gather(&mut self, terms: &Terms, id: Id, inverse: bool) {
        let term = &terms[id];
        if term.kind != self.kind {
            return self.push(Link { id, value: term.value, inverse });
        }
        let (rest_inverse, part_inverse) = match term.join {
            Join::Add | Join::Multiply => (false, false),
            Join::Difference if terms[term.part].value.exceeds(terms[term.rest].value) => (true, false),
            Join::Difference | Join::Divide => (false, true),
            Join::DivideInto => (true, false),
        };
        self.gather(terms, term.rest, inverse ^ rest_inverse);
        self.gather(terms, term.part, inverse ^ part_inverse);
    }

    pub fn push(&mut self, link: Link) {
        self.links[self.len] = link;
        self.len += 1;
    }

    pub fn links(&self) -> &[Link] {
        &self.links[..self.len]
    }

    /// How many choices of parts could be left out without changing the value.
    pub fn idle_choices(&self) -> usize {
        let neutral = if self.kind == Kind::Sum { Value::ZERO } else { Value::ONE };
        // Leaving out nothing is not a choice.
        self.count_idle(self.links(), neutral, false) - 1
    }

    fn count_idle(&self, links: &[Link], left_out: Value, keeps_a_start: bool) -> usize {
        let [link, others @ ..] = links else {
            let is_idle = if self.kind == Kind::Sum { left_out.is_zero() } else { left_out.is_one() };
            return usize::from(is_idle && keeps_a_start);
        };
        let with_link = match (self.kind, link.inverse) {
            (Kind::Sum, false) => left_out + link.value,
            (Kind::Sum, true) => left_out + -link.value,
            (_, false) => left_out * link.value,
            (_, true) => left_out / link.value,
        };
        self.count_idle(others, with_link, keeps_a_start)
            + self.count_idle(others, left_out, keeps_a_start || !link.inverse)
    }
}
