//! Discord's rate limits, and Cloudflare's ban.

use std::time::{Duration, Instant};

use axum::{
    http::{HeaderMap, StatusCode},
    response::{Html, IntoResponse, Response},
};

use super::{Effect, World};

const GLOBAL: &str = "global";

impl World {
    /// Returns Cloudflare's error page while the address is banned.
    pub(super) fn ban(&self) -> Option<Response> {
        let left = self.banned_until?.checked_duration_since(Instant::now())?;
        let (wait, page) = (
            left.as_secs_f64().ceil().to_string(),
            Html("<html>Error 1015: you are being rate limited</html>"),
        );
        Some((StatusCode::TOO_MANY_REQUESTS, [("retry-after", wait)], page).into_response())
    }

    /// Applies the rate limits. All channels together allow 50 requests a second. Each channel allows one change of
    /// reactions every quarter second, and each channel or token allows five requests of any other method in five
    /// seconds.
    pub(super) fn rate_limit(&mut self, method: &str, path: &str) -> (HeaderMap, Option<Effect>) {
        let mut headers = HeaderMap::new();
        if !self.rate_limits {
            return (headers, None);
        }
        let global = (GLOBAL.to_owned(), "", 50, Duration::from_secs(1));
        let bucket_time = self.bucket_time.unwrap_or(Duration::from_secs(5));
        let buckets = match path.split('/').skip(1).collect::<Vec<_>>()[..] {
            ["channels", channel, "messages", _, "reactions", ..] => {
                vec![global, ("reactions".to_owned(), channel, 1, Duration::from_millis(250))]
            }
            ["channels", channel, ..] => vec![global, (format!("channel-{method}"), channel, 5, bucket_time)],
            ["webhooks", _, token, ..] => vec![(format!("token-{method}"), token, 5, bucket_time)],
            _ => Vec::new(),
        };
        for (name, owner, limit, time) in buckets {
            let now = Instant::now();
            let (resets_at, used) = self.buckets.entry(format!("{name} {owner}")).or_insert((now, 0));
            if *resets_at <= now {
                (*resets_at, *used) = (now + time, 0);
            }
            let (seconds, is_empty) = ((*resets_at - now).as_secs_f64(), *used == limit);
            *used += u32::from(!is_empty);
            if name != GLOBAL {
                headers.insert("x-ratelimit-bucket", name.parse().unwrap());
                headers.insert("x-ratelimit-limit", limit.into());
                headers.insert("x-ratelimit-remaining", (limit - *used).into());
                headers.insert("x-ratelimit-reset-after", seconds.to_string().parse().unwrap());
            }
            if is_empty {
                return (headers, Some(Effect::RateLimit { seconds, global: name == GLOBAL }));
            }
        }
        (headers, None)
    }
}
