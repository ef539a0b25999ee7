//! A weekly event from its lobby to its champion, during which the bot is killed.

use crate::{
    lobby::{begin, play_out},
    seasons::{self, CROWN},
    table::*,
    transcript,
};

#[tokio::test]
async fn a_whole_game_night() {
    let mut table = Table::open().await;
    let everyone = [RED, BLUE, GREEN, guest(1), guest(2)];
    seasons::offer_crown(&mut table).await;
    table.configure("seasons turn:weekly").await;
    table
        .configure("schedule day:sunday time:20:00 role:77 rounds:2 mode:quiz teams:2 difficulty:easy")
        .await;

    table.wait(4 * DAY + 8 * HOUR).await;
    let lobby = table.expect_post("<@&77>").await;
    for who in everyone {
        table.press(who, &lobby, "Join").await;
    }
    table.wait(5 * MINUTE + DELIVERY).await;
    table.expect("the start", |sent| sent.id() == lobby.id()).await.says("(3) Red, Green, Guest2");
    let deal = table.next_hand().await;
    play_out(&mut table, &deal, &[RED, BLUE, guest(1)])
        .await
        .says("🔵 Blue team **13**, 🔴 Red team **4.3**");

    let deal = table.next_hand().await;
    let (keypad, answer) =
        (table.press(GREEN, &deal, "Keypad").await, format!("/answer expression:{}", deal.solution()));
    table.killed_after(async |table| table.run(BLUE, &answer).await).await.privately("right");
    table.tap_out(GREEN, &keypad, &deal.solution()).await.says("right");
    let podium = play_out(&mut table, &deal, &[]).await;
    podium.says("🥇 **🔵 Blue team** — 19.5 each").says("Best players:\n🥇 **Blue** — 26 points");

    let deal = begin(&mut table, "/match mode:knockout", &everyone[1..]).await;
    play_out(&mut table, &deal, &[RED, BLUE, GREEN]).await.says("Out: Guest1, Guest2");
    let deal = table.next_hand().await;
    play_out(&mut table, &deal, &[BLUE]).await.says("Blue is the last one standing");

    table.wait(4 * HOUR).await;
    table.expect_post("Season 1 is over").await.says("🥇 **Blue** — 52 points");
    table.expect_post("goes to **Blue**").await;
    assert_eq!(table.world().holders_of(CROWN), [BLUE.id]);
    transcript::save("game-night", &table.transcript);
}
