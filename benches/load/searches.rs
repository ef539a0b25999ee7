//! Measures the time of a deal and the bot's memory while players ask for the costliest searches.

use std::time::{Duration, Instant};

use crate::{
    database::Database,
    percentile,
    table::{RED, Table, guest},
};

const SEARCHES: [&str; 3] = ["1 2 3 4 5 6 target:997", "2 3 4 5 7 9 target:24", "3 4 5 6 7 8 target:983"];
const SEARCHERS: u64 = 60;
const DEALS: u64 = 30;

pub async fn measure() {
    println!("\nSQLite, {SEARCHERS} six-card searches with powers at once");
    let mut table = Table::for_binary(Database::sqlite()).await;
    let bot = table.spawn(&mut table.binary()).await;
    table.configure("powers enabled:true").await;
    let alone = deal(&mut table, 100).await;
    let began = Instant::now();
    let asked: Vec<_> = (0..SEARCHERS)
        .map(|nth| {
            let event = table.world().command(
                guest(nth),
                &format!("/solve cards:{}", SEARCHES[nth as usize % 3]),
                &[],
            );
            table.world().interact(&event)
        })
        .collect();
    let beside = deal(&mut table, 200).await;
    let dealt_by = began.elapsed();
    for id in asked {
        table.expect("solutions", |sent| sent.interaction == Some(id)).await;
    }
    println!(
        "  a deal's p50: {alone:.1?} alone, {beside:.1?} beside them ({:.1}x)",
        beside.div_duration_f64(alone)
    );
    println!("  the deals took {dealt_by:.1?} and the searches {:.1?}", began.elapsed());
    println!("  memory: peak {:.1} MB", bot.megabytes("VmHWM:"));
}

async fn deal(table: &mut Table, first_channel: u64) -> Duration {
    let mut times = Vec::new();
    for channel in first_channel..first_channel + DEALS {
        let asked = Instant::now();
        times.push(table.run(RED.at(channel), "/deal").await.at - asked);
    }
    percentile(&times, 50)
}
