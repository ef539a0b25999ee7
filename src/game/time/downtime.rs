//! The times at which players could not reach the bot.

use std::ops::Range;

use itertools::Itertools;

use crate::game::{Calendar, DELIVERY, Day, HOUR, Millis, SECOND};

/// Many players answer in the last seconds of a hand, so an outage spoils a hand if it takes half of this time.
const LAST_SECONDS: Millis = 10 * SECOND;
/// An outage spoils a sprint if it takes this much of its time.
const SPOILS_A_SPRINT: Millis = 5 * SECOND;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Downtime(Vec<Range<Millis>>);

impl Downtime {
    /// Finds the gaps between the spans in which the bot was up, until `now`. The spans may overlap, as those of two
    /// processes do. Nothing is known of the time before the first, so that is not downtime.
    pub fn between(uptime: impl IntoIterator<Item = Range<Millis>>, now: Millis) -> Self {
        let (mut gaps, mut up_until) = (Vec::new(), None);
        for span in uptime.into_iter().sorted_by_key(|span| span.start).chain(std::iter::once(now..now)) {
            gaps.extend(up_until.filter(|&until| until < span.start).map(|until| until..span.start));
            up_until = up_until.max(Some(span.end));
        }
        Self(gaps)
    }

    pub fn within(&self, span: &Range<Millis>) -> Millis {
        self.0.iter().map(|gap| (gap.end.min(span.end) - gap.start.max(span.start)).max(0)).sum()
    }

    /// Returns true if the bot was down for a third of a hand, or for half of its last seconds. An outage that is
    /// shorter than `DELIVERY` only delays answers, and spoils nothing.
    pub fn spoils_hand(&self, hand: &Range<Millis>) -> bool {
        let last_seconds = hand.start.max(hand.end - LAST_SECONDS)..hand.end;
        self.within(hand) >= ((hand.end - hand.start) / 3).max(DELIVERY)
            || self.within(&last_seconds) >= LAST_SECONDS / 2
    }

    /// Returns how much of a sprint's time the bot was down, if that is enough to spoil it.
    pub fn spoils_sprint(&self, sprint: &Range<Millis>) -> Option<Millis> {
        Some(self.within(sprint)).filter(|&lost| lost >= SPOILS_A_SPRINT)
    }

    /// Returns true if the bot was down for half of a day's `last_hour`, when players save their streaks.
    pub fn excuses_day(&self, last_hour: &Range<Millis>) -> bool {
        self.within(last_hour) >= HOUR / 2
    }
}

impl Calendar {
    pub fn last_hour(&self, day: Day) -> Range<Millis> {
        let end = self.moment(day.plus(1), 0, 0);
        end - HOUR..end
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn downtime_is_what_no_process_covers_since_the_first_start() {
        let downtime = Downtime::between([50..60, 10..30, 15..20, 25..40], 100);
        assert_eq!(downtime, Downtime(vec![40..50, 60..100]));
        assert_eq!([0..100, 45..65, 0..40].map(|span| downtime.within(&span)), [50, 10, 0]);
        assert_eq!(Downtime::between([], 100), Downtime::default());
    }

    #[test]
    fn a_hand_is_spoiled_by_a_third_of_its_time_or_by_its_last_seconds() {
        let spoils = |down: Range<Millis>, timer: Millis| {
            Downtime(std::iter::once(down.start * SECOND..down.end * SECOND).collect())
                .spoils_hand(&(0..timer * SECOND))
        };
        assert!(spoils(0..30, 90) && spoils(85..200, 90) && spoils(80..85, 90) && spoils(1..4, 5));
        assert!(!spoils(0..29, 90) && !spoils(86..200, 90) && !spoils(-100..5, 90) && !spoils(1..3, 5));
    }
}
