//! Prepares the hands of a match whose host has chosen them.

use itertools::Itertools;
use rand::RngExt;

use crate::{
    game::{Dealt, MATCH_ROUNDS, Refusal, Rules, Selection, read_list},
    puzzle::{Analysis, Hand, Pattern, Puzzle},
    service::{Caller, Result, Service, guard::Disclosure},
    store::settings::servers::Server,
};

pub enum Choice {
    /// A list as the host typed it, and the number of hands if they gave that too.
    List(String, Option<u8>),
    Hands(Vec<Hand>),
    /// This many hands with one pattern.
    Pattern(Pattern, u8),
}

impl Service {
    pub(in crate::service) async fn chosen_hands(
        &self,
        caller: &Caller,
        server: &Server,
        rules: Rules,
        choice: &Choice,
    ) -> Result<Vec<Dealt>> {
        let guard = || Disclosure::asked_in(caller, true).guard(&self.store, server, self.now());
        let hands = match *choice {
            Choice::List(ref typed, count) => {
                let hands = read_list(typed, rules.cards, *MATCH_ROUNDS.end())?;
                if count.is_some_and(|count| usize::from(count) != hands.len()) {
                    return Err(Refusal::NotWithList("rounds").into());
                }
                hands
            }
            Choice::Hands(ref hands) => hands.clone(),
            Choice::Pattern(pattern, count) => {
                let seed = self.compute(server.id, |rng| rng.random()).await;
                let rules = Rules { fractions: true, ..rules };
                let selection = Selection::new(rules, Some(pattern), count.into(), Some(seed));
                let guard = guard().await?;
                let pick = move || selection.pick(|hand| guard.conceals(hand));
                let picked = self.search(server.id, selection.is_costly(), pick).await??;
                let easiest_first =
                    picked.into_iter().sorted_by(|a, b| a.search_seconds.total_cmp(&b.search_seconds));
                return Ok(easiest_first.map(|graded| graded.dealt).collect());
            }
        };
        let puzzle = |hand: &Hand| Puzzle::new(hand.clone(), rules.target.into());
        let puzzles: Vec<_> = hands.iter().map(puzzle).try_collect().map_err(Refusal::from)?;
        let is_costly =
            rules.cards > 4 || puzzles.iter().any(|puzzle| Analysis::is_costly(puzzle, rules.operations));
        let solve =
            move || puzzles.into_iter().map(|puzzle| Dealt::own(puzzle, rules)).collect::<Result<_, _>>();
        let solved = self.search(server.id, is_costly, solve).await?;
        // The guard is asked after the search, which takes time, and before anything is said of a hand. Even saying that
        // it has no solution would give away the same hand in play.
        guard().await?.check_all(&hands)?;
        Ok(solved?)
    }
}
