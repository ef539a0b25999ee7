//! Worksheets, read back as a PDF reader would, and the bank's filters.

use std::fs;

use itertools::Itertools;
use make24::puzzle::{Operations, Puzzle, Verdict};
use serde_json::Value;

use crate::{
    process::{Finished, finish, make24},
    table::*,
};

async fn run(arguments: &str) -> (Finished, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "my notes").unwrap();
    let run = finish(make24(folder.path()).args(arguments.split(' '))).await;
    (run, fs::read(folder.path().join("sheet.pdf")).unwrap_or_default())
}

/// The lines of text on each page.
fn pages(pdf: &[u8]) -> Vec<Vec<String>> {
    let document = lopdf::Document::load_mem(pdf).unwrap();
    let lines =
        |page| document.extract_text(&[page]).unwrap().lines().map(|line| line.trim().to_owned()).collect();
    document.get_pages().into_keys().map(lines).collect()
}

/// Returns the worksheet's hands, after checking with the judge that the answer key solves each of them.
fn checked_hands(pdf: &[u8]) -> Vec<Puzzle> {
    let (keys, exercises): (Vec<_>, Vec<_>) = pages(pdf).into_iter().partition(|page| page[0] == "Answers");
    let cards = exercises.concat().into_iter().filter_map(|line| line.parse::<u8>().ok()).collect_vec();
    let answers = keys.concat().into_iter().filter(|line| line.ends_with(" = 24"));
    let check = |(cards, answer): (&[u8], String)| {
        let puzzle = Puzzle::new(cards.to_vec().try_into().unwrap(), 24).unwrap();
        assert!(matches!(puzzle.judge(&answer, Operations::Classic), Verdict::Right(_)), "{answer}");
        puzzle
    };
    assert!(
        exercises.iter().all(|page| page.contains(&"Name".to_owned()) && !page.concat().contains("seed"))
    );
    cards.chunks(4).zip_eq(answers).map(check).collect()
}

#[tokio::test]
async fn a_sheet_has_distinct_hands_and_a_key_that_passes_the_judge() {
    let (saved, pdf) = run("worksheet --hands 40 --max 9 --seed 7 sheet.pdf").await;
    assert!(saved.out.contains("40 hands to sheet.pdf"), "{}", saved.err);
    let hands = checked_hands(&pdf).iter().map(|puzzle| puzzle.hand().clone()).collect_vec();
    assert!(hands.len() == 40 && hands.iter().all_unique());
    assert_eq!(hands.iter().flat_map(|hand| hand.cards()).max(), Some(&9));
    assert_eq!(run("worksheet --hands 40 --max 9 --seed 7 sheet.pdf").await.1, pdf);
    assert_ne!(
        pages(&run("worksheet --hands 40 --max 9 --seed 8 sheet.pdf").await.1)[0][5..],
        pages(&pdf)[0][5..]
    );

    let (_, letter) = run("worksheet --paper Letter --pattern fractions --hands 3 sheet.pdf").await;
    assert!(String::from_utf8_lossy(&letter).contains("/MediaBox [0 0 612 792]"));
    assert!(checked_hands(&letter).iter().all(|puzzle| puzzle.solutions()[0].to_string().contains('/')));
}

#[tokio::test]
async fn a_sheet_that_cannot_be_made_says_why_and_writes_nothing() {
    for (arguments, cause) in [
        ("--min 6 --max 6 sheet.pdf", "asked for 12 hands, but only 1 fits"),
        ("--pattern fractions --no-fractions sheet.pdf", "only 0 fit"),
        ("--pattern 5x5 sheet.pdf", "use 3x8"),
        ("--hands 500 sheet.pdf", "120"),
        ("notes.txt", "left alone"),
        ("nowhere/sheet.pdf", "cannot write nowhere/sheet.pdf"),
    ] {
        let (refused, pdf) = run(&format!("worksheet {arguments}")).await;
        assert!(refused.code != Some(0) && refused.err.contains(cause) && pdf.is_empty(), "{}", refused.err);
    }
}

#[tokio::test]
async fn the_command_makes_the_same_sheet_in_private_without_any_hand_in_play() {
    let mut table = Table::open().await;
    let sheet = table.run(RED, "/worksheet max:9 seed:7").await;
    assert_eq!(sheet.privately("`seed:7`").file, run("worksheet --max 9 --seed 7 sheet.pdf").await.1);
    assert_eq!(
        checked_hands(&table.run(Person { locale: "zh-CN", ..RED }, "/worksheet").await.file).len(),
        12
    );

    table.configure("range min:6 max:6").await;
    assert_eq!(checked_hands(&table.run(RED, "/worksheet hands:1").await.file).len(), 1);
    table.run(BLUE.at(SIDE), "/deal").await;
    assert!(table.run(RED, "/worksheet hands:1").await.privately("only 0 fit").file.is_empty());
}

#[tokio::test]
async fn the_bank_has_the_same_filters_and_a_sample() {
    let list = async |arguments: &str| -> Vec<Value> {
        let (listed, _) = run(&format!("bank --json --max 9 {arguments}")).await;
        listed.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let (all, hard) = (list("--min 1").await, list("--difficulty hard").await);
    assert!(hard.len() > 5 && hard.iter().eq(all.iter().filter(|hand| hand["difficulty"] == "hard")));
    let has_3388 =
        |hands: &[Value]| hands.iter().any(|hand| hand["cards"] == serde_json::json!([3, 3, 8, 8]));
    assert!(has_3388(&list("--pattern fractions").await) && !has_3388(&list("--no-fractions").await));

    let sample = list("--difficulty hard --sample 5 --seed 1").await;
    assert!(sample.len() == 5 && sample.iter().all_unique() && sample.iter().all(|hand| hard.contains(hand)));
    assert_eq!(list("--difficulty hard --sample 5 --seed 1").await, sample);
}

/// Reading the start of a process's own memory always fails, even for root.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_file_that_cannot_be_read_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("make24.db"), "").unwrap();
    for command in ["worksheet", "backup"] {
        let refused = finish(make24(folder.path()).args([command, "/proc/self/mem"])).await;
        assert!(refused.code == Some(1) && refused.err.contains("so it is left alone"), "{}", refused.err);
    }
}
