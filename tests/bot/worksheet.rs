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
    let (run, [sheet, _]) = run_with(&arguments.split(' ').collect_vec()).await;
    (run, sheet)
}

/// Runs `make24` in a folder of its own, and returns the files `sheet.pdf` and `key.pdf`.
async fn run_with(arguments: &[&str]) -> (Finished, [Vec<u8>; 2]) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "my notes").unwrap();
    let run = finish(make24(folder.path()).args(arguments)).await;
    (run, ["sheet.pdf", "key.pdf"].map(|name| fs::read(folder.path().join(name)).unwrap_or_default()))
}

/// The lines of text on each page.
fn pages(pdf: &[u8]) -> Vec<Vec<String>> {
    let document = lopdf::Document::load_mem(pdf).unwrap();
    let lines =
        |page| document.extract_text(&[page]).unwrap().lines().map(|line| line.trim().to_owned()).collect();
    document.get_pages().into_keys().map(lines).collect()
}

/// Returns the worksheet's hands, after checking with the judge that the answer key solves each of them.
fn checked_hands(files: &[&[u8]]) -> Vec<Puzzle> {
    let (keys, exercises): (Vec<_>, Vec<_>) =
        files.iter().flat_map(|pdf| pages(pdf)).partition(|page| page[0] == "Answers");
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
    let hands = checked_hands(&[&pdf]).iter().map(|puzzle| puzzle.hand().clone()).collect_vec();
    assert!(hands.len() == 40 && hands.iter().all_unique());
    assert_eq!(hands.iter().flat_map(|hand| hand.cards()).max(), Some(&9));
    assert_eq!(run("worksheet --hands 40 --max 9 --seed 7 sheet.pdf").await.1, pdf);
    assert_ne!(
        pages(&run("worksheet --hands 40 --max 9 --seed 8 sheet.pdf").await.1)[0][5..],
        pages(&pdf)[0][5..]
    );

    let (_, letter) = run("worksheet --paper Letter --pattern fractions --hands 3 sheet.pdf").await;
    assert!(String::from_utf8_lossy(&letter).contains("[0 0 612 792]"));
    assert!(checked_hands(&[&letter]).iter().all(|puzzle| puzzle.solutions()[0].to_string().contains('/')));
}

#[tokio::test]
async fn a_sheet_that_cannot_be_made_says_why_and_writes_nothing() {
    for (arguments, cause) in [
        ("--min 6 --max 6 sheet.pdf", "asked for 12 hands, but only 1 fits"),
        ("--pattern fractions --no-fractions sheet.pdf", "and also for no hands that need fractions"),
        ("--min 20 sheet.pdf", "the highest is still 13"),
        ("--min 9 --max 3 sheet.pdf", "swapped"),
        ("--max 2 sheet.pdf", "no hand that fits"),
        ("--list 3388,1111 sheet.pdf", "from 1 1 1 1"),
        ("--list 3388 --hands 3 sheet.pdf", "cannot be used with"),
        (&format!("--title {} sheet.pdf", "x".repeat(61)), "up to 60 characters"),
        ("--key ./sheet.pdf sheet.pdf", "a file of its own"),
        ("--key notes.txt sheet.pdf", "left alone"),
        ("--key nowhere/key.pdf sheet.pdf", "cannot write nowhere/key.pdf"),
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
async fn a_listed_sheet_runs_from_easy_to_hard_and_keeps_its_key_apart() {
    let title = "Übung – Ms O’Neil’s класс";
    let list = "3 3 8 8, 6 6 6 6, 2 4 6 7, 6666";
    let (saved, [sheet, key]) =
        run_with(&["worksheet", "--list", list, "--title", title, "--key", "key.pdf", "sheet.pdf"]).await;
    assert_eq!(saved.out, "Saved 3 hands to sheet.pdf. Saved the answer key to key.pdf.\n", "{}", saved.err);
    let hands = checked_hands(&[&sheet, &key]).iter().map(|puzzle| puzzle.hand().to_string()).collect_vec();
    assert_eq!(hands, ["6 6 6 6", "2 4 6 7", "3 3 8 8"]);

    let ([page], [key]) = (&pages(&sheet)[..], &pages(&key)[..]) else { panic!("each file has one page") };
    assert_eq!(page[..3], [title, "Name", "Date"]);
    let marked = page.iter().positions(|line| line == "needs fractions").map(|at| &page[at - 1]);
    assert_eq!(marked.collect_vec(), ["3."]);
    let (cards, whole) = (page[4].split(['h', ':']).nth(1).unwrap(), page[5].split_once(':').unwrap().1);
    let example = Puzzle::new(cards.parse().unwrap(), 24).unwrap();
    assert!(
        matches!(example.judge(whole, Operations::Classic), Verdict::Right(_))
            && !hands.contains(&cards.trim().into())
    );
    assert_eq!([&key[4], &key[10]], ["1 other solution", "the only solution"]);
}

/// Version 0.4 printed these hands for this seed, in another order.
#[tokio::test]
async fn a_seed_gives_the_hands_that_it_always_gave() {
    let hands = checked_hands(&[&run("worksheet --hands 4 --seed 7 sheet.pdf").await.1]);
    assert_eq!(
        hands.iter().map(|puzzle| puzzle.hand().to_string()).sorted().join(", "),
        "1 5 6 13, 1 8 9 11, 2 4 10 10, 4 8 8 8"
    );
    let levels =
        hands.iter().map(|puzzle| make24::puzzle::Difficulty::of(puzzle, &puzzle.solutions()).unwrap().level);
    assert!(levels.is_sorted());
}

#[tokio::test]
async fn the_command_makes_the_same_sheet_in_private_without_any_hand_in_play() {
    let mut table = Table::open().await;
    let [sheet, key] = table.files(RED, "/worksheet max:9 seed:7 title:Week 3 🎉").await;
    let (_, files) =
        run_with(&["worksheet", "--max=9", "--seed=7", "--title=Week 3", "--key=key.pdf", "sheet.pdf"]).await;
    assert_eq!([&sheet.privately("`seed:7`").file, &key.privately("answer key").file], files.each_ref());
    assert_eq!([sheet.file_name(), key.file_name()], [Some("worksheet.pdf"), Some("answer-key.pdf")]);
    let [sheet, _] = table.files(RED, "/worksheet title:שיעור 3").await;
    assert_eq!(pages(&sheet.says("title is left off").file)[0][0], "Make 24");

    table.configure("range min:6 max:6").await;
    table.run(RED, "/worksheet min:10").await.privately("the highest is still 6");
    let [sheet, key] = table.files(RED, "/worksheet hands:1").await;
    assert_eq!(checked_hands(&[&sheet.file, &key.file]).len(), 1);
    table.run(BLUE.at(SIDE), "/deal").await;
    assert!(table.run(RED, "/worksheet hands:1").await.privately("no hand that fits").file.is_empty());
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

/// Prints a sheet in Chinese with this title. The system's fonts are hidden unless `has_fonts` is true.
async fn in_chinese(title: &str, has_fonts: bool) -> (Finished, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = make24(folder.path());
    if !has_fonts {
        hide_fonts(&mut command, folder.path());
    }
    let run =
        finish(command.env("LANG", "zh_CN.UTF-8").args(["worksheet", "--title", title, "sheet.pdf"])).await;
    (run, pages(&fs::read(folder.path().join("sheet.pdf")).unwrap()).swap_remove(0))
}

pub fn hide_fonts(command: &mut std::process::Command, folder: &std::path::Path) {
    let settings = folder.join("fonts.conf");
    fs::write(&settings, format!("<fontconfig><dir>{}</dir></fontconfig>", folder.display())).unwrap();
    command.env("FONTCONFIG_FILE", settings);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn without_its_font_a_sheet_is_in_english_and_says_so() {
    let (run, page) = in_chinese("Week 3", false).await;
    assert!(page[..2] == ["Week 3", "Name"] && run.err.contains("make24 doctor"), "{page:?} {}", run.err);
    let (run, page) = in_chinese("第三周", false).await;
    assert!(page[..2] == ["Make 24", "Name"] && run.err.lines().count() == 2, "{page:?} {}", run.err);
}

#[tokio::test]
#[ignore = "needs the packages fonts-noto-cjk and fonts-noto-core"]
async fn with_system_fonts_a_sheet_and_its_title_print_in_every_script() {
    for title in ["第三周", "算数のれんしゅう", "수학", "แบบฝึกหัด", "अभ्यास"]
    {
        let (run, page) = in_chinese(title, true).await;
        assert!(run.err.is_empty() && page.contains(&"姓名".into()), "{page:?} {}", run.err);
    }
    assert_eq!(in_chinese("第三周", true).await.1[0], "第三周");
    for code in languages() {
        let (saved, pdf) =
            run(&format!("worksheet --language {code} --hands 1 --pattern fractions sheet.pdf")).await;
        assert!(
            saved.err.is_empty() && (code == "en-US" || pages(&pdf)[0][0] != "Make 24"),
            "{code}: {}",
            saved.err
        );
    }
}
