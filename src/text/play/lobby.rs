//! The texts for a lobby, a duel's invitation, and a paused match.

use itertools::Itertools;

use crate::{
    game::{DUEL_WINS, Game, Lobby, LobbyState, Millis, Mode, ModeName, Player, Side, Starts},
    text::{
        Language,
        markup::{dotted, lines, relative_time, small},
    },
};

/// How many bytes of a lobby's message the players' names may take up.
const ROOM_FOR_NAMES: usize = 1400;

impl Language {
    pub fn team(self, number: u8) -> String {
        say!(self, "lobby-team", number = number + 1)
    }

    pub fn match_summary(self, mode: Mode) -> String {
        let kind = match mode.name {
            ModeName::Quiz => "lobby-quiz",
            ModeName::Knockout => "lobby-knockout",
            ModeName::Single | ModeName::Race | ModeName::Duel => "lobby-race",
        };
        let hands = self.hands(mode.ends.most_hands().into());
        dotted([
            Some(say!(self, kind, hands = hands)),
            mode.teams().map(|count| say!(self, "lobby-teams", count = count)),
        ])
    }

    fn match_title(self, mode: Mode) -> String {
        format!("🎲 **{}**", self.match_summary(mode))
    }

    /// Returns the message that opens a match without a lobby.
    pub fn match_countdown(self, mode: Mode, first_hand_at: Millis) -> String {
        let ready = say!(self, "lobby-first-hand", when = relative_time(first_hand_at));
        lines([self.match_title(mode), ready].map(Some))
    }

    /// Lists as many names as fit in `room` bytes, and counts the rest.
    fn names<'a>(self, players: impl Iterator<Item = &'a Player>, room: usize) -> String {
        let names = players.map(|player| self.player(player)).collect_vec();
        let lengths = names.iter().scan(0, |used, name| {
            // The separator after each name takes up to 3 bytes: ", " takes 2, and the Chinese "、" takes 3.
            *used += name.len() + 3;
            Some(*used)
        });
        let fitting = lengths.take_while(|&used| used <= room).count();
        self.list(names, fitting)
    }

    pub fn lobby(self, Lobby { mode, lineup, state, .. }: &Lobby) -> String {
        let players = |team: Option<u8>| {
            lineup
                .iter()
                .filter(move |side| team.is_none_or(|team| team == side.number))
                .flat_map(|side| &side.players)
        };
        let roster = match mode.teams() {
            Some(teams) => lines((0..teams).map(|team| {
                let (count, names) = (
                    players(Some(team)).count(),
                    self.names(players(Some(team)), ROOM_FOR_NAMES / usize::from(teams)),
                );
                Some(format!("**{}** ({count}) {names}", self.team(team)))
            })),
            None => say!(
                self,
                "lobby-players",
                count = players(None).count(),
                names = self.names(players(None), ROOM_FOR_NAMES)
            ),
        };
        let state = match (*state, mode.starts) {
            (LobbyState::Open { until }, Starts::ByItself) => {
                say!(self, "lobby-starts", when = relative_time(until))
            }
            (LobbyState::Open { until }, _) => small(&say!(self, "lobby-waits", when = relative_time(until))),
            (LobbyState::Started { first_hand_at }, _) => {
                say!(self, "lobby-first-hand", when = relative_time(first_hand_at))
            }
            (LobbyState::Closed, _) => say!(self, "lobby-closed"),
        };
        let rule = match mode.name {
            ModeName::Knockout => Some("lobby-rule-knockout"),
            _ => mode.teams().and(Some("lobby-rule-teams")),
        };
        lines([
            Some(self.match_title(*mode)),
            rule.map(|key| small(&say!(self, key))),
            Some(roster),
            Some(state),
        ])
    }

    /// Returns the message for the channel when a host pauses or resumes a match.
    pub fn pause_notice(self, game: &Game, host: &Player) -> String {
        let name = self.player(host);
        match (game.is_paused, game.round(), game.due()) {
            (true, Some(_), _) => say!(self, "lobby-will-pause", name = name),
            (true, None, _) => say!(self, "lobby-paused", name = name),
            (false, None, Some(at)) => format!("▶️ {}", say!(self, "result-next", when = relative_time(at))),
            (false, ..) => say!(self, "lobby-goes-on"),
        }
    }

    pub fn invitation(self, Lobby { lineup, state, .. }: &Lobby) -> String {
        let until = if let &LobbyState::Open { until } = state { until } else { 0 };
        let [challenger, _] = self.opponents(lineup);
        let invited = lineup.iter().skip(1).flat_map(|side| &side.players);
        let mention = invited.map(|player| format!("<@{}>", player.id)).join(" ");
        say!(
            self,
            if mention.is_empty() { "duel-open" } else { "duel-challenge" },
            challenger = challenger,
            opponent = &mention,
            wins = DUEL_WINS,
            when = relative_time(until)
        )
    }

    /// Returns the text of a duel's invitation after it was answered or has expired.
    pub fn closed_invitation(self, key: &str, lineup: &[Side]) -> String {
        let [challenger, opponent] = self.opponents(lineup);
        let key = if lineup.len() < 2 { "duel-open-lapsed" } else { key };
        say!(self, key, challenger = challenger, opponent = opponent, wins = DUEL_WINS)
    }

    pub(super) fn opponents(self, lineup: &[Side]) -> [String; 2] {
        [0, 1].map(|nth| lineup.get(nth).map_or_else(|| say!(self, "word-nobody"), |side| self.side(side)))
    }
}
