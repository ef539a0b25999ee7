//! Estimates the time on Discord's clock, which gives the players' moves their timestamps. The host's own clock may be
//! fast or slow.

use std::{
    ops::RangeInclusive,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicI64, Ordering::Relaxed},
    },
};

use tracing::warn;

use crate::{
    game::{DELIVERY, HOUR, MINUTE, Millis, SECOND},
    service::lock,
};

/// Two observations agree if they differ by no more than this. Either may be an event that arrived late.
const AGREE_WITHIN: Millis = MINUTE;

/// An event that is further ahead than this could be for another day, and is not taken at its word.
const FAR_AHEAD: Millis = HOUR;

/// Returns the host's time, in milliseconds since 1970.
pub type HostClock = Arc<dyn Fn() -> Millis + Send + Sync>;

/// The host's time plus an offset. When an observation shows that the offset is wrong, the clock takes the smallest
/// offset that fits the observation. A round may therefore close late, but not early.
pub struct Clock {
    host: HostClock,
    offset: AtomicI64,
    /// True once an old timestamp is no sign of a fast clock: a request's round trip has given both a lower and an upper
    /// bound for the offset, or the gateway may be replaying events.
    expects_late_events: AtomicBool,
    /// The offset that the last observation asked for, if that was a jump forward which nothing has confirmed yet.
    unconfirmed: Mutex<Option<Millis>>,
    has_observed: AtomicBool,
    has_warned: AtomicBool,
}

impl Clock {
    pub fn new(host: HostClock) -> Self {
        Self {
            host,
            offset: 0.into(),
            expects_late_events: false.into(),
            unconfirmed: Mutex::default(),
            has_observed: false.into(),
            has_warned: false.into(),
        }
    }

    pub fn now(&self) -> Millis {
        self.host_now() + self.offset()
    }

    pub fn host_now(&self) -> Millis {
        (self.host)()
    }

    /// How far the host's clock is behind Discord's. The value is negative if the host's clock is ahead.
    pub fn offset(&self) -> Millis {
        self.offset.load(Relaxed)
    }

    /// Returns true once two signs agree that it is at least as late as `now` says: the host's clock and one of
    /// Discord's times, or two of Discord's times. Nothing that cannot be undone may go by the clock before that.
    pub fn is_confirmed(&self) -> bool {
        self.has_observed.load(Relaxed)
    }

    /// Adjusts the clock for an event that has just arrived. Discord's time must be at least the event's `timestamp`.
    /// Returns the time at which the event counts, which is now if the timestamp is far ahead and nothing agrees with it.
    pub fn saw(&self, timestamp: Millis) -> Millis {
        let least = timestamp - self.host_now();
        // An old timestamp may only mean that the event was delayed, so it normally does not set the clock back. But
        // until a round trip has been measured, the likelier cause is that the host's clock is fast.
        let most = if self.expects_late_events.load(Relaxed) { Millis::MAX } else { least + DELIVERY };
        self.keep_within(least..=most);
        self.has_observed.store(true, Relaxed);
        if timestamp > self.now() + FAR_AHEAD { self.now() } else { timestamp }
    }

    /// Call this when the gateway is lost. The events that it replays afterwards are old.
    pub fn expect_late_events(&self) {
        self.expects_late_events.store(true, Relaxed);
    }

    /// Adjusts the clock for a request whose response has just arrived. The request was sent at `asked` by the host's
    /// clock, and Discord handled it at some time within `timestamp`. `is_certain` is false if that time may have come
    /// from a proxy instead of Discord.
    pub fn measured(&self, asked: Millis, timestamp: RangeInclusive<Millis>, is_certain: bool) {
        let is_accepted = self.keep_within(timestamp.start() - self.host_now()..=timestamp.end() - asked);
        self.expects_late_events.fetch_or(is_certain && is_accepted, Relaxed);
        self.has_observed.store(true, Relaxed);
    }

    /// Moves the offset into this range. Returns false if that has to wait for a second observation.
    fn keep_within(&self, offsets: RangeInclusive<Millis>) -> bool {
        let (offset, mut unconfirmed) = (*offsets.start(), lock(&self.unconfirmed));
        let earlier = unconfirmed.take();
        if offsets.contains(&self.offset()) {
            return true;
        }
        // Going back only makes things late. A jump forward closes rounds, turns seasons and deletes data, so it takes
        // two observations in a row that agree.
        if offset > self.offset() + DELIVERY
            && earlier.is_none_or(|earlier| (earlier - offset).abs() > AGREE_WITHIN)
        {
            *unconfirmed = Some(offset);
            return false;
        }
        self.offset.store(offset, Relaxed);
        if offset.abs() > DELIVERY && !self.has_warned.swap(true, Relaxed) {
            let (seconds, way) =
                ((offset.abs() + SECOND / 2) / SECOND, if offset < 0 { "fast" } else { "slow" });
            warn!(
                "this host's clock is about {seconds} s {way}; games go by Discord's clock, so play is not affected"
            );
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOST: Millis = 1_000_000;

    fn clock() -> Clock {
        Clock::new(Arc::new(|| HOST))
    }

    #[test]
    fn a_late_event_does_not_set_a_good_clock_back() {
        let clock = clock();
        clock.saw(HOST - DELIVERY);
        clock.measured(HOST - 200, HOST - 100..=HOST - 100, true);
        clock.saw(HOST - 60_000);
        assert_eq!(clock.now(), HOST);
    }

    #[test]
    fn a_replayed_event_does_not_set_the_clock_back() {
        let clock = clock();
        clock.expect_late_events();
        clock.saw(HOST - 11_000);
        assert_eq!(clock.now(), HOST);
    }

    #[test]
    fn a_wrong_clock_is_set_no_later_than_is_known() {
        for drift in [-60_000, 60_000] {
            let (by_event, by_request) = (clock(), clock());
            for _ in 0..2 {
                by_event.saw(HOST + drift - 100);
                by_request.measured(HOST - 200, HOST + drift - 100..=HOST + drift - 100, true);
            }
            assert_eq!([by_event.now(), by_request.now()], [HOST + drift - 100; 2]);
        }
    }
}
