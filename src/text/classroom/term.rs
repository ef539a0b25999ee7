//! The summary of a term for a teacher.

use itertools::Itertools;

use crate::{
    game::{ChannelId, Counts, Pupil, Term, Trend},
    puzzle::Pattern,
    text::{
        Language,
        markup::{self, dotted, lines, shortened, small},
    },
};

/// The summary shows this many of the latest lessons, which fit on one line of a phone.
const LATEST_LESSONS: usize = 5;
const MOST_NAMED: usize = 40;

impl Language {
    pub fn term(self, term: &Term, channel: Option<ChannelId>) -> String {
        let (lessons, pupils) = (term.lessons().into_iter().collect_vec(), term.pupils());
        let latest = &lessons[lessons.len().saturating_sub(LATEST_LESSONS)..];
        let by_lesson = latest
            .iter()
            .map(|&day| self.labelled(&self.date(day), &self.share(term.total(|it| it.on(day)))));
        let by_pattern =
            (term.patterns().into_iter().map(|pattern| (pattern, term.total(|it| it.with(pattern)))))
                .sorted_by_key(|(_, counts)| 1000 * counts.solved / counts.hands.max(1))
                .map(|(pattern, counts)| self.labelled(&self.pattern_or_other(pattern), &self.share(counts)));
        let (by_lesson, by_pattern) =
            (by_lesson.format("\n").to_string(), by_pattern.format("\n").to_string());
        let heading = lines([
            Some(say!(self, "term-title")),
            Some(dotted([
                channel.map(markup::channel),
                Some(say!(self, "term-lessons", count = lessons.len())),
                Some(say!(self, "term-pupils", count = pupils.len())),
                Some(say!(self, "term-solved", share = self.share(term.total(Pupil::in_all)))),
            ])),
        ]);
        let with_trend = |is_wanted: fn(Trend) -> bool| {
            let trends =
                pupils.iter().filter_map(|pupil| Some((pupil, pupil.trend().filter(|&it| is_wanted(it))?)));
            let line = |(pupil, Trend { before, after }): (&&Pupil, _)| {
                format!("{} ({} → {})", self.player(&pupil.player), self.percent(before), self.percent(after))
            };
            trends.map(line).collect_vec()
        };
        let silent =
            pupils.iter().filter(|pupil| pupil.has_never_answered()).map(|pupil| self.player(&pupil.player));
        let named = [
            ("term-improved", with_trend(Trend::has_improved)),
            ("term-slipping", with_trend(Trend::is_slipping)),
            ("report-silent", silent.collect()),
        ];
        let each = pupils.iter().map(|pupil| {
            let shares = latest.iter().map(|&day| Some(self.share(pupil.on(day))));
            self.labelled(&self.player(&pupil.player), &dotted(shares))
        });
        let each = each.collect_vec();
        shortened(MOST_NAMED, |most| {
            let more = (each.len() > most).then(|| say!(self, "word-more", count = each.len() - most));
            let sections = [("term-by-lesson", by_lesson.clone()), ("term-by-pattern", by_pattern.clone())]
                .into_iter()
                .chain(named.iter().map(|(key, names)| (*key, self.list(names.iter().cloned(), most))))
                .chain([("term-each", each.iter().take(most).cloned().chain(more).join("\n"))])
                .map(|(key, body)| self.report_section(key, body));
            lines([Some(heading.clone()), Some(lines(sections)), Some(small(&say!(self, "term-file")))])
        })
    }

    pub(super) fn pattern_or_other(self, pattern: Option<Pattern>) -> String {
        pattern.map_or_else(|| say!(self, "term-other-hands"), |pattern| self.name(pattern))
    }

    /// Returns the share of hands that were solved, or a dash for a pupil who was not there.
    fn share(self, counts: Counts) -> String {
        counts.percent().map_or_else(|| "–".into(), |percent| self.percent(percent))
    }

    fn percent(self, percent: f64) -> String {
        say!(self, "word-percent", percent = percent.round())
    }
}
