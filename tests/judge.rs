//! Tests the judge on labelled messages, and on seeded random answers whose values the tests compute
//! independently.

use itertools::Itertools;
use make24::puzzle::{Hand, Operations, Puzzle, Verdict};
use num_rational::Ratio;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde::Deserialize;

type Fraction = Ratio<i128>;

/// One line of `typed-answers.jsonl`. The labels are model-labelled.
#[derive(Deserialize)]
struct Case {
    cards: Hand,
    target: Option<i64>,
    #[serde(default)]
    operations: Operations,
    answer: String,
    verdict: Vec<String>,
    note: String,
}

fn cases() -> impl Iterator<Item = (Puzzle, Case)> {
    include_str!("data/typed-answers.jsonl").lines().map(|line| {
        let case: Case = serde_json::from_str(line).unwrap();
        (Puzzle::new(case.cards.clone(), case.target.unwrap_or(24)).unwrap(), case)
    })
}

/// Judges the text and returns the verdict's name. For a right answer, it also checks that the expression uses
/// exactly the hand's cards, and that the judge accepts both of its printed forms.
fn judge(puzzle: &Puzzle, text: &str, operations: Operations) -> &'static str {
    match puzzle.judge(text, operations) {
        Verdict::Right(expression) => {
            let printed = expression.to_string();
            let numbers =
                printed.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
            assert_eq!(numbers.sorted().collect::<Vec<u8>>(), puzzle.hand().cards(), "{text:?}");
            for form in [printed, format!("{expression:#}")] {
                assert!(matches!(puzzle.judge(&form, operations), Verdict::Right(_)), "{text:?} as {form}");
            }
            "right"
        }
        Verdict::Wrong(_) => "wrong",
        Verdict::Chat => "chat",
    }
}

#[test]
fn every_labelled_message_gets_one_of_its_verdicts() {
    let misjudged = cases().filter_map(|(puzzle, case)| {
        let verdict = judge(&puzzle, &case.answer, case.operations);
        let expected = case.verdict.iter().any(|name| name == verdict);
        (!expected).then(|| format!("{:?} ({}) is {verdict}", case.answer, case.note))
    });
    assert_eq!(misjudged.collect_vec(), [""; 0]);
}

#[test]
fn what_is_right_by_the_classic_rules_is_right_with_powers() {
    for (puzzle, case) in cases().filter(|(_, case)| case.verdict == ["right"]) {
        assert_eq!(judge(&puzzle, &case.answer, Operations::Powers), "right", "{:?}", case.answer);
    }
}

#[test]
fn a_right_answer_is_not_right_for_a_hand_with_one_more_card() {
    for (puzzle, case) in cases().filter(|(puzzle, _)| puzzle.hand().cards().len() < 6) {
        let cards = [puzzle.hand().cards(), &[97]].concat();
        let puzzle = Puzzle::new(cards.try_into().unwrap(), puzzle.target().into()).unwrap();
        assert_ne!(judge(&puzzle, &case.answer, case.operations), "right", "{:?}", case.answer);
    }
}

/// Random arithmetic on some cards, written out whole and in steps.
struct Sum {
    value: Fraction,
    text: String,
    /// 1 for a sum, 2 for a product, 3 for a card.
    precedence: u8,
    steps: Vec<String>,
}

impl Sum {
    fn random(cards: &[u8], random: &mut StdRng) -> Option<Self> {
        if let &[card] = cards {
            return Some(Self {
                value: i128::from(card).into(),
                text: card.to_string(),
                precedence: 3,
                steps: vec![],
            });
        }
        let (left, right) = cards.split_at(random.random_range(1..cards.len()));
        let (left, right) = (Self::random(left, random)?, Self::random(right, random)?);
        let (sign, precedence, value) = match random.random_range(0..4) {
            0 => ('+', 1, left.value + right.value),
            1 => ('-', 1, left.value - right.value),
            2 => ('*', 2, left.value * right.value),
            _ if right.value == 0.into() => return None,
            _ => ('/', 2, left.value / right.value),
        };
        let bracket = |text: String, needed: bool| if needed { format!("({text})") } else { text };
        let [a, b] =
            [left.value, right.value].map(|v| bracket(v.to_string(), !v.is_integer() || v < 0.into()));
        let steps = [left.steps, right.steps, vec![format!("{a}{sign}{b}={value}")]].concat();
        let left = bracket(left.text, left.precedence < precedence);
        let right = bracket(right.text, right.precedence <= precedence);
        Some(Self { value, text: format!("{left}{sign}{right}"), precedence, steps })
    }
}

/// Random puzzles of every hand size, each with a calculation that solves it.
fn solved_puzzles(random: &mut StdRng) -> Vec<(Puzzle, Sum)> {
    let attempts = std::iter::repeat_with(|| {
        let highest = *[3, 13, 13, 100].choose(random)?;
        let cards = (0..random.random_range(2..=6)).map(|_| random.random_range(1..=highest)).collect_vec();
        let sum = Sum::random(&cards, random).filter(|sum| sum.value.is_integer())?;
        Some((Puzzle::new(cards.try_into().ok()?, sum.value.to_integer().try_into().ok()?).ok()?, sum))
    });
    attempts.flatten().take(1500).collect()
}

/// Rewrites the arithmetic with random spellings of its signs, and may surround it with chat or Markdown.
fn restyle(text: &str, random: &mut StdRng) -> String {
    let spellings: [(char, &[&str]); 7] = [
        ('+', &["+", " + ", "＋", " plus ", "加", "➕"]),
        ('-', &["-", " - ", "−", "–", " minus ", "减"]),
        ('*', &["*", " * ", "x", " X ", "×", "\\*", "·", " times ", "乘以"]),
        ('/', &["/", " / ", "÷", "／", " divided by ", "除以"]),
        ('(', &["(", "[", "{", "（", "( "]),
        (')', &[")", "]", "}", "）", " )"]),
        ('=', &["=", " = ", "＝", " equals ", "等于"]),
    ];
    let spellings = spellings.map(|(sign, ways)| (sign, *ways.choose(random).unwrap()));
    let text = spellings.iter().fold(text.to_owned(), |text, &(sign, way)| text.replace(sign, way));
    let frames = [
        "§",
        "`§`",
        "**§**",
        "||§||",
        "got it: §!",
        "is it §?",
        "<@12> § 🎉",
        "答案是§。",
        "> § :)",
        "§ (easy)",
    ];
    frames.choose(random).unwrap().replace('§', &text)
}

#[test]
fn a_right_answer_is_accepted_however_it_is_written() {
    let mut random = StdRng::seed_from_u64(1);
    for (puzzle, sum) in solved_puzzles(&mut random) {
        let steps = sum.steps.join([", ", "\n", "; ", " and "].choose(&mut random).unwrap());
        for text in [sum.text.clone(), format!("{}={}", sum.text, sum.value), steps] {
            let text = restyle(&text, &mut random);
            assert_eq!(judge(&puzzle, &text, Operations::Classic), "right", "{text:?} for {puzzle:?}");
        }
    }
}

#[test]
fn no_other_target_and_no_other_hand_is_accepted() {
    let mut random = StdRng::seed_from_u64(2);
    for (puzzle, sum) in solved_puzzles(&mut random) {
        let text = restyle(&sum.text, &mut random);
        let mut other_cards = puzzle.hand().cards().to_vec();
        other_cards[0] = other_cards[0] % 100 + 1;
        let fewer_cards = puzzle.hand().cards()[1..].to_vec();
        let hands = [other_cards, fewer_cards].into_iter().filter_map(|cards| Hand::try_from(cards).ok());
        let others = hands
            .map(|hand| (hand, puzzle.target()))
            .chain([(puzzle.hand().clone(), puzzle.target() % 1000 + 1)]);
        for (hand, target) in others {
            let other = Puzzle::new(hand, target.into()).unwrap();
            assert_ne!(judge(&other, &text, Operations::Classic), "right", "{text:?} for {other:?}");
        }
    }
}

#[test]
fn a_wrong_value_from_the_whole_hand_is_never_met_with_silence() {
    let mut random = StdRng::seed_from_u64(3);
    for (puzzle, sum) in solved_puzzles(&mut random) {
        // Skip text that has none of these signs or only two cards, because it could be a date or a score.
        if sum.text.contains(['+', '*', '(']) && sum.steps.len() > 1 {
            let other = Puzzle::new(puzzle.hand().clone(), i64::from(puzzle.target()) % 1000 + 1).unwrap();
            let text = restyle(&sum.text, &mut random);
            assert_eq!(judge(&other, &text, Operations::Classic), "wrong", "{text:?} for {other:?}");
        }
    }
}

/// Writes the steps as a numbered list in a random style. The `§` in a label stands for the step's number.
fn numbered(steps: &[String], random: &mut StdRng) -> String {
    let labels =
        ["(§)", "(§) ", "（§）", "[§] ", "§)", "§) ", "§.", "§. ", "§: ", "§、", "§️⃣ ", "Step §: ", "第§步"];
    let label = labels.choose(random).unwrap();
    let mut items = (1..).zip(steps).map(|(number, step)| label.replace('§', &number.to_string()) + step);
    items.join(["\n", " ", "; ", "，"].choose(random).unwrap())
}

#[test]
fn the_numbers_of_steps_are_no_cards() {
    let mut random = StdRng::seed_from_u64(4);
    for (puzzle, sum) in solved_puzzles(&mut random).into_iter().filter(|(_, sum)| sum.steps.len() > 1) {
        let text = numbered(&sum.steps, &mut random);
        assert_eq!(judge(&puzzle, &text, Operations::Classic), "right", "{text:?} for {puzzle:?}");
        let larger = [1, 2].map(|card| Hand::try_from([puzzle.hand().cards(), &[card]].concat()));
        for hand in larger.into_iter().flatten() {
            let other = Puzzle::new(hand, puzzle.target().into()).unwrap();
            assert_ne!(judge(&other, &text, Operations::Classic), "right", "{text:?} for {other:?}");
        }
    }
}

/// Rewrites each fraction in a step with `write`, which is given the numerator without its sign and the
/// denominator.
fn with_fractions(step: &str, write: impl Fn(i128, i128) -> String) -> String {
    let (work, result) = step.split_once('=').unwrap();
    let rewrite = |text: &str| {
        let value = text.parse::<Fraction>().ok().filter(|value| !value.is_integer());
        value.map_or(text.to_owned(), |value| {
            let sign = if value < 0.into() { "-" } else { "" };
            format!("{sign}{}", write(value.numer().abs(), *value.denom()))
        })
    };
    let bracketed =
        |piece: &str| piece.strip_suffix(')').map_or(piece.to_owned(), |inner| rewrite(inner) + ")");
    work.split_inclusive(['(', ')']).map(bracketed).join("") + "=" + &rewrite(result)
}

#[test]
fn steps_may_go_through_mixed_numbers_and_latex() {
    let mut random = StdRng::seed_from_u64(5);
    let styles = [
        ("W ", "T/B", "", "\n", ""),
        ("W又", "B分之T", "", "，", "。"),
        ("W", r"\frac{T}{B}", r"\(", r"\) \(", r"\)"),
        ("W", r"\dfrac{T}{B}", r"$$\begin{gathered}", r"\\", r"\end{gathered}$$"),
    ];
    let mut mixed = 0;
    for (puzzle, sum) in solved_puzzles(&mut random) {
        for (whole, part, start, between, end) in styles {
            let write = |top: i128, bottom: i128| {
                let whole = if top > bottom {
                    whole.replace('W', &(top / bottom).to_string())
                } else {
                    String::new()
                };
                whole + &part.replace('T', &(top % bottom).to_string()).replace('B', &bottom.to_string())
            };
            let steps = sum.steps.iter().map(|step| with_fractions(step, write)).join(between);
            let text = format!("{start}{steps}{end}");
            mixed += usize::from(text.contains('又'));
            assert_eq!(judge(&puzzle, &text, Operations::Classic), "right", "{text:?} for {puzzle:?}");
        }
    }
    assert!(mixed > 20, "{mixed}");
}

#[test]
fn an_answer_is_found_in_a_long_message_and_floods_are_refused() {
    let puzzle = Puzzle::new("1 2 2 5".parse().unwrap(), 24).unwrap();
    let judge = |text: String| judge(&puzzle, &text, Operations::Powers);
    let story = "I had 2 ideas, and 5 were bad. ".repeat(60);
    assert_eq!(judge(format!("{story}(1+5)*(2+2) {story}")), "right");
    assert_eq!(judge(story), "chat");
    assert_eq!(judge("9".repeat(4000)), "chat");
    for flood in ["(", "-", "1+", "2^", "√"] {
        assert_eq!(judge(flood.repeat(1900) + "(1+5)*(2+2)"), "wrong", "{flood}");
    }
    assert_eq!(judge(format!("(1+5)*(2+2){}+1", " ".repeat(100_000))), "wrong");
    assert_eq!(judge(format!("(1+5)*(2+2){}", "!".repeat(3000))), "right");
}
