//! Many players and many games at once in one server.

use itertools::Itertools;
use serde_json::Value;

use crate::{sprint, standin::World, start_up::metric, table::*};

/// Sends all the interactions without waiting for any, and returns their ids.
fn send(table: &Table, count: u64, event: impl Fn(&mut World, u64) -> Value) -> Vec<u64> {
    let mut world = table.world();
    let events = (0..count).map(|nth| event(&mut world, nth)).collect_vec();
    events.iter().map(|event| world.interact(event)).collect()
}

/// Returns the reply to each interaction, whether or not it was deferred.
async fn replies(table: &mut Table, ids: Vec<u64>) -> Vec<Sent> {
    let mut replies = Vec::new();
    for id in ids {
        let is_reply = |sent: &Sent| sent.interaction == Some(id) && sent.kind != Kind::Acknowledged;
        replies.push(table.expect("a reply", is_reply).await);
    }
    replies
}

async fn until_all_events_have_arrived(table: &Table, address: &str) {
    let sent = table.world().events_sent as f64;
    until("the events arrive", async || metric(address, "make24_events_total").await >= sent).await;
}

#[tokio::test]
async fn joins_that_wait_for_one_lobby_hold_up_no_other_game_and_are_committed_together() {
    const COMMITS: &str = "SELECT revision, expires_at FROM revisions WHERE name = 'channel:10'";
    let (mut table, address) = Table::open_with_metrics().await;
    let lobby = table.run(RED, "/match lobby:true").await;
    let (commits, keypad) =
        (table.database.pairs(COMMITS).await[0].0, sprint::begin(&mut table, GREEN).await);
    let backlog = table.block_changes(Some(MAIN)).await;
    table.troubled = true;
    // Each guest presses twice, and the second press must see the first.
    let joins = send(&table, 100, |world, nth| world.press(guest(nth / 2), &lobby.message, "Join"));
    until_all_events_have_arrived(&table, &address).await;

    let deal = table.run(BLUE.at(SIDE), "/deal").await;
    table.win(BLUE.at(SIDE), &deal).await.says("**Blue** wins");
    table.fill(GREEN, &keypad, &keypad.solution()).await.says("Solved: **1**");
    assert_eq!(table.database.count("seats").await, 1);

    drop(backlog);
    let replies = replies(&mut table, joins).await;
    assert_eq!(replies.iter().filter(|reply| reply.kind == Kind::Private).count(), 50);
    assert_eq!(table.database.count("seats").await, 51);
    assert_eq!(table.database.pairs(COMMITS).await[0].0, commits + 1);
    table.troubled = false;
    table.settle().await;
    table.take_all();
}

#[tokio::test]
async fn rounds_that_open_and_close_at_once_have_their_own_numbers_and_respect_the_cap() {
    let mut table = Table::open().await;
    table.configure("cap points:25").await;
    let deal = |world: &mut World, nth| world.command(guest(nth).at(100 + nth), "/deal difficulty:easy", &[]);
    let deals = send(&table, 8, deal);
    let deals = replies(&mut table, deals).await;
    for deal in &deals {
        table.fill(RED.at(deal.channel), deal, &deal.solution()).await;
    }
    table.wait(RESULT).await;
    for deal in &deals {
        table.expect_result(deal).await.says("**Red** wins");
    }
    let rounds = table.database.pairs("SELECT round, channel_id FROM rounds ORDER BY round").await;
    assert_eq!(rounds.iter().map(|&(round, _)| round).collect_vec(), (1..=8).collect_vec());
    table.run(RED, "/stats").await.says("**25 points** · 8 wins");
}

#[tokio::test]
async fn players_who_open_a_new_daily_at_once_get_the_same_hand() {
    let mut table = Table::open().await;
    let asked = send(&table, 12, |world, nth| world.command(guest(nth), "/daily", &[]));
    let invitations = replies(&mut table, asked).await;
    let opened =
        send(&table, 12, |world, nth| world.press(guest(nth), &invitations[nth as usize].message, "Start"));
    assert!(replies(&mut table, opened).await.iter().map(Sent::hand).all_equal());
    assert_eq!(table.database.count("daily_plays").await, 12);
}

#[tokio::test]
async fn a_sprints_solve_counts_if_it_waits_until_after_the_bell() {
    let (mut table, address) = Table::open_with_metrics().await;
    // The other sprint is due first, and its job must not end this one.
    sprint::begin(&mut table, BLUE).await;
    table.wait(5 * SECOND).await;
    let keypad = sprint::begin(&mut table, RED).await;
    table.wait(117 * SECOND).await;
    let backlog = table.block_changes(None).await;
    table.troubled = true;
    table.wait(2 * SECOND).await;
    let answer = format!("/answer expression:{}", keypad.solution());
    let solve = send(&table, 1, |world, _| world.command(RED, &answer, &[]));
    until_all_events_have_arrived(&table, &address).await;
    table.wait(MINUTE).await;

    drop(backlog);
    replies(&mut table, solve).await[0].says("Solved: **1**");
    table.troubled = false;
    table.expect("the result", |sent| sent.id() == keypad.id()).await.says("You solved 1 hand");
    table.expect("the other result", |sent| sent.kind == Kind::Edit).await.says("You solved 0 hands");
}
