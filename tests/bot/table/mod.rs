//! `Table`, the harness in which people play with the bot. A test says what the people do, and expects each thing that
//! the bot does in return. The test fails on anything that it did not expect.

mod people;
mod sent;

use std::{
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use itertools::Itertools;
use make24::internal::{Bot, Config};
use rand::{SeedableRng, rngs::StdRng};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep, timeout},
};

pub use self::people::*;
pub use crate::standin::{Effect, Kind, Person, Sent};
use crate::{
    database::Database,
    process::{self, Process},
    relay::Relay,
    standin::{Clock, Fault, StandIn, TOKEN, World},
};

pub const SECOND: i64 = 1000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;
/// A round is closed this long after its deadline.
pub const DELIVERY: i64 = 3 * SECOND;
/// A race's result comes within this time of the winning answer.
pub const RESULT: i64 = 3 * SECOND;
pub const LAST_CALL: i64 = 15 * SECOND;
/// Noon in UTC on Wednesday 25 March 2026, four days before Europe's clocks go forward.
pub const START: i64 = 1_774_440_000_000;
/// How long a test waits before it fails. No test passes by waiting it out.
const PATIENCE: Duration = Duration::from_secs(40);

pub struct Table {
    pub discord: StandIn,
    pub database: Database,
    pub variables: Vec<(&'static str, String)>,
    /// Set this while a fault keeps the bot retrying. The table then does not wait for the bot to be idle.
    pub troubled: bool,
    /// All that the bot has done, in order.
    pub transcript: Vec<Sent>,
    host_clock_error: Arc<AtomicI64>,
    clock: Clock,
    moved: Arc<AtomicI64>,
    bot: Option<Bot>,
    arriving: mpsc::UnboundedReceiver<Sent>,
    unexpected: Vec<Sent>,
}

pub async fn until(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds().await {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        sleep(Duration::from_millis(2)).await;
    }
}

/// Returns Discord's code for each of the bot's languages.
pub fn languages() -> Vec<&'static str> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    let names = files.map(|file| &*file.unwrap().file_name().into_string().unwrap().leak());
    names.filter_map(|name| name.strip_suffix(".ftl")).sorted().collect()
}

impl Table {
    /// Opens a table and starts the bot in this process, on a clock that only `wait` moves.
    pub async fn open() -> Self {
        let mut table = Self::lay(Database::new("table").await).await;
        table.start_bot().await;
        table
    }

    /// Works like `open`, and also returns the address of the bot's metrics and its health check.
    pub async fn open_with_metrics() -> (Self, String) {
        let mut table = Self::lay(Database::new("table").await).await;
        let address = table.serve_metrics();
        table.start_bot().await;
        (table, address)
    }

    /// Works like `open`, but does not start the bot.
    pub async fn lay(database: Database) -> Self {
        let moved = Arc::new(AtomicI64::new(0));
        let by = Arc::clone(&moved);
        let mut table = Self::on_clock(database, Arc::new(move || START + by.load(Ordering::SeqCst))).await;
        table.moved = moved;
        table
    }

    /// A table on the real clock, for the built binary.
    pub async fn for_binary(database: Database) -> Self {
        Self::on_clock(database, Arc::new(|| jiff::Timestamp::now().as_millisecond())).await
    }

    pub async fn on_clock(database: Database, clock: Clock) -> Self {
        let (discord, arriving) = StandIn::start(Arc::clone(&clock)).await;
        discord.world().servers.extend([SERVER, OTHER_SERVER]);
        let variables = vec![
            ("DISCORD_TOKEN", TOKEN.into()),
            ("DISCORD_API_URL", discord.url.clone()),
            ("DATABASE_URL", database.url.clone()),
        ];
        Self {
            discord,
            database,
            variables,
            troubled: false,
            transcript: Vec::new(),
            host_clock_error: Arc::default(),
            clock,
            moved: Arc::default(),
            bot: None,
            arriving,
            unexpected: Vec::new(),
        }
    }

    pub fn world(&self) -> std::sync::MutexGuard<'_, World> {
        self.discord.world()
    }

    pub async fn start_bot(&mut self) {
        let sessions = self.world().sessions_begun();
        self.world().events_sent = 0;
        let config = Config::new(&self.variables.iter().cloned().collect()).unwrap();
        let (clock, error) = (Arc::clone(&self.clock), Arc::clone(&self.host_clock_error));
        let clock = Arc::new(move || clock() + error.load(Ordering::SeqCst));
        self.bot = Some(Bot::start(config, clock, StdRng::seed_from_u64(sessions as u64)).await.unwrap());
        until("the bot connects", async || self.world().sessions_begun() > sessions).await;
        self.settle().await;
    }

    pub async fn stop_bot(&mut self) {
        self.settle().await;
        self.bot.take().unwrap().stop().await;
        self.world().lose_sessions();
    }

    pub async fn restart_bot(&mut self) {
        self.stop_bot().await;
        self.start_bot().await;
    }

    /// Plays `part` against the built binary, kills the binary without warning, and restarts the bot in this process.
    pub async fn killed_after<T>(&mut self, part: impl AsyncFnOnce(&mut Self) -> T) -> T {
        self.stop_bot().await;
        let binary = self.spawn(&mut self.binary()).await;
        let played = part(self).await;
        drop(binary);
        self.world().lose_sessions();
        self.start_bot().await;
        played
    }

    pub async fn block_searches(&self) -> impl Send + use<> {
        self.bot.as_ref().unwrap().block_searches(OTHER_SERVER as i64).await
    }

    /// Keeps the changes in a channel waiting, or all those in the server, until the returned guard is dropped.
    pub async fn block_changes(&self, channel: Option<u64>) -> impl Send + use<> {
        self.settle().await;
        self.bot.as_ref().unwrap().block_changes(SERVER as i64, channel.map(u64::cast_signed)).await
    }

    /// Returns the command that runs the built binary against this table's stand-in and database.
    pub fn binary(&self) -> Command {
        let mut command = process::make24(self.database.folder.path());
        command.envs(self.variables.clone());
        command
    }

    pub async fn spawn(&self, command: &mut Command) -> Process {
        let sessions = self.world().sessions_begun();
        let mut process = Process::spawn(command);
        until("the binary connects", async || {
            assert!(process.child.try_wait().unwrap().is_none(), "it has exited");
            self.world().sessions_begun() > sessions
        })
        .await;
        process
    }

    /// Makes the next bot that starts serve its metrics, and returns their address.
    pub fn serve_metrics(&mut self) -> String {
        let free = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        self.variables.push(("METRICS_ADDR", free.clone()));
        free
    }

    /// Makes the next bot that starts reach Postgres through a relay. Returns `None` on SQLite.
    pub async fn relay_database(&mut self) -> Option<Arc<Relay>> {
        let (relay, url) = Relay::start(&self.database.url).await?;
        self.variables.push(("DATABASE_URL", url));
        Some(relay)
    }

    /// Sets the clock of the bot's host this many milliseconds ahead of Discord's.
    pub fn set_host_clock_error(&self, millis: i64) {
        self.host_clock_error.store(millis, Ordering::SeqCst);
    }

    pub fn inject(&self, on: &str, effect: Effect, times: usize) {
        self.world().faults.push(Fault { on: on.to_owned(), effect, times });
    }

    /// How many requests Discord answered with this status.
    pub fn answered_with(&self, status: u16) -> usize {
        self.world().requests.iter().filter(|request| request.status == status).count()
    }

    /// Lets the bot finish all that it has to do at this moment.
    pub async fn settle(&self) {
        if let Some(bot) = self.bot.as_ref().filter(|_| !self.troubled) {
            until("the bot is idle", async || {
                let events = self.world().events_sent;
                bot.is_idle_after(events).await
            })
            .await;
        }
    }

    pub async fn wait(&mut self, millis: i64) {
        self.settle().await;
        self.moved.fetch_add(millis, Ordering::SeqCst);
        self.settle().await;
    }

    pub async fn say(&mut self, who: Person, text: &str) -> u64 {
        self.settle().await;
        self.world().say(who, text)
    }

    /// Sends an interaction, and returns the bot's reply to it.
    pub async fn interact(&mut self, event: impl FnOnce(&mut World) -> serde_json::Value) -> Sent {
        self.settle().await;
        let event = event(&mut self.world());
        let id = self.world().interact(&event);
        self.expect("a reply", |sent| sent.interaction == Some(id)).await
    }

    /// Works like `interact`, but the event reaches the bot after a delay.
    pub async fn interact_late(
        &mut self,
        millis: i64,
        event: impl FnOnce(&mut World) -> serde_json::Value,
    ) -> Sent {
        self.settle().await;
        let event = event(&mut self.world());
        self.wait(millis).await;
        self.interact(|_| event).await
    }

    pub async fn run(&mut self, who: Person, command: &str) -> Sent {
        self.interact(|world| world.command(who, command, &[RED, BLUE, GREEN, ADMIN, MODERATOR, ROBOT])).await
    }

    pub async fn press(&mut self, who: Person, message: &Sent, label: &str) -> Sent {
        self.interact(|world| world.press(who, &message.message, label)).await
    }

    pub async fn choose(&mut self, who: Person, message: &Sent, label: &str) -> Sent {
        self.interact(|world| world.choose(who, &message.message, label)).await
    }

    /// Picks channels, roles or users from the menu whose placeholder starts with `name`.
    pub async fn pick(&mut self, who: Person, message: &Sent, name: &str, ids: &[u64]) -> Sent {
        self.interact(|world| world.pick(who, &message.message, name, ids)).await
    }

    /// Runs a command that starts a game without a lobby, and returns the first hand. For a match, that waits out the
    /// countdown.
    pub async fn begin(&mut self, who: Person, command: &str) -> Sent {
        let reply = self.run(who, command).await;
        if !command.starts_with("/match") {
            return reply;
        }
        assert_eq!(reply.says("🚦").kind, Kind::Public);
        self.wait(if command.contains("mode:quiz") { 10 } else { 5 } * SECOND).await;
        self.expect("a first hand", |sent| sent.channel == who.channel && sent.text().starts_with("## "))
            .await
    }

    /// Runs `/daily` and presses Start. Returns the message with the cards.
    pub async fn start_daily(&mut self, who: Person) -> Sent {
        let invitation = self.run(who, "/daily").await;
        self.press(who, &invitation, invitation.label_of("daily_start")).await
    }

    /// Gives up on a solo hand, and confirms that if the bot asks.
    pub async fn give_up(&mut self, who: Person, hand: &Sent) -> Sent {
        let reply = self.press(who, hand, "Give up").await;
        if reply.labels().contains(&"Keep playing") {
            self.press(who, &reply, "Give up").await
        } else {
            reply
        }
    }

    /// Answers through the form that a message's Answer button opens.
    pub async fn fill(&mut self, who: Person, message: &Sent, text: &str) -> Sent {
        let form = self.press(who, message, message.label_of("\"answer\"")).await;
        assert_eq!(form.kind, Kind::Form, "{}", form.text());
        self.interact(|world| world.submit(who, &message.message, &form.message, text)).await
    }

    pub async fn configure(&mut self, setting: &str) {
        self.run(ADMIN, &format!("/config {setting}")).await.privately("Saved.");
    }

    /// Opens the settings panel's page for the setting with this name, for the whole server.
    pub async fn setting(&mut self, name: &str) -> Sent {
        let here = self.run(ADMIN, "/config show").await;
        let server = self.press(ADMIN, &here, "Whole server").await;
        self.choose(ADMIN, &server, name).await
    }

    /// Presses the button that opens a form on the settings panel, and fills in each of the form's fields.
    pub async fn type_in(&mut self, page: &Sent, texts: &[&str]) -> Sent {
        let label = page.labels().into_iter().find(|label| label.ends_with('…')).unwrap();
        let form = self.press(ADMIN, page, label).await;
        self.interact(|world| world.submit_fields(ADMIN, &page.message, &form.message, texts)).await
    }

    /// Resets all settings, or one channel's rules if `options` names it.
    pub async fn reset(&mut self, options: &str) -> Sent {
        let question = self.run(ADMIN, format!("/config reset {options}").trim()).await;
        self.press(ADMIN, &question, "Reset").await
    }

    /// Takes the second file of the reply whose first message is `first`.
    pub async fn second_file(&mut self, first: &Sent) -> Sent {
        let is_second = |sent: &Sent| {
            sent.channel == first.channel && sent.kind == Kind::Private && !sent.file.is_empty()
        };
        self.expect("a second file", is_second).await
    }

    /// Presses Report, and returns the message with the summary and the CSV file.
    pub async fn report(&mut self, who: Person, podium: &Sent) -> Sent {
        let report = self.press(who, podium, "Report").await;
        self.second_file(&report).await;
        report
    }

    /// Runs a command that sends two files, and returns their messages.
    pub async fn files(&mut self, who: Person, command: &str) -> [Sent; 2] {
        let first = self.run(who, command).await;
        assert!(!first.file.is_empty(), "{}", first.text());
        let second = self.second_file(&first).await;
        [first, second]
    }

    /// Types a right answer, lets the round settle, and returns its result.
    pub async fn win(&mut self, who: Person, deal: &Sent) -> Sent {
        let answer = self.say(who, &deal.solution()).await;
        self.expect_mark(answer, "✅").await;
        self.wait(RESULT).await;
        self.expect_result(deal).await
    }

    /// Deals a hand, which `who` wins after `seconds` seconds.
    pub async fn play(&mut self, who: Person, deal: &str, seconds: i64) -> Sent {
        let deal = self.begin(who, deal).await;
        self.wait(seconds * SECOND).await;
        self.win(who, &deal).await
    }

    pub async fn expect(&mut self, what: &str, wanted: impl Fn(&Sent) -> bool) -> Sent {
        loop {
            if let Some(index) = self.unexpected.iter().position(&wanted) {
                self.settle().await;
                return self.unexpected.remove(index);
            }
            let Ok(Some(sent)) = timeout(PATIENCE, self.arriving.recv()).await else {
                panic!(
                    "expected {what}, but got only {:#?} and {:?}",
                    self.take_all_texts(),
                    self.world().violations
                );
            };
            self.transcript.push(sent.clone());
            self.unexpected.push(sent);
        }
    }

    pub async fn expect_post(&mut self, text: &str) -> Sent {
        self.expect(text, |sent| sent.kind == Kind::Public && sent.text().contains(text)).await
    }

    pub async fn expect_mark(&mut self, message: u64, emoji: &str) {
        let mark = self.expect(emoji, |sent| sent.kind == Kind::Reacted && sent.id() == message).await;
        assert_eq!(mark.text(), emoji);
    }

    /// Expects the deal's message to lose its buttons and keep its picture, and returns the round's result.
    pub async fn expect_result(&mut self, deal: &Sent) -> Sent {
        let is_retired =
            |sent: &Sent| sent.kind == Kind::Edit && sent.id() == deal.id() && sent.labels().is_empty();
        assert_eq!(self.expect("the deal's edit", is_retired).await.file_name(), deal.file_name());
        self.expect_counts();
        self.expect("a result", |sent| {
            sent.kind == Kind::Public && sent.channel == deal.channel && sent.text().contains("\n-# ")
        })
        .await
    }

    /// Waits out the pause between two hands, and returns the next hand.
    pub async fn next_hand(&mut self) -> Sent {
        self.wait(10 * SECOND).await;
        self.expect_post("## Make").await
    }

    /// Removes and returns everything that the bot has sent and the test has not yet expected.
    pub fn take_all(&mut self) -> Vec<Sent> {
        while let Ok(sent) = self.arriving.try_recv() {
            self.transcript.push(sent.clone());
            self.unexpected.push(sent);
        }
        std::mem::take(&mut self.unexpected)
    }

    fn take_all_texts(&mut self) -> Vec<String> {
        self.take_all().iter().map(|sent| format!("{:?}: {}", sent.kind, sent.text())).collect()
    }

    pub async fn expect_nothing_more(&mut self) {
        self.troubled = false;
        self.settle().await;
        self.check_nothing_is_left();
    }

    /// Takes the edits that update a quiz's count of answers, and returns the last of them.
    pub fn expect_counts(&mut self) -> Option<Sent> {
        let is_count =
            |sent: &Sent| sent.kind == Kind::Edit && sent.text().contains('✍') && !sent.labels().is_empty();
        let (mut counts, others): (Vec<_>, _) = self.take_all().into_iter().partition(is_count);
        self.unexpected = others;
        counts.pop()
    }

    /// Takes the reactions to typed answers, however many there are.
    pub fn expect_marks(&mut self, emoji: &str) {
        let all = self.take_all();
        self.unexpected =
            all.into_iter().filter(|sent| sent.kind != Kind::Reacted || sent.text() != emoji).collect();
    }

    fn check_nothing_is_left(&mut self) {
        assert_eq!(self.take_all_texts(), Vec::<String>::new(), "the bot did more than was expected");
        assert_eq!(self.world().violations.clone(), Vec::<String>::new());
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.check_nothing_is_left();
        }
    }
}
