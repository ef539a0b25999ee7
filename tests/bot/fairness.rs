//! The result is the same however slow the network, and whatever the host's clock says.

use crate::{
    database::Database,
    standin::{World, id_of},
    table::*,
};

#[tokio::test]
async fn an_earlier_answer_wins_though_its_event_comes_three_seconds_after_a_later_one() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    table.wait(5 * SECOND).await;
    let delayed = table.world().write(BLUE, &deal.solution());
    table.wait(200).await;
    table.say(GREEN, &deal.solution()).await;

    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins in 5.00 s").says("**Green** was 0.20 s behind");
    table.expect_mark(id_of(&delayed["id"]), "✅").await;
    table.expect_marks("✅");
    table.wait(2 * SECOND).await;
    table.world().dispatch("MESSAGE_CREATE", &delayed);
    table.expect_nothing_more().await;
    assert_eq!(
        table.database.pairs("SELECT player_id, won FROM results ORDER BY 1").await,
        [(102, 1), (103, 0)]
    );
}

#[tokio::test]
async fn an_earlier_form_wins_when_the_network_is_slow_for_everyone() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    let form = table.press(BLUE, &deal, "Answer").await;
    let first = table.world().submit(BLUE, &deal.message, &form.message, &deal.solution());
    table.wait(100).await;
    let second = table.world().write(GREEN, &deal.solution());
    table.wait(2500).await;
    table.world().dispatch("MESSAGE_CREATE", &second);
    table.wait(300).await;
    table.interact(|_| first).await;
    table.expect("the verdict", |sent| sent.kind == Kind::Private).await.says("That's right");
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins");
    table.expect_marks("✅");
}

#[tokio::test]
async fn a_clock_that_gains_while_the_bot_runs_is_set_right_by_the_next_deal() {
    let mut table = Table::open().await;
    table.play(RED, "/deal", 1).await;
    table.set_host_clock_error(MINUTE);
    table.play(RED, "/deal", 89).await.says("wins in 1 min 29 s");
}

#[tokio::test]
async fn a_won_round_closes_on_what_was_heard_if_the_channel_cannot_be_read() {
    let mut table = Table::open().await;
    table.inject("GET /channels", Effect::Refuse(500, 0), usize::MAX);
    table.play(RED, "/deal", 1).await.says("**Red** wins");
}

#[tokio::test]
async fn an_answer_sent_before_the_bell_counts_when_it_arrives_after() {
    let mut table = Table::open().await;
    for (command, result) in
        [("/match rounds:1 mode:quiz", "1 of 1 got it right"), ("/deal", "**Blue** wins")]
    {
        let deal = table.begin(RED, command).await;
        let form = table.press(BLUE, &deal, "Answer").await;
        table.wait(90 * SECOND - 100).await;
        let in_time = table.world().submit(BLUE, &deal.message, &form.message, &deal.solution());
        table.wait(200).await;
        table
            .run(GREEN, &format!("/answer expression:{}", deal.solution()))
            .await
            .privately("the hand had ended");
        table.wait(1700).await;
        table.interact(|_| in_time).await.privately("That's right");
        table.wait(1200).await;
        table.expect_result(&deal).await.says(result).omits("Green");
    }
}

#[tokio::test]
async fn an_answer_sent_before_a_quiz_is_stopped_counts_when_it_arrives_after() {
    let mut table = Table::open().await;
    let deal = table.begin(RED, "/match rounds:5 mode:quiz").await;
    let in_time = table.world().command(BLUE, &format!("/answer expression:{}", deal.solution()), &[]);
    table.run(RED, "/stop").await;
    table.wait(1900).await;
    table.interact(|_| in_time).await.privately("That's right");
    table.wait(1100).await;
    table.expect_result(&deal).await.says("1 of 1 got it right").says("was stopped");
}

#[tokio::test]
async fn play_is_the_same_on_a_host_whose_clock_is_fast_or_slow() {
    for (error, has_date) in [(MINUTE, true), (MINUTE, false), (-MINUTE, true), (-HOUR, false)] {
        let mut table = Table::lay(Database::new("table").await).await;
        table.set_host_clock_error(error);
        table.world().date_error = if has_date { 0 } else { error };
        table.start_bot().await;
        table.configure("timer seconds:30").await;
        let deal = table.begin(RED, "/match rounds:2").await;
        deal.says(&format!("<t:{}:R>", START / SECOND + 5 + 30));
        table.wait(29 * SECOND).await;
        table.win(BLUE, &deal).await.says("**Blue** wins in 29.00 s");

        let deal = table.next_hand().await;
        table.wait(30 * SECOND + DELIVERY - 1).await;
        table.expect_nothing_more().await;
        table.wait(1).await;
        table.expect_result(&deal).await.says("Time's up");
        table.stop_bot().await;
    }
}

#[tokio::test]
async fn a_wrong_clock_is_logged_once() {
    let behind = || jiff::Timestamp::now().as_millisecond() - MINUTE;
    let mut table = Table::on_clock(Database::new("table").await, std::sync::Arc::new(behind)).await;
    let bot = table.spawn(&mut table.binary()).await;
    table.configure("timer seconds:30").await;
    table.play(RED, "/deal", 0).await.says("**Red** wins");
    assert_eq!(
        bot.log().lines().filter(|line| line.contains("clock is about 6") && line.contains("s fast")).count(),
        1
    );
    assert_eq!(bot.log().matches("WARN").count(), 1, "{}", bot.log());
}

#[tokio::test]
async fn everyone_in_a_large_class_sees_their_result() {
    let mut table = Table::open().await;
    let deal = table.begin(RED, "/match rounds:1 mode:quiz difficulty:easy").await;
    for nth in 0..60 {
        let pupil = Person { name: format!("{nth:*<32}").leak(), ..guest(nth) };
        table.run(pupil, &format!("/answer expression:{}", deal.solution())).await;
    }
    table.wait(90 * SECOND + DELIVERY).await;
    let pages: Vec<_> = table.take_all().into_iter().filter(|sent| sent.kind == Kind::Public).collect();
    assert_eq!(pages.iter().map(Sent::labels).collect::<Vec<_>>().concat(), ["Rematch", "Report"]);

    let text = pages.iter().map(Sent::text).collect::<Vec<_>>().join("\n").replace("\\*", "");
    let (reveal, podium) = text.split_once("The match is over").unwrap();
    assert!(reveal.starts_with("📝 60 of 60"));
    for nth in 0..60 {
        let has =
            |text: &str, entry: String| text.split([',', '\n', '—', '🥇']).any(|part| part.trim() == entry);
        assert!(has(reveal, format!("{nth} (+13)")), "{nth} in {reveal}");
        assert!(
            has(podium, format!("**{nth}**")) || has(podium, format!("{nth} **13**")),
            "{nth} in {podium}"
        );
    }
}

#[tokio::test]
async fn a_deal_does_not_wait_for_a_line_of_long_searches() {
    let mut table = Table::open().await;
    table.configure("powers enabled:true").await;
    table.troubled = true;
    let slow_search = table.block_searches().await;
    let searches = [(); 12].map(|()| {
        let mut world = table.world();
        let who = guest(world.events_sent);
        let event = world.command(who, "/solve cards:1 2 3 4 5 6 target:997", &[]);
        world.interact(&event)
    });
    table.run(ADMIN, "/deal").await.says("Make 24");
    let answered =
        table.transcript.iter().filter(|sent| searches.contains(&sent.interaction.unwrap())).count();
    assert_eq!(answered, 0);
    drop(slow_search);
    for search in searches {
        table
            .expect("a reply", |sent| sent.interaction == Some(search))
            .await
            .privately("With powers and factorials");
    }
}

#[tokio::test]
async fn a_challenge_that_is_accepted_in_time_is_played_though_the_press_arrives_after() {
    let mut table = Table::open().await;
    let challenge = table.run(RED, "/duel opponent:Blue").await;
    table.wait(MINUTE - 500).await;
    table.interact_late(1500, |world| world.press(BLUE, &challenge.message, "Accept")).await.says("accepted");
    table.next_hand().await.says("Duel: Red v Blue");
}

#[tokio::test]
async fn one_time_that_is_far_ahead_deletes_nothing_and_turns_no_season() {
    let mut table = Table::open().await;
    table.configure("seasons turn:weekly").await;
    let practice = table.run(RED, "/practice").await;
    table.fill(RED, &practice, &practice.solution()).await;

    let mut event = table.world().write(BLUE, "lol");
    event["id"] = (id_of(&event["id"]) + ((400 * DAY as u64) << 22)).to_string().into();
    table.world().dispatch("MESSAGE_CREATE", &event);
    table.expect_nothing_more().await;
    table.world().date_error = 400 * DAY;
    table.restart_bot().await;

    table.run(RED, "/stats").await.says("Puzzle rating");
    table.play(RED, "/deal", 1).await.says("wins in 1.00 s");
    table.wait(5 * DAY).await;
    table.expect_post("Season 1 is over").await;
}

#[tokio::test]
async fn an_interaction_from_next_year_is_played_today() {
    let mut table = Table::open().await;
    table.play(RED, "/deal", 1).await;
    let from_next_year = |world: &mut World| {
        world.clock_error = 400 * DAY;
        let event = world.command(RED, "/daily", &[]);
        world.clock_error = 0;
        event
    };
    table.interact(from_next_year).await.says("2026-03-25");
}

#[tokio::test]
async fn a_host_whose_clock_is_a_year_fast_deletes_nothing_and_still_plays() {
    let mut table = Table::open().await;
    table.configure("seasons turn:weekly").await;
    let practice = table.run(RED, "/practice").await;
    table.fill(RED, &practice, &practice.solution()).await;
    table.stop_bot().await;
    // The responses have no date that the bot can read, so at first it has only the host's word for the time.
    table.world().garbles_dates = true;
    table.set_host_clock_error(400 * DAY);
    table.troubled = true;
    table.start_bot().await;
    until("the first jobs have run", async || table.database.count("uptime").await > 1).await;
    table.play(RED, "/deal", 1).await.says("wins in 1.00 s");
    table.troubled = false;
    table.run(RED, "/stats").await.says("Puzzle rating");
    table.run(RED, "/leaderboard").await.says("Season 1");
}
