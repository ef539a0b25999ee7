//! Measures the time of a deal and the bot's memory while players ask for the costliest searches.

use std::time::{Duration, Instant};

use crate::{
    figures::Figures,
    subject::Subject,
    table::{RED, Table, guest},
};

const SEARCHES: [&str; 3] = ["1 2 3 4 5 6 target:997", "2 3 4 5 7 9 target:24", "3 4 5 6 7 8 target:983"];
const SEARCHERS: u64 = 60;
const DEALS: u64 = 30;

pub async fn measure(subject: Subject<'_>) -> Figures {
    let mut table = Table::for_binary(subject.database().await).await;
    let bot = subject.spawn(&table).await;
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
    for id in asked {
        table.expect("solutions", |sent| sent.interaction == Some(id)).await;
    }
    let mut figures = Figures::default();
    figures.add("60 six-card searches with powers, s", began.elapsed().as_secs_f64());
    figures.add_times("a deal alone", &alone, &[50]);
    figures.add_times("a deal beside them", &beside, &[50]);
    figures.add("peak memory, MB", bot.megabytes("VmHWM:"));
    figures
}

async fn deal(table: &mut Table, first_channel: u64) -> Vec<Duration> {
    let mut times = Vec::new();
    for channel in first_channel..first_channel + DEALS {
        let asked = Instant::now();
        times.push(table.run(RED.at(channel), "/deal").await.at - asked);
    }
    times
}
