//! Discord's rate limits, and Cloudflare's ban.

use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::{database::Database, start_up::fetch, table::*};

#[tokio::test]
async fn under_discords_limits_reactions_are_dropped_and_the_result_is_not() {
    let mut table = Table::lay(Database::new("table").await).await;
    table.variables.push(("DISCORD_REQUESTS_PER_SECOND", "50".into()));
    table.world().rate_limits = true;
    table.start_bot().await;
    let deal = table.run(RED, "/deal").await;
    table.settle().await;

    table.troubled = true;
    for nth in 0..60 {
        table.say(guest(nth), &deal.blunder()).await;
    }
    table.say(BLUE, &deal.solution()).await;
    until("the answer is saved", async || table.database.count("seats WHERE player_id = 102").await == 1)
        .await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins");
    table.troubled = false;
    table.settle().await;

    let extras = table.take_all().iter().counts_by(|sent| sent.kind == Kind::Reacted);
    assert!(extras[&true] < 61 && extras[&false] < 60, "{extras:?}");
    assert_eq!(table.answered_with(429), 0);
}

#[tokio::test]
async fn when_a_bucket_resets_no_more_requests_go_than_it_allows() {
    let mut table = Table::open().await;
    table.world().rate_limits = true;
    table.world().bucket_time = Some(Duration::from_secs(1));
    let quiz = table.begin(RED, "/match rounds:1 mode:quiz").await;
    for nth in 0..17 {
        table.world().say(guest(nth), &quiz.solution());
    }
    table.settle().await;
    let removed = table.take_all().iter().filter(|sent| sent.kind == Kind::Deleted).count();
    assert_eq!((removed, table.answered_with(429)), (17, 0));
}

#[tokio::test]
async fn routes_that_discord_gives_one_bucket_wait_for_each_other() {
    let mut table = Table::open().await;
    let deals = [table.run(RED, "/deal").await, table.run(RED.at(SIDE), "/deal").await];
    table.world().rate_limits = true;
    // An answer that is edited to be right gets its ✅, and at once loses its ❌.
    let mut refused = Vec::new();
    for deal in &deals {
        let who = BLUE.at(deal.channel);
        let message = table.say(who, "wait").await;
        table.wait(SECOND).await;
        table.world().edit(who, message, &deal.solution());
        table.expect_mark(message, "✅").await;
        table.expect("the other mark to go", |sent| sent.kind == Kind::Unreacted).await;
        refused.push(table.answered_with(429));
    }
    // The bot learns which bucket a route is in only from the route's first response.
    assert_eq!(refused[0], refused[1]);
}

#[tokio::test]
async fn a_ban_by_cloudflare_pauses_every_request_and_is_logged_once() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    let address = table.serve_metrics();
    let bot = table.spawn(&mut table.binary()).await;
    let (here, there) = (table.run(RED, "/deal").await, table.run(RED.abroad(), "/deal").await);
    table.world().banned_until = Some(Instant::now() + Duration::from_secs(3600));
    table.say(BLUE, &here.blunder()).await;
    until("the ban is logged", async || bot.log().contains("Cloudflare")).await;

    table.say(BLUE.abroad(), &there.blunder()).await;
    for (who, command) in [(GREEN, "/help"), (GREEN.at(SIDE), "/deal"), (GREEN, "/worksheet")] {
        let event = table.world().command(who, command, &[]);
        table.world().interact(&event);
    }
    // The seven dropped requests are each mistake's reason and reaction, the two replies, and the download's deferral.
    let dropped = "make24_discord_requests_total{outcome=\"dropped\"} 7";
    until("all are held back", async || fetch(&address, "/metrics").await.1.contains(dropped)).await;
    assert_eq!((table.answered_with(429), bot.log().matches("WARN").count()), (1, 1), "{}", bot.log());
}

#[tokio::test]
async fn a_result_waits_out_a_ban() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    table.fill(BLUE, &deal, &deal.solution()).await;
    table.world().banned_until = Some(Instant::now() + Duration::from_secs(2));
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins");
    assert!(table.answered_with(429) <= 1);
}
