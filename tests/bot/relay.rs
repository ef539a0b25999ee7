//! A network between the bot and Postgres, which can be slow or fall silent, and counts what crosses it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
    time::Duration,
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    sync::mpsc,
    time::{Instant, sleep_until},
};

#[derive(Default)]
pub struct Relay {
    round_trip_millis: AtomicU64,
    /// When this number is raised, all the connections that are already open hang for ever, as after a failover.
    era: AtomicU64,
    trips: AtomicU64,
    bytes: AtomicU64,
    connections: AtomicU64,
    /// Counts down the round trips to the one that is cut. At 0, none is.
    cut_in: AtomicU64,
    /// The cut comes after the database has carried out the request, instead of before it gets it.
    cuts_reply: AtomicBool,
    /// If set, new connections are closed at once.
    refuses: AtomicBool,
}

impl Relay {
    /// Starts a relay, and returns it with the URL that reaches the same database through it. Returns `None` for
    /// SQLite.
    pub async fn start(url: &str) -> Option<(Arc<Self>, String)> {
        let mut url = reqwest::Url::parse(url).ok().filter(|url| url.scheme().starts_with("postgres"))?;
        let server = format!("{}:{}", url.host_str()?, url.port().unwrap_or(5432));
        let (listener, relay) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), Arc::<Self>::default());
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let shared = Arc::clone(&relay);
        tokio::spawn(async move {
            while let Ok((bot, _)) = listener.accept().await {
                shared.connections.fetch_add(1, SeqCst);
                if shared.refuses.load(SeqCst) {
                    continue;
                }
                let database = TcpStream::connect(&server).await.unwrap();
                [&bot, &database].iter().for_each(|stream| stream.set_nodelay(true).unwrap());
                let ((from_bot, to_bot), (from_database, to_database)) =
                    (bot.into_split(), database.into_split());
                let awaits_reply = Arc::new(AtomicBool::new(false));
                tokio::spawn(Arc::clone(&shared).carry(
                    from_bot,
                    to_database,
                    Arc::clone(&awaits_reply),
                    true,
                ));
                tokio::spawn(Arc::clone(&shared).carry(from_database, to_bot, awaits_reply, false));
            }
        });
        Some((relay, url.into()))
    }

    async fn carry(
        self: Arc<Self>,
        mut from: OwnedReadHalf,
        mut to: OwnedWriteHalf,
        awaits_reply: Arc<AtomicBool>,
        is_request: bool,
    ) {
        let (era, (line, mut on_the_way)) =
            (self.era.load(SeqCst), mpsc::unbounded_channel::<(_, Vec<u8>)>());
        tokio::spawn(async move {
            while let Some((arrives, bytes)) = on_the_way.recv().await {
                if arrives > Instant::now() {
                    sleep_until(arrives).await;
                }
                let _ = to.write_all(&bytes).await;
            }
        });
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer).await {
            if self.era.load(SeqCst) != era {
                return std::future::pending().await;
            }
            // A round trip begins when the bot sends data and the database was the last to send.
            let was_waiting = awaits_reply.swap(is_request, SeqCst);
            self.trips.fetch_add(u64::from(is_request && !was_waiting), SeqCst);
            // A round trip's first request, or its first reply, is the one that is cut.
            if is_request != was_waiting
                && is_request != self.cuts_reply.load(SeqCst)
                && self.cut_in.fetch_update(SeqCst, SeqCst, |trips| trips.checked_sub(1)) == Ok(1)
            {
                return;
            }
            self.bytes.fetch_add(length as u64, SeqCst);
            let delay =
                Duration::from_millis(if is_request { self.round_trip_millis.load(SeqCst) } else { 0 });
            let _ = line.send((Instant::now() + delay, buffer[..length].to_vec()));
        }
    }

    pub fn set_distance(&self, round_trip_millis: u64) {
        self.round_trip_millis.store(round_trip_millis, SeqCst);
    }

    /// Cuts the one connection that makes the `nth` round trip from now.
    pub fn cut(&self, nth: u64, cuts_reply: bool) {
        self.cuts_reply.store(cuts_reply, SeqCst);
        self.cut_in.store(nth, SeqCst);
    }

    pub fn has_cut(&self) -> bool {
        self.cut_in.load(SeqCst) == 0
    }

    pub fn fall_silent(&self) {
        self.era.fetch_add(1, SeqCst);
    }

    pub fn refuse_connections(&self, refuses: bool) {
        self.refuses.store(refuses, SeqCst);
    }

    /// How many connections the bot has tried to open.
    pub fn connections(&self) -> u64 {
        self.connections.load(SeqCst)
    }

    /// Returns the number of round trips and the number of bytes since the last call.
    pub fn take_counts(&self) -> (u64, u64) {
        (self.trips.swap(0, SeqCst), self.bytes.swap(0, SeqCst))
    }
}
