//! Matches that gather their players first: lobbies, teams and knockouts.

use crate::table::*;

/// Red hosts, the others join, and the first hand is dealt.
pub async fn begin(table: &mut Table, command: &str, others: &[Person]) -> Sent {
    let lobby = table.run(RED, command).await;
    for &who in others {
        table.press(who, &lobby, "Join").await;
    }
    table.press(RED, &lobby, "Start").await;
    table.next_hand().await
}

/// Has `solvers` solve the hand in private, and lets its time run out.
pub async fn play_out(table: &mut Table, deal: &Sent, solvers: &[Person]) -> Sent {
    for &who in solvers {
        table.fill(who, deal, &deal.solution()).await.privately("right");
    }
    table.wait(5 * MINUTE).await;
    table.expect_result(deal).await
}

#[tokio::test]
async fn a_lobby_has_one_place_for_each_player_and_starts_once() {
    let mut table = Table::open().await;
    let lobby = table.run(RED, "/match rounds:2 lobby:true").await;
    assert_eq!(lobby.says("Race of 2 hands").says("Players (1) Red").labels(), ["Join", "Leave", "Start"]);
    table.press(BLUE, &lobby, "Join").await.says("Players (2) Red, Blue");
    table.press(BLUE, &lobby, "Join").await.privately("You are in");
    table.press(GREEN, &lobby, "Leave").await.privately("not joined");
    table.press(GREEN, &lobby, "Join").await;
    table.restart_bot().await;
    table.press(GREEN, &lobby, "Leave").await.says("Players (2) Red, Blue");
    table.run(GREEN, "/deal").await.privately("already running");

    table.press(BLUE, &lobby, "Start").await.privately("or a moderator");
    assert_eq!(table.press(MODERATOR, &lobby, "Start").await.says("First hand <t:").labels(), ["Join"]);
    for (who, button) in [(RED, "Start"), (BLUE, "Leave")] {
        table.press(who, &lobby, button).await.privately("no longer open");
    }
    table.wait(4 * SECOND).await;
    table.expect_nothing_more().await;
    let deal = table.next_hand().await;
    table.press(GREEN, &deal, "Keypad").await.privately("players who joined");
    table.press(GREEN, &lobby, "Join").await.privately("You are in");
    table.win(GREEN, &deal).await.says("Score: Green");
}

#[tokio::test]
async fn a_lobby_that_is_never_started_closes_and_frees_its_channel() {
    let mut table = Table::open().await;
    let lobby = table.run(RED, "/match lobby:true").await;
    table.wait(15 * MINUTE + DELIVERY).await;
    let closed = table.expect("its edit", |sent| sent.id() == lobby.id()).await;
    assert!(closed.says("closed without a match").labels().is_empty());
    table.run(BLUE, "/deal").await.says("Make 24");
}

#[tokio::test]
async fn a_lobby_holds_200_with_the_longest_names() {
    let mut table = Table::open().await;
    let lobby = table.run(RED, "/match rounds:1 mode:quiz teams:4").await;
    let crowd =
        (1..200).map(|nth| Person { name: format!("{}{nth:03}", "*明".repeat(14)).leak(), ..guest(nth) });
    for who in crowd.clone() {
        table.press(who, &lobby, "Join").await;
    }
    table.press(BLUE, &lobby, "Join").await.privately("holds 200");
    assert_eq!(table.press(RED, &lobby, "Start").await.text().matches("(50)").count(), 4);
    let deal = table.next_hand().await;
    let podium = play_out(&mut table, &deal, &crowd.take(5).collect::<Vec<_>>()).await;
    table.report(RED, &podium).await.privately("200 players");
}

#[tokio::test]
async fn a_team_scores_its_average_in_a_race_and_in_a_quiz() {
    for mode in ["race", "quiz"] {
        let mut table = Table::open().await;
        table.configure("speed-bonus enabled:false").await;
        let lobby = table.run(RED, &format!("/match rounds:2 teams:2 mode:{mode} difficulty:easy")).await;
        table.press(RED, &lobby, "Start").await.privately("at least two teams");
        for who in [BLUE, GREEN, guest(1)] {
            table.press(who, &lobby, "Join").await;
        }
        table.press(BLUE, &lobby, "🔵 Blue team").await.privately("You are in 🔵 Blue team");
        let switched = table.press(guest(1), &lobby, "🔴 Red team").await;
        switched.says("Red team** (3) Red, Green, Guest1").says("Blue team** (1) Blue");
        table.press(RED, &lobby, "Start").await;
        table.press(guest(2), &lobby, "Join").await.privately("no longer open");

        let mut result = None;
        for who in [GREEN, BLUE] {
            let deal = table.next_hand().await;
            result = Some(play_out(&mut table, &deal, &[who]).await);
        }
        let podium = result.unwrap();
        podium.says("🥇 **🔵 Blue team** — 10 each\n🥈 **🔴 Red team** — 3.3 each");
        podium.says("Best players:\n🥇 **Blue** — 10 points\n🥇 **Green** — 10 points");
        let rematch = table.press(BLUE, &podium, "Rematch").await;
        for who in [GREEN, guest(1), RED] {
            table.press(who, rematch.says("2 teams"), "Join").await;
        }
        let joined = table.press(guest(2), &rematch, "Join").await;
        joined.says("Red team** (3) Red, Green, Guest1").says("Blue team** (2) Blue, Guest2");
    }
}

#[tokio::test]
async fn a_knockout_gets_harder_until_one_is_left() {
    let mut table = Table::open().await;
    table.run(RED, "/match mode:knockout teams:2").await.privately("no teams");
    let first = begin(&mut table, "/match mode:knockout rounds:4", &[BLUE, GREEN]).await;
    assert_eq!(first.says("Easy").labels(), ["Keypad", "Answer"]);
    play_out(&mut table, &first, &[RED, BLUE]).await.says("Out: Green").says("2 are left: ");

    let second = table.next_hand().await;
    let keypad = table.press(GREEN, second.says("Medium"), "Keypad").await;
    table.tap_out(GREEN, &keypad, &second.solution()).await.says("does not score");
    table.fill(RED, &second, &second.blunder()).await;
    play_out(&mut table, &second, &[]).await.says("Nobody is out");

    let third = table.next_hand().await;
    table.expect_keypad_in_place_of(&keypad).await;
    play_out(&mut table, third.says("Hard"), &[BLUE]).await.says("Blue is the last one standing");
    table.run(RED, "/leaderboard").await.omits("Green");
}

#[tokio::test]
async fn at_its_last_hand_the_points_decide_a_knockout_and_a_leaver_stalls_nothing() {
    let mut table = Table::open().await;
    let deal = begin(&mut table, "/match mode:knockout rounds:1", &[BLUE, GREEN]).await;
    table.fill(BLUE, &deal, &deal.solution()).await;
    table.wait(MINUTE).await;
    table.fill(RED, &deal, &deal.solution()).await;
    let question = table.run(GREEN, "/privacy").await;
    let question = table.press(GREEN, &question, question.labels()[1]).await;
    table.press(GREEN, &question, question.labels()[0]).await;
    table.wait(RESULT).await;
    table
        .expect_result(&deal)
        .await
        .says("The match is over")
        .says("🥇 **Blue**")
        .says("🥈 **Red**")
        .omits("Green");
}

#[tokio::test]
async fn a_host_who_leads_a_knockout_cannot_stop_it_to_dodge_a_hand() {
    let mut table = Table::open().await;
    let deal = begin(&mut table, "/match mode:knockout", &[BLUE]).await;
    table.run(RED, "/stop").await;
    table.wait(MINUTE).await;
    play_out(&mut table, &deal, &[BLUE]).await.says("Blue is the last one standing");
}

#[tokio::test]
async fn a_lobby_whose_reply_was_lost_in_a_kill_is_posted_after_it() {
    let mut table = Table::open().await;
    let open_unseen = async |table: &mut Table| {
        table.inject("callback", Effect::Hang, 1);
        let event = table.world().command(RED, "/match lobby:true", &[]);
        table.world().interact(&event);
        until("the reply hangs", async || table.world().faults[0].times == 0).await;
    };
    table.killed_after(open_unseen).await;
    let lobby = table.expect_post("Players (1) Red").await;
    table.press(BLUE, &lobby, "Join").await.says("Players (2)");
    table.restart_bot().await;
}

#[tokio::test]
async fn the_lobby_ends_in_its_true_state_in_whatever_order_discord_applies_the_edits() {
    for (starts, buttons) in [(false, vec!["Join", "Leave", "Start"]), (true, vec!["Join"])] {
        let mut table = Table::open().await;
        let lobby = table.run(RED, "/match lobby:true").await;
        // Discord takes 400 ms over every other response, so the last edit overtakes the one before it.
        (0..30 + u64::from(starts))
            .rev()
            .for_each(|from_last| table.inject("callback", Effect::Delay(from_last % 2 * 400), 1));
        let presses = (0..30).map(|nth| (guest(nth), "Join")).chain(starts.then_some((RED, "Start")));
        for (nth, (who, label)) in presses.enumerate() {
            let event = table.world().press(who, &lobby.message, label);
            table.world().interact(&event);
            // The next press waits for this one's commit, though not for its edit.
            until("the press is saved", async || {
                table.database.count("seats").await >= (nth as i64 + 2).min(31)
            })
            .await;
        }
        table.settle().await;
        let last = table.take_all().into_iter().rfind(|sent| sent.kind == Kind::Edit).unwrap();
        assert_eq!(last.says("Players (31)").labels(), buttons);
    }
}
