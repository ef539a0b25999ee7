//! Times leaderboards, records and practice, with 100,000 players, a million wins and a million practice hands.

use std::time::Instant;

use itertools::Itertools;

use crate::{
    database::Database,
    figures::Figures,
    subject::Subject,
    table::{ADMIN, DAY, Person, RED, SERVER, Table},
};

const RUNS: usize = 20;
/// The player who has played the most. It is not 1, because Serenity uses that id for a user who is missing.
const KEEN: u64 = 2;
/// How many practice hands player `KEEN` has been dealt this month.
const MET: u32 = 1000;
const NEVER: i64 = i64::MAX;
const LEARNER: &str = r#"{"rating":{"value":1700,"deviation":70,"volatility":0.06},"history":[[20000,1500],[20001,1700]],"patterns":[],"hands":9}"#;

/// Fills the database with the worst case, in which everybody has played today and is on every board. Player `KEEN` has a
/// tenth of the wins, and player 100,000 is near the bottom of every board.
async fn fill(database: &Database, today: i64) {
    let numbers = |last| {
        format!(
            "WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})"
        )
    };
    let (wins, players, monday) = (numbers(1_000_000), numbers(100_000), today - (today + 3) % 7);
    let scopes = [
        "all".to_owned(),
        "season:1".into(),
        format!("week:{monday}"),
        format!("day:{today}"),
        "level:easy".into(),
    ];
    let totals = scopes.map(|scope| {
        format!(
            "INSERT INTO totals (server_id, player_id, scope, points, wins, rounds, solved, mistakes)
             SELECT {SERVER}, player_id, '{scope}', SUM(points), COUNT(*), COUNT(*), COUNT(*), 0 FROM results GROUP BY player_id"
        )
    });
    let rows = [
        format!(
            "{wins} INSERT INTO results (server_id, round, player_id, day, season, level, points, won, solved, mistakes, hints, millis)
             SELECT {SERVER}, n, CASE WHEN n <= 100000 THEN n WHEN n % 9 = 0 THEN {KEEN} ELSE 1 + n * 7919 % 99999 END,
                 {today} - (1000000 - n) / 20000, 1, 'easy', 10 + n % 41, 1, 1, 0, 0, 3000 + n % 60000 FROM numbers"
        ),
        format!(
            "{players} INSERT INTO players (player_id, server_id, name, fastest, streak, best_streak, streak_day, rating, sprint)
             SELECT n, {SERVER}, 'Player', 2000 + n / 10, 101 - n / 1000, 101, {today}, 1500 - n / 100, 51 - n / 2000 FROM numbers"
        ),
        format!("{players} INSERT INTO daily_plays (server_id, day, player_id, millis, state) SELECT {SERVER}, {today}, n, 3000 + n, '' FROM numbers"),
        format!("{players} INSERT INTO hidden_players (server_id, player_id) SELECT {SERVER}, n FROM numbers WHERE n % 1000 = 500"),
        format!("{players} INSERT INTO learners (player_id, record, expires_at) SELECT n, '{LEARNER}', {NEVER} FROM numbers"),
        format!(
            "{wins} INSERT INTO practice_hands (player_id, hand, expires_at)
             SELECT CASE WHEN n <= {MET} THEN {KEEN} ELSE {KEEN} + 1 + n % 99999 END,
                 (1 + n % 13) || ' ' || (1 + n / 13 % 13) || ' ' || (1 + n / 169 % 13) || ' ' || (1 + n / 99999), {NEVER} FROM numbers"
        ),
    ];
    for sql in rows.iter().chain(&totals) {
        database.execute(sql).await;
    }
    if database.url.starts_with("postgres") {
        // In a real database, autovacuum would have done this while the rows were being added.
        database.execute("VACUUM ANALYZE").await;
    }
}

pub async fn measure(subject: Subject<'_>) -> Figures {
    let (mut table, mut figures) = (Table::for_binary(subject.database().await).await, Figures::default());
    drop(subject.spawn(&table).await);
    let today = table.world().now() / DAY;
    fill(&table.database, today).await;
    let bot = subject.spawn(&table).await;

    let totals = ["points", "wins"]
        .iter()
        .cartesian_product(["today", "week", "season", "all"])
        .map(|(by, period)| format!("{by} period:{period}"));
    let boards = totals
        .chain(["fastest", "streak", "rating", "daily", "sprint"].map(String::from))
        .map(|by| (format!("/leaderboard by:{by}"), 100_000, "◀"));
    for (command, id, expected) in boards.chain([("/stats".to_owned(), KEEN, "Median time")]) {
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let asked = Instant::now();
            times.push(table.run(Person { id, ..RED }, &command).await.says(expected).at - asked);
        }
        figures.add_times(&command, &times, &[50, 100]);
    }
    let export = table.run(ADMIN, "/admin export").await;
    let megabytes = export.says("100000").file.len() as f64 / 1e6;
    figures.add("/admin export: the file, MB", megabytes);
    figures.add("/admin export: peak memory, MB", bot.megabytes("VmHWM:"));
    let player = Person { id: KEEN, ..RED }.in_private();
    for command in [
        "/stats",
        "/practice",
        "/practice pattern:3x8",
        "/practice pattern:quotient",
        "/practice pattern:fractions",
    ] {
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let (asked, reply) = (Instant::now(), table.run(player, command).await);
            times.push(reply.at - asked);
            if command == "/stats" {
                reply.says("Puzzle rating");
            } else {
                table.fill(player, &reply, &reply.solution()).await.says("You solved");
            }
        }
        figures.add_times(&format!("{command} in private"), &times, &[50, 100]);
    }
    let about = table.run(player, "/privacy").await;
    let export = table.press(player, &about, "Export my data").await;
    figures.add("the export of a player with 100,000 wins: the file, MB", export.file.len() as f64 / 1e6);
    figures.add("the export of a player with 100,000 wins: peak memory, MB", bot.megabytes("VmHWM:"));
    figures
}
