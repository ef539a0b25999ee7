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
/// One for every three seconds of the longest sprint.
const MOST_HANDS: usize = 200;
const POOL: usize = 500;
/// By this hand they come from the hardest of the pool.
const CLIMB: usize = 30;
/// The share of the pool that each hand is picked from.
const BAND: f64 = 0.08;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprint {
    pub id: GameId,
    pub player: Player,
    #[serde(rename = "course")]
    pub hands: SprintHands,
    /// The sprint whose course this one repeats.
    pub challenge: Option<GameId>,
    /// It goes on its server's board.
    pub is_ranked: bool,
    /// Of the hand in play.
    pub position: usize,
    pub skipped: Vec<usize>,
    pub started_at: Millis,
    pub ends_at: Millis,
    pub is_over: bool,
    /// The clock or `/stop` ended it in the middle of a hand.
    pub was_cut_off: bool,
    /// The player's best score on these cards before this sprint, or 0. It is set when the sprint ends.
    #[serde(default)]
    pub best_before: Option<i64>,
}

/// All the hands are drawn at the start and stored, so that a friend who gets further has the same ones too.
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
    /// The player's best on these cards, before this one.
    pub best: Option<i64>,
    pub challenge: Option<GameId>,
    /// Everyone who has played that challenge.
    pub field: Vec<BoardLine>,
    pub is_ranked: bool,
    /// Each hand that was not solved, with a solution unless that is in play somewhere.
    pub review: Vec<(Puzzle, Option<String>)>,
    pub has_company: bool,
}

impl SprintHands {
    /// The card range of the boards.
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
            // A challenge's hands can be known, and a range of one's own can be made trivial.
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

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.hands.puzzles.get(self.position).filter(|_| !self.is_over)
    }

    /// When it ends by itself. Until then, an answer from before the bell may be on its way.
    pub fn due(&self) -> Option<Millis> {
        (!self.is_over).then_some(self.ends_at + DELIVERY)
    }

    /// Ends it if it was due `at` then.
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

    /// The hand at this position, if it is the one in play. After a doubled tap it no longer is.
    pub fn hand(&self, position: usize) -> Option<SoloHand> {
        let puzzle = self.puzzle().filter(|_| position == self.position)?;
        Some(SoloHand::without_hints(
            Dealt::solve(puzzle.clone(), Rules::default()),
            self.started_at..=self.ends_at,
        ))
    }

    /// Moves on from the hand in play, which the player solved or skipped `at` this time.
    pub fn finish_hand(&mut self, hand: &SoloHand, at: Millis) {
        let is_solved = hand.solution().is_some();
        self.skipped.extend((!is_solved).then_some(self.position));
        let time = if is_solved { SOLVE_BONUS } else { -SKIP_COST };
        self.position += 1;
        self.ends_at = (self.ends_at + time).min(self.started_at + LONGEST);
        self.is_over = self.ends_at <= at || self.position == self.hands.puzzles.len();
    }

    /// The skipped hands and the unfinished one, with their simplest solutions.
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
