//! What a worksheet holds: its hands from easy to hard, and one worked example.

use icu_properties::{CodePointSetData, props::EmojiPresentation};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::{
    game::{Graded, Refusal, Rules, Selection},
    puzzle::{Hand, Pattern, Puzzle},
};

const LONGEST_TITLE: usize = 60;
/// The example is the easiest of this many hands.
const EXAMPLES_TO_CHOOSE_FROM: usize = 6;

pub enum SheetHands {
    Selected(Selection),
    Listed(Rules, Vec<Hand>),
}

pub struct Worksheet {
    pub title: Option<String>,
    pub target: u16,
    pub exercises: Vec<Graded>,
    /// A hand that is not among the exercises. It is None only if the rules allow no other hand.
    pub example: Option<Graded>,
    /// The seed that gives the same hands again, unless they were listed.
    pub seed: Option<u64>,
}

impl SheetHands {
    pub fn is_costly(&self) -> bool {
        match self {
            Self::Selected(selection) => selection.is_costly(),
            Self::Listed(rules, _) => rules.cards > 4,
        }
    }
}

impl Worksheet {
    /// Makes a worksheet. It chooses no hand for which `barred` returns true, and the caller must check listed ones.
    pub fn new(
        hands: SheetHands,
        title: Option<&str>,
        barred: impl Fn(&Hand) -> bool,
    ) -> Result<Self, Refusal> {
        // Emoji are pictures in colour, which the page does not print.
        let is_printed = |&c: &char| !CodePointSetData::new::<EmojiPresentation>().contains(c);
        let title = title
            .map(|title| title.nfc().filter(is_printed).collect::<String>().split_whitespace().join(" "));
        let title = title.filter(|title| !title.is_empty());
        if title.as_ref().is_some_and(|title| title.chars().count() > LONGEST_TITLE) {
            return Err(Refusal::TitleTooLong(LONGEST_TITLE));
        }
        let (rules, pattern, seed, mut exercises) = match hands {
            SheetHands::Selected(it) => (it.rules, it.pattern, Some(it.seed), it.pick(&barred)?),
            SheetHands::Listed(rules, hands) => (
                rules,
                None,
                None,
                hands.into_iter().unique().map(|hand| grade_listed(rules, hand)).try_collect()?,
            ),
        };
        exercises.sort_by(by_difficulty);
        let is_taken =
            |hand: &Hand| barred(hand) || exercises.iter().any(|graded| graded.dealt.puzzle.hand() == hand);
        let example = example(rules, pattern, seed.unwrap_or(0), is_taken);
        Ok(Self { title, target: rules.target, exercises, example, seed })
    }
}

fn grade_listed(rules: Rules, hand: Hand) -> Result<Graded, Refusal> {
    let puzzle = Puzzle::new(hand.clone(), rules.target.into())?;
    Rules { level: None, fractions: true, ..rules }.grade(hand, None).ok_or(Refusal::Unsolvable(puzzle))
}

fn by_difficulty(a: &Graded, b: &Graded) -> std::cmp::Ordering {
    a.dealt.level.cmp(&b.dealt.level).then(a.search_seconds.total_cmp(&b.search_seconds))
}

/// Finds an easy hand that is like the sheet's. If the sheet has taken them all, it looks further afield.
fn example(
    rules: Rules,
    pattern: Option<Pattern>,
    seed: u64,
    is_taken: impl Fn(&Hand) -> bool,
) -> Option<Graded> {
    let (rules, usual) = (Rules { level: None, ..rules }, Rules::default());
    let sources =
        [(rules, pattern), (rules, None), (Rules { min: usual.min, max: usual.max, ..rules }, None)];
    sources.into_iter().dedup().find_map(|(rules, pattern)| {
        let (hands, _) = Selection::new(rules, pattern, 1, Some(seed)).candidates();
        let fitting = hands
            .take(rules.budget())
            .filter(|hand| !is_taken(hand))
            .filter_map(|hand| rules.grade(hand, pattern));
        fitting.take(EXAMPLES_TO_CHOOSE_FROM).min_by(by_difficulty)
    })
}
