//! Records when players could reach the bot, so that no outage decides a game.
//!
//! A shard is up while it is connected and the database can be written. Its spans of uptime are saved every few seconds,
//! so a crash shows as a gap between two of them, like any other outage.

use std::{
    collections::{BTreeMap, BTreeSet},
    pin::pin,
    sync::Mutex,
    time::{Duration, Instant},
};

use tokio::time::timeout;

use crate::{
    game::{DELIVERY, Day, Downtime, Millis, ServerId},
    service::{Clock, Result, Service, lock},
    store::{
        self,
        runtime::uptime::{self, Span},
        settings::servers::Server,
    },
};

pub const SAVE_EVERY: Duration = Duration::from_secs(5);
/// The spans are looked at every second. After this long without a look, the process must have been paused or starved.
const FROZEN: Duration = Duration::from_secs(3);

/// Returns the shard that receives a server's events. `None` stands for all chats outside servers.
pub type ShardOf = Box<dyn Fn(Option<ServerId>) -> u32 + Send + Sync>;

pub struct Uptime {
    shard_of: ShardOf,
    spans: Mutex<Spans>,
}

#[derive(Default)]
struct Spans {
    connected: BTreeSet<u32>,
    database_is_down: bool,
    /// Since when each shard that is up has been up.
    open: BTreeMap<u32, Millis>,
    /// The spans that have ended, and are not yet saved as such.
    ended: Vec<Span>,
    /// The clock's offset when these spans were last looked at.
    offset: Millis,
    /// When that was, in real time and by the clock.
    looked_at: Option<(Instant, Millis)>,
}

impl Uptime {
    pub fn new(shard_of: ShardOf) -> Self {
        Self { shard_of, spans: Mutex::default() }
    }

    pub fn is_connected(&self, server: Option<ServerId>) -> bool {
        let shard = (self.shard_of)(server);
        lock(&self.spans).connected.contains(&shard)
    }

    /// Applies `change`, opens a span for each shard that is now up, and returns all spans that may not be saved yet.
    fn update(&self, clock: &Clock, change: impl FnOnce(&mut Spans)) -> Vec<Span> {
        let (mut spans, now) = (lock(&self.spans), clock.now());
        // A host that was suspended has not counted that time, and its clock is then set forward by as much.
        let skipped = clock.offset() - std::mem::replace(&mut spans.offset, clock.offset());
        if skipped > DELIVERY {
            spans.end(|_| true, now - skipped);
        }
        if let Some((then, at)) = spans.looked_at.replace((Instant::now(), now))
            && then.elapsed() > FROZEN
        {
            spans.end(|_| true, at);
        }
        change(&mut spans);
        let Spans { connected, database_is_down, open, ended, .. } = &mut *spans;
        for &shard in connected.iter().filter(|_| !*database_is_down) {
            // A span cannot have begun later than now, but the clock may have been set back since.
            open.entry(shard).and_modify(|began_at| *began_at = now.min(*began_at)).or_insert(now);
        }
        ended.retain(|span| open.get(&span.shard) != Some(&span.began_at));
        let open = open.iter().map(|(&shard, &began_at)| Span { shard, began_at, ended_at: now });
        open.chain(ended.iter().copied()).collect()
    }
}

impl Spans {
    fn end(&mut self, shards: impl Fn(u32) -> bool, at: Millis) {
        for (shard, began_at) in self.open.extract_if(.., |&shard, _| shards(shard)) {
            self.ended.retain(|span| (span.shard, span.began_at) != (shard, began_at));
            self.ended.push(Span { shard, began_at, ended_at: at.max(began_at) });
        }
    }
}

impl Service {
    /// Notes that the process is running. Call this every second.
    pub(super) fn note_running(&self) {
        self.uptime.update(&self.clock, |_| ());
    }

    pub fn note_connected(&self, shard: u32) {
        self.uptime.update(&self.clock, |spans| _ = spans.connected.insert(shard));
    }

    /// Notes that a shard is not connected, and has heard nothing for the time `silence`.
    pub fn note_disconnected(&self, shard: u32, silence: Duration) {
        self.clock.expect_late_events();
        self.uptime.update(&self.clock, |spans| {
            spans.connected.remove(&shard);
            spans.end(|other| other == shard, self.now() - silence.as_millis() as Millis);
        });
    }

    /// Saves the uptime, and fails if a game could not be saved now. A read would not show that, because a locked or
    /// full SQLite file can still be read.
    pub async fn check_database(&self) -> Result<()> {
        let (spans, began_at) = (self.uptime.update(&self.clock, |_| ()), self.now());
        let note_outage = || {
            self.uptime.update(&self.clock, |now| {
                now.end(|_| true, began_at);
                now.database_is_down = true;
            });
        };
        // A silent database is noted before the write gives up, because a round may close in the meantime.
        let mut save = pin!(uptime::save(&self.store, &spans));
        let saved = match timeout(store::STALL, &mut save).await {
            Ok(saved) => saved,
            Err(_) => {
                note_outage();
                save.await
            }
        };
        saved.inspect_err(|_| note_outage())?;
        self.uptime.update(&self.clock, |now| {
            now.ended.retain(|span| !spans.contains(span));
            now.database_is_down = false;
        });
        Ok(())
    }

    /// Returns the times since `since` at which the players of a server could not reach the bot. `None` stands for all
    /// chats outside servers.
    pub async fn downtime(&self, server: Option<ServerId>, since: Millis) -> Result<Downtime> {
        let shard = (self.uptime.shard_of)(server);
        // The spans in memory are read first, because a save may move one from there to the database in between.
        let (now, mut own) = (self.now(), self.uptime.update(&self.clock, |_| ()));
        own.retain(|span| span.shard == shard);
        let mut stored = uptime::since(&self.store, shard, since).await?;
        stored.retain(|stored| own.iter().all(|own| own.began_at != stored.began_at));
        // If another process runs the shard, it has not saved its last few seconds yet.
        let unsaved = if own.is_empty() { SAVE_EVERY.as_millis() as Millis } else { 0 };
        Ok(Downtime::between(
            own.iter().chain(&stored).map(|span| span.began_at..span.ended_at),
            now - unsaved,
        ))
    }

    /// Returns the earliest day on which a streak can last have grown and still be alive `today`. A day whose last hour
    /// was lost to an outage breaks no streak.
    pub async fn streak_cutoff(&self, server: &Server, today: Day) -> Result<Day> {
        let mut cutoff = server.settings.streak_cutoff(today);
        loop {
            let last_hour = server.settings.calendar().last_hour(cutoff);
            if !self.downtime(Some(server.id), last_hour.start).await?.excuses_day(&last_hour) {
                return Ok(cutoff);
            }
            cutoff = server.settings.streak_cutoff(cutoff);
        }
    }
}
