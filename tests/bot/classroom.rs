//! What a teacher has: the preset, control of a quiz, and its report.

use itertools::Itertools;

use crate::{
    lobby::{begin, play_out},
    standin::id_of,
    table::*,
    transcript,
};

pub const TEACHER: Person =
    Person { name: "Teacher", permissions: ADMIN.permissions | MODERATOR.permissions, ..ADMIN };

pub fn rows(report: &Sent) -> Vec<Vec<String>> {
    let sheet = csv::Reader::from_reader(report.file.strip_prefix("\u{feff}".as_bytes()).unwrap());
    sheet.into_deserialize().map(Result::unwrap).collect()
}

#[tokio::test]
async fn the_preset_lists_what_it_set_and_classic_goes_back() {
    let mut table = Table::open().await;
    let before = table.run(ADMIN, "/config show").await;
    let saved = table.run(ADMIN, &format!("/config preset name:classroom channel:{MAIN}")).await;
    for setting in
        ["from 1 to 9", "fractions: off", "speed in a quiz: off", "run matches: on", "own record: on"]
    {
        saved.privately(setting);
    }
    saved.says("other channels still show");
    for command in ["/match", "/duel"] {
        table.run(RED, command).await.privately("only moderators");
    }
    table.begin(RED.at(SIDE), "/match").await.says("Make 24");

    table.play(BLUE, "/deal", 5).await;
    table.run(RED, "/leaderboard").await.privately("").omits("Blue");
    table.run(RED, "/stats player:Blue").await.privately("own").omits("points");
    table.run(MODERATOR, "/leaderboard").await.privately("Blue");

    table.configure(&format!("preset name:classic channel:{MAIN}")).await;
    assert_eq!(table.run(ADMIN, "/config show").await.text(), before.text());
}

#[tokio::test]
async fn a_pupils_deal_gives_way_to_the_teachers_match_and_keeps_its_win() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    table.run(TEACHER, "/match lobby:true").await.privately("already running");
    table.win(RED, &deal).await;

    table.configure("preset name:classroom").await;
    let deal = table.run(RED, "/deal").await;
    table.run(BLUE, "/match").await.privately("only moderators");
    table.wait(5 * SECOND).await;
    let unheard = id_of(&table.world().write(BLUE, &deal.solution())["id"]);
    table.troubled = true;
    let command = table.world().command(TEACHER, "/match mode:quiz lobby:true", &[]);
    table.world().interact(&command);
    let stopped = "games WHERE state LIKE '%Stopped%'";
    until("the deal is stopped", async || table.database.count(stopped).await == 1).await;
    table.wait(RESULT).await;
    table.expect_post("Quiz of 5 hands").await;
    table.troubled = false;
    table.expect_mark(unheard, "✅").await;
    table.expect_result(&deal).await.says("Blue");
    table.run(TEACHER, "/match").await.privately("already running");
}

#[tokio::test]
async fn a_report_has_each_players_own_arithmetic_and_none_of_their_words() {
    let mut table = Table::open().await;
    table.configure("range min:6 max:6").await;
    let deal = table.begin(RED, "/match rounds:1 mode:quiz").await;
    for (who, answer) in [(BLUE, "6*6-6-6"), (GREEN, "6*6-(6+6)"), (RED, "我觉得是6+6+6-6吧")] {
        table.fill(who, &deal, answer).await;
    }
    let podium = play_out(&mut table, &deal, &[]).await;
    let answers = rows(&table.report(RED, &podium).await).into_iter().map(|row| row[6].clone());
    assert_eq!(answers.collect_vec(), ["'6 × 6 − 6 − 6", "'6 × 6 − (6 + 6)", "'6+6+6-6"]);
}

#[tokio::test]
async fn a_report_does_not_give_away_a_hand_in_play() {
    let mut table = Table::open().await;
    table.configure("range min:6 max:6").await;
    let deal = table.begin(RED, "/match rounds:1 mode:quiz").await;
    let podium = play_out(&mut table, &deal, &[BLUE]).await;
    let deal = table.run(BLUE, "/deal").await;
    assert_eq!(rows(table.report(RED, &podium).await.says("is in play"))[0][5..7], ["right", ""]);
    table.win(BLUE, &deal).await;
    assert!(rows(table.report(RED, &podium).await.omits("is in play"))[0][6].contains('6'));
}

#[tokio::test]
async fn a_quiz_counts_its_answers_with_few_edits_and_closes_when_all_have_solved() {
    let mut table = Table::open().await;
    let class = (1..30).map(guest).collect_vec();
    let deal = begin(&mut table, "/match rounds:1 mode:quiz lobby:true", &class).await;
    for &pupil in &class {
        table.fill(pupil, &deal, &deal.solution()).await;
        table.wait(2 * SECOND).await;
    }
    table.wait(10 * SECOND).await;
    let count = table.expect_counts().unwrap();
    assert_eq!(count.says("Answered: 29 of 30").file_name(), deal.file_name());
    assert!(table.transcript.iter().filter(|sent| sent.id() == deal.id()).count() <= 13);
    table.fill(RED, &deal, &deal.solution()).await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("30 of 30");
}

#[tokio::test]
async fn reveal_is_for_a_host_or_moderator_who_has_not_scored() {
    let mut table = Table::open().await;
    table.configure("moderated enabled:true").await;
    let deal = table.begin(ADMIN, "/match rounds:2 mode:quiz").await;
    assert_eq!(deal.rows(), ["Keypad Answer Hint", "Reveal Pause"]);
    table.press(BLUE, &deal, "Reveal").await.privately("or a moderator");
    for who in [ADMIN, MODERATOR] {
        table.fill(who, &deal, &deal.solution()).await;
        table.press(who, &deal, "Reveal").await.privately("already solved");
    }
    table.press(Person { id: GREEN.id, ..MODERATOR }, &deal, "Reveal").await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("2 of 2");
}

#[tokio::test]
async fn a_host_pauses_between_hands_and_a_forgotten_pause_ends() {
    let mut table = Table::open().await;
    let deal = table.begin(RED, "/match rounds:3").await;
    let result = table.win(BLUE, &deal).await;
    table.press(BLUE, &result, "Pause").await.privately("or a moderator");
    let paused = table.press(RED, &result, "Pause").await;
    table.press(RED, &result, "Pause").await.privately("paused already");
    table.restart_bot().await;
    table.wait(50 * MINUTE).await;
    table.press(RED, &paused, "Go on").await.says("Next hand <t:");
    let deal = table.next_hand().await;
    let result = table.win(BLUE, &deal).await;
    table.press(RED, &result, "Pause").await;
    table.wait(HOUR).await;
    table.expect_post("was stopped").await.says("🥇 **Blue**");
    table.press(RED, &paused, "Go on").await.privately("That match is over");
}

#[tokio::test]
async fn a_report_is_kept_for_30_days_and_loses_whoever_deletes_their_data() {
    let mut table = Table::open().await;
    let deal = table.begin(RED, "/match rounds:1 mode:quiz").await;
    table.fill(GREEN, &deal, &deal.blunder()).await;
    let podium = play_out(&mut table, &deal, &[BLUE]).await;
    table.press(BLUE, &podium, "Report").await.privately("or a moderator");
    assert_eq!(rows(&table.report(RED, &podium).await).len(), 2);

    let page = table.run(GREEN, "/privacy").await;
    let export = table.press(GREEN, &page, page.labels()[0]).await;
    assert!(String::from_utf8_lossy(&export.file).contains("register_lines"));
    let question = table.press(GREEN, &page, page.labels()[1]).await;
    table.press(GREEN, &question, question.labels()[0]).await;
    assert_eq!(rows(&table.report(MODERATOR, &podium).await).len(), 1);

    table.wait(31 * DAY).await;
    table.press(RED, &podium, "Report").await.privately("30 days");
    assert_eq!(table.database.count("register_lines").await, 0);
}

#[tokio::test]
async fn with_private_records_a_knockout_names_no_loser_and_a_pupil_gets_no_report() {
    let mut table = Table::open().await;
    table.configure("private-records enabled:true").await;
    let deal = begin(&mut table, "/match mode:knockout", &[BLUE, GREEN]).await;
    play_out(&mut table, &deal, &[RED, BLUE]).await.says("Still in: 2 players").omits("Green");
    let deal = table.next_hand().await;
    let podium = play_out(&mut table, &deal, &[BLUE]).await;
    assert!(table.press(RED, &podium, "Report").await.privately("own").file.is_empty());
}

#[tokio::test]
async fn a_whole_lesson_with_thirty_pupils() {
    let mut table = Table::open().await;
    let mut class = (1..=30).map(guest).collect_vec();
    class[0].name = "=HYPERLINK(\"x\",1)";
    let (quick, slow, struggler, silent) = (&class[..18], &class[18..28], class[28], class[29]);
    table.run(TEACHER, "/config preset name:classroom").await;
    assert_eq!(table.files(TEACHER, "/worksheet seed:7").await[0].file_name(), Some("worksheet.pdf"));
    table.configure("range min:6 max:6").await;
    let lobby = table.run(TEACHER, "/match rounds:3 mode:quiz lobby:true").await;
    for &pupil in &class {
        table.press(pupil, &lobby, "Join").await;
    }
    table.press(TEACHER, &lobby, "Start").await.says("Players (30)");

    let deal = table.next_hand().await;
    assert_eq!(deal.rows(), ["Keypad Answer Hint", "Reveal"]);
    for command in ["/stop", "/solve cards:6 6 6 6"] {
        table.run(silent, command).await.omits("+");
    }
    table.press(silent, &deal, "Reveal").await.privately("moderator");
    for &pupil in slow {
        table.fill(pupil, &deal, "6+6+6+6").await;
    }
    table.wait(MINUTE).await;
    for &pupil in quick {
        table.fill(pupil, &deal, "6*6-6-6").await;
    }
    table.fill(struggler, &deal, "6+6+6-6").await;
    table.press(TEACHER, &deal, "Reveal").await;
    table.wait(RESULT).await;
    let reveal = table.expect_result(&deal).await;
    let place = |way| reveal.says(way).text().find(way);
    assert!(place("6 × 6 − 6 − 6") < place("6 + 6 + 6 + 6"));
    reveal.says("28 of 30").says("Paused").omits(struggler.name).omits(silent.name);
    table.wait(10 * MINUTE).await;
    table.press(TEACHER, &reveal, "Go on").await;

    let deal = table.next_hand().await;
    let answer_all = async |table: &mut Table| {
        for &pupil in quick {
            table.run(pupil, "/answer expression:6+6+6+6").await.privately("right");
        }
    };
    table.killed_after(answer_all).await;
    table.press(struggler, &deal, "Hint").await;
    let reveal = play_out(&mut table, &deal, &[struggler]).await;
    table.press(TEACHER, reveal.says("19 of 30"), "Go on").await;

    let deal = table.next_hand().await;
    let podium = play_out(&mut table, &deal, &class[..28]).await;
    podium.says("The match is over").says("🥇 **18 players** — 30 points\n").says("Guest17, Guest18");
    podium.omits("Guest19");
    table.run(slow[0], "/stats").await.privately("20");

    let report = table.report(TEACHER, &podium).await;
    report
        .privately("30 players · 3 hands · 83% solved")
        .says("**Hardest hands**\nHand 2 (6 6 6 6): 19 of 30");
    report.says("**May need help**\nGuest29 (1/3)").says("**Never answered**\nGuest30");
    let rows = rows(&report);
    let of =
        |name: &str| rows.iter().filter(|row| row[0] == name).map(|row| row[3..].join("|")).collect_vec();
    assert_eq!((rows.len(), of("'=HYPERLINK(\"x\",1)").len()), (90, 3));
    assert_eq!(of("Guest30")[0], "1|'6 6 6 6|no answer||0||0|0|2026-03-25|easy");
    assert_eq!(
        of("Guest29")[..2],
        [
            "1|'6 6 6 6|wrong|'6+6+6-6|1||0|0|2026-03-25|easy",
            "2|'6 6 6 6|right|'6 + 6 + 6 + 6|1|0.0|1|7|2026-03-25|easy"
        ]
    );
    transcript::save(
        "lesson",
        table.transcript.iter().filter(|sent| sent.kind == Kind::Public).chain([&report]),
    );
}
