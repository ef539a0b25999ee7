//! The time by the clock that stamps the players' moves. The host's own may be fast or slow.

use std::{
    ops::RangeInclusive,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicI64, Ordering::Relaxed},
    },
};

use tracing::warn;

use crate::game::{DELIVERY, Millis, SECOND};

/// Milliseconds since 1970.
pub type HostClock = Arc<dyn Fn() -> Millis + Send + Sync>;

/// The host's time plus an offset. Of the offsets that fit, it takes the least: a round may close late, but not early.
pub struct Clock {
    host: HostClock,
    offset: AtomicI64,
    /// A round trip has bounded the offset from both sides.
    is_measured: AtomicBool,
    has_warned: AtomicBool,
}

impl Clock {
    pub fn new(host: HostClock) -> Self {
        Self { host, offset: 0.into(), is_measured: false.into(), has_warned: false.into() }
    }

    pub fn now(&self) -> Millis {
        self.host_now() + self.offset()
    }

    pub fn host_now(&self) -> Millis {
        (self.host)()
    }

    /// How far the host's clock is behind.
    pub fn offset(&self) -> Millis {
        self.offset.load(Relaxed)
    }

    /// Something with this stamp has arrived, so it is at least that late.
    pub fn saw(&self, timestamp: Millis) {
        let least = timestamp - self.host_now();
        // An event may be old. But until there is a measurement, a fast host is the likelier cause.
        let most = if self.is_measured.load(Relaxed) { Millis::MAX } else { least + DELIVERY };
        self.keep_within(least..=most);
    }

    /// A request that left at `asked` by the host's clock has just come back, and was stamped within `timestamp`.
    pub fn measured(&self, asked: Millis, timestamp: RangeInclusive<Millis>, is_certain: bool) {
        self.keep_within(timestamp.start() - self.host_now()..=timestamp.end() - asked);
        self.is_measured.fetch_or(is_certain, Relaxed);
    }

    fn keep_within(&self, offsets: RangeInclusive<Millis>) {
        if offsets.contains(&self.offset()) {
            return;
        }
        let offset = *offsets.start();
        self.offset.store(offset, Relaxed);
        if offset.abs() > DELIVERY && !self.has_warned.swap(true, Relaxed) {
            let (seconds, way) =
                ((offset.abs() + SECOND / 2) / SECOND, if offset < 0 { "fast" } else { "slow" });
            warn!(
                "this host's clock is about {seconds} s {way}; games go by Discord's clock, so play is not affected"
            );
        }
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
    fn a_wrong_clock_is_set_no_later_than_is_known() {
        for drift in [-60_000, 60_000] {
            let (by_event, by_request) = (clock(), clock());
            by_event.saw(HOST + drift - 100);
            by_request.measured(HOST - 200, HOST + drift - 100..=HOST + drift - 100, true);
            assert_eq!([by_event.now(), by_request.now()], [HOST + drift - 100; 2]);
        }
    }
}
