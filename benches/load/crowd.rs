//! Simulates players in many channels. They send messages at a fixed rate, whether or not the bot keeps up.

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use tokio::{
    sync::mpsc,
    time::{sleep, timeout},
};

use crate::{
    process::Process,
    standin::{Kind, Person, Sent, StandIn, TOKEN, id_of},
    subject::Subject,
    table::{ADMIN, until},
};

pub const MESSAGES_PER_SECOND: f64 = 2000.0;
/// With a deal for every 40 messages and an answer in every 10, a round has three wrong answers and a right one.
const MESSAGES_PER_DEAL: u64 = 40;
pub const DEALS_PER_SECOND: f64 = MESSAGES_PER_SECOND / MESSAGES_PER_DEAL as f64;
const MESSAGES_PER_ANSWER: u64 = 10;
const CHANNELS_PER_SERVER: u64 = 5;
const PLAYERS_PER_SERVER: u64 = 20;
const LIVE_PERCENT: u64 = 70;
const FIRST_CHANNEL: u64 = 1000;
const CHAT: [&str; 5] =
    ["lol", "this one is hard", "i have 2 cats and 1 dog", "anyone up for a match at 8?", "好难啊"];

pub struct Crowd {
    pub discord: StandIn,
    sent: mpsc::UnboundedReceiver<Sent>,
    bot: Process,
    is_floor: bool,
    channels: u64,
    rng: StdRng,
    idle: VecDeque<u64>,
    /// The channels that have a round in play, the oldest round first. Each comes with a right answer and a wrong one.
    live: VecDeque<(u64, String, String)>,
    waiting: HashMap<u64, Instant>,
    /// The keypad message on which every tap is made. Until a keypad has been opened, this holds the latest deal.
    keypad: Option<Sent>,
    run: Measured,
}

/// The kinds of events that a crowd sends.
#[derive(Clone, Copy)]
pub struct Events {
    pub chat: bool,
    pub wrong_answers: bool,
    /// Deals, and the right answers to them.
    pub rounds: bool,
    pub taps_per_second: f64,
}

impl Events {
    pub const NONE: Self = Self { chat: false, wrong_answers: false, rounds: false, taps_per_second: 0.0 };
    pub const MESSAGES: Self = Self { chat: true, wrong_answers: true, rounds: true, ..Self::NONE };
}

#[derive(Default)]
pub struct Measured {
    /// The number of messages and taps that were sent.
    pub sent: u64,
    pub cpu: Duration,
    pub verdicts: Vec<Duration>,
    pub deals: Vec<Duration>,
    pub taps: Vec<Duration>,
    /// The number of events that got no response, were refused, or could not be sent because the bot was behind.
    pub missed: usize,
    pub requests: u64,
    pub peak_megabytes: f64,
}

impl Crowd {
    /// Starts the bot with these environment variables, and deals hands until most of `channels` have a round in play.
    /// `spare` more channels stay idle.
    pub async fn gather(
        subject: Subject<'_>,
        variables: &[(&str, String)],
        channels: u64,
        spare: u64,
    ) -> Self {
        let (in_play, channels) = (channels * LIVE_PERCENT / 100, channels + spare);
        let (discord, sent) = StandIn::start(Arc::new(|| jiff::Timestamp::now().as_millisecond())).await;
        discord.world().forgetful = true;
        discord.world().servers.extend((1..=channels / CHANNELS_PER_SERVER).map(|nth| nth << 22));
        let mut command = subject.command();
        command
            .env("DISCORD_API_URL", &discord.url)
            .env("DISCORD_TOKEN", TOKEN)
            .envs(variables.iter().cloned());
        let bot = Process::spawn(&mut command);
        until("the bot connects", async || discord.world().connections() > 0).await;

        let mut crowd = Self {
            discord,
            sent,
            bot,
            is_floor: subject.program.is_none(),
            channels,
            rng: StdRng::seed_from_u64(24),
            idle: (FIRST_CHANNEL..FIRST_CHANNEL + channels).collect(),
            live: VecDeque::new(),
            waiting: HashMap::new(),
            keypad: None,
            run: Measured::default(),
        };
        // Each server's timer is set to an hour, because with many channels a round waits long for its right answer.
        for channel in (FIRST_CHANNEL..FIRST_CHANNEL + channels / CHANNELS_PER_SERVER)
            .filter(|_| subject.program.is_some())
        {
            let admin = Person { permissions: ADMIN.permissions, ..crowd.player_in(channel) };
            crowd.command(admin, "/config timer seconds:3600");
            crowd.drain_to(4).await;
        }
        for _ in 0..in_play {
            crowd.deal();
            crowd.drain_to(4).await;
        }
        crowd.drain_to(0).await;
        crowd.open_keypad().await;
        crowd
    }

    async fn open_keypad(&mut self) {
        let (deal, channel) = (self.keypad.take().unwrap(), self.live.back().unwrap().0);
        let player = self.player_in(channel);
        let event = self.discord.world().press(player, &deal.message, deal.labels()[0]);
        let id = self.discord.world().interact(&event);
        while self.keypad.is_none() {
            self.keypad = self.sent.recv().await.filter(|sent| sent.interaction == Some(id));
        }
    }

    fn tap(&mut self) {
        let (channel, key) =
            (FIRST_CHANNEL + self.rng.random_range(0..self.channels), self.rng.random_range(0..4));
        let (player, keypad) = (self.player_in(channel), self.keypad.as_ref().unwrap());
        let labels = keypad.labels();
        let event = self.discord.world().press(player, &keypad.message, labels[key % labels.len()]);
        self.waiting.insert(self.discord.world().interact(&event), Instant::now());
        self.run.sent += 1;
    }

    /// Sends `events` for the time `length`, and returns the measurements. Messages and deals come at `factor` times
    /// the standard rates.
    pub async fn play(&mut self, events: Events, factor: f64, length: Duration) -> Measured {
        self.run = Measured::default();
        let (requests_before, cpu_before) = (self.discord.world().request_count, self.bot.cpu_time());
        let (began, mut messages, mut taps) = (Instant::now(), 0, 0.0);
        while began.elapsed() < length {
            while (messages as f64) < began.elapsed().as_secs_f64() * MESSAGES_PER_SECOND * factor
                && began.elapsed() < length
            {
                self.send(events, messages);
                messages += 1;
            }
            while taps < began.elapsed().min(length).as_secs_f64() * events.taps_per_second {
                self.tap();
                taps += 1.0;
            }
            while let Ok(sent) = self.sent.try_recv() {
                self.note(&sent);
            }
            sleep(Duration::from_millis(1)).await;
        }
        self.drain_to(0).await;
        self.run.missed += self.waiting.drain().count();
        self.run.requests = self.discord.world().request_count - requests_before;
        self.run.cpu = self.bot.cpu_time() - cpu_before;
        self.run.peak_megabytes = self.bot.megabytes("VmHWM:");
        std::mem::take(&mut self.run)
    }

    fn send(&mut self, events: Events, nth: u64) {
        if events.rounds && nth % MESSAGES_PER_DEAL == 5 {
            self.deal();
        }
        let (is_answer, is_right) =
            (nth.is_multiple_of(MESSAGES_PER_ANSWER), nth.is_multiple_of(MESSAGES_PER_DEAL));
        if !is_answer {
            if events.chat {
                self.chat();
            }
        } else if self.live.is_empty() {
            self.run.missed += 1;
        } else if is_right && events.rounds {
            let (channel, right, _) = self.live.pop_front().unwrap();
            self.answer(channel, &right);
            self.idle.extend(self.is_floor.then_some(channel));
        } else if is_right {
            // The queue moves on all the same, so that the wrong answers go to different rounds.
            self.live.rotate_left(1);
        } else if events.wrong_answers {
            // Wrong answers go to the rounds at positions 10, 20 and 30 of the queue. Each round passes through each of
            // those positions once, and so gets three wrong answers.
            let (channel, _, wrong) = self.live[(nth % MESSAGES_PER_DEAL) as usize % self.live.len()].clone();
            self.answer(channel, &wrong);
        }
    }

    fn chat(&mut self) {
        let channel = FIRST_CHANNEL + self.rng.random_range(0..self.channels);
        let (player, text) = (self.player_in(channel), CHAT.choose(&mut self.rng).unwrap());
        self.discord.world().say(player, text);
        self.run.sent += 1;
    }

    fn player_in(&mut self, channel: u64) -> Person {
        let server = 1 + channel % (self.channels / CHANNELS_PER_SERVER);
        Person::new(
            server * PLAYERS_PER_SERVER + self.rng.random_range(0..PLAYERS_PER_SERVER),
            "Player",
            server << 22,
            channel,
        )
    }

    fn deal(&mut self) {
        match self.idle.pop_front().map(|channel| self.player_in(channel)) {
            Some(player) => self.command(player, "/deal"),
            None => self.run.missed += 1,
        }
    }

    fn command(&mut self, player: Person, line: &str) {
        let event = self.discord.world().command(player, line, &[]);
        self.waiting.insert(self.discord.world().interact(&event), Instant::now());
    }

    fn answer(&mut self, channel: u64, text: &str) {
        let player = self.player_in(channel);
        self.waiting.insert(self.discord.world().say(player, text), Instant::now());
        self.run.sent += 1;
    }

    fn note(&mut self, sent: &Sent) {
        let replied_to = Some(id_of(&sent.message["message_reference"]["message_id"])).filter(|&id| id != 0);
        let event = sent.interaction.or(replied_to).unwrap_or(sent.id());
        let took = self.waiting.remove(&event).map(|asked| sent.at - asked);
        match sent.kind {
            Kind::Reacted => self.run.verdicts.extend(took),
            Kind::Public if replied_to.is_some() => self.run.verdicts.extend(took),
            Kind::Edit => self.run.taps.extend(took),
            Kind::Public if sent.interaction.is_some() => {
                if self.keypad.as_ref().is_none_or(|it| it.kind == Kind::Public) {
                    self.keypad = Some(sent.clone());
                }
                self.run.deals.extend(took);
                self.live.push_back((sent.channel, sent.solution(), sent.blunder()));
            }
            Kind::Public if sent.text().starts_with('🏆') => self.idle.push_back(sent.channel),
            Kind::Private => self.run.missed += 1,
            _ => {}
        }
    }

    /// Reads the bot's responses until at most `waiting` events are unanswered, or until none arrives for 3 seconds.
    async fn drain_to(&mut self, waiting: usize) {
        while self.waiting.len() > waiting
            && let Ok(Some(sent)) = timeout(Duration::from_secs(3), self.sent.recv()).await
        {
            self.note(&sent);
        }
    }
}
