//! Keeps requests within Discord's rate limits, and lets reactions give way to results.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
    time::Duration,
};

use reqwest::header::HeaderMap;
use tokio::time::{Instant, sleep_until};

use crate::{game::ChannelId, service::lock};

/// A second, and a little for requests that overtake each other.
const WINDOW: Duration = Duration::from_millis(1020);
/// Of a channel's allowance for messages, so many are kept for results and deals.
const RESERVED: u32 = 2;
/// Of the global allowance, optional requests may use this share.
const OPTIONAL_SHARE: f64 = 0.72;
/// A needed request that waits for the global limit has this long to take the next turn.
const RIGHT_OF_WAY: Duration = Duration::from_millis(5);
/// After a lost permission, optional requests of these kinds stop for so long or until the channel's next game.
const SHUNNED: [Kind; 2] = [Kind::Post, Kind::React];
const SHUN: Duration = Duration::from_secs(3600);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Post,
    Edit,
    Delete,
    React,
    History,
    Member,
    Roles,
    GiveRole,
    Server,
    Channel,
    Join,
}

/// With the id of its channel or server.
pub type Key = (Kind, i64);

pub struct Limiter {
    per_second: Option<usize>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    sent: VecDeque<Instant>,
    /// The optional ones among them.
    sent_optional: VecDeque<Instant>,
    giving_way_until: Option<Instant>,
    paused_until: Option<Instant>,
    buckets: HashMap<Key, Bucket>,
}

#[derive(Default)]
struct Bucket {
    limit: u32,
    remaining: u32,
    resets_at: Option<Instant>,
    shunned_until: Option<Instant>,
    /// Optional requests go one at a time, so that a burst learns the limit from its first.
    line: Arc<tokio::sync::Mutex<()>>,
}

impl Limiter {
    pub fn new(per_second: Option<usize>) -> Self {
        Self { per_second, state: Mutex::default() }
    }

    pub fn line(&self, key: Key) -> Arc<tokio::sync::Mutex<()>> {
        Arc::clone(&lock(&self.state).buckets.entry(key).or_default().line)
    }

    /// Waits for a turn. An optional request has a time by which it `gives_up`, and then gets `false`.
    pub async fn admit(&self, key: Key, gives_up: Option<Instant>) -> bool {
        loop {
            match self.take_turn(key, gives_up.is_some()) {
                None => return true,
                Some(turn) if gives_up.is_some_and(|gives_up| turn > gives_up) => return false,
                Some(turn) => sleep_until(turn).await,
            }
        }
    }

    /// Takes a turn now, or says when to ask again.
    fn take_turn(&self, key: Key, optional: bool) -> Option<Instant> {
        let now = Instant::now();
        let State { sent, sent_optional, giving_way_until, paused_until, buckets } = &mut *lock(&self.state);
        let bucket = buckets.entry(key).or_default();
        let next_turn = |sent: &mut VecDeque<Instant>, share: f64| {
            while sent.front().is_some_and(|&at| at + WINDOW <= now) {
                sent.pop_front();
            }
            let allowed = (self.per_second? as f64 * share).ceil() as usize;
            Some(*sent.get(sent.len().checked_sub(allowed)?)? + WINDOW)
        };
        let global = next_turn(sent, 1.0);
        let reserved = if optional { RESERVED.min(bucket.limit.saturating_sub(1)) } else { 0 };
        let for_optional =
            [next_turn(sent_optional, OPTIONAL_SHARE), *giving_way_until, bucket.shunned_until];
        let waits = [*paused_until, global, bucket.resets_at.filter(|_| bucket.remaining <= reserved)];
        let waits = waits.into_iter().chain(for_optional.into_iter().filter(|_| optional));
        let wait = waits.flatten().max().filter(|&until| until > now);
        if wait.is_none() {
            bucket.remaining = bucket.remaining.saturating_sub(1);
            sent.extend(self.per_second.map(|_| now));
            sent_optional.extend(self.per_second.filter(|_| optional).map(|_| now));
        } else if !optional && global.is_some() {
            *giving_way_until = global.map(|turn| turn + RIGHT_OF_WAY);
        }
        wait
    }

    pub fn learn(&self, key: Key, headers: &HeaderMap) {
        let header = |name| number(headers, name);
        if let (Some(remaining), Some(after)) =
            (header("x-ratelimit-remaining"), header("x-ratelimit-reset-after"))
        {
            self.with_bucket(key, |bucket| {
                bucket.limit = header("x-ratelimit-limit").unwrap_or(1.0) as u32;
                bucket.remaining = remaining as u32;
                bucket.resets_at = Some(Instant::now() + seconds(after));
            });
        }
    }

    /// Holds one bucket back, or else all of them.
    pub fn pause(&self, key: Option<Key>, wait: Duration) {
        let until = Some(Instant::now() + wait);
        match key {
            Some(key) => self.with_bucket(key, |bucket| (bucket.remaining, bucket.resets_at) = (0, until)),
            None => lock(&self.state).paused_until = until,
        }
    }

    pub fn shun(&self, key: Key) {
        if SHUNNED.contains(&key.0) {
            self.with_bucket(key, |bucket| bucket.shunned_until = Some(Instant::now() + SHUN));
        }
    }

    pub fn forgive(&self, channel: ChannelId) {
        for kind in SHUNNED {
            lock(&self.state)
                .buckets
                .entry((kind, channel.0))
                .and_modify(|bucket| bucket.shunned_until = None);
        }
    }

    /// Forgets the buckets that hold nothing back, and says how many are left.
    pub fn prune(&self) -> usize {
        let (now, buckets) = (Some(Instant::now()), &mut lock(&self.state).buckets);
        buckets.retain(|_, bucket| {
            bucket.resets_at.max(bucket.shunned_until) > now || Arc::strong_count(&bucket.line) > 1
        });
        buckets.len()
    }

    fn with_bucket(&self, key: Key, change: impl FnOnce(&mut Bucket)) {
        change(lock(&self.state).buckets.entry(key).or_default());
    }
}

pub fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// A wait that Discord named, kept within reason.
pub fn seconds(count: f64) -> Duration {
    Duration::try_from_secs_f64(count.min(3600.0)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn optional_requests_leave_room_in_the_global_limit() {
        let limiter = Limiter::new(Some(50));
        let admitted =
            |optional| (0..100).filter(|&n| limiter.take_turn((Kind::Post, n), optional).is_none()).count();
        assert_eq!((admitted(true), admitted(false)), (36, 14));

        let limiter = Limiter::new(Some(1));
        let [_, needed, optional] =
            [false, false, true].map(|optional| limiter.take_turn((Kind::Post, 0), optional));
        assert!(needed.is_some() && needed < optional);
    }

    #[test]
    fn only_buckets_that_hold_something_back_are_kept() {
        let limiter = Limiter::new(None);
        (0..100).for_each(|n| assert_eq!(limiter.take_turn((Kind::React, n), true), None));
        limiter.pause(Some((Kind::React, 0)), SHUN);
        assert_eq!(limiter.prune(), 1);
    }
}
