//! Whole games, played on the rules alone.

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{game::*, puzzle::Puzzle};

const RIGHT: &str = "8/(3-8/3)";
const WRONG: &str = "8+8+3+3";
const ID: GameId = GameId(1);
/// A mode that the bot does not offer, built from the same options as the real ones.
const PAIRS: Mode = Mode { entry: Entry::Lobby { sides: 2, size: 2 }, ..Mode::quiz(2) };

fn player(id: i64) -> Player {
    Player { id: PlayerId(id), name: id.to_string() }
}

struct Play {
    game: Game,
    seats: Seats,
    now: Millis,
    moves: i64,
    dealt: Dealt,
}

impl Play {
    /// Player 0 is the host. Up to four more join a lobby.
    fn start(mode: Mode, rules: Rules) -> Self {
        let dealt = Dealt::own(Puzzle::new("3 3 8 8".parse().unwrap(), 24).unwrap(), rules).unwrap();
        let mut play = Self {
            game: Game::new(ID, Host::Player(PlayerId(0)), mode, rules, 0),
            seats: Seats::default(),
            now: 0,
            moves: 0,
            dealt,
        };
        if let Entry::Lobby { sides, size } = mode.entry {
            play.game.open_lobby(&mut play.seats, Some(&player(0)), &[], 0).unwrap();
            for who in 1..(i64::from(sides) * i64::from(size)).min(5) {
                play.press(who, LobbyMove::Join(None)).unwrap();
            }
            if mode.starts == Starts::ByHost {
                play.press(0, LobbyMove::Start { moderator: false }).unwrap();
            }
        }
        play.run_on();
        play
    }

    fn press(&mut self, who: i64, wanted: LobbyMove) -> Result<Lobby, Refusal> {
        self.game.move_in_lobby(&mut self.seats, (ID, self.now), &player(who), wanted, self.now)
    }

    fn timestamp(&mut self, delay: Millis) -> Timestamp {
        self.moves += 1;
        Timestamp { at: self.now - delay, id: self.moves }
    }

    /// Plays an answer that was sent `delay` ago.
    fn answer(&mut self, who: i64, answer: Answer, delay: Millis) -> Result<Judged, Refusal> {
        let timestamp = self.timestamp(delay);
        let seat = self.seats.of(&player(who));
        self.game.round_for(seat, None)?.answer(&mut seat.attempt, timestamp, answer, self.now)
    }

    /// Lets time pass until the game moves on by itself.
    fn run_on(&mut self) -> Option<Results> {
        self.now = self.now.max(self.game.due()?);
        if self.game.needs_hand() {
            self.game.deal(
                &self.seats,
                self.game.hands.into(),
                self.dealt.clone(),
                self.now,
                self.now + MINUTE,
            );
            self.game.shown(Some(self.now));
            return None;
        }
        match self.game.advance(&mut self.seats, self.now)? {
            Event::Closed(results, _) => Some(*results),
            Event::Lobby(_) => None,
        }
    }
}

fn names(side: &Side) -> String {
    side.players.iter().map(|player| &player.name).join("+")
}

#[test]
fn the_earliest_timestamp_wins_in_whatever_order_answers_arrive() {
    for order in (0..3).permutations(3) {
        let mut play = Play::start(Mode::SINGLE, Rules::default());
        play.now = 5000;
        order.into_iter().for_each(|who| _ = play.answer(who, Answer::Sent(RIGHT), 300 - 100 * who).unwrap());
        let outcome = play.run_on().unwrap().outcome.unwrap();
        let results = outcome.results.iter().map(|result| (result.player.id.0, result.took, result.points));
        assert_eq!(results.collect_vec(), [(0, Some(4700), 50), (1, Some(4800), 25), (2, Some(4900), 25)]);
    }
}

#[test]
fn a_lobby_fills_its_smallest_side_and_starts_when_all_are_full() {
    let mut play = Play::start(Mode::SINGLE, Rules::default());
    play.game = Game::new(ID, Host::Player(PlayerId(0)), PAIRS, Rules::default(), 0);
    play.game.open_lobby(&mut play.seats, Some(&player(0)), &[player(9)], 0).unwrap();
    let join = LobbyMove::Join(None);
    for who in [1, 2] {
        play.press(who, join).unwrap();
    }
    assert_eq!(play.press(1, join), Err(Refusal::AlreadyIn(Some(0))));
    assert_eq!(play.press(3, join), Err(Refusal::LobbyFull));
    play.press(1, LobbyMove::Leave).unwrap();
    play.press(3, join).unwrap();
    play.now = MINUTE + 1;
    assert_eq!(play.press(9, join), Err(Refusal::LobbyOver));
    assert!(!play.game.needs_hand());

    play.now = MINUTE;
    play.press(9, join).unwrap();
    assert!(play.game.needs_hand());
    assert_eq!(play.seats.lineup().iter().map(names).collect_vec(), ["0+3", "2+9"]);
}

#[test]
fn a_side_scores_its_players_average_and_outsiders_cannot_play() {
    let mut play = Play::start(PAIRS, Rules::default());
    play.now += 90 * SECOND;
    for who in [0, 1, 3] {
        play.answer(who, Answer::Sent(RIGHT), 0).unwrap();
    }
    assert_eq!(play.answer(4, Answer::Sent(RIGHT), 0), Err(Refusal::NotPlaying));
    let standings = play.run_on().unwrap().standings;
    let standings = standings.iter().map(|side| (names(side), side.score.points)).collect_vec();
    assert_eq!(standings, [("1+3".into(), 50), ("0+2".into(), 25)]);
}

#[test]
fn a_round_whose_winner_deletes_their_data_plays_on() {
    let mut play = Play::start(Mode::SINGLE, Rules::default());
    play.answer(1, Answer::Sent(RIGHT), 0).unwrap();
    assert_eq!(play.game.erase(&mut play.seats, PlayerId(1), 0), None);
    assert_eq!(play.game.due(), Some(90 * SECOND + DELIVERY));
    assert_eq!(play.answer(1, Answer::Sent(RIGHT), 0), Err(Refusal::OutOfRound));
}

/// Makes one random move, which the rules may refuse. Returns the move's timestamp if it was a right answer.
fn move_at_random(play: &mut Play, who: i64, rng: &mut StdRng) -> Option<Timestamp> {
    let (timestamp, now) = (play.timestamp(rng.random_range(0..DELIVERY)), play.now);
    let (game, seat) = (&mut play.game, play.seats.of(&player(who)));
    let number = game.round()?.number;
    let mut play = |wanted| match game.play(seat, number, wanted, false, timestamp, now) {
        Ok(Effect::Judged(judged)) => Some(judged),
        _ => None,
    };
    let judged = match rng.random_range(0..100) {
        0..25 => play(Move::Answer(Answer::Sent(RIGHT))),
        25..45 => play(Move::Answer(Answer::Sent(WRONG))),
        45..55 => game.open(seat, number, timestamp, now).ok().and(None),
        55..60 => play(Move::Answer(Answer::Claim)),
        60..80 => {
            let text = [RIGHT, WRONG, "lol", "8+3=11", "hint"].choose(rng)?;
            Some(game.hear(
                seat,
                Said {
                    sent_at: timestamp.at,
                    timestamp,
                    text,
                    can_be_removed: rng.random(),
                    is_forward: rng.random_ratio(1, 10),
                },
                now,
            ))
        }
        80..90 => play(Move::Hint),
        90..96 => play(Move::GiveUp),
        96 => game.reveal(seat, number, false, timestamp, now).ok().and(None),
        97 => game.set_paused(ID, rng.random(), (seat.player.id, false), now).ok().and(None),
        98 => game.stop(seat, false, timestamp, now).ok().and(None),
        _ => {
            game.scene_removed(now);
            None
        }
    };
    (judged == Some(Judged::Right)).then_some(timestamp)
}

#[test]
fn random_games_have_one_winner_a_hand_add_up_and_end() {
    let (mut rng, mut won_hands) = (StdRng::seed_from_u64(8), 0);
    let teams = Format { kind: MatchKind::Race, rounds: 4, level: None, teams: Some(3), lobby: false };
    let matches = [Mode::race(5), Mode::quiz(4), Mode::knockout(6), teams.mode().unwrap(), PAIRS];
    let modes = [Mode::SINGLE, Mode::UNRANKED, Mode::DUEL].into_iter().chain(matches);
    for (nth, mode) in modes.cycle().take(600).enumerate() {
        let mut play =
            Play::start(mode, Rules { timer: 20, impossible: rng.random_bool(0.3), ..Rules::default() });
        let (mut totals, mut finales) = ([0; 6], 0);
        for _ in 0..2 * mode.ends.most_hands() + 3 {
            let mut right = Vec::new();
            while play.game.round().is_some_and(|round| play.now < round.closes_at) && rng.random_bool(0.9) {
                let who = rng.random_range(0..6);
                right.extend(move_at_random(&mut play, who, &mut rng).map(|timestamp| (timestamp, who)));
                play.now += rng.random_range(0..1500);
            }
            let counted = play
                .seats
                .iter()
                .map(|seat| seat.attempt.counts())
                .fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
            assert_eq!(play.game.round().map_or((0, 0), |round| (round.solvers, round.quitters)), counted);
            let awaited = play.seats.iter().filter(|seat| play.game.awaits(seat)).count() as u32;
            assert!(play.game.round().is_none_or(|round| round.awaited == awaited), "game {nth}");

            let Some(results) = play.run_on() else { continue };
            finales += usize::from(results.finale.is_some());
            let Some(outcome) = results.outcome else { continue };
            // A right answer can be cancelled only by a wrong claim that the same player sent before it.
            let has_solved =
                |who| outcome.results.iter().any(|result| result.player.id.0 == who && result.took.is_some());
            assert!(play.game.rules.impossible || right.iter().all(|&(_, who)| has_solved(who)));
            let winners = outcome
                .results
                .iter()
                .filter(|result| result.won)
                .map(|result| result.player.id.0)
                .collect_vec();
            if !play.game.rules.impossible {
                assert_eq!(winners, right.iter().min().map(|&(_, who)| who).as_slice());
            }
            assert!(winners.len() <= 1);
            won_hands += winners.len();
            for result in &outcome.results {
                assert!(result.points <= 0 || (result.scored && mode.scoring.is_ranked()));
                totals[result.player.id.0 as usize] += result.points;
            }
            for side in &results.standings {
                let sum: i64 = side.players.iter().map(|player| totals[player.id.0 as usize]).sum();
                assert_eq!(side.score.points, (sum as f64 / side.players.len() as f64).round() as i64);
            }
            let listed = results
                .standings
                .iter()
                .flat_map(|side| &side.players)
                .map(|player| totals[player.id.0 as usize]);
            assert_eq!(listed.sum::<i64>(), totals.iter().sum::<i64>());
            let place =
                |side: &Side| (side.out_on.map(|hand| -i64::from(hand)), -side.score.under(mode.ends));
            assert!(results.standings.is_sorted_by_key(place));
            assert!(results.standings.is_empty() || results.standings[0].out_on.is_none());
        }
        assert_eq!((play.game.due(), finales), (None, 1), "game {nth}");
    }
    assert!(won_hands > 400, "{won_hands}");
}
