//! Keeps requests within Discord's rate limits. Optional requests, such as reactions, give way to results and deals.
//!
//! Serenity's own limiter does not pace the global limit, has no priorities, and cannot be used with `DISCORD_API_URL`.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
    time::Duration,
};

use reqwest::header::HeaderMap;
use tokio::{
    sync::Notify,
    time::{Instant, sleep_until, timeout_at},
};
use tracing::warn;

use super::{
    Failure,
    buckets::{BucketId, Buckets, Key, Kind, Wait},
};
use crate::{game::ChannelId, service::lock};

/// The window of the global limit: one second, plus a margin for requests that overtake each other on the way.
const GLOBAL_WINDOW: Duration = Duration::from_millis(1020);
/// The share of the global limit that optional requests may use.
const OPTIONAL_SHARE: f64 = 0.72;
/// When a needed request is waiting for the global limit, optional requests are held back until this long after the
/// next turn comes free, so that the needed request gets that turn.
const RIGHT_OF_WAY: Duration = Duration::from_millis(5);
/// If an optional request of one of these kinds is refused for lack of a permission, that kind is no longer sent to the
/// channel for the time `SHUN`, or until the channel's next game starts.
const SHUNNED: [Kind; 3] = [Kind::Post, Kind::React, Kind::Unreact];
const SHUN: Duration = Duration::from_secs(3600);
/// Discord bans an address that gets 10,000 responses with the status 401, 403 or 429 within this time.
const INVALID_WINDOW: Duration = Duration::from_secs(600);
/// After this many invalid responses within `INVALID_WINDOW`, optional requests stop. After twice as many, everything
/// but replies to interactions stops, and after three times as many, every request stops.
const INVALID_STEP: usize = 1000;
pub const LONGEST_PROMPT_WAIT: Duration = Duration::from_secs(2);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

/// Which limits a request is under, and how long it may wait for them.
#[derive(Clone, Copy)]
pub enum Pace {
    /// The first response to an interaction, or a request of the start-up. It has no bucket, and cannot wait long.
    Prompt,
    /// A request through an interaction's token, which does not count towards the global limit.
    Token(Key),
    /// A request that must not be dropped, such as a result or a deal. It waits for as long as the limits require.
    Needed(Key),
    /// A request that is dropped unless the limits admit it within the given time.
    Optional(Key, Duration),
}

pub struct Limiter {
    per_second: Option<usize>,
    state: Mutex<State>,
    answered: Notify,
}

#[derive(Default)]
struct State {
    buckets: Buckets,
    sent: Recent,
    sent_optional: Recent,
    invalid: Recent,
    giving_way_until: Option<Instant>,
    /// Until this time, the requests that count towards the global limit are held back.
    paused_until: Option<Instant>,
    /// Until this time, every request is held back.
    banned_until: Option<Instant>,
    warned_of_invalid_at: Option<Instant>,
    shunned_until: HashMap<Key, Instant>,
    /// A lock for each key. Optional requests with the same key go one at a time, so that a burst of them stops at the
    /// first refusal.
    lines: HashMap<Key, Arc<tokio::sync::Mutex<()>>>,
}

/// The times of recent requests, the oldest first.
#[derive(Default)]
struct Recent(VecDeque<Instant>);

/// Permission to send one request. It counts against its bucket until it is dropped.
pub struct Turn<'a> {
    limiter: &'a Limiter,
    bucket: Option<BucketId>,
}

impl Pace {
    pub fn key(self) -> Option<Key> {
        match self {
            Self::Prompt => None,
            Self::Token(key) | Self::Needed(key) | Self::Optional(key, _) => Some(key),
        }
    }

    pub fn patience(self) -> Option<Duration> {
        match self {
            Self::Prompt => Some(LONGEST_PROMPT_WAIT),
            Self::Token(_) => Some(TOKEN_LIFE),
            Self::Needed(_) => None,
            Self::Optional(_, patience) => Some(patience),
        }
    }

    pub fn is_counted_globally(self) -> bool {
        matches!(self, Self::Needed(_) | Self::Optional(..))
    }
}

impl Recent {
    /// Returns the time at which fewer than `allowed` requests will lie within the last `window`. Returns `None` if
    /// there are fewer already.
    fn full_until(&mut self, allowed: usize, window: Duration, now: Instant) -> Option<Instant> {
        while self.0.front().is_some_and(|&at| at + window <= now) {
            self.0.pop_front();
        }
        Some(*self.0.get(self.0.len().checked_sub(allowed)?)? + window)
    }
}

impl Limiter {
    pub fn new(per_second: Option<usize>) -> Self {
        Self { per_second, state: Mutex::default(), answered: Notify::new() }
    }

    pub fn line(&self, key: Key) -> Arc<tokio::sync::Mutex<()>> {
        Arc::clone(lock(&self.state).lines.entry(key).or_default())
    }

    /// Waits until the limits admit the request. Fails if that would be after `gives_up`.
    pub async fn admit(&self, pace: Pace, gives_up: Option<Instant>) -> Result<Turn<'_>, Failure> {
        loop {
            let answered = self.answered.notified();
            match (self.take_turn(pace), gives_up) {
                (Ok(turn), _) => return Ok(turn),
                (Err(Wait::Until(turn)), Some(gives_up)) if turn > gives_up => {
                    return Err(match pace {
                        Pace::Prompt => Failure::Paused(turn - Instant::now()),
                        _ => Failure::Dropped,
                    });
                }
                (Err(Wait::Until(turn)), _) => sleep_until(turn).await,
                (Err(Wait::ForAnAnswer), Some(by)) => {
                    timeout_at(by, answered).await.or(Err(Failure::Dropped))?
                }
                (Err(Wait::ForAnAnswer), None) => answered.await,
            }
        }
    }

    fn take_turn(&self, pace: Pace) -> Result<Turn<'_>, Wait> {
        let (now, state) = (Instant::now(), &mut *lock(&self.state));
        let is_optional = matches!(pace, Pace::Optional(..));
        let for_all = self.held_until(state, pace, now).map(Wait::Until);
        if let Some(wait) = for_all.max(pace.key().and_then(|key| state.buckets.wait(key, is_optional, now)))
        {
            return Err(wait);
        }
        if self.per_second.is_some() && pace.is_counted_globally() {
            state.sent.0.push_back(now);
            state.sent_optional.0.extend(is_optional.then_some(now));
        }
        Ok(Turn { limiter: self, bucket: pace.key().map(|key| state.buckets.begin(key)) })
    }

    /// Returns the time until which a request is held back by limits other than its bucket, or `None` if it is not held
    /// back.
    fn held_until(&self, state: &mut State, pace: Pace, now: Instant) -> Option<Instant> {
        let share = |sent: &mut Recent, share: f64| {
            sent.full_until((self.per_second? as f64 * share).ceil() as usize, GLOBAL_WINDOW, now)
        };
        let mut too_many_invalid =
            |steps| state.invalid.full_until(steps * INVALID_STEP, INVALID_WINDOW, now);
        let (global, optional) =
            (share(&mut state.sent, 1.0), share(&mut state.sent_optional, OPTIONAL_SHARE));
        let held = match pace {
            Pace::Prompt | Pace::Token(_) => too_many_invalid(3),
            Pace::Needed(_) => {
                state.giving_way_until = global.map(|turn| turn + RIGHT_OF_WAY).or(state.giving_way_until);
                too_many_invalid(2).max(state.paused_until).max(global)
            }
            Pace::Optional(key, _) => {
                let shunned = state.shunned_until.get(&key).copied();
                let holds = [
                    too_many_invalid(1),
                    state.paused_until,
                    global,
                    optional,
                    state.giving_way_until,
                    shunned,
                ];
                holds.into_iter().flatten().max()
            }
        };
        held.max(state.banned_until).filter(|&until| until > now)
    }

    pub fn learn(&self, key: Key, headers: &HeaderMap, has_succeeded: bool) {
        lock(&self.state).buckets.learn(key, headers, has_succeeded);
    }

    pub fn pause_bucket(&self, key: Key, wait: Duration) {
        lock(&self.state).buckets.empty_until(key, Instant::now() + wait);
    }

    /// Holds back the requests that count towards the global limit, for the time `wait`.
    pub fn pause_globally(&self, wait: Duration) {
        let mut state = lock(&self.state);
        state.paused_until = state.paused_until.max(Some(Instant::now() + wait));
    }

    /// Holds back every request for the time `wait`. The ban is logged only once, although every request in flight
    /// reports it.
    pub fn note_ban(&self, wait: Duration) {
        let (now, mut state) = (Instant::now(), lock(&self.state));
        if state.banned_until < Some(now) {
            warn!(
                "Cloudflare has banned this host's address, so every request pauses for {} s",
                wait.as_secs()
            );
        }
        state.banned_until = state.banned_until.max(Some(now + wait));
    }

    /// Counts a response with the status 401, 403 or 429, each of which brings the address closer to a ban.
    pub fn note_invalid(&self) {
        let (now, mut state) = (Instant::now(), lock(&self.state));
        state.invalid.0.push_back(now);
        if state.invalid.full_until(INVALID_STEP, INVALID_WINDOW, now).is_some()
            && state.warned_of_invalid_at.is_none_or(|at| at + INVALID_WINDOW < now)
        {
            state.warned_of_invalid_at = Some(now);
            warn!(
                "Discord has refused {INVALID_STEP} requests in ten minutes, so the bot holds others back to avoid a ban"
            );
        }
    }

    /// Stops optional requests with this key for the time `SHUN`, if their kind is in `SHUNNED`.
    pub fn shun(&self, key: Key) {
        if SHUNNED.contains(&key.0) {
            lock(&self.state).shunned_until.insert(key, Instant::now() + SHUN);
        }
    }

    /// Undoes `shun` for a channel, so that optional requests are tried there again.
    pub fn forgive(&self, channel: ChannelId) {
        for kind in SHUNNED {
            lock(&self.state).shunned_until.remove(&(kind, channel.0));
        }
    }

    /// Forgets the limits that no longer hold any request back. Returns how many limits are left.
    pub fn prune(&self) -> usize {
        let (now, mut state) = (Instant::now(), lock(&self.state));
        state.lines.retain(|_, line| Arc::strong_count(line) > 1);
        state.shunned_until.retain(|_, until| *until > now);
        state.buckets.prune(now) + state.shunned_until.len()
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        if let Some(bucket) = &self.bucket {
            lock(&self.limiter.state).buckets.finish(bucket);
            self.limiter.answered.notify_waiters();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn needed(channel: i64) -> Pace {
        Pace::Needed((Kind::Post, channel))
    }

    fn optional(channel: i64) -> Pace {
        Pace::Optional((Kind::Post, channel), Duration::ZERO)
    }

    fn report(remaining: u32, reset_after: u32) -> HeaderMap {
        let names = ["x-ratelimit-limit", "x-ratelimit-remaining", "x-ratelimit-reset-after"];
        let mut headers = HeaderMap::new();
        for (name, value) in names.into_iter().zip([5, remaining, reset_after]) {
            headers.insert(name, value.into());
        }
        headers
    }

    #[tokio::test(start_paused = true)]
    async fn optional_requests_leave_room_in_the_global_limit() {
        let limiter = Limiter::new(Some(50));
        let admitted =
            |pace: fn(i64) -> Pace| (0..100).filter(|&n| limiter.take_turn(pace(n)).is_ok()).count();
        assert_eq!((admitted(optional), admitted(needed)), (36, 14));

        let limiter = Limiter::new(Some(1));
        let [_, needed, optional] =
            [needed(0), needed(0), optional(0)].map(|pace| limiter.take_turn(pace).err());
        assert!(needed.is_some() && needed < optional);
    }

    #[tokio::test(start_paused = true)]
    async fn a_bucket_admits_no_more_than_its_size_after_a_reset_or_a_late_answer() {
        let limiter = Limiter::new(None);
        let admitted = || (0..20).filter_map(|_| limiter.take_turn(needed(0)).ok()).collect::<Vec<_>>().len();
        assert_eq!(admitted(), 1);
        limiter.learn((Kind::Post, 0), &report(2, 5), true);
        limiter.learn((Kind::Post, 0), &report(4, 5), true);
        assert_eq!(admitted(), 2);
        tokio::time::advance(Duration::from_secs(5)).await;
        assert_eq!(admitted(), 5);
    }

    #[tokio::test(start_paused = true)]
    async fn invalid_requests_stop_far_below_a_ban_and_the_least_needed_stop_first() {
        let limiter = Limiter::new(None);
        let refused_until_held = |pace| {
            (0..10_000)
                .take_while(|_| limiter.take_turn(pace).is_ok())
                .inspect(|_| limiter.note_invalid())
                .count()
        };
        assert_eq!([optional(0), needed(0), Pace::Prompt].map(refused_until_held), [INVALID_STEP; 3]);
        tokio::time::advance(INVALID_WINDOW).await;
        assert!(limiter.take_turn(optional(0)).is_ok());
    }

    #[test]
    fn only_buckets_that_hold_something_back_are_kept() {
        let limiter = Limiter::new(None);
        (0..100).for_each(|n| assert!(limiter.take_turn(optional(n)).is_ok()));
        limiter.pause_bucket((Kind::Post, 0), SHUN);
        assert_eq!(limiter.prune(), 1);
    }
}
