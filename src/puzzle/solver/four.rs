//! The search for the usual hand of four cards, which is too small for building tables to pay off.
//!
//! A term of four cards is a pair joined to one card and then to another, or a pair joined to a second pair.

use std::ops::ControlFlow::{self, Continue};

use super::{
    cards::Sets,
    lanes::{self, Hit},
    search::Visit,
    term::{Id, Join, Term, Terms},
    value::Value,
};

/// The cards in rising order.
type Four = [u8; 4];

/// Visits each term that uses all the cards and makes `goal`.
pub(super) fn find(cards: Four, goal: Value, visit: &mut Visit) -> ControlFlow<()> {
    let mut terms = Terms(Vec::with_capacity(8));
    terms.0.extend(cards.map(Term::card));
    // Equal cards share one id, so that swapping them does not give a second solution.
    let mut ids = [0, 1, 2, 3];
    for at in 1..4 {
        if cards[at] == cards[at - 1] {
            ids[at] = ids[at - 1];
        }
    }
    find_ending_in_a_card(&mut terms, cards, ids, goal, visit)?;
    find_two_pairs(&mut terms, cards, ids, goal, visit)
}

fn find_ending_in_a_card(
    terms: &mut Terms,
    cards: Four,
    ids: [Id; 4],
    goal: Value,
    visit: &mut Visit,
) -> ControlFlow<()> {
    let start = terms.next_id();
    for (last, [a, b, c]) in [[1, 2, 3], [0, 2, 3], [0, 1, 3], [0, 1, 2]].into_iter().enumerate() {
        if usize::from(ids[last]) != last {
            continue;
        }
        let (last_joins, rest_goals) = Join::undo(goal, Value::whole(cards[last].into()));
        let hits = lanes::pair_and_card([cards[a], cards[b], cards[c]], cards[last], &rest_goals);
        let [a, b, c] = [ids[a], ids[b], ids[c]];
        for Hit { pair, join, choice } in hits.without([false, b == a, c == b]) {
            let [card, low, high] = [[a, b, c], [b, a, c], [c, a, b]][pair];
            let Some(pair) = terms.join(low, join, high) else { continue };
            for join in terms.pair(card, pair).joins_to(rest_goals[choice]) {
                if let Some(rest) = terms.join(card, join, pair)
                    && let Some(whole) = terms.join(ids[last], last_joins[choice], rest)
                {
                    visit(terms, whole)?;
                }
            }
            terms.truncate(start);
        }
    }
    Continue(())
}

fn find_two_pairs(
    terms: &mut Terms,
    cards: Four,
    ids: [Id; 4],
    goal: Value,
    visit: &mut Visit,
) -> ControlFlow<()> {
    let start = terms.next_id();
    let [a, b, c, d] = cards;
    let hits = lanes::two_pairs(splits(cards), goal);
    for Hit { pair, join, choice } in hits.without([false, b == c, a == b || c == d]) {
        let ((part_cards, rest_cards), rest_join) = (splits(ids)[pair], Join::ALL[choice]);
        let is_twin = part_cards == rest_cards;
        if is_twin && join > rest_join {
            continue;
        }
        let mut build = |[low, high]: [Id; 2], join| terms.join(low, join, high);
        let part = build(part_cards, join);
        let rest = if is_twin && join == rest_join { part } else { build(rest_cards, rest_join) };
        if let (Some(part), Some(rest)) = (part, rest) {
            for join in terms.pair(part, rest).joins_to(goal) {
                if let Some(whole) = terms.join(part, join, rest) {
                    visit(terms, whole)?;
                }
            }
        }
        terms.truncate(start);
    }
    Continue(())
}

/// The three ways to split four cards into two pairs, as `(part, rest)`. The second pair holds the largest
/// card, which is the order that the tables of `Search` would give.
fn splits<T: Copy>([a, b, c, d]: [T; 4]) -> [([T; 2], [T; 2]); 3] {
    [([a, b], [c, d]), ([a, c], [b, d]), ([b, c], [a, d])]
}

/// The sets of cards that may be idle while the others make the target. Most hands have none.
pub(super) fn likely_spares(cards: Four, target: u16) -> Sets {
    let ([a, b, c, d], goal) = (cards, Value::whole(target.into()));
    let mut spares = Sets::default();
    spares.add_if(a == 1 && lanes::pair_and_card([b, c, d], a, &[goal]).next().is_some(), 0b0001);

    let (cards, target) = (cards.map(u32::from), u32::from(target));
    let is_idle = |[low, high]: [u32; 2]| high - low <= 1;
    let works = |[low, high]: [u32; 2]| {
        (high + low == target) | (high - low == target) | (high * low == target) | (high == low * target)
    };
    for ((one, other), bits) in splits(cards).into_iter().zip([0b0011, 0b0101, 0b0110]) {
        spares.add_if(is_idle(one) & works(other), bits);
        spares.add_if(is_idle(other) & works(one), bits ^ 0b1111);
    }
    if cards.contains(&target) {
        [0b0111, 0b1011, 0b1101, 0b1110].into_iter().for_each(|three| spares.add_if(true, three));
    }
    spares
}
