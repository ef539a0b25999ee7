//! Runs background jobs. A job has at most one task at a time, and is retried with back-off until it succeeds.

use std::{
    collections::HashMap,
    panic::AssertUnwindSafe,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use futures_util::FutureExt;
use tokio::time::sleep;
use tracing::warn;

use super::{
    deadlines, delivery,
    front_end::{FrontEnd, JobError},
};
use crate::{
    game::Place,
    service::{Service, lock},
    store::runtime::jobs::Job,
};

const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE_FOR_FRONT: Duration = Duration::from_secs(30);
const LONGEST_PAUSE_FOR_DATABASE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Running {
    /// The jobs that are running. The value is true if the job was launched again meanwhile, and so must run once more.
    jobs: Mutex<HashMap<Job, bool>>,
    launched: AtomicU64,
}

impl Running {
    /// How many jobs have been asked for so far.
    pub fn launched(&self) -> u64 {
        self.launched.load(Ordering::SeqCst)
    }
}

impl Job {
    /// Starts this job in a new task. If the job is already running, it runs once more after it finishes.
    pub fn launch(self, front_end: &Arc<impl FrontEnd>) {
        let Service { jobs, tasks, .. } = front_end.service();
        jobs.launched.fetch_add(1, Ordering::SeqCst);
        if *lock(&jobs.jobs).entry(self).and_modify(|again| *again = true).or_default() {
            return;
        }
        let front_end = Arc::clone(front_end);
        tasks.spawn(async move {
            loop {
                // Catch a panic so that the job is not marked as running for ever. The panic hook has logged it.
                let _ = AssertUnwindSafe(persist(&*front_end, |tries| self.run(&front_end, tries)))
                    .catch_unwind()
                    .await;
                let mut jobs = lock(&front_end.service().jobs.jobs);
                if jobs.insert(self, false) != Some(true) {
                    jobs.remove(&self);
                    return;
                }
            }
        });
    }

    /// Runs this job once. `tries` is the number of earlier attempts that failed because of the front end.
    pub async fn run(self, front_end: &Arc<impl FrontEnd>, tries: u32) -> Result<(), JobError> {
        let service = front_end.service();
        match self {
            Self::AdvanceGame(place) => deadlines::advance_game(front_end, place, tries).await?,
            Self::Deliver(mailbox) => delivery::deliver(front_end, mailbox, tries).await?,
            Self::EndSprint(place, player) => service.end_sprint_if_due(place.server(), player).await?,
            Self::PostDaily(server) => service.announce_daily(server).await?,
            Self::TurnSeason(server) => service.turn_season_if_due(server).await?,
            Self::OpenMatch(server) => {
                let channel =
                    service.server(server).await?.settings.schedule.map(|schedule| schedule.channel);
                if let Some(channel) = channel {
                    let abilities = front_end.abilities_in(server, channel).await?;
                    service.open_weekly_match(Place::Channel(server, channel), abilities).await?;
                } else {
                    service.cancel_weekly_match(server).await?;
                }
            }
            Self::Sweep => service.sweep(|server| front_end.serves(server)).await?,
            Self::CheckDatabase => service.check_database().await?,
            Self::DeleteExpired => service.delete_expired().await?,
        }
        Ok(())
    }
}

/// Retries `work` until it succeeds or the bot stops. The argument of `work` is the number of earlier attempts that
/// failed because of the front end.
pub async fn persist<E: Into<JobError>, F: Future<Output = Result<(), E>>>(
    front_end: &impl FrontEnd,
    work: impl Fn(u32) -> F,
) {
    front_end.service().stopping.run_until_cancelled(retry(front_end, work)).await;
}

async fn retry<E: Into<JobError>, F: Future<Output = Result<(), E>>>(
    front_end: &impl FrontEnd,
    work: impl Fn(u32) -> F,
) {
    let (mut faults, mut database_is_down) = (0, false);
    for tries in 0.. {
        // After a database failure, test the database before retrying. Otherwise the work would repeat its requests to
        // the front end, only to fail again when it saves.
        let ready = if database_is_down { front_end.service().check_database().await } else { Ok(()) };
        let done = match ready {
            Ok(()) => work(faults).await.map_err(Into::into),
            Err(error) => Err(error.into()),
        };
        database_is_down = matches!(done, Err(JobError::Service(_)));
        let longest = match done {
            Ok(()) => return,
            Err(JobError::FrontEnd(fault)) => {
                warn!("will try again: {fault}");
                faults += 1;
                LONGEST_PAUSE_FOR_FRONT
            }
            Err(JobError::Service(error)) => {
                front_end.database_failed(&error);
                LONGEST_PAUSE_FOR_DATABASE
            }
        };
        // The jitter keeps jobs that failed together from coming back together.
        let pause = (FIRST_PAUSE * (1 << tries.min(10))).min(longest).mul_f64(rand::random_range(0.5..1.0));
        sleep(pause).await;
    }
}
