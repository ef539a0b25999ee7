//! Writes terms as text, and parses that text into an expression.

use super::{
    chain::Chain,
    term::{Id, Kind, Term, Terms},
};
use crate::puzzle::{expression::Node, notation};

/// The measures by which solutions are sorted, most important first. Lower is simpler.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    pub fractions: bool,
    pub working_cards: u8,
    pub divisions: u8,
    pub brackets: u8,
    /// The largest value of any sum or product whose unreduced denominator is 1.
    pub largest: i64,
}

pub(super) struct Writing {
    pub text: String,
    pub effort: Effort,
    pub has_idle_parts: bool,
}

/// Writes into an array, which is quicker than growing a string.
struct Writer<'a> {
    terms: &'a Terms,
    bytes: [u8; ROOM],
    len: usize,
    effort: Effort,
    has_idle_parts: bool,
}

/// The size of the writer's buffer. Six three-digit cards, five operators and four pairs of brackets take 31
/// bytes, and the writer may write one byte past the end of the text.
const ROOM: usize = 32;

/// For each card value, its digits padded to four bytes, and the number of digits.
static DIGITS: [([u8; 4], u8); 101] = {
    let mut digits = [(*b"100 ", 3); 101];
    let mut card = 0;
    while card < 100 {
        let (tens, ones) = (b'0' + card / 10, b'0' + card % 10);
        digits[card as usize] = if card < 10 { ([ones, 0, 0, 0], 1) } else { ([tens, ones, 0, 0], 2) };
        card += 1;
    }
    digits
};

impl Effort {
    /// Packs the fields into one sort key. `largest` fits in the low 40 bits, because six cards make at most
    /// 10¹².
    pub fn rank(self) -> u64 {
        let Self { fractions, working_cards, divisions, brackets, largest } = self;
        u64::from_be_bytes([u8::from(fractions) << 4 | working_cards, divisions, brackets, 0, 0, 0, 0, 0])
            | largest as u64
    }
}

impl Writing {
    pub fn of(terms: &Terms, id: Id) -> Self {
        let mut writer =
            Writer { terms, bytes: [0; ROOM], len: 0, effort: Effort::default(), has_idle_parts: false };
        writer.write(id, false);
        let mut text = String::from(str::from_utf8(&writer.bytes).expect("only ASCII is written"));
        text.truncate(writer.len);
        Self { text, effort: writer.effort, has_idle_parts: writer.has_idle_parts }
    }
}

impl Writer<'_> {
    #[inline(always)]
    fn write(&mut self, id: Id, is_factor: bool) {
        let term = &self.terms[id];
        if term.kind == Kind::Card {
            return self.write_card(term.value.numerator as u8);
        }
        self.effort.brackets += u8::from(is_factor);
        self.push_if(is_factor, b'(');
        self.write_chain(id);
        self.push_if(is_factor, b')');
    }

    /// Writes a sum or a product with its subtractions or divisions last. That way no step is negative, and no
    /// step gives a fraction that could be avoided.
    fn write_chain(&mut self, id: Id) {
        let terms = self.terms;
        let Term { value, kind, part, rest, inverts_part, inverts_rest, .. } = terms[id];
        if value.denominator == 1 {
            self.effort.largest = self.effort.largest.max(value.numerator);
        } else {
            self.effort.fractions |= !value.is_whole();
        }
        let is_product = kind == Kind::Product;
        // Most sums and products have two parts, and need no flattening. They need no check for idle parts
        // either, because the search never joins a single idle part.
        if (terms[rest].kind != kind) & (terms[part].kind != kind) {
            let (first, second) = if inverts_rest { (part, rest) } else { (rest, part) };
            self.write(first, is_product);
            return self.write_next(second, is_product, inverts_part | inverts_rest);
        }
        let chain = Chain::of(terms, id, kind);
        // Parts can cancel only if there is a subtraction, a division or a fraction among them.
        if !chain.inverse().is_empty() | (value.denominator > 1) && !value.is_zero() {
            self.has_idle_parts |= chain.has_idle_parts(terms, kind);
        }
        self.write(chain.direct()[0], is_product);
        for &part in &chain.direct()[1..] {
            self.write_next(part, is_product, false);
        }
        for &part in chain.inverse() {
            self.write_next(part, is_product, true);
        }
    }

    #[inline(always)]
    fn write_next(&mut self, id: Id, is_factor: bool, inverse: bool) {
        self.effort.divisions += u8::from(is_factor & inverse);
        self.push_if(true, [*b"+-", *b"*/"][usize::from(is_factor)][usize::from(inverse)]);
        self.write(id, is_factor);
    }

    #[inline(always)]
    fn write_card(&mut self, card: u8) {
        self.effort.working_cards += 1;
        let (digits, len) = DIGITS[usize::from(card)];
        self.bytes[self.len..][..4].copy_from_slice(&digits);
        self.len += usize::from(len);
    }

    /// Appends the byte if `wanted`. It avoids a branch, which the processor would often mispredict.
    fn push_if(&mut self, wanted: bool, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += usize::from(wanted);
    }
}

/// Reads back what the solver wrote.
pub(super) fn read(text: &str) -> Node {
    notation::read(text).expect("the solver writes well-formed text")
}
