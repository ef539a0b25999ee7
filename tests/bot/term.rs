//! The report on a term, and the workbooks.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use itertools::Itertools;

use crate::{
    classroom::{TEACHER, rows},
    lessons::begin_listed,
    lobby::play_out,
    table::*,
    transcript,
};

/// Returns the rows of a workbook's sheet. A cell's kind shows in how it is written: text is in quotes.
fn sheet(workbook: &Sent, name: &str) -> Vec<String> {
    let range = Xlsx::new(Cursor::new(&workbook.file)).unwrap().worksheet_range(name).unwrap();
    let cell = |cell: &Data| match cell {
        Data::String(text) => format!("'{text}'"),
        Data::Float(number) => format!("{}", (number * 100.0).round() / 100.0),
        Data::DateTime(date) => format!("{:?}", date.to_ymd_hms_milli()).replace(", 0, 0, 0, 0", ""),
        Data::Empty => "_".into(),
        other => panic!("{other:?} has no place in a report"),
    };
    range.rows().map(|row| row.iter().map(cell).join(" ")).collect()
}

/// Plays a lesson of two hands, with the pupils who solve each. Returns its podium.
async fn lesson(table: &mut Table, teacher: Person, class: &[Person], solvers: [&[Person]; 2]) -> Sent {
    let sum = begin_listed(table, teacher, "6 6 6 6, 3 3 8 8", class).await;
    let reveal = play_out(table, &sum, solvers[0]).await;
    table.press(teacher, &reveal, "Go on").await;
    let fraction = table.next_hand().await;
    play_out(table, &fraction, solvers[1]).await
}

#[tokio::test]
async fn a_class_is_set_up_through_the_panel_and_reported_on_after_three_weeks() {
    let mut table = Table::open().await;
    let panel = table.run(TEACHER, "/config show").await;
    let saved = table.press(TEACHER, &panel, "Classroom").await;
    let panel = table.press(TEACHER, saved.says("→ A quiz waits after each hand: on"), "All settings").await;
    let zone = table.choose(TEACHER, &panel, "Time zone").await;
    table.type_in(&zone, &["Auckland"]).await;
    table.run(TEACHER, "/admin report").await.privately("no lesson to report");

    let (silent, late) = (Person { name: "=1+1", ..guest(1) }, guest(2));
    let class = [RED, BLUE, GREEN, silent, late];
    lesson(&mut table, TEACHER, &class[..4], [&[BLUE, GREEN], &[BLUE]]).await;
    table.wait(7 * DAY).await;
    lesson(&mut table, TEACHER, &class[..4], [&[RED, BLUE, GREEN], &[]]).await;
    table.wait(7 * DAY).await;
    let podium = lesson(&mut table, TEACHER, &class, [&[RED, GREEN, late], &[RED]]).await;

    table.run(MODERATOR, "/admin report").await.privately("Manage Server");
    table.run(TEACHER, &format!("/admin report channel:{SIDE}")).await.privately("no lesson");
    let [summary, workbook] = table.files(TEACHER, &format!("/admin report channel:{MAIN}")).await;
    for part in [
        "<#10> · 3 lessons · 5 pupils · 38% solved",
        "2026-03-26: 38%\n2026-04-02: 38%\n2026-04-09: 40%",
        "Fractions: 15%\nAdding and subtracting: 62%",
        "**Improved**\nRed (0% → 100%)\n**Slipping**\nBlue (100% → 0%)\n**Never answered**\n=1+1\n",
        "Green: 50% · 50% · 50%\nGuest2: – · – · 50%",
    ] {
        summary.privately(part);
    }
    assert_eq!(
        [&summary, &workbook].map(|sent| sent.file_name().unwrap()),
        ["term-2026-04-09.csv", "term-2026-04-09.xlsx"]
    );
    assert_eq!(rows(&summary)[0], ["'=1+1", "'1001", "2026-03-26", "sum", "1", "0", "0"]);
    assert_eq!(
        sheet(&workbook, "By lesson"),
        [
            "'Name' 'Discord id' 'Hands' 'Solved' 'Share solved' 'Trend' (2026, 3, 26) (2026, 4, 2) (2026, 4, 9)",
            "'=1+1' '1001' 6 0 0 'Never answered' 0 0 0",
            "'Blue' '102' 6 3 0.5 'Slipping' 1 0.5 0",
            "'Green' '103' 6 3 0.5 _ 0.5 0.5 0.5",
            "'Guest2' '1002' 2 1 0.5 _ _ _ 0.5",
            "'Red' '101' 6 3 0.5 'Improved' 0 0.5 1",
        ]
    );
    assert_eq!(sheet(&workbook, "By pattern")[5], "'Red' '101' 6 3 0.5 'Improved' 0.67 0.33");

    let report = table.press(TEACHER, &podium, "Report").await;
    let last_lesson = table.second_file(&report).await;
    assert_eq!(
        [&report, &last_lesson].map(|sent| sent.file_name().unwrap()),
        ["report-2026-04-09.csv", "report-2026-04-09.xlsx"]
    );
    assert_eq!(
        sheet(&last_lesson, "Report")[10],
        "'Red' '101' _ 2 '3 3 8 8' 'right' '8 ÷ (3 − 8 ÷ 3)' 1 0 0 50 (2026, 4, 9) 'Expert'"
    );
    transcript::save("term", [&panel, &saved, &podium, &report, &last_lesson, &summary, &workbook]);
}

#[tokio::test]
async fn only_lessons_with_private_records_are_counted_and_a_thread_counts_for_its_channel() {
    let mut table = Table::open().await;
    let deal = table.begin(TEACHER, "/match rounds:1 mode:quiz").await;
    play_out(&mut table, &deal, &[RED]).await;
    table.configure("preset name:classroom").await;
    table.play(TEACHER, "/match rounds:1", 5).await;
    assert_eq!(table.database.count("lesson_counts").await, 0);

    let in_thread = |who: Person| Person { parent: Some(SIDE), ..who.at(30) };
    let first = table.begin(in_thread(TEACHER), "/match rounds:2 mode:quiz").await;
    let reveal = play_out(&mut table, &first, &[in_thread(RED)]).await;
    table.press(in_thread(TEACHER), &reveal, "Go on").await;
    let second = table.next_hand().await;
    play_out(&mut table, &second, &[in_thread(BLUE)]).await;
    for command in ["/admin report".to_owned(), format!("/admin report channel:{SIDE}")] {
        table.files(TEACHER, &command).await[0].says("Blue: 100%\nRed: 50%").omits("Teacher");
    }
}

#[tokio::test]
async fn the_counts_are_exported_erased_and_gone_after_180_days() {
    let mut table = Table::open().await;
    table.configure("preset name:classroom").await;
    lesson(&mut table, TEACHER, &[RED, BLUE], [&[RED], &[BLUE]]).await;
    table.wait(179 * DAY).await;
    assert_eq!(table.database.count("register_lines").await, 0);

    let page = table.run(RED, "/privacy").await;
    let export = table.press(RED, page.says("180 days"), "Export my data").await;
    let export: serde_json::Value = serde_json::from_slice(&export.file).unwrap();
    assert_eq!(export["servers"][SERVER.to_string()]["lesson_counts"].as_array().unwrap().len(), 2);
    let question = table.press(RED, &page, "Delete my data").await;
    table.press(RED, &question, "Delete it for good").await;
    table.files(TEACHER, "/admin report").await[0].says("Blue: 50%").omits("Red");

    table.wait(2 * DAY).await;
    table.run(TEACHER, "/admin report").await.privately("no lesson");
}

#[tokio::test]
async fn a_large_class_with_long_names_fits_one_message() {
    let mut table = Table::open().await;
    table.configure("preset name:classroom").await;
    let class = (0..45).map(|nth| Person { name: "_".repeat(32).leak(), ..guest(nth) }).collect_vec();
    lesson(&mut table, TEACHER, &class, [&class[..15], &[]]).await;
    table.wait(DAY).await;
    lesson(&mut table, TEACHER, &class, [&class[15..30], &[]]).await;
    let [summary, workbook] = table.files(TEACHER, "/admin report").await;
    assert!(summary.says("more").text().ends_with("lesson and pattern."));
    assert_eq!(sheet(&workbook, "By lesson").len(), 46);
}
