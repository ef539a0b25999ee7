//! Measures how many rounds a second fit within Discord's rate limits, before the bot drops a reaction or the
//! explanation of a wrong answer.

use std::time::Duration;

use crate::{
    crowd::{Crowd, DEALS_PER_SECOND, Events},
    figures::Figures,
    subject::Subject,
};

const CHANNELS: u64 = 200;
const STEP: Duration = Duration::from_secs(15);

pub async fn measure(subject: Subject<'_>) -> Figures {
    let database = subject.database().await;
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let variables = [
        ("DATABASE_URL", database.url.clone()),
        ("DISCORD_REQUESTS_PER_SECOND", "50".into()),
        ("METRICS_ADDR", address.clone()),
    ];
    let mut crowd = Crowd::gather(subject, &variables, CHANNELS, 0).await;
    crowd.discord.world().rate_limits = true;
    let (mut held, mut requests) = (0, f64::NAN);
    for rounds in 7..=10 {
        let run = crowd.play(Events::MESSAGES, f64::from(rounds) / DEALS_PER_SECOND, STEP).await;
        if dropped(&address).await > 0 || run.missed > 0 {
            break;
        }
        (held, requests) = (rounds, run.requests as f64 / run.deals.len() as f64);
    }
    let mut figures = Figures::default();
    figures.add("rounds a second with nothing dropped", held.into());
    figures.add("requests a round, those through a token included", requests);
    figures
}

async fn dropped(address: &str) -> u64 {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let metrics = client.get(format!("http://{address}/metrics")).send().await.unwrap().text().await.unwrap();
    let count = metrics
        .lines()
        .find_map(|line| line.strip_prefix("make24_discord_requests_total{outcome=\"dropped\"} "));
    count.map_or(0, |count| count.parse().unwrap())
}
