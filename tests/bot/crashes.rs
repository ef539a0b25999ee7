//! Kills the bot with `kill -9` at seeded random moments during games, lobbies, sprints and changes of season.
//! On Postgres it also cuts single connections. `MAKE24_KILLS` sets the number of kills.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use tokio::time::sleep;

use crate::{database::Database, seasons, table::*};

const CHANNELS: u64 = 8;
const MATCH: u64 = 100;
const LOBBY: u64 = 101;
/// The channels for the sprint and for the seasons, in which no round is dealt.
const SPRINT: u64 = MATCH + CHANNELS;
const SEASONS: u64 = SPRINT + 1;
/// The guests who answer.
const GUESTS: [u64; 6] = [0, 1, 2, 3, 4, 9];
const STEP: Duration = Duration::from_millis(25);

/// Players who deal and answer at random, and keep their own record of what they did.
struct Crowd {
    table: Table,
    rng: StdRng,
    /// The messages that have shown a hand or a lobby.
    scenes: BTreeSet<u64>,
    unanswered: BTreeMap<u64, Sent>,
    /// The round and the player of each first right answer.
    answered: BTreeSet<(i64, i64)>,
    announced: Vec<(i64, i64)>,
    /// The lobby's message, and how many presses on it the bot has confirmed: a Join for each guest, and then Start.
    lobby: Option<(Sent, usize)>,
    /// For each unanswered interaction, its channel and how many steps the bot had confirmed when it was sent. A step
    /// is a press in the lobby or a hand of the sprint.
    asked: BTreeMap<u64, (u64, usize)>,
    sprinted: usize,
    /// The latest private message in each channel.
    replies: BTreeMap<u64, Sent>,
    ceremonies: Vec<i64>,
}

fn number_after(text: &str, prefix: &str) -> i64 {
    text.split_once(prefix).unwrap().1.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

impl Crowd {
    fn read(&mut self) {
        for sent in self.table.take_all() {
            // On a slow machine, a hand or a lobby may appear as an edit of the notice that the database has stalled.
            let is_public = matches!(sent.kind, Kind::Public | Kind::Edit) && sent.message["flags"] != 64;
            let is_scene = is_public && ["Keypad", "Join"].iter().any(|label| sent.labels().contains(label));
            let is_new_scene = is_scene && self.scenes.insert(sent.id());
            if sent.kind == Kind::Acknowledged {
                // A deferral confirms nothing.
            } else if let Some((_, confirmed)) = sent.interaction.and_then(|id| self.asked.remove(&id)) {
                self.note_reply(sent, confirmed);
            } else if sent.kind != Kind::Public && !is_new_scene {
            } else if sent.labels().contains(&"Join") {
                // Replies about an earlier lobby say nothing of this one.
                self.asked.retain(|_, (channel, _)| *channel != LOBBY);
                self.lobby = Some((sent, 0));
            } else if sent.text().starts_with("🏁 **Season") {
                self.ceremonies.push(number_after(sent.text(), "Season "));
            } else if sent.text().starts_with("## Make") {
                assert!(
                    self.unanswered.insert(sent.channel, sent).is_none(),
                    "a hand was dealt over a live one"
                );
            } else if sent.text().starts_with('🏆') {
                let before_the_round = if sent.text().contains("Round ") { "Round " } else { " · #" };
                let round = number_after(sent.text(), before_the_round);
                self.announced.push((round, 1000 + number_after(sent.text(), "Guest")));
            }
        }
    }

    fn note_reply(&mut self, reply: Sent, confirmed: usize) {
        if ["too many requests", "cannot reach my database"].iter().any(|text| reply.text().contains(text)) {
            return;
        } else if reply.channel == LOBBY {
            let is_over = confirmed == GUESTS.len() || reply.text().contains("no longer open");
            self.lobby =
                self.lobby.take().filter(|_| !is_over).map(|(lobby, done)| (lobby, done.max(confirmed + 1)));
            return;
        }
        if reply.text().contains("Solved: **") {
            self.sprinted = number_after(reply.text(), "Solved: **") as usize;
            assert!(self.sprinted >= confirmed, "a sprint had {confirmed} hands, and now: {}", reply.text());
        } else if reply.labels() == ["Start"] {
            // The sprint is over. A command that is still on its way may be answered from the next one.
            self.sprinted = 0;
            self.asked
                .values_mut()
                .filter(|(channel, _)| *channel == SPRINT)
                .for_each(|(_, hands)| *hands = 0);
        }
        self.replies.insert(reply.channel, reply);
    }

    /// Takes the next step in the lobby, the sprint or the season. A step that was lost in a kill is repeated.
    fn step(&mut self, channel: u64) {
        let (mut world, reply) = (self.table.world(), self.replies.remove(&channel));
        let who = if channel == SPRINT { BLUE } else { ADMIN }.at(channel);
        let (event, confirmed) = match (channel, &self.lobby, reply) {
            (LOBBY, Some((lobby, done)), _) => match GUESTS.get(*done) {
                Some(&nth) => (world.press(guest(nth).at(LOBBY), &lobby.message, "Join"), *done),
                None => (world.press(who, &lobby.message, "Start"), *done),
            },
            (LOBBY, ..) => return,
            (.., Some(hand)) if hand.text().starts_with("## Make") => {
                (world.command(who, &format!("/answer expression:{}", hand.solution()), &[]), self.sprinted)
            }
            (.., Some(asks)) if asks.labels().first().is_some_and(|label| label.starts_with("Start")) => {
                (world.press(who, &asks.message, asks.labels()[0]), 0)
            }
            _ => (
                world.command(who, if channel == SPRINT { "/sprint" } else { "/admin season" }, &[]),
                self.sprinted,
            ),
        };
        self.asked.insert(world.interact(&event), (channel, confirmed));
    }

    fn answer(&mut self, channel: u64) {
        let Some(deal) = self.unanswered.remove(&channel) else { return };
        let (first, second) = (guest(self.rng.random_range(0..5)).at(channel), guest(9).at(channel));
        let round = number_after(
            deal.message["components"][0]["components"][0]["custom_id"].as_str().unwrap(),
            "\"round\":",
        );
        self.answered.insert((round, first.id as i64));
        for (who, text) in [(second, deal.blunder()), (first, deal.solution()), (second, deal.solution())] {
            self.table.world().say(who, &text);
        }
    }

    fn act(&mut self, bot_is_up: bool) {
        self.read();
        let channel = self.rng.random_range(MATCH..SPRINT);
        if self.unanswered.contains_key(&channel) {
            self.answer(channel);
        } else if bot_is_up {
            let command = match channel {
                MATCH => "/match rounds:2",
                LOBBY => "/match rounds:1 lobby:true",
                _ => "/deal",
            };
            let event = self.table.world().command(RED.at(channel), command, &[]);
            self.table.world().interact(&event);
        }
        if bot_is_up {
            let channel = *[LOBBY, SPRINT, SPRINT, SEASONS].choose(&mut self.rng).unwrap();
            self.step(channel);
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
    let mut table = Table::for_binary(Database::new("table").await).await;
    let bot = table.spawn(&mut table.binary()).await;
    seasons::offer_crown(&mut table).await;
    drop(bot);
    table.world().lose_sessions();
    let (relay, mut cuts) = (table.relay_database().await, 0);
    let mut crowd = Crowd {
        table,
        rng: StdRng::seed_from_u64(9),
        scenes: BTreeSet::new(),
        unanswered: BTreeMap::new(),
        answered: BTreeSet::new(),
        announced: Vec::new(),
        lobby: None,
        asked: BTreeMap::new(),
        sprinted: 0,
        replies: BTreeMap::new(),
        ceremonies: Vec::new(),
    };

    for kill in 1..=kills {
        let bot = crowd.table.spawn(&mut crowd.table.binary()).await;
        for _ in 0..crowd.rng.random_range(1..60) {
            sleep(STEP).await;
            crowd.act(true);
            if let Some(relay) =
                relay.as_ref().filter(|relay| relay.has_cut() && crowd.rng.random_ratio(1, 5))
            {
                relay.cut(crowd.rng.random_range(1..20), crowd.rng.random());
                cuts += 1;
            }
        }
        if kill == kills {
            // On a slow machine, the earlier kills may all have come before any season could turn.
            until("a hand has been won and a season has turned", async || {
                sleep(STEP).await;
                crowd.act(true);
                !crowd.announced.is_empty() && !crowd.ceremonies.is_empty()
            })
            .await;
        }
        // After this short wait, the kill often lands while the bot is still handling the last action.
        sleep(Duration::from_millis(crowd.rng.random_range(0..15))).await;
        drop(bot);
        // A cut that has not happened yet is called off, because the bot refuses to start if it cannot migrate.
        cuts -= i32::from(relay.as_ref().is_some_and(|relay| !relay.has_cut()));
        relay.iter().for_each(|relay| relay.cut(0, false));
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
        (MATCH..SPRINT).for_each(|channel| crowd.answer(channel));
        crowd.step(LOBBY);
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
    let season =
        crowd.table.database.pairs("SELECT season, server_id FROM servers WHERE season > 1").await[0].0;
    assert_eq!(crowd.ceremonies, (1..season).collect_vec());
    let champions = crowd.table.database.pairs("SELECT player_id, role_id FROM champions ORDER BY 1").await;
    let holders = crowd.table.world().holders_of(seasons::CROWN);
    assert_eq!(holders, champions.iter().map(|&(player, _)| player as u64).collect_vec());
    assert!(!wins.is_empty());
    println!(
        "{kills} kills, {cuts} cuts, {} wins, {} seasons: each recorded once and announced once",
        wins.len(),
        season - 1
    );
}
