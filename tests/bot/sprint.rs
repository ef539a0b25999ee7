//! `/sprint`.

use crate::{database::Database, table::*};

pub async fn begin(table: &mut Table, who: Person) -> Sent {
    let intro = table.run(who, "/sprint").await;
    table.press(who, intro.privately("120 s"), "Start").await
}

async fn solve(table: &mut Table, who: Person, mut keypad: Sent, hands: usize) -> Sent {
    for _ in 0..hands {
        keypad = table.fill(who, &keypad, &keypad.solution()).await;
    }
    keypad
}

async fn run_out(table: &mut Table, keypad: &Sent) -> Sent {
    table.wait(10 * MINUTE).await;
    table.expect("the sprint's end", |sent| sent.kind == Kind::Edit && sent.id() == keypad.id()).await
}

async fn play(table: &mut Table, who: Person, hands: usize) -> Sent {
    let keypad = begin(table, who).await;
    let keypad = solve(table, who, keypad, hands).await;
    run_out(table, &keypad).await
}

fn ends_after(seconds: i64) -> String {
    format!("<t:{}:R>", START / SECOND + seconds)
}

#[tokio::test]
async fn a_sprint_is_played_in_one_message_against_one_clock() {
    let mut table = Table::open().await;
    let first = begin(&mut table, RED).await;
    assert_eq!(first.says("Solved: **0**").says(&ends_after(120)).rows()[3], "Answer Skip");
    let (almost, last) = table.tap_all_but_last(RED, &first, &first.solution()).await;
    let second = table.press(RED, &almost, &last).await;
    assert_eq!(
        (second.says("Solved: **1**").says("+10 s").says(&ends_after(130)).kind, second.id()),
        (Kind::Edit, first.id())
    );
    // Neither a repeated last tap nor a stray tap on the old keypad changes the sprint or brings the old hand back.
    for key in [last.as_str(), "Undo"] {
        assert_eq!(table.press(RED, &almost, key).await.text(), second.text());
    }
    table.fill(RED, &second, &second.blunder()).await.privately("❌");

    table.restart_bot().await;
    let third = table.press(RED, &second, "Skip").await;
    third.says("Skipped. −20 s");
    assert_eq!(table.press(RED, &second, "Skip").await.says(&ends_after(110)).text(), third.text());
    let (almost, last) = table.tap_all_but_last(RED, &third, &third.solution()).await;
    table.wait(110 * SECOND - 100).await;
    table.interact_late(1500, |world| world.press(RED, &almost.message, &last)).await.says("Solved: **2**");

    let end = run_out(&mut table, &first).await;
    end.says("You solved 2 hands").says("personal best!").says(&format!(
        "`{}` {:#}",
        second.hand(),
        second.puzzle().solutions()[0]
    ));
    table.press(RED, &third, "Undo").await.says("You solved 2 hands");
    play(&mut table, RED, 1).await.says("Your personal best: 2 hands");
    table.run(BLUE, "/leaderboard by:sprint").await.says("🥇 **Red** — 2 hands");
    table.run(RED.in_private(), "/stats").await.says("Best sprint: 2 hands");
}

#[tokio::test]
async fn skips_can_end_it_and_a_lost_message_is_found_again() {
    let mut table = Table::open().await;
    let lost = begin(&mut table, RED).await;
    let mut keypad = table.run(RED, "/sprint").await;
    assert_eq!((keypad.kind, keypad.text()), (Kind::Private, lost.text()));
    table.run(RED, &format!("/solve cards:{}", lost.hand())).await.says("would give away");
    table.press(BLUE, &keypad, "Skip").await.privately("no longer open");
    for _ in 0..6 {
        keypad = table.press(RED, &keypad, "Skip").await;
    }
    assert_eq!(keypad.says("You solved 0 hands").text().matches("\n`").count(), 6);
    table.run(RED, "/leaderboard by:sprint").await.says("Nobody");
    table.press(RED, &keypad, "New sprint").await.says("Solved: **0**");
}

#[tokio::test]
async fn friends_play_a_challenges_hands_once_each_and_off_the_board() {
    let mut table = Table::open().await;
    let first = begin(&mut table, RED).await;
    let second = solve(&mut table, RED, first.clone(), 1).await;
    let end = run_out(&mut table, &first).await;
    let challenge = table.press(RED, &end, "Challenge").await;
    assert_eq!(challenge.says("**Red** solved 1 hand").omits(&first.hand()).kind, Kind::Public);
    table.press(RED, &end, "Challenge").await.privately("already shared");

    let mut hands = Vec::new();
    for (who, solves) in [(BLUE, 3), (GREEN, 2)] {
        let intro = table.press(who, &challenge, "Play the same hands").await;
        let mut keypad = table.press(who, &intro, "Start").await;
        hands.push(Vec::new());
        for _ in 0..solves {
            hands.last_mut().unwrap().push(keypad.hand());
            keypad = solve(&mut table, who, keypad, 1).await;
        }
        run_out(&mut table, &keypad).await.says("🥇 **Blue** — 3 hands").omits("personal best");
        // The first edit goes through the post's token, and the second through the channel.
        let post = table.expect("the standings", |sent| sent.id() == challenge.id()).await;
        assert_eq!(post.says(&format!("**{}** — {solves} hands", who.name)).labels(), challenge.labels());
        table.press(who, &intro, "Start").await.says(&format!("You solved {solves} hands"));
    }
    assert!(hands.iter().all(|hands| hands[..2] == [first.hand(), second.hand()]));
    table
        .press(RED, &challenge, "Play the same hands")
        .await
        .privately("🥈 **Green** — 2 hands\n🥉 **Red** — 1 hand");
    table.run(RED, "/leaderboard by:sprint").await.says("**Red**").omits("Blue");

    table.wait(7 * DAY).await;
    table.press(MODERATOR, &challenge, "Play the same hands").await.privately("no longer open");
    assert_eq!(
        (table.database.count("sprints").await, table.database.count("sprints WHERE state IS NULL").await),
        (1, 1)
    );
}

#[tokio::test]
async fn a_challenge_shows_no_standings_under_private_records_or_where_it_can_no_longer_be_edited() {
    let mut table = Table::open().await;
    for (red, waits, is_shown) in
        [(RED, 0, false), (RED.in_group(), 0, true), (RED.in_group(), 15 * MINUTE, false)]
    {
        let blue = Person { id: BLUE.id, name: "Blue", ..red };
        let end = play(&mut table, red, 1).await;
        let challenge = table.press(red, &end, "Challenge").await;
        table.configure("private-records enabled:true").await;
        table.wait(waits).await;
        let intro = table.press(blue, &challenge, "Play the same hands").await;
        let keypad = table.press(blue, &intro, "Start").await;
        run_out(&mut table, &keypad).await;
        if is_shown {
            table
                .expect("the standings", |sent| sent.id() == challenge.id())
                .await
                .says("`#2` **Blue** — 0 hands");
        }
        table.expect_nothing_more().await;
    }
}

#[tokio::test]
async fn a_hidden_player_is_left_off_a_challenges_post() {
    let mut table = Table::open().await;
    let end = play(&mut table, RED, 1).await;
    let challenge = table.press(RED, &end, "Challenge").await;
    table.run(ADMIN, "/admin hide player:Blue").await;
    let intro = table.press(BLUE, &challenge, "Play the same hands").await;
    let keypad = table.press(BLUE, &intro, "Start").await;
    run_out(&mut table, &keypad).await;
    table.expect("the standings", |sent| sent.id() == challenge.id()).await.omits("Blue");
}

#[tokio::test]
async fn a_range_of_ones_own_has_its_own_best_and_stays_off_the_board() {
    let mut table = Table::open().await;
    table.run(RED, "/sprint min:1 max:2").await.privately("no solvable hand");
    table.run(RED, "/sprint min:6 max:6").await.says("Only sprints with 1 to 13");
    let keypad = begin(&mut table, RED).await;
    table.fill(RED, &keypad, "6+6+6+6").await.says("You solved 1 hand");
    table.run(RED, "/leaderboard by:sprint").await.says("Nobody");
    table.run(RED.in_private(), "/deal").await.says("6 6 6 6");
    table.run(RED, "/sprint min:1 max:13").await;
    table.run(RED, "/stats").await.says("Best sprint with 6 to 6: 1 hand").omits("Best sprint:");
}

#[tokio::test]
async fn the_answer_command_serves_a_sprint_whose_review_has_the_unfinished_hand() {
    let mut table = Table::open().await;
    let first = begin(&mut table, RED).await;
    let second = table.run(RED, &format!("/answer expression:{}", first.solution())).await;
    second.privately("Solved: **1**");
    run_out(&mut table, &first).await.says(&format!("`{}`", second.hand()));
}

#[tokio::test]
async fn an_admin_takes_back_one_sprint() {
    let mut table = Table::open().await;
    for hands in [1, 3] {
        play(&mut table, RED, hands).await;
    }
    let question = table.run(ADMIN, "/admin void-sprint player:Red").await;
    table.press(ADMIN, question.privately("(3 hands)"), "Take it back").await.says("taken back");
    table.press(ADMIN, &question, "Take it back").await.privately("nothing like that");
    table.run(BLUE, "/leaderboard by:sprint").await.says("**Red** — 1 hand");
    table.run(RED, "/stats").await.says("Best sprint: 1 hand");
}

#[tokio::test]
async fn expired_sprints_keep_their_scores_in_little_room() {
    let mut table = Table::lay(Database::sqlite()).await;
    table.start_bot().await;
    play(&mut table, RED, 1).await;
    let used_pages = async |table: &Table| {
        let pages = "SELECT page_count, freelist_count FROM pragma_page_count(), pragma_freelist_count()";
        let (all, free) = table.database.pairs(pages).await[0];
        all - free
    };
    let (before, columns) = (
        used_pages(&table).await,
        "server_id, player_id, name, venue, channel_id, ranked, lowest, highest, score, expires_at, state",
    );
    let copies = format!(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 200)
         INSERT INTO sprints (sprint_id, {columns}) SELECT n, {columns} FROM sprints, copies"
    );
    table.database.execute(&copies).await;
    assert!(used_pages(&table).await > before + 200);
    table.wait(7 * DAY).await;
    assert_eq!(table.database.count("sprints WHERE score = 1 AND ranked = 1").await, 201);
    assert!(used_pages(&table).await < before + 20);
}
