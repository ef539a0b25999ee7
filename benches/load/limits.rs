//! Measures how many rounds a second fit within Discord's rate limits, before the bot drops a reaction or the
//! explanation of a wrong answer.

use std::time::Duration;

use crate::{
    crowd::{Crowd, DEALS_PER_SECOND},
    database::Database,
};

const CHANNELS: u64 = 200;
const STEP: Duration = Duration::from_secs(15);

pub async fn measure() {
    println!("\nSQLite, {CHANNELS} channels, with Discord's rate limits");
    let database = Database::sqlite();
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let variables = [
        ("DATABASE_URL", database.url.clone()),
        ("DISCORD_REQUESTS_PER_SECOND", "50".into()),
        ("METRICS_ADDR", address.clone()),
    ];
    let mut crowd = Crowd::gather(Some(&variables), CHANNELS).await;
    crowd.discord.world().rate_limits = true;
    for rounds in [4, 7, 8, 9, 10] {
        let run = crowd.play(f64::from(rounds) / DEALS_PER_SECOND, STEP).await;
        let (dropped, requests) = (dropped(&address).await, run.requests as f64 / run.deals.len() as f64);
        let p99 = crate::percentile(&run.verdicts, 99);
        println!(
            "  {rounds} rounds a second: {requests:.1} requests a round, {dropped} dropped, {} missed, verdict p99 {p99:.1?}",
            run.missed
        );
        if dropped > 0 || run.missed > 0 {
            break;
        }
    }
}

async fn dropped(address: &str) -> u64 {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let metrics = client.get(format!("http://{address}/metrics")).send().await.unwrap().text().await.unwrap();
    let count = metrics
        .lines()
        .find_map(|line| line.strip_prefix("make24_discord_requests_total{outcome=\"dropped\"} "));
    count.map_or(0, |count| count.parse().unwrap())
}
