//! The service has one function for each action that a user can take, and runs the background jobs. Actions change data
//! through `Service::transact`; `docs/architecture.md` lists the few writes that do not.

mod boards;
mod classroom;
mod guard;
mod moves;
mod open_hands;
mod play;
mod privacy;
pub mod runtime;
mod settings;
mod solo;

use std::{
    fmt::Display,
    sync::{Mutex, MutexGuard, PoisonError},
};

use rand::{SeedableRng, rngs::StdRng};
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing::info;

use self::runtime::{
    cache::Cache,
    jobs::Running,
    queue::Queues,
    scheduler::Alarm,
    traffic::Traffic,
    uptime::{ShardOf, Uptime},
};
use crate::{
    game::{ChannelId, Input, Millis, Place, Player, Refusal, ServerId, Settings, Timestamp},
    store::{self, Store, settings::servers::Server},
};

pub use self::{
    classroom::chosen_hands::Choice,
    open_hands::{Stopped, TypedAlone},
    play::{
        progress::Shown,
        start::{Beginning, Opening, Plan},
        typed::{Typed, TypedVerdict},
    },
    runtime::clock::{Clock, HostClock},
    solo::practice::RangeEnds,
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// This interaction was handled before, here or by another process.
    #[error("repeated interaction")]
    Repeat,
    #[error("database: {0}")]
    Database(#[from] store::Error),
}

/// The user who asks for an action, with the place and the time of the request.
#[derive(Clone, Debug)]
pub struct Caller {
    pub place: Place,
    /// The caller's channel. For a thread, the parent channel comes first and the thread second.
    pub channel_path: Vec<ChannelId>,
    pub player: Player,
    pub timestamp: Timestamp,
    pub moderator: bool,
}

pub struct Service {
    pub store: Store,
    pub clock: Clock,
    pub traffic: Traffic,
    pub cache: Cache,
    /// The tasks that are running. A shutdown waits for them to finish.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
    pub queues: Queues,
    uptime: Uptime,
    jobs: Running,
    rng: Mutex<StdRng>,
    alarms: mpsc::UnboundedSender<Alarm>,
}

impl Caller {
    pub fn sees_only_own_record(&self, settings: &Settings) -> bool {
        !self.moderator && settings.rules_in(&self.channel_path).private_records
    }

    /// Returns the input of a command that the caller ran with no options.
    pub fn blank_input(&self, name: &str) -> Input {
        Input {
            name: name.into(),
            values: Default::default(),
            server: self.place.server(),
            here: self.channel_path[0],
        }
    }

    /// Logs that this admin has deleted or reset something. People are named by their ids alone.
    fn log_admin(&self, deed: impl Display) {
        info!("admin {} of server {} {deed}", self.player.id, self.place.server());
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Service {
    pub fn new(
        store: Store,
        clock: Clock,
        rng: StdRng,
        shard_of: ShardOf,
    ) -> (Self, mpsc::UnboundedReceiver<Alarm>) {
        let (alarms, new_alarms) = mpsc::unbounded_channel();
        let service = Self {
            store,
            clock,
            traffic: Traffic::new(),
            cache: Cache::default(),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
            queues: Queues::default(),
            uptime: Uptime::new(shard_of),
            jobs: Running::default(),
            rng: Mutex::new(rng),
            alarms,
        };
        (service, new_alarms)
    }

    pub fn now(&self) -> Millis {
        self.clock.now()
    }

    pub async fn server(&self, id: ServerId) -> Result<Server> {
        Ok(store::settings::servers::load(&self.store, id).await?)
    }

    /// Runs CPU-heavy work, such as drawing a hand or a picture, away from the threads that handle events. Each server
    /// can run only a few such jobs at a time.
    pub async fn compute<T: Send + 'static>(
        &self,
        server: ServerId,
        work: impl FnOnce(&mut StdRng) -> T + Send + 'static,
    ) -> T {
        let mut rng = StdRng::from_rng(&mut *lock(&self.rng));
        on_own_thread(self.traffic.slot_to_compute(server).await, move || work(&mut rng)).await
    }

    /// Like `compute`, for a search whose size a user chose. Searches that are `costly` run one at a time in a queue of
    /// their own, so dealing a hand never waits for them.
    async fn search<T: Send + 'static>(
        &self,
        server: ServerId,
        costly: bool,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        if !costly {
            return Ok(self.compute(server, |_| work()).await);
        }
        Ok(on_own_thread(self.traffic.slot_to_search(server).await.ok_or(Refusal::SearchBusy)?, work).await)
    }
}

/// Runs `work` on a blocking thread. The thread holds `slot` until the work ends, because the work keeps running even
/// if the task that awaits it is dropped.
async fn on_own_thread<T: Send + 'static>(
    slot: OwnedSemaphorePermit,
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    let done = tokio::task::spawn_blocking(|| (work(), slot).0).await;
    match done.map_err(tokio::task::JoinError::try_into_panic) {
        Ok(value) => value,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // A blocking task is cancelled only when the runtime shuts down, and the shutdown drops this task too.
        Err(Err(_)) => std::future::pending().await,
    }
}

/// Locks a mutex even if it is poisoned. That is safe, because a panic never leaves the data in our mutexes half
/// changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
