//! A teacher's say over a match: its hands, its pace and its players.

use crate::{
    classroom::{TEACHER, rows},
    lobby::{begin, play_out},
    table::*,
};

const ALL_BUT_MANAGE_MESSAGES: u64 = (1 << 40) - 1 - (1 << 3) - (1 << 13);

/// Starts a quiz on the listed hands, which the `class` joins. Returns the first hand.
pub async fn begin_listed(table: &mut Table, teacher: Person, list: &str, class: &[Person]) -> Sent {
    table
        .run(teacher, &format!("/match mode:quiz lobby:true list:{list}"))
        .await
        .privately("Only you can see");
    let lobby = table.expect_post("Quiz of").await;
    for &pupil in class {
        table.press(pupil, &lobby, "Join").await;
    }
    table.press(teacher, &lobby, "Start").await;
    table.next_hand().await
}

#[tokio::test]
async fn a_list_is_played_in_order_and_scores_in_the_match_but_not_on_the_boards() {
    let mut table = Table::open().await;
    table.run(RED, "/match list:8 8 3 3，1555").await.privately("3 3 8 8, 1 5 5 5");
    table.expect_post("Race of 2 hands").await.omits("3 3 8 8");
    table.restart_bot().await;
    let first = table.next_hand().await;
    table.run(BLUE.at(SIDE), "/solve cards:3 3 8 8").await.privately("in play");
    table.win(BLUE, first.says("3 3 8 8").says("not on the boards")).await.says("+50 points");
    let second = table.next_hand().await;
    let podium = table.win(BLUE, second.says("1 5 5 5")).await;
    assert_eq!(podium.says("🥇 **Blue**").labels(), ["Report"]);
    assert_eq!(rows(&table.report(RED, &podium).await)[0][10], "50");
    table.run(BLUE, "/leaderboard").await.says("Nobody is on this board");
    table.run(BLUE, "/stats").await.says("has not played a ranked hand");
}

#[tokio::test]
async fn a_list_passes_the_guard_before_anything_is_said_of_it() {
    let mut table = Table::open().await;
    table.configure(&format!("impossible enabled:true channel:{SIDE}")).await;
    table.run(BLUE.at(SIDE), "/deal hand:1 1 1 1").await;
    let too_many = "6666 ".repeat(31);
    for command in ["/match", "/worksheet"] {
        for (options, reason) in [
            ("list:1 1 1 2, 1 1 1 1", "would give away"),
            ("list:3 3 8 8, 1 1 1 2", "no solution that makes 24 from 1 1 1 2"),
            ("list:3 3 8, 8 1 5 5 5", "“3 3 8” is not a hand of 4 cards"),
            ("pattern:sum list:3 3 8 8", "leave out `pattern:`"),
        ] {
            table.run(RED, &format!("{command} {options}")).await.privately(reason);
        }
    }
    table.run(RED, &format!("/match list:{too_many}")).await.privately("31 hands, and the limit is 30");
    table.run(RED, "/match rounds:3 list:3 3 8 8").await.privately("leave out `rounds:`");
}

#[tokio::test]
async fn a_list_is_never_deferred_in_public() {
    let mut table = Table::open().await;
    let reply = table.interact_late(2500, |world| world.command(RED, "/match list:3 3 8 8", &[])).await;
    reply.privately("3 3 8 8");
    table.expect_post("Race of 1 hand").await;
}

#[tokio::test]
async fn a_match_deals_one_pattern_even_where_fractions_are_off() {
    let mut table = Table::open().await;
    table.configure("preset name:classroom").await;
    table.run(TEACHER, "/match rounds:20 pattern:fractions").await.privately("asked for 20 hands, but only");
    let deal = table.begin(TEACHER, "/match rounds:1 pattern:fractions").await;
    assert!(
        deal.says("not on the boards").puzzle().solutions().iter().all(|it| it.to_string().contains('/'))
    );
    table.win(BLUE, &deal).await;
    table.run(TEACHER, "/leaderboard").await.says("Nobody is on this board");
}

#[tokio::test]
async fn the_hardest_hands_of_a_report_are_replayed_off_the_boards() {
    let mut table = Table::open().await;
    let easy = begin(&mut table, "/match rounds:2 mode:quiz lobby:true", &[BLUE, GREEN]).await;
    play_out(&mut table, &easy, &[BLUE, GREEN]).await;
    let hard = table.next_hand().await;
    let podium = play_out(&mut table, &hard, &[BLUE]).await;
    let (report, board) = (table.report(RED, &podium).await, table.run(RED, "/leaderboard").await);
    table.press(GREEN, report.omits("Hand 1"), "Replay the hardest").await.privately("or a moderator");

    table.press(RED, &report, "Replay the hardest").await.says("Quiz of 1 hand");
    let again = table.next_hand().await;
    assert_eq!(again.hand(), hard.hand());
    let podium = play_out(&mut table, &again, &[GREEN]).await;
    assert!(table.report(RED, podium.says("🥇 **Green**")).await.labels().is_empty());
    assert_eq!(table.run(RED, "/leaderboard").await.text(), board.text());
}

#[tokio::test]
async fn a_paced_quiz_waits_after_each_reveal_but_a_race_and_a_weekly_match_do_not() {
    let mut table = Table::open().await;
    table.configure("preset name:classroom").await;
    let deal = table.begin(TEACHER, "/match rounds:2 mode:quiz").await;
    let reveal = play_out(&mut table, &deal, &[BLUE]).await;
    table.wait(30 * MINUTE).await;
    table.run(BLUE, "/deal").await.privately("is paused").says("**Go on**");
    table.press(BLUE, &reveal, "Go on").await.privately("or a moderator");
    table.press(MODERATOR, &reveal, "Go on").await;
    let deal = table.next_hand().await;
    play_out(&mut table, &deal, &[]).await.says("The match is over");

    let deal = table.begin(TEACHER.at(SIDE), "/match rounds:2").await;
    table.win(BLUE.at(SIDE), &deal).await.says("Next hand");
    table.run(TEACHER.at(SIDE), "/stop").await;
    table.expect_post("was stopped").await;

    table.configure("schedule day:thursday time:12 mode:quiz rounds:2").await;
    table.wait(DAY).await;
    let lobby = table.expect_post("Quiz of 2 hands").await;
    table.press(BLUE, &lobby, "Join").await;
    table.press(MODERATOR, &lobby, "Start").await;
    let deal = table.next_hand().await;
    play_out(&mut table, &deal, &[BLUE]).await.says("Next hand");
}

#[tokio::test]
async fn the_weekly_match_does_not_end_a_lesson_while_the_teacher_talks() {
    let mut table = Table::open().await;
    table.configure("preset name:classroom").await;
    table.configure("schedule day:wednesday time:12:07").await;
    let deal = table.begin(TEACHER, "/match rounds:2 mode:quiz").await;
    play_out(&mut table, &deal, &[BLUE]).await;
    table.wait(9 * MINUTE).await;
    table.expect_nothing_more().await;
    table.wait(6 * MINUTE).await;
    table.expect_post("was stopped").await;
    table.expect_post("Race of 5 hands").await;
}

#[tokio::test]
async fn a_host_removes_a_player_from_the_lobby_and_can_let_them_back() {
    let mut table = Table::open().await;
    let lobby = table.run(RED, "/match lobby:true").await;
    table.press(BLUE, &lobby, "Join").await;
    table.pick(BLUE, &lobby, "Host", &[RED.id]).await.privately("or a moderator");
    table.pick(RED, &lobby, "Host", &[GREEN.id]).await.privately("not in this lobby");
    table.pick(RED, &lobby, "Host", &[BLUE.id]).await.says("Players (1) Red");
    table.restart_bot().await;
    table.press(BLUE, &lobby, "Join").await.privately("You were removed");
    table.pick(MODERATOR, &lobby, "Host", &[BLUE.id]).await.says("Players (2) Red, Blue");
    table.pick(RED, &lobby, "Host", &[BLUE.id]).await;
    let started = table.press(RED, &lobby, "Start").await;
    let deal = table.next_hand().await;
    table.press(BLUE, &started, "Join").await.privately("You were removed");
    table.press(BLUE, &deal, "Keypad").await.privately("players who joined");
}

#[tokio::test]
async fn practice_follows_the_channels_range_unless_the_player_has_their_own() {
    let mut table = Table::open().await;
    table.configure(&format!("range min:20 max:30 channel:{MAIN}")).await;
    let is_from = |hand: &Sent, range: std::ops::RangeInclusive<u8>| {
        hand.puzzle().hand().cards().iter().all(|card| range.contains(card))
    };
    let first = table.run(RED, "/practice").await;
    let lesson = table.give_up(RED, &first).await;
    assert!(is_from(&first, 20..=30) && is_from(&table.press(RED, &lesson, "Next hand").await, 20..=30));
    assert!(is_from(&table.run(BLUE.at(SIDE), "/practice").await, 1..=13));
    assert!(is_from(&table.run(GREEN, "/practice min:2 max:6").await, 2..=6));
    table.run(MODERATOR, "/practice min:20").await.privately("the highest is still 13");

    // Four cards from this range cannot make 24.
    for rule in ["target number:4", "range min:1 max:2"] {
        table.configure(&format!("{rule} channel:12")).await;
    }
    table.run(MODERATOR.at(12), "/practice").await.says("Make 24");
}

#[tokio::test]
async fn a_spoiled_hand_says_so_however_it_ends() {
    for is_revealed in [true, false] {
        let mut table = Table::open().await;
        table.world().permissions.insert(MAIN, ALL_BUT_MANAGE_MESSAGES);
        table.configure("preset name:classroom").await;
        let deal = begin_listed(&mut table, TEACHER, "6 6 6 6", &[BLUE, GREEN]).await;
        table.fill(BLUE, &deal, "6+6+6+6").await;
        table.wait(SECOND).await;
        table.say(BLUE, "6+6+6+6").await;
        table.expect_post("typed answers don't count").await;
        table.wait(SECOND).await;
        match is_revealed {
            true => table.press(TEACHER, &deal, "Reveal").await,
            false => table.fill(GREEN, &deal, "6+6+6+6").await,
        };
        table.wait(DELIVERY).await;
        table.expect_result(&deal).await.says("This hand was spoiled");
    }
}
