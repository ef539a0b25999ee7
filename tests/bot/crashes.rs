//! `kill -9` at seeded moments in running games. `MAKE24_KILLS` sets how many.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use tokio::time::sleep;

use crate::{database::Database, table::*};

const CHANNELS: u64 = 8;
const STEP: Duration = Duration::from_millis(25);

/// Players who deal and answer at random, and keep their own count.
struct Crowd {
    table: Table,
    rng: StdRng,
    unanswered: BTreeMap<u64, Sent>,
    /// The round and the player of each first right answer.
    answered: BTreeSet<(i64, i64)>,
    announced: Vec<(i64, i64)>,
}

fn number_after(text: &str, prefix: &str) -> i64 {
    text.split_once(prefix).unwrap().1.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

impl Crowd {
    fn read(&mut self) {
        for sent in self.table.take_all().into_iter().filter(|sent| sent.kind == Kind::Public) {
            if sent.text().starts_with("## Make") {
                assert!(
                    self.unanswered.insert(sent.channel, sent).is_none(),
                    "a hand was dealt over a live one"
                );
            } else if sent.text().starts_with('🏆') {
                self.announced
                    .push((number_after(sent.text(), "Round "), 1000 + number_after(sent.text(), "Guest")));
            }
        }
    }

    fn answer(&mut self, channel: u64) {
        let Some(deal) = self.unanswered.remove(&channel) else { return };
        let (first, second) = (guest(self.rng.random_range(0..5)).at(channel), guest(9).at(channel));
        let round =
            number_after(deal.message["components"][0]["components"][0]["custom_id"].as_str().unwrap(), ":");
        self.answered.insert((round, first.id as i64));
        for (who, text) in [(second, deal.blunder()), (first, deal.solution()), (second, deal.solution())] {
            self.table.world().say(who, &text);
        }
    }

    fn act(&mut self, bot_is_up: bool) {
        self.read();
        let channel = 100 + self.rng.random_range(0..CHANNELS);
        if self.unanswered.contains_key(&channel) {
            self.answer(channel);
        } else if bot_is_up {
            let command = if channel == 100 { "/match rounds:2" } else { "/deal" };
            let event = self.table.world().command(RED.at(channel), command, &[]);
            self.table.world().interact(&event);
        }
    }

    async fn recorded(&self) -> BTreeSet<(i64, i64)> {
        self.table
            .database
            .pairs("SELECT round, player_id FROM results WHERE won = 1")
            .await
            .into_iter()
            .collect()
    }
}

#[tokio::test]
async fn no_kill_loses_or_repeats_a_win() {
    let kills = std::env::var("MAKE24_KILLS").map_or(6, |kills| kills.parse().unwrap());
    let table = Table::for_binary(Database::new("table").await).await;
    let (rng, unanswered, answered, announced) =
        (StdRng::seed_from_u64(9), BTreeMap::new(), BTreeSet::new(), Vec::new());
    let mut crowd = Crowd { table, rng, unanswered, answered, announced };

    for _ in 0..kills {
        let bot = crowd.table.spawn(&mut crowd.table.binary()).await;
        for _ in 0..crowd.rng.random_range(1..60) {
            sleep(STEP).await;
            crowd.act(true);
        }
        // Inside the handling of the last action, as often as not.
        sleep(Duration::from_millis(crowd.rng.random_range(0..15))).await;
        drop(bot);
        crowd.table.world().lose_sessions();
        (0..3).for_each(|_| crowd.act(false));

        let recorded = crowd.recorded().await;
        assert!(
            crowd.announced.iter().all_unique() && crowd.announced.iter().all(|win| recorded.contains(win))
        );
    }

    let _bot = crowd.table.spawn(&mut crowd.table.binary()).await;
    until("every game has ended", async || {
        let open = crowd.table.database.count("games").await + crowd.table.database.count("outbox").await;
        crowd.read();
        (100..100 + CHANNELS).for_each(|channel| crowd.answer(channel));
        sleep(STEP).await;
        open == 0
    })
    .await;

    let wins = crowd.answered.iter().copied().collect_vec();
    assert_eq!(crowd.recorded().await, crowd.answered);
    assert_eq!(crowd.announced.iter().copied().sorted().collect_vec(), wins);
    let summed = "SELECT player_id, CAST(SUM(points) AS BIGINT) FROM results GROUP BY player_id ORDER BY 1";
    let on_board = "SELECT player_id, points FROM totals WHERE scope = 'all' ORDER BY 1";
    assert_eq!(crowd.table.database.pairs(on_board).await, crowd.table.database.pairs(summed).await);
    assert!(!wins.is_empty());
    println!("{kills} kills, {} wins: each recorded once and announced once", wins.len());
}
