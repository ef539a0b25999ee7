//! One function for each action: lock, load, decide, save.

mod admin;
mod daily;
mod guard;
mod housekeeping;
mod locked;
mod play;
mod privacy;
mod progress;
mod standing;
mod start;
mod traffic;
mod watch;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::{SeedableRng, rngs::StdRng};
use tokio::sync::mpsc;

pub use self::{
    play::Typed,
    start::{Plan, Started},
};
use self::{traffic::Traffic, watch::Watch};
use crate::{
    game::{ChannelId, Millis, Place, Player, Refusal, ServerId, Stamp},
    store::{self, Store},
};

/// Milliseconds since 1970.
pub type Clock = Arc<dyn Fn() -> Millis + Send + Sync>;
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

/// Work that a change leaves to be done in the background.
#[derive(Clone, Copy, Debug)]
pub enum Wake {
    Game(Place, Millis),
    Mail(Place),
}

/// Who asks for something, where and when.
#[derive(Clone, Debug)]
pub struct Visit {
    pub place: Place,
    /// The channel, after its parent if it is a thread.
    pub nesting: Vec<ChannelId>,
    pub player: Player,
    pub stamp: Stamp,
    pub moderator: bool,
}

pub struct Service {
    pub store: Store,
    pub traffic: Traffic,
    pub watch: Watch,
    clock: Clock,
    rng: Mutex<StdRng>,
    wakes: mpsc::UnboundedSender<Wake>,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Service {
    pub fn new(store: Store, clock: Clock, rng: StdRng) -> (Self, mpsc::UnboundedReceiver<Wake>) {
        let (wakes, woken) = mpsc::unbounded_channel();
        (
            Self {
                store,
                traffic: Traffic::new(),
                watch: Watch::default(),
                clock,
                rng: Mutex::new(rng),
                wakes,
            },
            woken,
        )
    }

    pub fn now(&self) -> Millis {
        (self.clock)()
    }

    pub fn wake(&self, wake: Wake) {
        // Nobody listens during shutdown, and the next start finds the work in the database.
        let _ = self.wakes.send(wake);
    }

    pub async fn server(&self, id: ServerId) -> Result<store::servers::Server> {
        Ok(store::servers::load(&mut *self.store.read().await?, id).await?)
    }

    /// Fails where a game could not be saved, as in a locked or full file that can still be read.
    pub async fn check_database(&self) -> Result<()> {
        Ok(store::claims::touch(&mut *self.store.write().await?).await?)
    }

    /// Runs a search or a drawing off the threads that handle events, and only a few at a time for one server.
    pub async fn compute<T: Send + 'static>(
        &self,
        server: ServerId,
        work: impl FnOnce(&mut StdRng) -> T + Send + 'static,
    ) -> T {
        let mut rng = StdRng::from_rng(&mut *lock(&self.rng));
        let done = self
            .traffic
            .aside(server, async { tokio::task::spawn_blocking(move || work(&mut rng)).await })
            .await;
        match done.map_err(tokio::task::JoinError::try_into_panic) {
            Ok(value) => value,
            Err(Ok(panic)) => std::panic::resume_unwind(panic),
            // Only a runtime that is shutting down cancels it, and that drops this task too.
            Err(Err(_)) => std::future::pending().await,
        }
    }
}

/// Nothing that these mutexes guard is left half changed by a panic.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
