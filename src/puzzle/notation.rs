//! Parses the text that an [`Expression`] prints. Text that players type goes through `reading` instead.
//!
//! ```text
//! sum       = [ "-" ] product { ( "+" | "-" ) product }
//! product   = power { ( "*" | "/" ) power }
//! power     = factorial [ "^" factorial ]
//! factorial = ( number | "(" sum ")" ) [ "!" ]
//! ```

use std::str::FromStr;

use super::expression::{Expression, Node, Operator};

/// The most operators and brackets that a text may have, which is far more than any answer needs. Each level of
/// the tree needs at least one, so this also limits the depth of recursion.
const MAX_SIGNS: usize = 500;

/// The text is not what an [`Expression`] prints.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a printed expression")]
#[non_exhaustive]
pub struct ParseExpressionError;

/// Reads exactly what `{}` or `{:#}` prints, up to 500 signs and brackets.
///
/// ```
/// use make24::puzzle::Expression;
///
/// assert_eq!("8 ÷ (3 − 8 ÷ 3)".parse::<Expression>()?.to_string(), "8/(3-8/3)");
/// assert!("8 / (3 - (8 / 3))".parse::<Expression>().is_err());
/// # Ok::<(), make24::puzzle::ParseExpressionError>(())
/// ```
impl FromStr for Expression {
    type Err = ParseExpressionError;

    fn from_str(text: &str) -> Result<Self, ParseExpressionError> {
        let plain = text.replace(' ', "").replace('−', "-").replace('×', "*").replace('÷', "/");
        if plain.bytes().filter(|byte| !byte.is_ascii_digit()).count() > MAX_SIGNS {
            return Err(ParseExpressionError);
        }
        let is_as_printed = |read: &Self| text == read.to_string() || text == format!("{read:#}");
        read(&plain).map(Self).filter(is_as_printed).ok_or(ParseExpressionError)
    }
}

/// Parses an ASCII expression, which may have redundant brackets. The caller must make sure that the text is
/// short, because the depth of recursion is not checked here.
pub(super) fn read(text: &str) -> Option<Node> {
    let mut unread = Unread(text.as_bytes());
    unread.sum().filter(|_| unread.0.is_empty())
}

/// The bytes that are still to be parsed. Its methods follow the grammar at the top of this file.
struct Unread<'a>(&'a [u8]);

impl Unread<'_> {
    fn eat(&mut self, sign: u8) -> bool {
        self.0.first() == Some(&sign) && self.0.split_off_first().is_some()
    }

    fn operator(&mut self, choices: [(u8, Operator); 2]) -> Option<Operator> {
        choices.into_iter().find(|&(sign, _)| self.eat(sign)).map(|(_, operator)| operator)
    }

    fn sum(&mut self) -> Option<Node> {
        let mut sum = if self.eat(b'-') { Node::Negative(self.product()?.into()) } else { self.product()? };
        while let Some(operator) = self.operator([(b'+', Operator::Add), (b'-', Operator::Subtract)]) {
            sum = Node::binary(operator, sum, self.product()?);
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Node> {
        let mut product = self.power()?;
        while let Some(operator) = self.operator([(b'*', Operator::Multiply), (b'/', Operator::Divide)]) {
            product = Node::binary(operator, product, self.power()?);
        }
        Some(product)
    }

    fn power(&mut self) -> Option<Node> {
        let base = self.factorial()?;
        Some(if self.eat(b'^') { Node::binary(Operator::Power, base, self.factorial()?) } else { base })
    }

    fn factorial(&mut self) -> Option<Node> {
        let operand = if self.eat(b'(') { self.sum().filter(|_| self.eat(b')'))? } else { self.number()? };
        Some(if self.eat(b'!') { Node::Factorial(operand.into()) } else { operand })
    }

    fn number(&mut self) -> Option<Node> {
        let length = self.0.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let digits = self.0.split_off(..length).filter(|digits| !digits.is_empty())?;
        let append = |number: u32, digit: &u8| number.checked_mul(10)?.checked_add((digit - b'0').into());
        digits.iter().try_fold(0, append).map(Node::Number)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::{Operator::*, *};

    fn random_node(rng: &mut StdRng, depth: u8) -> Node {
        match if depth == 0 { 0 } else { rng.random_range(0..8) } {
            0 => Node::Number(*[0, 1, 8, 13, 100, u32::MAX].choose(rng).unwrap()),
            1 => Node::Negative(random_node(rng, depth - 1).into()),
            2 => Node::Factorial(random_node(rng, depth - 1).into()),
            kind => {
                let operator = [Add, Subtract, Multiply, Divide, Power][kind - 3];
                Node::binary(operator, random_node(rng, depth - 1), random_node(rng, depth - 1))
            }
        }
    }

    #[test]
    fn whatever_is_printed_parses_back() {
        let mut rng = StdRng::seed_from_u64(1);
        for depth in [0, 1, 2, 3, 4, 6].repeat(300) {
            let expression = Expression(random_node(&mut rng, depth));
            for printed in [format!("{expression}"), format!("{expression:#}")] {
                assert_eq!(printed.parse().as_ref(), Ok(&expression), "{printed}");
            }
        }
    }

    #[test]
    fn what_is_never_printed_is_refused() {
        let broken = ["", "1+", "(1+2", "1+2)", "()", "!", "1 2", "4294967296", "八", "1+2=3"];
        let loose = ["(1)", "01", " 1", "1+ 2", "1 + 2*3", "1×2", "1*-2", "--1", "3!!", "2^3^2", "2(1+2)"];
        for text in broken.into_iter().chain(loose) {
            assert_eq!(text.parse::<Expression>(), Err(ParseExpressionError), "{text}");
        }
    }

    #[test]
    fn depth_is_bounded() {
        let sum = |signs| format!("{}1", "1+".repeat(signs));
        assert!(sum(MAX_SIGNS).parse::<Expression>().is_ok());
        for text in [sum(MAX_SIGNS + 1), sum(100_000), "(".repeat(MAX_SIGNS), "(".repeat(100_000)] {
            assert_eq!(text.parse::<Expression>(), Err(ParseExpressionError));
        }
    }
}
