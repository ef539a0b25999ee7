//! The keypad, on which a player builds an answer by tapping. Tapping a number, an operator and another number
//! replaces the two numbers with their result, until one number is left.

use std::{fmt, str::FromStr};

use itertools::Itertools;

use super::{
    Expression, Fraction, Operator, Puzzle, PuzzleError, Step,
    expression::{Node, Undefined},
};

pub(crate) const SIGNS: [Operator; 4] =
    [Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide];

/// The position of a number on the keypad. Each card starts in its own slot, and the result of a step takes the
/// slot of its first operand.
pub(crate) type Slot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Number(Slot),
    Sign(Operator),
    Undo,
    StartOver,
    /// Asks for a hint. The steps and the selection stay as they are.
    Hint,
    /// Asks to give up. The steps stay, in case the player decides to go on.
    GiveUp,
    /// Brings the keypad back after the question whether to give up.
    Resume,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Keypad {
    pub puzzle: Puzzle,
    steps: Vec<(Slot, Operator, Slot)>,
    selected: Option<Slot>,
    sign: Option<Operator>,
    /// True if the latest tap asked for a hint.
    pub has_just_asked: bool,
}

/// Why a tap did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    DivisionByZero,
    NothingSelected,
}

/// A tapped key, with the state of the keypad that showed it. Both are parsed from the button's short code (see
/// `Keypad::code`), so the state does not have to be stored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tap(pub Keypad, pub Key);

impl Keypad {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, steps: Vec::new(), selected: None, sign: None, has_just_asked: false }
    }

    /// The expression in each slot, or `None` if a step has used up the slot's number.
    fn slots(&self) -> Vec<Option<Node>> {
        let mut slots =
            self.puzzle.hand().cards().iter().map(|&card| Some(Node::Number(card.into()))).collect_vec();
        for &(left, sign, right) in &self.steps {
            let operands = slots[left].take().zip(slots[right].take());
            slots[left] = operands.map(|(left, right)| Node::binary(sign, left, right));
        }
        slots
    }

    pub fn numbers(&self) -> Vec<(Slot, Fraction)> {
        self.slots()
            .into_iter()
            .enumerate()
            .filter_map(|(slot, node)| Some((slot, node?.value().ok()?)))
            .collect()
    }

    /// The steps so far, in the order in which they were made.
    pub fn working(&self) -> Vec<Step> {
        let mut values =
            self.puzzle.hand().cards().iter().map(|&card| Fraction::from(i128::from(card))).collect_vec();
        let work = |&(at, operator, other): &(Slot, Operator, Slot)| {
            let (left, right) = (values[at], values[other]);
            values[at] = operator.apply(left, right).ok()?;
            Some(Step { left, operator, right, value: values[at] })
        };
        self.steps.iter().map_while(work).collect()
    }

    /// Whether the key is the selected number or the selected operator.
    pub fn is_lit(&self, key: Key) -> bool {
        self.selected.map(Key::Number) == Some(key) || self.sign.map(Key::Sign) == Some(key)
    }

    /// The whole expression, once every card is used.
    pub fn answer(&self) -> Option<Expression> {
        self.slots().into_iter().flatten().exactly_one().ok().map(Expression)
    }

    pub fn makes_target(&self) -> bool {
        matches!(self.numbers()[..], [(_, value)] if value == i128::from(self.puzzle.target()).into())
    }

    /// Applies a tap. Returns true if it completed a step, which combines two numbers into one.
    pub fn tap(&mut self, key: Key) -> Result<bool, Slip> {
        self.has_just_asked = key == Key::Hint;
        match key {
            Key::Number(slot) => return self.choose(slot),
            Key::Sign(_) if self.selected.is_none() => return Err(Slip::NothingSelected),
            Key::Sign(sign) => self.sign = Some(sign),
            Key::Undo => (self.selected, self.sign) = (self.steps.pop().map(|(left, ..)| left), None),
            Key::StartOver => (self.steps, self.selected, self.sign) = (Vec::new(), None, None),
            Key::Hint | Key::GiveUp | Key::Resume => {}
        }
        Ok(false)
    }

    fn choose(&mut self, slot: Slot) -> Result<bool, Slip> {
        let numbers = self.numbers();
        let value = |wanted| numbers.iter().find(|&&(slot, _)| slot == wanted).map(|&(_, value)| value);
        let Some(right) = value(slot).filter(|_| self.selected != Some(slot)) else { return Ok(false) };
        let Some((first, sign)) = self.selected.zip(self.sign) else {
            self.selected = Some(slot);
            return Ok(false);
        };
        // Only division by zero can fail here: six cards of at most 100 cannot overflow a `Fraction`.
        if value(first).map(|left| sign.apply(left, right)) == Some(Err(Undefined::DivisionByZero)) {
            return Err(Slip::DivisionByZero);
        }
        self.steps.push((first, sign, slot));
        self.sign = None;
        Ok(true)
    }

    /// The keypad's state as text: the hand, the target, the finished steps and the current selection, as in
    /// `3 3 8 8=24:2/0;1-`. The code of a button is this text followed by the character of its key.
    pub fn code(&self) -> String {
        let steps = self.steps.iter().map(|(left, sign, right)| format!("{left}{sign}{right};")).join("");
        let pending = [
            self.selected.map(Key::Number),
            self.sign.map(Key::Sign),
            self.has_just_asked.then_some(Key::Hint),
        ];
        let pending = pending.into_iter().flatten().join("");
        format!("{}={}:{steps}{pending}", self.puzzle.hand(), self.puzzle.target())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(slot) => write!(f, "{slot}"),
            Self::Sign(sign) => write!(f, "{sign}"),
            Self::Undo => f.write_str("u"),
            Self::StartOver => f.write_str("s"),
            Self::Hint => f.write_str("h"),
            Self::GiveUp => f.write_str("g"),
            Self::Resume => f.write_str("r"),
        }
    }
}

impl Key {
    fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'u' => Some(Self::Undo),
            's' => Some(Self::StartOver),
            'h' => Some(Self::Hint),
            'g' => Some(Self::GiveUp),
            'r' => Some(Self::Resume),
            _ => (letter.to_digit(10).map(|slot| Self::Number(slot as Slot)))
                .or_else(|| "+-*/".find(letter).map(|nth| Self::Sign(SIGNS[nth]))),
        }
    }
}

/// Parses a button's code by replaying its taps one by one, so no code can produce a state that tapping could
/// not.
impl FromStr for Tap {
    type Err = PuzzleError;

    fn from_str(code: &str) -> Result<Self, PuzzleError> {
        let nonsense = || PuzzleError::NotACard(code.to_owned());
        let (hand, target, taps) = code.split(['=', ':']).collect_tuple().ok_or_else(nonsense)?;
        let mut keypad = Keypad::new(Puzzle::new(hand.parse()?, target.parse().or(Err(nonsense()))?)?);
        let mut letters = taps.chars();
        let key = letters.next_back().and_then(Key::from_letter).ok_or_else(nonsense)?;
        for key in letters.filter_map(Key::from_letter) {
            keypad.tap(key).map_err(|_| nonsense())?;
        }
        Ok(Self(keypad, key))
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;
    use crate::puzzle::{Operations, Verdict, bank};

    fn tapped(cards: &str, taps: &str) -> Keypad {
        format!("{cards}=24:{taps}u").parse::<Tap>().unwrap().0
    }

    fn labels(keypad: &Keypad) -> String {
        keypad.numbers().iter().map(|(_, value)| value).join(" ")
    }

    /// Enters a solution on the keypad, and returns the slot of its result.
    fn enter(keypad: &mut Keypad, node: &Node, unused: &mut [Option<u8>], taps: &mut usize) -> Slot {
        let Node::Binary(sign, left, right) = node else {
            let slot = unused
                .iter()
                .position(|card| card.map(|card| Node::Number(card.into())).as_ref() == Some(node));
            unused[slot.unwrap()] = None;
            return slot.unwrap();
        };
        let (left, right) = (enter(keypad, left, unused, taps), enter(keypad, right, unused, taps));
        for key in [Key::Number(left), Key::Sign(*sign), Key::Number(right)] {
            *taps += usize::from(!keypad.is_lit(key));
            keypad.tap(key).unwrap();
        }
        left
    }

    #[test]
    fn every_solution_of_four_cards_takes_nine_taps_at_most_and_passes_the_judge() {
        for hand in bank::hands(1..=13, 4) {
            let puzzle = Puzzle::new(hand, 24).unwrap();
            for solution in puzzle.solutions() {
                let (mut keypad, mut taps) = (Keypad::new(puzzle.clone()), 0);
                let mut unused = puzzle.hand().cards().iter().copied().map(Some).collect_vec();
                enter(&mut keypad, &solution.0, &mut unused, &mut taps);
                let verdict = puzzle.judge_sent(&keypad.answer().unwrap().to_string(), Operations::Classic);
                assert!(taps <= 9 && matches!(verdict, Verdict::Right(_)), "{solution}");
            }
        }
    }

    #[test]
    fn random_taps_survive_their_code_and_the_judge_agrees_with_the_last_key() {
        let (mut rng, mut finished) = (StdRng::seed_from_u64(10), 0);
        let keys = "001122334455+-*/+-*/uh".chars().filter_map(Key::from_letter).collect_vec();
        for _ in 0..400 {
            let most = *[3, 13, 100].choose(&mut rng).unwrap();
            let cards = (0..rng.random_range(2..=6)).map(|_| rng.random_range(1..=most)).collect_vec();
            let mut keypad = Keypad::new(Puzzle::new(cards.try_into().unwrap(), 24).unwrap());
            while keypad.answer().is_none() {
                let key = *keys.choose(&mut rng).unwrap();
                assert_eq!(format!("{}{key}", keypad.code()).parse(), Ok(Tap(keypad.clone(), key)));
                let _ = keypad.tap(key);
            }
            let (answer, value) = (keypad.answer().unwrap().to_string(), keypad.numbers()[0].1);
            assert_eq!(keypad.working().last().unwrap().value, value);
            let hand = keypad.puzzle.hand().clone();
            if let Some(Ok(made)) = value.is_integer().then(|| Puzzle::new(hand, value.to_integer() as i64)) {
                finished += 1;
                assert!(
                    matches!(made.judge_sent(&answer, Operations::Classic), Verdict::Right(_)),
                    "{answer}"
                );
            }
            let verdict = keypad.puzzle.judge_sent(&answer, Operations::Classic);
            assert_eq!(matches!(verdict, Verdict::Wrong(_)), value != 24.into(), "{answer}");
        }
        assert!(finished > 50, "{finished}");
    }

    #[test]
    fn a_result_takes_the_first_cards_place_and_stays_selected() {
        let mut keypad = tapped("3 3 8 8", "03+/1");
        assert_eq!((labels(&keypad), keypad.is_lit(Key::Number(3))), ("3 8 8/3".into(), true));
        keypad.tap(Key::Undo).unwrap();
        assert_eq!(keypad, tapped("3 3 8 8", "3"));
    }

    #[test]
    fn a_slip_changes_nothing() {
        let mut keypad = tapped("3 3 8 8", "0-12/");
        assert_eq!(keypad.tap(Key::Number(0)), Err(Slip::DivisionByZero));
        assert_eq!(keypad, tapped("3 3 8 8", "0-12/"));
        assert_eq!(tapped("3 3 8 8", "").tap(Key::Sign(Operator::Add)), Err(Slip::NothingSelected));
    }
}
