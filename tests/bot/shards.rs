//! Several processes on one database.

use crate::{database::Database, process::Process, table::*};

#[tokio::test]
async fn two_processes_migrate_at_once_and_each_serves_its_own_shard() {
    let mut table = Table::for_binary(Database::new("table").await).await;
    let spawn = |shard| Process::spawn(table.binary().env("SHARD_COUNT", "2").env("SHARD_IDS", shard));
    let (first, second) = (spawn("0"), spawn("1"));
    until("both connect", async || table.world().connections() == 2).await;

    let (here, there) = (table.run(RED, "/deal").await, table.run(BLUE.abroad(), "/deal").await);
    table.win(RED, &here).await.says("**Red** wins");
    assert!(first.log().contains("shard 0 is connected") && !first.log().contains("shard 1"));
    drop(first);
    table.win(BLUE.abroad(), &there).await.says("**Blue** wins");
    assert!(second.log().contains("shard 1 is connected"));
    table.expect_nothing_more().await;
}

#[tokio::test]
async fn an_old_and_a_new_process_on_one_shard_do_nothing_twice() {
    let mut table = Table::for_binary(Database::new("table").await).await;
    let old = table.spawn(&mut table.binary()).await;
    let mut deal = table.run(RED, "/deal difficulty:easy").await;
    let _new = table.spawn(&mut table.binary()).await;

    let mut old = Some(old);
    for round in 1..=4 {
        table.say(BLUE, &deal.blunder()).await;
        table.expect_post("not 24").await;
        table.fill(RED, &deal, &deal.solution()).await.says("right");
        if round == 3 {
            old.take();
        }
        table.expect_result(&deal).await.says(&format!("Round {round}"));
        deal = table.run(RED, "/deal difficulty:easy").await;
    }
    table.run(RED, "/stats").await.says("**40 points** · 4 wins");
    table.run(BLUE, "/stats").await.says("0 of 4 answers");
    // A reaction or an edit may be repeated, because repeating one changes nothing in Discord.
    assert!(table.take_all().iter().all(|sent| matches!(sent.kind, Kind::Reacted | Kind::Edit)));
}
