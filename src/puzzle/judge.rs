//! Decides whether a message is a right answer, a wrong one or chat.

use serde::{Deserialize, Serialize};

use super::{
    expression::{Expression, Fraction, Node, Operator, Undefined},
    hand::Puzzle,
    reading::{
        Message,
        attempt::Attempt,
        search,
        working::{self, Budget},
    },
};

/// What an answer may do with the cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Operations {
    /// `+ − × ÷` and brackets.
    #[default]
    Classic,
    /// Also powers and factorials.
    Powers,
}

/// The judge's decision on a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A solution, as one expression over the cards even if it was typed in steps.
    Right(Expression),
    /// An attempt that fails.
    Wrong(Mistake),
    /// The message is not an attempt at an answer, and should get no response.
    Chat,
}

/// Describes a message that holds a single step of an answer, such as `1+5=6`. See `Puzzle::lone_step`.
#[derive(Clone, Copy)]
pub(crate) struct LoneStep {
    /// Whether every number in the step is a card, used no more often than it was dealt.
    pub is_on_the_cards: bool,
    pub is_equation: bool,
    pub makes_target: bool,
}

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake(pub(crate) Cause);

/// The reason why an answer is wrong. The comment on each variant shows roughly what the player is told.
///
/// A cause holds numbers and expressions but never the player's text, so a reply built from it cannot ping
/// anyone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// "That makes 22, not 24." With a reading: "I read that as 6 ÷ 2 × (1 + 2), which makes 9, not 24."
    WrongValue { value: Fraction, reading: Option<Expression> },
    /// "You left out a 3." One or more cards, in rising order.
    CardsLeftOut(Vec<u8>),
    /// "You used 4 three times, but the hand has two."
    CardOverused { card: u8, dealt: usize, used: usize },
    /// "There is no 12 in this hand."
    NotDealt(u32),
    /// "You made 6 once, but used it twice."
    ResultReused(u32),
    /// "1 + 5 makes 6, not 7."
    FalseStep { step: Expression, value: Fraction, claimed: Fraction },
    /// "That divides by zero."
    DivisionByZero,
    /// "Powers are not allowed in this game."
    PowerNotAllowed,
    /// "Factorials are not allowed in this game."
    FactorialNotAllowed,
    /// "Cards cannot be made into decimals, and steps cannot be rounded." Also for a mixed number.
    Decimal,
    /// "Division is exact here: there is no rounding down with //."
    FloorDivision,
    /// "That uses an operation that this game does not have." Roots, remainders and the like.
    UnknownOperation,
    /// "Every root must come out exactly, and a factorial needs a whole number from 0 up."
    NotExact,
    /// "I could not read that: a number or a sign seems to be missing."
    Unreadable,
    /// "The numbers in that grow too large for me."
    TooLarge,
    /// "That has too many brackets inside one another."
    TooDeep,
    /// "That is too long for me. Send just the answer."
    TooLong,
    /// "One answer at a time, please."
    TooManyGuesses,
}

impl From<Undefined> for Cause {
    fn from(undefined: Undefined) -> Self {
        match undefined {
            Undefined::DivisionByZero => Self::DivisionByZero,
            Undefined::TooLarge => Self::TooLarge,
            Undefined::NotExact => Self::NotExact,
        }
    }
}

impl Operations {
    /// Returns the mistake if the expression uses an operation that these rules do not allow.
    pub(super) fn objection(self, node: &Node) -> Option<Cause> {
        if self == Self::Powers {
            None
        } else if node.contains(&|part| matches!(part, Node::Binary(Operator::Power, ..))) {
            Some(Cause::PowerNotAllowed)
        } else {
            node.contains(&|part| matches!(part, Node::Factorial(_))).then_some(Cause::FactorialNotAllowed)
        }
    }
}

impl Puzzle {
    /// Judges a message as a player typed it. If it can be read in several ways, a right one wins.
    ///
    /// ```
    /// use make24::puzzle::{Operations, Puzzle, Verdict};
    ///
    /// let puzzle = Puzzle::new("3 3 8 8".parse()?, 24)?;
    /// let judge = |text| puzzle.judge(text, Operations::Classic);
    /// assert!(matches!(judge("got it: 8 ÷ (3 − 8/3)!"), Verdict::Right(_)));
    /// assert!(matches!(judge("8+8+3+3"), Verdict::Wrong(_)));
    /// assert_eq!(judge("see you at 8:30"), Verdict::Chat);
    /// # Ok::<(), make24::puzzle::PuzzleError>(())
    /// ```
    pub fn judge(&self, text: &str, operations: Operations) -> Verdict {
        self.judge_as(text, operations, None)
    }

    /// Like `judge`, for text that the player explicitly submitted as an answer. Arithmetic that `judge` would
    /// dismiss as chat is judged wrong here, with a reason.
    pub(crate) fn judge_sent(&self, text: &str, operations: Operations) -> Verdict {
        self.judge_as(text, operations, Some(true))
    }

    /// Recognises a message that is only one correct step, such as `1+5=6`, with no words and with fewer
    /// numbers than the hand has cards. Returns `None` for any other message.
    pub(crate) fn lone_step(&self, text: &str) -> Option<LoneStep> {
        let message = Message::read(text).filter(|message| !message.has_words())?;
        let statements = message.readings().next().filter(|statements| statements.len() == 1)?;
        let calculations = working::calculations(&statements, &mut Budget::default());
        // Allow a second calculation, because a fraction after the equals sign counts as one: `3-8/3=1/3`.
        let ([step] | [step, _]) = calculations.as_slice() else { return None };
        let is_step = step.false_claim.is_none() && (step.in_equation || step.side.plainly_arithmetic);
        Some(LoneStep {
            is_on_the_cards: Attempt::each(&calculations, self).first().filter(|_| is_step)?.is_start()?,
            is_equation: step.in_equation,
            makes_target: step.makes(i128::from(self.target()).into()),
        })
    }

    /// `is_meant` tells whether the text was meant as an answer. If it is `None`, that is guessed from the
    /// text.
    fn judge_as(&self, text: &str, operations: Operations, mut is_meant: Option<bool>) -> Verdict {
        let Some(message) = Message::read(text) else { return Verdict::Chat };
        let wrong = |cause| Verdict::Wrong(Mistake(cause));
        if message.is_too_long() {
            let is_dealt = |&number: &u32| self.hand().cards().iter().any(|&card| number == u32::from(card));
            let mostly_cards = 2 * message.numbers().filter(is_dealt).count() >= message.numbers().count();
            return if mostly_cards { wrong(Cause::TooLong) } else { Verdict::Chat };
        }

        let mut budget = Budget::default();
        let mut near_miss = None;
        let mut closest: Option<(_, Cause)> = None;
        let mut has_true_step = false;
        for (rank, statements) in message.readings().enumerate() {
            let calculations = working::calculations(&statements, &mut budget);
            if let Some(solution) = search::solution(&calculations, self, &mut budget) {
                match operations.objection(&solution.node) {
                    None if !solution.among_guesses => return Verdict::Right(Expression(solution.node)),
                    objection => near_miss = near_miss.or(objection).or(Some(Cause::TooManyGuesses)),
                }
            }
            // Only the likeliest reading decides whether the message is an attempt, because a lot of ordinary
            // chat has some unlikely reading that looks like one.
            if rank < message.readings_to_explain() && is_meant != Some(false) {
                has_true_step |=
                    calculations.iter().any(|step| step.in_equation && step.false_claim.is_none());
                let mut attempts = Attempt::each(&calculations, self);
                // A less likely reading may take a comma between steps for a decimal point. Do not tell the
                // player off for a decimal that only such a reading has.
                attempts.retain(|attempt| rank == 0 || !attempt.has_decimal());
                if *is_meant.get_or_insert_with(|| attempts.iter().any(|attempt| attempt.is_meant(&message)))
                    && let Some(attempt) = attempts.iter().rev().min_by_key(|attempt| attempt.distance())
                    && closest.as_ref().is_none_or(|(distance, _)| attempt.distance() < *distance)
                {
                    closest = Some((attempt.distance(), attempt.fault(operations)));
                }
            }
            if budget.is_spent() {
                break;
            }
        }
        // A dot between digits means times only where that makes the answer right, so no mistake is ever explained by it.
        for statements in message.with_dots_for_times().iter().flat_map(Message::readings) {
            let solution =
                search::solution(&working::calculations(&statements, &mut budget), self, &mut budget);
            if let Some(solution) =
                solution.filter(|it| !it.among_guesses && operations.objection(&it.node).is_none())
            {
                return Verdict::Right(Expression(solution.node));
            }
        }
        match near_miss.or(closest.map(|(_, cause)| cause)) {
            // The message has every card, so a typo has probably split the expression in two: `(11-3)&(7-4)`.
            None | Some(Cause::CardsLeftOut(_)) if !has_true_step && message.is_sum_of_hand(self) => {
                wrong(Cause::Unreadable)
            }
            cause => cause.map_or(Verdict::Chat, wrong),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::{super::reading::could_be_answer, *};

    fn cause(cards: &str, text: &str, operations: Operations) -> Cause {
        match Puzzle::new(cards.parse().unwrap(), 24).unwrap().judge(text, operations) {
            Verdict::Wrong(Mistake(cause)) => cause,
            other => panic!("{text}: {other:?}"),
        }
    }

    #[test]
    fn each_mistake_is_named() {
        let deep = format!("{}(1+5)*(2+2){}", "(".repeat(40), ")".repeat(40));
        let long = "1+2+".repeat(900) + "5";
        let guesses = "1+2+2+5, 1*2*2*5, 5*2+2+1, (5+2)*(2+1), (5-1)*(2+2), (1+5)*(2+2)";
        for (text, expected) in [
            ("1+2+2+5=24", Cause::WrongValue { value: 10.into(), reading: None }),
            ("1+2+2+5!", Cause::WrongValue { value: 10.into(), reading: None }),
            ("1 2 2 5: 5*2*2+1", Cause::WrongValue { value: 21.into(), reading: None }),
            ("5*2+2", Cause::CardsLeftOut(vec![1])),
            ("(5-1)*(5+1)", Cause::CardOverused { card: 5, dealt: 1, used: 2 }),
            ("22+1+1", Cause::NotDealt(22)),
            ("1+5=6, 6*4=24", Cause::NotDealt(4)),
            ("1+5=6, 6+6=12, 12*2=24", Cause::ResultReused(6)),
            ("1+5=6,2+2=4,6*5=30", Cause::CardOverused { card: 5, dealt: 1, used: 2 }),
            ("1+5=6，2+2=4", Cause::CardsLeftOut(vec![1, 5])),
            ("(5-1)&(2-2)", Cause::Unreadable),
            ("(1～5)*(2+2)=24", Cause::Unreadable),
            ("(1+5)*(2=2)", Cause::Unreadable),
            ("5/(2-2)+1", Cause::DivisionByZero),
            ("5²-2+1", Cause::PowerNotAllowed),
            ("(5-1+2-2)!", Cause::FactorialNotAllowed),
            ("(1+2)*2/.25", Cause::Decimal),
            ("2/5=0.4, 1/0.4=2.49, 2.49*2", Cause::Decimal),
            ("1 1/2*2*5", Cause::Decimal),
            ("5//2*2*1", Cause::FloorDivision),
            ("(1+5)*sqrt(2+2)", Cause::UnknownOperation),
            ("(1+5)*(2+*2)", Cause::Unreadable),
            ("1+2+5+99999999999", Cause::TooLarge),
            (&deep, Cause::TooDeep),
            (&long, Cause::TooLong),
            (guesses, Cause::TooManyGuesses),
        ] {
            assert_eq!(cause("1 2 2 5", text, Operations::Classic), expected, "{text}");
        }
        assert_eq!(cause("9 9 9 9", "9^9^9^9", Operations::Powers), Cause::TooLarge);
        assert_eq!(cause("1 2 2 5", "5^(1/2)*2", Operations::Powers), Cause::NotExact);
    }

    #[test]
    fn steps_are_credited_in_the_order_written() {
        let puzzle = Puzzle::new("3 4 7 11".parse().unwrap(), 24).unwrap();
        let judge = |text| puzzle.judge(text, Operations::Classic);
        assert_eq!(judge("11-3=8, 7-4=3, 3*8=24"), judge("(7-4)*(11-3)"));
    }

    #[test]
    fn a_false_step_is_named_though_the_next_uses_its_true_value() {
        for (cards, text, expected) in [
            ("1 2 2 5", "1+5=6, 2+2=5, 6*4=24", "2+2"),
            ("3 4 7 11", "11-3=9, 7-4=3, 8*3=24", "11-3"),
            ("3 4 7 11", "11-3=8, 7-4=4, 8*3=24", "7-4"),
        ] {
            let cause = cause(cards, text, Operations::Classic);
            assert!(matches!(cause, Cause::FalseStep { step, .. } if step.to_string() == expected), "{text}");
        }
    }

    /// Runs of `-` and `!` must be shortened, or the printed answer would be nested too deeply for the judge to
    /// accept it again.
    #[test]
    fn runs_of_signs_and_factorials_print_short() {
        let puzzle = Puzzle::new("1 1 2".parse().unwrap(), 2).unwrap();
        for (text, printed) in [
            (format!("-1{}1+2", "-".repeat(18)), "-1-(-1)+2"),
            (format!("(1{})*1*2", "!".repeat(20)), "(1!)!*1*2"),
        ] {
            let Verdict::Right(expression) = puzzle.judge(&text, Operations::Powers) else {
                panic!("{text}")
            };
            assert_eq!(expression.to_string(), printed);
        }
    }

    /// `30-3-2-1` looks like a score, but the next step uses its result. The mistake must be the extra 7, not
    /// `Cause::TooLong`.
    #[test]
    fn going_on_from_an_answer_that_looks_like_a_score_names_the_extra_card() {
        assert_eq!(cause("1 2 3 30", "30-3-2-1, 24*7=168", Operations::Classic), Cause::NotDealt(7));
    }

    #[test]
    fn a_card_that_equals_the_running_total_is_not_taken_for_it() {
        for text in ["1+3, *4, +6", "1と3を足して、4をかけて、6を足す"] {
            let cause = cause("1 3 4 6", text, Operations::Classic);
            assert!(matches!(cause, Cause::WrongValue { value, .. } if value == 22.into()), "{text}");
        }
    }

    #[test]
    fn a_disputable_reading_and_a_false_step_are_shown() {
        let Cause::WrongValue { value, reading: Some(reading) } =
            cause("1 2 2 6", "6/2(1+2)", Operations::Classic)
        else {
            panic!("no reading")
        };
        assert_eq!(format!("{reading:#} = {value}"), "6 ÷ 2 × (1 + 2) = 9");

        let Cause::FalseStep { step, value, claimed } =
            cause("2 2 2 7", "7*2=15-2=13*2", Operations::Classic)
        else {
            panic!("no false step")
        };
        assert_eq!(format!("{step} = {value}, not {claimed}"), "7*2 = 14, not 15");
    }

    #[test]
    fn what_cannot_be_an_answer_is_chat_for_every_puzzle() {
        let pieces = [
            "1", "2", "3", "4", "24", "a", "k", "x", " ", " ", "+", "*", "(", ")", ".", ":", "!", "²", "ok",
            "一", " third", "half", " of ", "½", "①", r"\frac",
        ];
        let mut random = StdRng::seed_from_u64(24);
        let mut stopped = 0;
        for _ in 0..3000 {
            let text: String =
                (0..random.random_range(0..9)).map(|_| *pieces.choose(&mut random).unwrap()).collect();
            if !could_be_answer(&text) {
                stopped += 1;
                let cards: Vec<u8> =
                    (0..random.random_range(2..5)).map(|_| random.random_range(1..5)).collect();
                let puzzle = Puzzle::new(cards.try_into().unwrap(), random.random_range(1..=24)).unwrap();
                assert_eq!(puzzle.judge(&text, Operations::Powers), Verdict::Chat, "{text}");
            }
        }
        assert!(stopped > 1000);
    }

    #[test]
    fn ordinary_talk_stops_before_a_hand_is_needed() {
        for text in [
            "",
            "lol",
            "24!",
            "1 2 2 5",
            "I have 2 cats. And 1 dog!",
            "<@1> <@2>",
            "a third of us",
            "(1) eat (2) sleep",
            r"\boxed{24}",
            "https://a.bc/1/2",
        ] {
            assert!(!could_be_answer(text), "{text}");
        }
    }
}
