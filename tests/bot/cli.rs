//! The commands that need no Discord.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use make24::puzzle::Puzzle;
use serde_json::{Value, json};

use crate::process::{Finished, finish, make24};

async fn run(arguments: &[&str]) -> Finished {
    finish(make24(&std::env::temp_dir()).args(arguments)).await
}

async fn json(arguments: &[&str]) -> (Option<i32>, Value) {
    let run = run(arguments).await;
    (run.code, serde_json::from_str(&run.out).unwrap())
}

#[tokio::test]
async fn solve_prints_solutions_and_exits_by_whether_there_are_any() {
    let solved = run(&["solve", "3", "3", "8", "8", "--json"]).await;
    assert_eq!(solved.code, Some(0));
    assert!(solved.out.starts_with(
        r#"{"cards":[3,3,8,8],"target":24,"solutions":["8/(3-8/3)"],"difficulty":"expert","seconds":"#
    ));
    assert_eq!(run(&["solve", "3388", "--json"]).await.out, solved.out);
    let impossible =
        json!({ "cards": [1, 1, 1, 1], "target": 24, "solutions": [], "difficulty": null, "seconds": null });
    assert_eq!(json(&["solve", "1,1,1,1", "--json"]).await, (Some(1), impossible));
    assert_eq!(json(&["solve", "--powers", "--json", "1 1 1 1"]).await.1["solutions"], json!(["(1+1+1+1)!"]));
    let plain = run(&["solve", "a", "5", "Q", "K", "--target", "60"]).await;
    assert!(plain.code == Some(0) && plain.out.starts_with("1 5 12 13 makes 60"), "{}", plain.out);
}

#[tokio::test]
async fn check_judges_as_the_bot_does() {
    for (arguments, code, verdict, reason) in [
        (&["3 3 8 8", "8/(3-8/3)"][..], 0, "right", "8/(3-8/3) = 24"),
        (&["1 1 5 5", "-1*1+5*5"], 0, "right", "24"),
        (&["3", "3", "8", "8", "8/(3-8/3)"], 0, "right", "8/(3-8/3) = 24"),
        (&["1", "1", "5", "5", "-1*1+5*5", "--powers"], 0, "right", "24"),
        (&["3388", "8+8+3+3"], 1, "wrong", "That makes 22"),
        (&["--target", "22", "3 3 8 8", "8+8+3+3"], 0, "right", "22"),
        (&["1 1 2 5", "5^2-1*1", "--powers"], 0, "right", "5^2"),
        (&["1 2 5 5", "5*5-1/2"], 1, "wrong", "That makes 49/2, not 24."),
        (&["1 2 2 6", "6/2(1+2)"], 1, "wrong", "I read that as 6 ÷ 2 × (1 + 2)"),
        (&["3 3 8 8", ""], 1, "chat", "does not look like an answer"),
    ] {
        let (exit, said) = json(&[&["check", "--json"], arguments].concat()).await;
        assert_eq!((exit, said["verdict"].as_str()), (Some(code), Some(verdict)), "{arguments:?}");
        assert!(said["reason"].as_str().unwrap().contains(reason), "{said}");
    }
}

#[tokio::test]
async fn bad_usage_exits_2_with_the_cause() {
    for (arguments, cause) in [
        (&["solve", "3", "x"][..], "“x” is not a card"),
        (&["solve", "3", "-3"], "“-3” is not a card"),
        (&["solve", "3"], "2 to 6 cards"),
        (&["solve", "3", "8", "--target", "0"], "target must be from 1 to 1000"),
        (&["check", "3 3 8 8"], "required"),
        (&["play", "--max", "2"], "no solvable hand"),
        (&["bank", "--min", "9", "--max", "3"], "swapped"),
        (&["bank", "--max", "100", "--cards", "6"], "the limit for 6 cards"),
    ] {
        let run = run(arguments).await;
        assert!(
            run.code == Some(2) && run.err.contains(cause) && run.out.is_empty(),
            "{arguments:?}: {}",
            run.err
        );
    }
}

#[test]
fn play_is_the_game_in_a_terminal() {
    let mut command = make24(&std::env::temp_dir());
    let mut game = command
        .args(["play", "--seed", "1", "--difficulty", "Easy"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut keys, mut screen) =
        (game.stdin.take().unwrap(), BufReader::new(game.stdout.take().unwrap()).lines());
    let mut read_to =
        |text: &str| screen.by_ref().map(Result::unwrap).find(|line| line.contains(text)).expect(text);

    let hand = read_to("Make 24 from").replace("Make 24 from", "").replace("(Easy)", "");
    let solution = Puzzle::new(hand.parse().unwrap(), 24).unwrap().solutions().remove(0);
    // A line that is too long is refused at once, before its end has arrived.
    write!(keys, "\u{feff}{}", "算".repeat(10_000)).unwrap();
    read_to("too long for me");
    writeln!(keys, "\nhello\nhint\n{solution}\nskip").unwrap();
    drop(keys);
    for text in [
        "does not look like an answer",
        "aim for",
        "+7 points",
        "A solution:",
        "You solved 1 of 2, for 7 points.",
    ] {
        read_to(text);
    }
    assert!(game.wait().unwrap().success());
}

#[tokio::test]
async fn the_bank_counts_hands_by_pattern() {
    let summary = run(&["bank", "--max", "10"]).await.out;
    assert!(summary.starts_with("715 hands, of which 566 can make 24."), "{summary}");
    let count = |name| {
        summary
            .lines()
            .find(|line| line.ends_with(name))
            .unwrap()
            .split_whitespace()
            .next()
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    assert_eq!(
        ["four of a kind", "three of a kind", "two pairs", "one pair", "all different"].map(count),
        [10, 90, 45, 360, 210]
    );
    assert_eq!(["Easy", "Medium", "Hard", "Expert"].map(count).iter().sum::<u32>(), 566);
}

#[tokio::test]
async fn the_bank_lists_every_hand_as_json_or_as_a_sheet() {
    let lines = run(&["bank", "--min", "3", "--max", "8", "--json"]).await.out;
    assert_eq!(lines.lines().count(), 126);
    assert!(lines.contains(&run(&["solve", "3 3 8 8", "--json"]).await.out));

    let sheet = run(&["bank", "--max", "5", "--cards", "3", "--target", "1", "--csv"]).await.out;
    let rows: Vec<_> = csv::Reader::from_reader(sheet.as_bytes()).records().map(Result::unwrap).collect();
    assert!(sheet.starts_with("\u{feff}card 1,card 2,card 3,target") && rows.len() == 35);
    let is_text =
        |cell: &str| cell.starts_with(|c: char| c == '(' || c.is_ascii_digit()) && cell.ends_with(" = 1");
    assert!(rows.iter().all(|row| if &row[5] == "0" { row[8].is_empty() } else { is_text(&row[8]) }));
}

#[test]
fn the_bank_ends_quietly_on_a_closed_pipe() {
    for format in ["--json", "--csv"] {
        let mut command = make24(&std::env::temp_dir());
        let mut bank = command
            .args(["bank", "--max", "100", format])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        assert!(BufReader::new(bank.stdout.take().unwrap()).read_line(&mut String::new()).unwrap() > 0);
        let ended = bank.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty());
    }
}
