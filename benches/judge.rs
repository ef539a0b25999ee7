//! Measures how long the judge takes on ordinary messages, and on hostile ones of the greatest length that
//! Discord allows.

use std::{hint::black_box, time::Instant};

use make24::puzzle::{Operations, Puzzle};

const LONGEST_MESSAGE: usize = 4000;
const RUNS: usize = 201;

/// Pads the front of `text` to the maximum length. The padding is a ligature that expands to several letters,
/// which is the slowest prose known for the judge.
fn padded(text: String) -> String {
    "℻".repeat(LONGEST_MESSAGE - text.chars().count() - 1) + " " + &text
}

fn flood(piece: &str) -> String {
    piece.chars().cycle().take(LONGEST_MESSAGE).collect()
}

fn main() {
    let (four, six) = ("3 3 8 8", "1 1 1 1 1 2");
    let cases = [
        ("chat", four, "anyone up for another round after dinner?".to_owned()),
        ("chat with numbers", four, "see you at 8, I won 3 of the last 5 games".to_owned()),
        ("Chinese chat", four, "晚饭后还有人想再来一局吗？".to_owned()),
        ("Russian chat", four, "кто-нибудь хочет ещё раунд после ужина в 8?".to_owned()),
        ("Thai chat", four, "กินข้าวเสร็จมีใครจะเล่นอีก 2 รอบไหม".to_owned()),
        ("a right answer", four, "8/(3-8/3)".to_owned()),
        ("a wrong answer", four, "8+8+3+3=24!".to_owned()),
        ("steps", four, "3-8/3=1/3, 8/(1/3)=24".to_owned()),
        ("numbered steps", four, "(1) 8/3=2 2/3 (2) 3-2 2/3=1/3 (3) 8/(1/3)=24".to_owned()),
        ("LaTeX", four, r"\[\boxed{\frac{8}{3-\frac{8}{3}}=24}\]".to_owned()),
        ("a tower of powers", "9 9 9 9", "9^9^9^9".to_owned()),
        ("English prose", four, flood("add two of them to a pile, then take one ")),
        ("Chinese prose", four, flood("这道题怎么做")),
        ("Chinese numerals", four, flood("九")),
        ("one-letter words", four, flood("b ")),
        ("emoji", four, flood("🎉")),
        ("Thai digits", four, flood("๓")),
        ("signs in words", four, flood("3 durch 8 por ")),
        ("final verbs", four, padded("3 me 8 jodo 3, ".repeat(20))),
        ("dots", four, padded("(3.8) (8.3) (3.3) (8.8) 3.8.3.8!".to_owned())),
        ("digits", four, flood("3")),
        ("brackets", four, flood("(")),
        ("one long sum", four, flood("3+")),
        ("superscripts", four, flood("3²")),
        ("phone fractions", four, flood("⅜")),
        ("unclosed mentions", four, flood("<@")),
        ("LaTeX fractions", four, flood(r"\frac38")),
        ("unclosed LaTeX", four, flood(r"\(\text{")),
        ("fraction words", four, flood("twenty twenty a third ")),
        ("lists", four, flood("1)3 2)8 ")),
        ("mixed numbers", four, padded("8/3=2 2/3*3=".repeat(19))),
        ("most readings", four, padded("(3) (8) (3) (8) (3) (8) (3)*8!".to_owned())),
        ("longest search", six, padded("1*1=1, ".repeat(30) + "1*1*1+23")),
        ("continued steps", six, padded("1/2+".repeat(35) + "1" + &", multiply them, -1".repeat(6))),
        (
            "doubled steps",
            six,
            padded("1: -1: !1/9999999: 1/99999997 1/3".to_owned() + &" multiply them".repeat(6) + " 1!1!1"),
        ),
        ("large fractions", four, padded("3/999999937+8/999999929+3/999999893+8/999999883=".repeat(12))),
        ("large factorials", four, padded("(199!/198!*197!/196!*195!/194!+193!/192!)^8 ".repeat(6))),
        ("large ratios", four, padded("199!/197!+199!/195!+199!/193!+199!/191!+199!/189!, ".repeat(5))),
        ("large sums", four, padded("(97^19+89^19+83^19+79^19+73^19+71^19+67^19)^3, ".repeat(5))),
    ];
    let mut slowest = 0.0_f64;
    for (name, cards, text) in cases {
        let puzzle = Puzzle::new(cards.parse().expect("a hand"), 24).expect("a puzzle");
        let mut times = [(); RUNS].map(|()| {
            let start = Instant::now();
            black_box(puzzle.judge(black_box(&text), Operations::Powers));
            start.elapsed()
        });
        times.sort_unstable();
        let median = times[RUNS / 2].as_secs_f64() * 1e6;
        println!("{name:20} {:5} characters {median:7.1} µs", text.chars().count());
        slowest = slowest.max(median);
    }
    println!("slowest median: {slowest:.0} µs");
}
