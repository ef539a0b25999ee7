//! Starts a game.

use futures_util::FutureExt;

use crate::{
    audience::{Announcement, Audience, Destination, LiveGame},
    game::{
        Deal, Dealt, Entry, Game, GameId, Host, INVITATION_COOLDOWN, Lobby, Millis, Mode, Place, Player,
        Refusal, Rule, SECOND, Scene,
    },
    puzzle::{Analysis, Hand, Level, Puzzle},
    service::{Caller, Choice, Result, Service, guard::Disclosure, runtime::transaction::Transaction},
    store::{classroom::reports, play::hands},
};

/// A game that a command starts must appear within this time, as the reply to that command. Otherwise the reply is taken
/// for lost, and the game is cancelled or posted again.
const SHOW_IN_REPLY: Millis = 10 * SECOND;
/// The longest timer for a round whose messages go through an interaction's token. The token lasts for 15 minutes, and
/// must still be valid when the results are sent.
const MOST_SECONDS_THROUGH_TOKEN: u16 = 14 * 60;

pub struct Plan {
    pub mode: Mode,
    pub level: Option<Level>,
    pub hand: Option<Hand>,
    pub choice: Option<Choice>,
    /// The players for whom the lobby reserves a seat.
    pub invited: Vec<Player>,
    /// A rematch has a cooldown of its own, because a duel can end before the cooldown on its invitation does.
    pub is_rematch: bool,
    /// For a rematch in teams, the last round of the match before. Its players get their teams again.
    pub teams_of: Option<i64>,
    /// The first round of the run of hands that this game carries on.
    pub run_since: Option<i64>,
}

impl Plan {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            level: None,
            hand: None,
            choice: None,
            invited: Vec::new(),
            is_rematch: false,
            teams_of: None,
            run_since: None,
        }
    }
}

/// How a new game begins.
pub enum Beginning {
    With(Box<Opening>),
    /// The game's first hand is dealt at this time.
    Countdown(Mode, Millis),
    /// The game's first message is posted apart from the reply, because anyone can read the options of a command that
    /// is answered in public.
    Apart {
        hands: Vec<Hand>,
        /// True for a race in a classroom, whose teacher may think that it counts for the term's report.
        is_no_lesson: bool,
    },
}

/// A message that puts a hand or a lobby before the players.
#[derive(Clone, Debug)]
pub enum Opening {
    Deal(Deal),
    Lobby(Lobby),
}

impl Opening {
    pub fn scene(&self) -> Scene {
        match self {
            Self::Deal(deal) => Scene::Round(deal.number),
            Self::Lobby(lobby) => Scene::Lobby(lobby.game),
        }
    }
}

impl Service {
    /// Starts a game. If it begins with an `Opening`, the front end must post that, and then call `shown` or `not_shown`.
    ///
    /// The audience's language is used unless the server has chosen one.
    pub async fn start(
        &self,
        caller: &Caller,
        mut plan: Plan,
        mut audience: Audience,
    ) -> Result<(Beginning, Audience)> {
        let place = caller.place;
        let (server, hands) = hands::before_deal(&self.store, place.server(), Some(place.channel())).await?;
        server.settings.allow_games_in(&caller.channel_path)?;
        let rules = match place {
            Place::Direct(_) => self.solo_record(caller.player.id).await?.rules(),
            _ => server.settings.rules_in(&caller.channel_path),
        };
        let mut rules = rules.with(Rule::Level(plan.level.or(rules.level)));
        if matches!(audience.destination, Destination::Token(_)) {
            rules.timer = rules.timer.min(MOST_SECONDS_THROUGH_TOKEN);
        }
        if rules.moderated && !caller.moderator && !plan.mode.is_casual {
            return Err(Refusal::ModeratorsOnly.into());
        }
        let mut chosen = Vec::new();
        if let Some(choice) = &plan.choice {
            chosen = self.chosen_hands(caller, &server, rules, choice).await?;
            plan.mode = plan.mode.with_chosen_hands(chosen.len() as u8);
        }
        let (id, host) = (GameId(caller.timestamp.id), Host::Player(caller.player.id));
        let former_teams = match plan.teams_of {
            Some(round) => reports::teams(&self.store, server.id, round).await?,
            None => Vec::new(),
        };
        let fresh = Game {
            run_since: plan.run_since,
            former_teams,
            chosen,
            parent_channel: caller.channel_path.first().copied().filter(|&parent| parent != place.channel()),
            ..Game::new(id, host, plan.mode, rules, caller.timestamp.at)
        };
        let dealt = match plan.hand.clone() {
            Some(hand) => {
                let puzzle = Puzzle::new(hand, rules.target.into()).map_err(Refusal::from)?;
                let costly = Analysis::is_costly(&puzzle, rules.operations);
                self.search(server.id, costly, move || Dealt::own(puzzle, rules)).await?
            }
            // A newcomer's first hand should be one that they can solve.
            None if server.rounds == 0 && plan.mode.is_casual && rules.level.is_none() => {
                let draw = move |rng: &mut _| rules.draw_preferring(Some(Level::Easy), &hands.all(), rng);
                self.compute(server.id, draw).await
            }
            None => {
                let game = fresh.clone();
                self.compute(server.id, move |rng| game.draw(&hands.all(), rng)).await
            }
        };
        if rules.moderated && plan.mode.hosted && dealt.is_ok() {
            self.make_room(caller, &fresh).await?;
        }
        audience.language = server.settings.language.or(audience.language);

        let (plan, fresh, dealt, audience) = (&plan, &fresh, &dealt, &audience);
        self.transact(caller, |transaction| {
            async move {
                if let Some(running) = &transaction.live {
                    let in_play = Refusal::Running(place, running.audience.message_id());
                    return Err(running.game.reason_to_wait().unwrap_or(in_play).into());
                }
                // Check the guard before reporting any error about the hand. Even saying that it has no solution would
                // give away the same hand in a live game.
                if let Some(hand) = &plan.hand {
                    Disclosure::asked_in(caller, true)
                        .check(transaction.store, &transaction.server, hand, transaction.now)
                        .await?;
                }
                let (dealt, host, at, now) =
                    (dealt.clone()?, &caller.player, caller.timestamp.at, transaction.now);
                let mut game = fresh.clone();
                if plan.mode.rated {
                    let cooldown = format!(
                        "{}:{}:{}",
                        if plan.is_rematch { "rematch" } else { "challenge" },
                        place.server(),
                        host.id
                    );
                    let taken = transaction.take_ticket(cooldown, now + INVITATION_COOLDOWN).await?;
                    taken.map_err(|until| Refusal::Cooldown { until })?;
                }
                let beginning = match plan.mode.entry {
                    Entry::Anyone if plan.mode.hosted => {
                        transaction.seats.of(host).has_looked = true;
                        Beginning::Countdown(plan.mode, game.count_down(now))
                    }
                    Entry::Anyone => {
                        let number = transaction.next_round();
                        transaction.seats.of(host).has_looked = true;
                        let deal = game.deal(&transaction.seats, number, dealt, at, now + SHOW_IN_REPLY);
                        Beginning::With(Opening::Deal(deal).into())
                    }
                    Entry::Lobby { .. } => {
                        // Where only moderators start matches, the host is a teacher, who joins only if they wish.
                        let player = Some(host).filter(|_| !rules.moderated || plan.mode.rated);
                        game.show_by = Some(now + SHOW_IN_REPLY);
                        let lobby = game.open_lobby(&mut transaction.seats, player, &plan.invited, at)?;
                        Beginning::With(Opening::Lobby(lobby).into())
                    }
                };
                transaction.live = Some(LiveGame { game, audience: audience.clone() });
                let is_listed = matches!(plan.choice, Some(Choice::List(..)));
                Ok((if is_listed { transaction.post_apart(beginning) } else { beginning }, audience.clone()))
            }
            .boxed()
        })
        .await
    }
}

impl Transaction<'_> {
    /// Queues the first message of the game that has just been created, so that the reply need not hold it.
    fn post_apart(&mut self, beginning: Beginning) -> Beginning {
        let Some(LiveGame { game, .. }) = &mut self.live else { return beginning };
        game.show_by = None;
        let hands = game.chosen.iter().map(|dealt| dealt.puzzle.hand().clone()).collect();
        let is_no_lesson = game.rules.private_records && !game.is_lesson();
        let first = match beginning {
            Beginning::Countdown(mode, at) => Announcement::Countdown(mode, at),
            _ => Announcement::Lobby(game.lobby(&self.seats), None),
        };
        self.announce(None, first);
        Beginning::Apart { hands, is_no_lesson }
    }
}
