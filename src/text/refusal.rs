//! The texts that explain why the bot refuses a request.

use super::{
    Language,
    markup::{channel, escape, relative_time},
};
use crate::{
    game::{LOBBY_SIZE, Refusal, RoleObjection, Rules},
    puzzle::{PuzzleError, TARGETS},
};

impl Language {
    pub fn refusal(self, refusal: &Refusal) -> String {
        self.refusal_quoting(refusal, escape)
    }

    /// Puts a refusal into words. `quote` makes any text that the user typed safe to show.
    pub fn refusal_quoting(self, refusal: &Refusal, quote: fn(&str) -> String) -> String {
        match refusal {
            Refusal::Puzzle(PuzzleError::NotACard(word)) => say!(self, "refuse-card", word = quote(word)),
            Refusal::Puzzle(PuzzleError::HandSize(count)) => say!(self, "refuse-hand-size", count = *count),
            Refusal::Puzzle(PuzzleError::Target(_)) => {
                say!(self, "refuse-range", name = "target", min = *TARGETS.start(), max = *TARGETS.end())
            }
            &Refusal::OutOfRange { name, min, max } => {
                say!(self, "refuse-range", name = name, min = min, max = max)
            }
            &Refusal::RangeSwapped { min, max } => say!(self, "refuse-swapped", min = min, max = max),
            &Refusal::MinAboveUsualMax { min, max } => say!(self, "refuse-min-alone", min = min, max = max),
            &Refusal::MaxBelowUsualMin { min, max } => say!(self, "refuse-max-alone", min = min, max = max),
            &Refusal::NoHand(rules) => self.no_hand(rules),
            Refusal::Unsolvable(puzzle) => {
                say!(self, "refuse-unsolvable", hand = puzzle.hand().to_string(), target = puzzle.target())
            }
            Refusal::ImpossibleHandsAndPowers => say!(self, "refuse-impossible-powers"),
            Refusal::InChannel(at, reason) => {
                say!(self, "refuse-in-channel", channel = channel(*at), reason = self.refusal(reason))
            }
            &Refusal::TooManyChannels(limit) => say!(self, "refuse-channel-limit", limit = limit),
            Refusal::NoOtherChannel => say!(self, "refuse-no-other-channel"),
            Refusal::NoChannelToClose => say!(self, "refuse-no-channel-to-close"),
            Refusal::NoValue => say!(self, "refuse-no-value"),
            Refusal::NotANumber(typed) => say!(self, "refuse-number", typed = quote(typed)),
            &Refusal::ClosedHere(closed) => say!(self, "refuse-closed-here", channel = channel(closed)),
            Refusal::UnknownZone(typed) => say!(self, "refuse-zone", typed = quote(typed)),
            Refusal::AmbiguousZone(typed, zones) => {
                let zones = self.list(zones.iter().map(|zone| format!("`{}`", zone.name())), 12);
                say!(self, "refuse-zone-choice", typed = quote(typed), zones = zones)
            }
            Refusal::NotHere(channels) => say!(self, "refuse-not-here", channels = self.channels(channels)),
            Refusal::ServersOnly => say!(self, "refuse-servers-only"),
            &Refusal::NoPatternHand { min, max } => say!(self, "refuse-no-pattern", min = min, max = max),
            Refusal::PracticeOver => say!(self, "refuse-practice-over"),
            Refusal::SprintGone => say!(self, "refuse-sprint-gone"),
            Refusal::OwnRecordOnly => say!(self, "refuse-own-record"),
            Refusal::PingsEveryone => say!(self, "refuse-everyone"),
            Refusal::NothingToVoid => say!(self, "refuse-nothing-to-void"),
            Refusal::NewerSettings => say!(self, "refuse-newer-settings"),
            Refusal::NotAdmin => say!(self, "refuse-admin"),
            // A chat without the bot has only single hands, and no `/stop`.
            Refusal::Running(place, _) if !place.has_the_bot() => say!(self, "refuse-running-away"),
            Refusal::Running(place, message) => {
                let server = if place.is_in_server() { place.server().to_string() } else { "@me".to_owned() };
                let link =
                    |message| format!("https://discord.com/channels/{server}/{}/{message}", place.channel());
                say!(self, "refuse-running", link = message.map(link).unwrap_or_default())
            }
            &Refusal::Starting(at) => say!(self, "refuse-starting", when = relative_time(at)),
            Refusal::Paused => say!(self, "refuse-waiting"),
            Refusal::NoGame => say!(self, "refuse-no-game"),
            Refusal::BetweenHands => say!(self, "refuse-between"),
            Refusal::RoundOver => say!(self, "refuse-round-over"),
            Refusal::Guarded => say!(self, "refuse-guarded"),
            Refusal::NotPlaying => say!(self, "refuse-not-playing"),
            Refusal::OutOfRound => say!(self, "refuse-out"),
            Refusal::AlreadySolved => say!(self, "refuse-solved"),
            Refusal::SolverCannotEndHand => say!(self, "refuse-scored"),
            Refusal::NoHints => say!(self, "refuse-no-hints"),
            Refusal::NotTheHost => say!(self, "refuse-not-host"),
            Refusal::ModeratorsOnly => say!(self, "refuse-moderators"),
            Refusal::KnockedOut => say!(self, "refuse-knocked-out"),
            Refusal::KnockoutInTeams => say!(self, "refuse-knockout-teams"),
            Refusal::MatchOver => say!(self, "refuse-match-over"),
            Refusal::PauseUnchanged { is_paused } => {
                say!(self, if *is_paused { "refuse-paused" } else { "refuse-not-paused" })
            }
            Refusal::NoReport => say!(self, "refuse-no-report"),
            Refusal::AlreadyIn(None) => say!(self, "refuse-already-in"),
            &Refusal::AlreadyIn(Some(team)) => say!(self, "refuse-already-on", team = self.team(team)),
            Refusal::NotIn => say!(self, "refuse-not-in"),
            Refusal::NobodyToRemove => say!(self, "refuse-nobody-to-remove"),
            Refusal::Removed => say!(self, "refuse-removed"),
            Refusal::LobbyFull => say!(self, "refuse-lobby-full", limit = LOBBY_SIZE),
            Refusal::TooFewToStart { teams: true, .. } => say!(self, "refuse-one-team"),
            &Refusal::TooFewToStart { least, .. } => say!(self, "refuse-too-few", count = least),
            &Refusal::TooFewHands { found: 0, .. } => say!(self, "refuse-none-fit"),
            &Refusal::TooFewHands { wanted, found, is_exhaustive } => {
                say!(
                    self,
                    if is_exhaustive { "refuse-few-hands" } else { "refuse-few-found" },
                    wanted = wanted,
                    count = found
                )
            }
            Refusal::ListedHandSize(part, cards) => {
                say!(self, "refuse-listed-size", typed = quote(part), cards = *cards)
            }
            &Refusal::ListTooLong { count, most } => {
                say!(self, "refuse-list-long", count = count, most = most)
            }
            &Refusal::NotWithList(option) => say!(self, "refuse-with-list", option = option),
            Refusal::FractionsWantedAndBarred => say!(self, "refuse-fractions-both"),
            &Refusal::TitleTooLong(limit) => say!(self, "refuse-title", limit = limit),
            Refusal::NoHardHand => say!(self, "refuse-no-hard-hand"),
            Refusal::NoLessons => say!(self, "refuse-no-lessons"),
            Refusal::UnknownTime(typed) => say!(self, "refuse-time", typed = quote(typed)),
            Refusal::NoDayOrTime => say!(self, "refuse-no-time"),
            &Refusal::Role(objection) => self.objection(objection),
            Refusal::NoCrownToPass => say!(self, "refuse-no-crown"),
            Refusal::SprintRunning => say!(self, "refuse-sprint-running"),
            Refusal::NotYourDuel => say!(self, "refuse-not-invited"),
            Refusal::LobbyOver => say!(self, "refuse-lobby-over"),
            Refusal::DuelSelf => say!(self, "refuse-duel-self"),
            Refusal::DuelBot => say!(self, "refuse-duel-bot"),
            &Refusal::Cooldown { until } => say!(self, "refuse-cooldown", when = relative_time(until)),
            Refusal::DailyOver => say!(self, "refuse-daily-over"),
            Refusal::DailyAlreadySeen => say!(self, "refuse-daily-seen"),
            Refusal::AlreadyShared => say!(self, "refuse-shared"),
            &Refusal::NoSuchRound(round) => say!(self, "refuse-round", round = round),
            &Refusal::NoSuchSeason { latest } => say!(self, "refuse-season", latest = latest),
            Refusal::ExportTooLarge => say!(self, "refuse-export"),
            Refusal::UnknownRequest => say!(self, "refuse-unknown"),
            Refusal::SearchBusy => say!(self, "refuse-search-busy"),
            Refusal::TooFast => say!(self, "refuse-too-fast"),
        }
    }

    pub(super) fn objection(self, objection: RoleObjection) -> String {
        let key = match objection {
            RoleObjection::Gone => "refuse-role-gone",
            RoleObjection::Managed => "refuse-role-managed",
            RoleObjection::Powerful => "refuse-role-powerful",
            RoleObjection::BotLacksPermission => "refuse-role-permission",
            RoleObjection::AboveBot => "refuse-role-above-bot",
            RoleObjection::AboveAdmin => "refuse-role-above-admin",
            RoleObjection::Refused => "refuse-role-refused",
            RoleObjection::TwoFactor => "refuse-role-two-factor",
            RoleObjection::Unknown => "refuse-role-unknown",
        };
        say!(self, key)
    }

    fn no_hand(self, Rules { cards, min, max, target, level, fractions, .. }: Rules) -> String {
        let level = level.map(|level| say!(self, "refuse-no-hand-level", level = self.name(level)));
        let whole = (!fractions).then(|| say!(self, "refuse-no-hand-whole"));
        let conditions: String = level.into_iter().chain(whole).collect();
        say!(
            self,
            "refuse-no-hand",
            cards = cards,
            min = min,
            max = max,
            target = target,
            conditions = conditions
        )
    }
}
