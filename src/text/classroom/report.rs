//! The summary of a match for its host.

use itertools::Itertools;

use crate::{
    game::{Report, ReportLine},
    text::{
        Language,
        markup::{lines, small},
    },
};

const NAMED: usize = 10;

impl Language {
    /// In a race, most players who could solve a hand are too late. So its report says of nobody that they need help.
    pub fn report(self, report: &Report, is_race: bool) -> String {
        let hardest = report.hardest(is_race).map(|(nth, cards, (solved, of))| {
            Some(say!(self, "report-hand", number = nth, cards = cards, solved = solved, players = of))
        });
        let (silent, answered): (Vec<_>, Vec<_>) =
            report.by_player().partition(|own| own.iter().all(|line| line.tries == 0));
        let struggling = (answered.iter().map(|own| (&own[0].player, Report::solved(*own))))
            .filter(|&(_, (solved, of))| !is_race && 2 * solved < of)
            .sorted_by_key(|&(_, (solved, _))| solved)
            .map(|(player, (solved, of))| format!("{} ({solved}/{of})", self.player(player)));
        let name = |own: &&[ReportLine]| self.player(&own[0].player);
        let section = |key, body| self.report_section(key, body);
        let ((solved, of), hands) = (Report::solved(&report.lines), self.hands(report.hands.len() as i64));
        let count = report.by_player().count();
        lines([
            Some(say!(
                self,
                "report-title",
                count = count,
                hands = hands,
                percent = 100 * solved / of.max(1)
            )),
            section("report-hardest", lines(hardest)),
            section("report-help", self.list(struggling, NAMED)),
            section("report-silent", self.list(silent.iter().map(name), NAMED)),
            Some(small(&say!(self, "report-file"))),
            report.concealed.then(|| small(&say!(self, "report-concealed"))),
        ])
    }

    /// Puts the message `heading` above `body`. Returns None if the body is empty.
    pub(super) fn report_section(self, heading: &str, body: String) -> Option<String> {
        (!body.is_empty()).then(|| format!("**{}**\n{body}", say!(self, heading)))
    }
}
