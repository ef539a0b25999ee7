//! A sprint: as many hands as one player can solve against one clock.

use itertools::Itertools;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        BoardLine, DELIVERY, Dealt, GameId, MINUTE, Millis, Player, Refusal, Rules, SECOND, SoloHand,
        Timestamp,
    },
    puzzle::Puzzle,
};

pub const SPRINT_START: Millis = 120 * SECOND;
pub const SOLVE_BONUS: Millis = 10 * SECOND;
pub const SKIP_COST: Millis = 20 * SECOND;
const LONGEST: Millis = 10 * MINUTE;
/// How many hands are drawn for a sprint: one for every three seconds of the longest possible sprint.
const MOST_HANDS: usize = 200;
/// A sprint's hands are picked from a pool of up to this many, sorted by difficulty.
const POOL: usize = 500;
/// From this hand on, a sprint's hands come from the hardest part of the pool.
const CLIMB: usize = 30;
/// The share of the pool that each hand is picked from.
const BAND: f64 = 0.08;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprint {
    pub id: GameId,
    pub player: Player,
    #[serde(rename = "course")]
    pub hands: SprintHands,
    /// If this sprint answers a challenge, the id of the sprint whose hands it repeats.
    pub challenge: Option<GameId>,
    /// Whether the score counts on the server's sprint board.
    pub is_ranked: bool,
    /// The index of the hand in play, from 0.
    pub position: usize,
    pub skipped: Vec<usize>,
    pub started_at: Millis,
    pub ends_at: Millis,
    pub is_over: bool,
    /// True if the clock or `/stop` ended the sprint in the middle of a hand.
    pub was_cut_off: bool,
    /// The player's best score with this card range before this sprint, or 0. It is set when the sprint ends.
    #[serde(default)]
    pub best_before: Option<i64>,
}

/// A sprint's hands. They are all drawn at the start and stored, so that a friend who takes the challenge and gets
/// further still has the same hands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SprintHands {
    pub range: (u8, u8),
    pub puzzles: Vec<Puzzle>,
}

/// What the end of a sprint shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SprintResult {
    pub id: GameId,
    pub score: i64,
    /// The player's best score with this card range before this sprint.
    pub best: Option<i64>,
    pub challenge: Option<GameId>,
    /// The ranking of everyone who has played the same challenge.
    pub field: Vec<BoardLine>,
    pub is_ranked: bool,
    /// Each hand that was not solved, with a solution. The solution is None if the hand is in play somewhere.
    pub review: Vec<(Puzzle, Option<String>)>,
    /// True if the sprint was played outside a direct message with the bot, so that there are others to challenge.
    pub has_company: bool,
    /// For how long the player could not reach the bot, if that has spoiled the sprint.
    #[serde(default)]
    pub lost_to_outage: Option<Millis>,
}

impl SprintHands {
    /// The card range that a sprint must use to count on the boards.
    pub const STANDARD: (u8, u8) = (1, 13);

    pub fn draw(rules: Rules, rng: &mut impl Rng) -> Result<Self, Refusal> {
        let pool =
            rules.shuffled_hands(rng).into_iter().filter_map(|hand| rules.grade(hand, None)).take(POOL);
        let mut pool = pool.sorted_by(|a, b| a.search_seconds.total_cmp(&b.search_seconds)).collect_vec();
        let pick = |nth: usize| {
            let share = nth.min(CLIMB) as f64 / CLIMB as f64 * (1.0 - BAND) + rng.random_range(0.0..BAND);
            (!pool.is_empty()).then(|| pool.remove((share * pool.len() as f64) as usize).dealt.puzzle)
        };
        let puzzles = (0..MOST_HANDS).map_while(pick).collect_vec();
        if puzzles.is_empty() {
            Err(Refusal::NoHand(rules))
        } else {
            Ok(Self { range: (rules.min, rules.max), puzzles })
        }
    }

    pub fn is_standard(&self) -> bool {
        self.range == Self::STANDARD
    }
}

impl Sprint {
    pub fn new(
        timestamp: Timestamp,
        player: Player,
        hands: SprintHands,
        challenge: Option<GameId>,
        in_server: bool,
    ) -> Self {
        Self {
            id: GameId(timestamp.id),
            player,
            // A challenge is unranked because its hands may be known in advance. A custom range is unranked because it
            // can be made trivial.
            is_ranked: in_server && challenge.is_none() && hands.is_standard(),
            hands,
            challenge,
            position: 0,
            skipped: Vec::new(),
            started_at: timestamp.at,
            ends_at: timestamp.at + SPRINT_START,
            is_over: false,
            was_cut_off: false,
            best_before: None,
        }
    }

    pub fn score(&self) -> i64 {
        (self.position - self.skipped.len()) as i64
    }

    /// Returns true if no solve can add any more time.
    pub fn has_all_its_time(&self) -> bool {
        self.ends_at == self.started_at + LONGEST
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.hands.puzzles.get(self.position).filter(|_| !self.is_over)
    }

    /// Returns when the sprint ends by itself. That is a little after its clock runs out, because an answer that was
    /// sent in time may still be on its way.
    pub fn due(&self) -> Option<Millis> {
        (!self.is_over).then_some(self.ends_at + DELIVERY)
    }

    /// Ends the sprint if it was due to end by the time `at`.
    pub fn notice_time(&mut self, at: Millis) {
        if self.due().is_some_and(|due| due <= at) {
            self.stop();
        }
    }

    /// Ends the sprint at the player's wish.
    pub fn stop(&mut self) {
        if !self.is_over {
            (self.is_over, self.was_cut_off) = (true, true);
        }
    }

    /// Returns the hand at `position` if it is the one in play. After a double tap, the second tap names a hand that is
    /// already finished, and gets None.
    pub fn hand(&self, position: usize) -> Option<SoloHand> {
        let puzzle = self.puzzle().filter(|_| position == self.position)?;
        Some(SoloHand::without_hints(
            Dealt::solve(puzzle.clone(), Rules::default()),
            self.started_at..=self.ends_at,
        ))
    }

    /// Moves on to the next hand, after the player solved or skipped `hand` at the time `at`.
    pub fn finish_hand(&mut self, hand: &SoloHand, at: Millis) {
        let is_solved = hand.solution().is_some();
        self.skipped.extend((!is_solved).then_some(self.position));
        let time = if is_solved { SOLVE_BONUS } else { -SKIP_COST };
        self.position += 1;
        self.ends_at = (self.ends_at + time).min(self.started_at + LONGEST);
        self.is_over = self.ends_at <= at || self.position == self.hands.puzzles.len();
    }

    /// Returns the skipped hands and the unfinished one, with their simplest solutions.
    pub fn review(&self) -> impl Iterator<Item = (Puzzle, Option<String>)> {
        let solve = |&position: &usize| Dealt::solve(self.hands.puzzles[position].clone(), Rules::default());
        self.skipped
            .iter()
            .chain(self.was_cut_off.then_some(&self.position))
            .map(solve)
            .map(|dealt| (dealt.puzzle, dealt.examples.into_iter().next()))
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::{
        game::{Answer, Move, PlayerId},
        puzzle::Level,
    };

    fn sprint() -> Sprint {
        let hands = SprintHands::draw(Rules::default(), &mut StdRng::seed_from_u64(11)).unwrap();
        Sprint::new(
            Timestamp { at: 0, id: 1 },
            Player { id: PlayerId(1), name: String::new() },
            hands,
            None,
            true,
        )
    }

    #[test]
    fn hands_begin_easy_get_harder_and_never_repeat() {
        let puzzles = sprint().hands.puzzles;
        let level = |nth: usize| Dealt::solve(puzzles[nth].clone(), Rules::default()).level.unwrap();
        assert!(
            (0..3).all(|nth| level(nth) == Level::Easy)
                && (CLIMB..CLIMB + 5).all(|nth| level(nth) >= Level::Hard)
        );
        assert!(puzzles.len() == MOST_HANDS && puzzles.iter().all_unique());
    }

    #[test]
    fn ten_minutes_is_the_most() {
        let mut sprint = sprint();
        for at in (1..).map(|nth| nth * 4 * SECOND).take(MOST_HANDS) {
            let Some(puzzle) = sprint.puzzle() else { break };
            let solution = puzzle.solutions()[0].to_string();
            let mut hand = sprint.hand(sprint.position).unwrap();
            hand.play(Move::Answer(Answer::Sent(&solution)), Timestamp { at, id: at }, at).unwrap();
            if !hand.is_finished() {
                sprint.stop();
                break;
            }
            sprint.finish_hand(&hand, at);
        }
        assert_eq!((sprint.is_over, sprint.score(), sprint.ends_at), (true, 150, LONGEST));
    }
}
