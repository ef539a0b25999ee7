//! A stand-in for Discord on loopback: its gateway, its REST API, its limits and its faults.

mod faults;
mod gateway;
mod limits;
mod people;
mod rate_limits;
mod replies;
mod rest;
mod servers;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use axum::{Router, http::HeaderMap, routing::get, serve::ListenerExt};
use serde_json::{Map, Value};
use tokio::{net::TcpListener, sync::mpsc};

pub use self::{
    faults::{Effect, Fault},
    people::Person,
};

pub const TOKEN: &str = "stand.in.token";
pub const BOT: u64 = 900;
/// The user who owns every server.
pub const OWNER: u64 = 99;
const DISCORD_EPOCH: i64 = 1_420_070_400_000;

pub type Clock = Arc<dyn Fn() -> i64 + Send + Sync>;

#[derive(Clone)]
pub struct StandIn {
    pub url: String,
    world: Arc<Mutex<World>>,
}

#[derive(Default)]
pub struct World {
    pub servers: BTreeSet<u64>,
    pub commands: Vec<Value>,
    pub messages: HashMap<u64, BTreeMap<u64, Value>>,
    /// The bot's permissions in each channel or server where it lacks any.
    pub permissions: HashMap<u64, u64>,
    pub lacks_message_content: bool,
    /// More fields of the application, as its owner sets them.
    pub portal: Map<String, Value>,
    pub nicknames: HashMap<u64, String>,
    /// The roles that exist besides @everyone and the bot's own.
    pub roles: Vec<Value>,
    /// Each member with a role that they hold.
    pub held_roles: BTreeSet<(u64, u64)>,
    /// Users who are in no server any longer.
    pub departed: BTreeSet<u64>,
    /// The type of each channel that is not a text channel or a public thread.
    pub channel_types: HashMap<u64, u8>,
    /// Private threads that the bot is not in.
    pub closed_threads: BTreeSet<u64>,
    /// The users who have installed the app on their accounts, whether or not a server has it too.
    pub installed_by: BTreeSet<u64>,
    /// Chats that the bot is not in. A request for one is a violation.
    pub unreachable: BTreeSet<u64>,
    pub logins_used: u32,
    pub shards_needed: u64,
    /// If set, the gateway answers a login by closing the connection with this code.
    pub refuses_logins: Option<u16>,
    pub refuses_resumes: bool,
    pub refuses_connections: bool,
    /// If true, the next connection that sends anything stays open, but is never read or written again.
    pub silences_a_connection: bool,
    pub pings_heard: usize,
    /// This many of the next connections to the gateway get no greeting.
    pub stalls: usize,
    pub paths_opened: Vec<String>,
    /// The query and the headers with which each connection to the gateway was opened.
    pub handshakes: Vec<(String, HeaderMap)>,
    /// If set, replaces Discord's heartbeat interval of 41 seconds.
    pub heartbeat: Option<Duration>,
    pub heartbeats_heard: usize,
    /// How long the gateway waits before it accepts a login.
    pub ready_after: Duration,
    /// Chats in which every reply of a user's install turns private.
    pub external_apps_off: BTreeSet<u64>,
    /// How long a file takes to arrive.
    pub upload_time: Duration,
    /// Until this time, Cloudflare's ban page answers every request.
    pub banned_until: Option<Instant>,
    /// If true, Discord never says which message a response created, as happens behind a proxy that drops the query.
    pub terse: bool,
    /// How far off the date of each response is, as it would be behind a proxy whose clock is wrong.
    pub date_error: i64,
    pub garbles_dates: bool,
    /// How far off the time in each new id is.
    pub clock_error: i64,
    pub rate_limits: bool,
    /// If set, replaces the five seconds in which a route allows five requests.
    pub bucket_time: Option<Duration>,
    /// If true, the stand-in keeps no chat and no log, which saves memory in a long run.
    pub forgetful: bool,
    pub faults: Vec<Fault>,
    pub requests: Vec<Logged>,
    pub request_count: u64,
    /// Each way in which the bot broke Discord's rules.
    pub violations: Vec<String>,
    pub events_sent: u64,
    pub ignores_heartbeats: bool,
    clock: Option<Clock>,
    /// The address that the stand-in reports for its gateway.
    pub url: String,
    ids: u64,
    sent: Option<mpsc::UnboundedSender<Sent>>,
    sessions: Vec<gateway::Session>,
    interactions: HashMap<u64, people::Interaction>,
    pub nonces: HashMap<String, Value>,
    buckets: HashMap<String, (Instant, u32)>,
}

#[derive(Clone, Debug)]
pub struct Logged {
    pub method: String,
    pub path: String,
    pub body: Value,
    /// The reason for the audit log, or an empty text.
    pub reason: String,
    pub status: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Public,
    Private,
    Edit,
    Form,
    Suggestions,
    Acknowledged,
    Reacted,
    Unreacted,
    Deleted,
}

/// Something that the bot did.
#[derive(Clone, Debug)]
pub struct Sent {
    pub kind: Kind,
    pub channel: u64,
    pub interaction: Option<u64>,
    /// The message as it now stands. For a reaction, its `id` and the emoji as `content`.
    pub message: Value,
    /// The message's content, followed by the text of its embed.
    text: String,
    pub file: Vec<u8>,
    /// When the bot did this, by Discord's clock.
    pub made_at: i64,
    #[allow(dead_code, reason = "only the load benchmark keeps time")]
    pub at: Instant,
}

pub fn id_of(value: &Value) -> u64 {
    value.as_str().and_then(|id| id.parse().ok()).unwrap_or_default()
}

fn made_at(id: u64) -> i64 {
    (id >> 22) as i64 + DISCORD_EPOCH
}

impl StandIn {
    pub async fn start(clock: Clock) -> (Self, mpsc::UnboundedReceiver<Sent>) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (sender, sent) = mpsc::unbounded_channel();
        let world = World { clock: Some(clock), sent: Some(sender), url: url.clone(), ..World::default() };
        let standin = Self { url, world: Arc::new(Mutex::new(world)) };
        let routes = Router::new()
            .route("/ws", get(gateway::accept))
            .route("/resume", get(gateway::accept))
            .fallback(rest::handle)
            .layer(axum::extract::DefaultBodyLimit::disable())
            .with_state(standin.clone());
        tokio::spawn(
            axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), routes).into_future(),
        );
        (standin, sent)
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap()
    }
}

impl World {
    pub fn now(&self) -> i64 {
        self.clock.as_ref().unwrap()()
    }

    fn next_id(&mut self) -> u64 {
        self.ids += 1;
        (((self.now() + self.clock_error - DISCORD_EPOCH) as u64) << 22) + self.ids % (1 << 22)
    }

    fn timestamp(&self) -> String {
        jiff::Timestamp::from_millisecond(self.now()).unwrap().to_string()
    }
}

impl Sent {
    pub fn id(&self) -> u64 {
        id_of(&self.message["id"])
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Value> {
        limits::components(&self.message)
    }

    /// The labels of each row of buttons.
    pub fn rows(&self) -> Vec<String> {
        let labels = |row: &Value| {
            let labels =
                row["components"].as_array().unwrap().iter().filter_map(|button| button["label"].as_str());
            labels.collect::<Vec<_>>().join(" ")
        };
        self.message["components"].as_array().into_iter().flatten().map(labels).collect()
    }

    pub fn labels(&self) -> Vec<&str> {
        self.buttons().filter_map(|button| button["label"].as_str()).collect()
    }

    /// The label of the option that is chosen in each menu, or the menu's placeholder if none is.
    pub fn menus(&self) -> Vec<&str> {
        let menus = self.buttons().filter(|component| component["type"] == 3);
        let shown = menus.map(|menu| {
            let chosen = limits::options(menu).find(|option| option["default"] == true);
            chosen.map_or(&menu["placeholder"], |option| &option["label"])
        });
        shown.filter_map(Value::as_str).collect()
    }

    pub fn file_name(&self) -> Option<&str> {
        self.message["attachments"][0]["filename"].as_str()
    }
}
