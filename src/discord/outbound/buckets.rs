//! Discord's rate limits on single routes, as the headers of its responses report them.
//!
//! A bucket holds the requests that a route allows in one channel, server or token until it resets.
//! Routes for which Discord gives the same `X-RateLimit-Bucket` share their buckets.

use std::{collections::HashMap, sync::Arc, time::Duration};

use reqwest::header::HeaderMap;
use tokio::time::Instant;

/// Optional requests leave this many of a bucket's requests for results and deals.
const RESERVED: u32 = 2;
/// Two responses whose reset times are closer together than this are assumed to describe the same reset.
const SAME_RESET: Duration = Duration::from_millis(500);

/// A kind of request: an HTTP method and a path, without the ids in the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Post,
    Edit,
    Delete,
    React,
    Unreact,
    History,
    Member,
    Roles,
    GiveRole,
    TakeRole,
    Server,
    Channel,
    Join,
    ReadReply,
    EditReply,
    DeleteReply,
    FollowUp,
}

/// A kind of request, with the id of its channel or server, or a hash of its token.
pub type Key = (Kind, i64);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BucketId(Name, i64);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Name {
    /// Discord has not named the bucket for this kind of request.
    Unnamed(Kind),
    Named(Arc<str>),
}

/// What a request has to wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wait {
    /// The requests in flight may have emptied the bucket, so the request waits for one of their responses.
    ForAnAnswer,
    Until(Instant),
}

#[derive(Default)]
pub struct Buckets {
    /// The name and the size of the buckets for each kind of request, as Discord has reported them.
    learned: HashMap<Kind, (Name, u32)>,
    buckets: HashMap<BucketId, Bucket>,
}

struct Bucket {
    size: u32,
    unanswered: u32,
    /// How many requests are left, and when the bucket is full again.
    reported: Option<(u32, Instant)>,
}

impl Buckets {
    /// Returns the bucket for a key. Until Discord has answered a request of that kind, a bucket allows only one
    /// request at a time.
    fn bucket(&mut self, (kind, id): Key) -> (BucketId, &mut Bucket) {
        let (name, size) = self.learned.get(&kind).cloned().unwrap_or((Name::Unnamed(kind), 1));
        let id = BucketId(name, id);
        (id.clone(), self.buckets.entry(id).or_insert(Bucket { size, unanswered: 0, reported: None }))
    }

    /// Returns what a request must wait for, or `None` if it can go now. An optional one leaves `RESERVED` unused.
    pub fn wait(&mut self, key: Key, is_optional: bool, now: Instant) -> Option<Wait> {
        let (_, bucket) = self.bucket(key);
        let reserved = if is_optional { RESERVED.min(bucket.size - 1) } else { 0 };
        let remaining = match bucket.reported.filter(|&(_, resets_at)| resets_at > now) {
            Some((remaining, resets_at)) if remaining <= reserved => return Some(Wait::Until(resets_at)),
            Some((remaining, _)) => remaining,
            None => bucket.size,
        };
        (remaining <= reserved + bucket.unanswered).then_some(Wait::ForAnAnswer)
    }

    /// Counts a request as in flight, until `finish` is called with the returned id.
    pub fn begin(&mut self, key: Key) -> BucketId {
        let (id, bucket) = self.bucket(key);
        bucket.unanswered += 1;
        id
    }

    pub fn finish(&mut self, id: &BucketId) {
        if let Some(bucket) = self.buckets.get_mut(id) {
            bucket.unanswered -= 1;
        }
    }

    pub fn learn(&mut self, key @ (kind, _): Key, headers: &HeaderMap, has_succeeded: bool) {
        let (remaining, reset_after) =
            (number(headers, "x-ratelimit-remaining"), number(headers, "x-ratelimit-reset-after"));
        let Some((remaining, reset_after)) = remaining.zip(reset_after) else {
            // The response has no rate-limit headers, so the route has no limit of its own or a proxy enforces it.
            if has_succeeded {
                self.bucket(key).1.size =
                    self.learned.entry(kind).or_insert((Name::Unnamed(kind), u32::MAX)).1;
            }
            return;
        };
        let name = headers.get("x-ratelimit-bucket").and_then(|name| name.to_str().ok());
        let size = number(headers, "x-ratelimit-limit").map_or(1, |size| size as u32).max(1);
        self.learned.insert(kind, (name.map_or(Name::Unnamed(kind), |name| Name::Named(name.into())), size));

        let (now, (_, bucket)) = (Instant::now(), self.bucket(key));
        let (remaining, resets_at) = (remaining as u32, now + seconds(reset_after));
        bucket.size = size;
        bucket.reported = Some(match bucket.reported {
            // A slow response that describes the previous window says nothing about the current window.
            Some((known, at)) if at > now && resets_at + SAME_RESET < at => (known, at),
            // Responses can arrive out of order. Of two counts for the same reset, the lower one is the newer.
            Some((known, at)) if at > now && resets_at < at + SAME_RESET => {
                (known.min(remaining), at.max(resets_at))
            }
            _ => (remaining, resets_at),
        });
    }

    pub fn empty_until(&mut self, key: Key, resets_at: Instant) {
        self.bucket(key).1.reported = Some((0, resets_at));
    }

    /// Forgets the buckets that have reset and have no request in flight. Returns how many buckets are left.
    pub fn prune(&mut self, now: Instant) -> usize {
        self.buckets.retain(|_, bucket| {
            bucket.unanswered > 0 || bucket.reported.is_some_and(|(_, resets_at)| resets_at > now)
        });
        self.buckets.len()
    }
}

pub fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// Converts a wait in seconds that Discord asked for to a `Duration` of at most an hour.
pub fn seconds(count: f64) -> Duration {
    Duration::try_from_secs_f64(count.min(3600.0)).unwrap_or_default()
}
