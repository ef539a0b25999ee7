//! The summary of a match for its host.

use itertools::Itertools;

use super::{
    Language,
    markup::{lines, small},
};
use crate::game::{Line, Register};

const HARDEST: usize = 3;
const NAMED: usize = 10;

impl Language {
    pub fn register(self, register: &Register) -> String {
        let hardest = register.hardest().take(HARDEST).map(|(nth, cards, (solved, of))| {
            Some(say!(self, "register-hand", number = nth, cards = cards, solved = solved, players = of))
        });
        let (silent, answered): (Vec<_>, Vec<_>) =
            register.by_player().partition(|own| own.iter().all(|line| line.tries == 0));
        let struggling = (answered.iter().map(|own| (&own[0].player, Register::solved(*own))))
            .filter(|&(_, (solved, of))| 2 * solved < of)
            .sorted_by_key(|&(_, (solved, _))| solved)
            .map(|(player, (solved, of))| format!("{} ({solved}/{of})", self.player(player)));
        let name = |own: &&[Line]| self.player(&own[0].player);
        let section =
            |key, body: String| (!body.is_empty()).then(|| format!("**{}**\n{body}", say!(self, key)));
        let ((solved, of), hands) =
            (Register::solved(&register.lines), self.hands(register.hands.len() as i64));
        let count = register.by_player().count();
        lines([
            Some(say!(
                self,
                "register-title",
                count = count,
                hands = hands,
                percent = 100 * solved / of.max(1)
            )),
            section("register-hardest", lines(hardest)),
            section("register-help", self.list(struggling, NAMED)),
            section("register-silent", self.list(silent.iter().map(name), NAMED)),
            Some(small(&say!(self, "register-file"))),
            register.concealed.then(|| small(&say!(self, "register-concealed"))),
        ])
    }
}
