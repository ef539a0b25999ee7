//! The weekly match.

use crate::{database::Database, table::*};

/// The time from `START` to 19:30 in Berlin on the following Friday.
const TO_FRIDAY: i64 = 2 * DAY + 6 * HOUR + 30 * MINUTE;

async fn scheduled() -> Table {
    let mut table = Table::open().await;
    table.configure("timezone zone:Europe/Berlin").await;
    table
        .configure(&format!("schedule day:friday time:7:30 pm channel:{SIDE} role:77 rounds:2 mode:quiz"))
        .await;
    table
}

async fn lapse(table: &mut Table, lobby: &Sent) {
    table.wait(10 * MINUTE).await;
    table.expect("its edit", |sent| sent.id() == lobby.id()).await.says("closed without a match");
}

#[tokio::test]
async fn it_opens_once_a_week_at_the_local_hour_and_starts_by_itself() {
    let mut table = scheduled().await;
    table.run(ADMIN, "/config show").await.says("Quiz of 2 hands").says("each Friday at 19:30");
    table.wait(TO_FRIDAY - 1).await;
    table.expect_nothing_more().await;
    table.wait(1).await;
    let lobby = table.expect_post("Quiz of 2 hands").await;
    assert_eq!(
        (lobby.says("<@&77>").channel, &lobby.message["allowed_mentions"]["roles"][0]),
        (SIDE, &"77".into())
    );
    table.restart_bot().await;
    table.press(RED.at(SIDE), &lobby, "Join").await.says("Players (1) Red");
    table.press(RED.at(SIDE), &lobby, "Start").await.privately("a moderator");
    table.wait(5 * MINUTE + DELIVERY).await;
    table.expect("its edit", |sent| sent.id() == lobby.id()).await.says("First hand");
    let deal = table.next_hand().await;
    table.run(MODERATOR.at(SIDE), "/stop").await;
    table.wait(47 * SECOND).await;
    table.expect_result(&deal).await;

    // The clocks went forward on Sunday.
    table.wait(7 * DAY - HOUR - 6 * MINUTE - 1).await;
    table.expect_nothing_more().await;
    table.wait(1).await;
    let lobby = table.expect_post("Quiz of 2 hands").await;
    lapse(&mut table, &lobby).await;
    table.configure("schedule").await;
    table.wait(14 * DAY).await;
}

#[tokio::test]
async fn it_waits_for_an_outage_or_another_game_but_not_for_ever() {
    let mut table = scheduled().await;
    table.stop_bot().await;
    table.wait(TO_FRIDAY + HOUR).await;
    table.start_bot().await;
    let lobby = table.expect_post("Quiz of 2 hands").await;
    lapse(&mut table, &lobby).await;

    table.wait(7 * DAY - 2 * HOUR - 11 * MINUTE).await;
    let deal = table.run(RED.at(SIDE), "/deal").await;
    table.wait(MINUTE).await;
    table.win(RED.at(SIDE), &deal).await;
    table.wait(15 * SECOND).await;
    let lobby = table.expect_post("Quiz of 2 hands").await;
    lapse(&mut table, &lobby).await;

    table.stop_bot().await;
    table.wait(8 * DAY).await;
    table.start_bot().await;
}

#[tokio::test]
async fn its_five_minutes_run_from_when_it_shows() {
    let mut table = scheduled().await;
    table.troubled = true;
    table.inject(&format!("POST /channels/{SIDE}/messages"), Effect::Refuse(503, 0), usize::MAX);
    table.wait(TO_FRIDAY).await;
    until("Discord refuses the lobby", async || table.answered_with(503) > 0).await;
    table.stop_bot().await;
    table.world().faults.clear();
    table.wait(HOUR).await;
    table.troubled = false;
    table.start_bot().await;
    let lobby = table.expect_post("Quiz of 2 hands").await;
    let starts = format!("<t:{}:R>", (START + TO_FRIDAY + HOUR + 5 * MINUTE) / SECOND);
    lobby.says("<@&77>").says(&starts);
    table.wait(4 * MINUTE).await;
    table.press(RED.at(SIDE), &lobby, "Join").await.says(&starts);
    table.wait(MINUTE + DELIVERY).await;
    table.expect("its edit", |sent| sent.id() == lobby.id()).await.says("First hand");
}

/// Waits with a second process on the same database, and checks that the two post one message between them.
pub async fn is_posted_once_by_two(mut first: Table, wait: i64, text: &str) {
    let mut second = Table::lay(Database::sqlite()).await;
    second.variables.push(("DATABASE_URL", first.database.url.clone()));
    second.start_bot().await;
    // The first process to see the announcement in the outbox posts it. The other may post it again with the same
    // nonce.
    tokio::join!(first.wait(wait), second.wait(wait));
    let posts = [first.take_all(), second.take_all()].concat();
    assert!(!posts.is_empty() && posts.iter().all(|it| it.says(text).buttons().eq(posts[0].buttons())));
    let nonces =
        [&first, &second].map(|table| table.world().nonces.keys().cloned().collect::<Vec<_>>()).concat();
    assert!(nonces.iter().all(|nonce| *nonce == nonces[0]));
}

#[tokio::test]
async fn two_processes_open_it_once() {
    is_posted_once_by_two(scheduled().await, TO_FRIDAY, "Quiz of 2 hands").await;
}

#[tokio::test]
async fn a_schedule_that_cannot_work_is_refused_with_its_cause() {
    let mut table = Table::open().await;
    table.world().permissions.insert(SIDE, 0);
    for (options, cause) in [
        ("day:friday", "both `day:` and `time:`"),
        ("day:friday time:teatime", "cannot read the time"),
        ("day:friday time:19 mode:knockout teams:2", "no teams"),
        ("day:friday time:19 channel:11", "<#11>"),
    ] {
        table.run(ADMIN, &format!("/config schedule {options}")).await.privately(cause).omits("Saved");
    }
    table.configure("range min:1 max:3").await;
    table.run(ADMIN, "/config schedule day:friday time:19 difficulty:expert").await.omits("Saved");
    table.run(ADMIN, "/config show").await.says("No weekly match");
    table.wait(7 * DAY).await;
}

#[tokio::test]
async fn a_game_that_only_waits_for_its_host_gives_way() {
    let mut table = scheduled().await;
    table.wait(TO_FRIDAY - MINUTE).await;
    let idle = table.run(RED.at(SIDE), "/match lobby:true").await;
    table.wait(MINUTE).await;
    table.expect("its edit", |sent| sent.id() == idle.id()).await.says("closed without a match");
    table.wait(5 * SECOND).await;
    table.expect_post("Quiz of 2 hands").await;
}

#[tokio::test]
async fn in_a_classroom_a_deal_gives_way_too() {
    let mut table = scheduled().await;
    table.configure("preset name:classroom").await;
    table.wait(TO_FRIDAY - MINUTE).await;
    let deal = table.run(RED.at(SIDE), "/deal").await;
    table.wait(MINUTE).await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await;
    table.wait(5 * SECOND).await;
    table.expect_post("Quiz of 2 hands").await;
}
