//! Starts each job at its time.
//!
//! The database holds every due time. A sweep reads those of the next few seconds and sets an alarm for each. A commit
//! sets the alarms for what it has changed, so that nothing waits for the next sweep.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use tokio::{
    sync::{mpsc, oneshot},
    time::{MissedTickBehavior, interval, sleep},
};

use super::{front_end::FrontEnd, uptime};
use crate::{
    game::{MINUTE, Millis, SECOND, ServerId},
    service::{Result, Service},
    store::runtime::jobs::{self, Job},
};

const SWEEP_EVERY: Duration = Duration::from_secs(1);
const DELETE_EXPIRED_EVERY: Millis = 10 * MINUTE;
/// Only jobs that are due this soon get an alarm. A later sweep finds the others.
const HORIZON: Millis = 3 * SECOND;
/// A sweep ignores announcements that are younger than this, because the process that queued them is sending them.
const OUTBOX_GRACE: Millis = 5 * SECOND;
/// The most daily posts, weekly matches and season changes that one sweep starts. Many servers reach midnight at once,
/// and the results of rounds must not wait behind all their posts.
const POSTS_PER_SWEEP: usize = 20;
const AT_ONCE: Millis = 0;

/// A job, with the time at which to start it.
pub type Alarm = (Millis, Job);

/// Asks the scheduler to start every job that is due. The scheduler replies with the time of its next alarm, or with
/// the current time if it still has work running.
pub type Probe = oneshot::Sender<Option<Millis>>;

pub struct Scheduler<F> {
    front_end: Arc<F>,
    new_alarms: mpsc::UnboundedReceiver<Alarm>,
    alarms: BTreeSet<Alarm>,
    deleted_expired_at: Millis,
}

impl Service {
    /// Schedules a job to start at `at`. The time must also be stored in the database, because a job that is not due
    /// soon is left for a later sweep, and alarms do not survive a restart.
    pub(in crate::service) fn schedule(&self, job: Job, at: Millis) {
        if at <= self.now() + HORIZON {
            // Sending fails only while the bot shuts down.
            let _ = self.alarms.send((at, job));
        }
    }

    pub(in crate::service) fn schedule_now(&self, job: Job) {
        self.schedule(job, AT_ONCE);
    }

    /// Sets alarms for the jobs that are due soon in the servers that this process `serves`.
    pub(super) async fn sweep(&self, serves: impl Fn(Option<ServerId>) -> bool) -> Result<()> {
        self.store.close_spare_connections();
        let waiting = jobs::waiting(&self.store, self.now() + HORIZON, self.now() - OUTBOX_GRACE).await?;
        let (posts, others): (Vec<_>, Vec<_>) = (waiting.into_iter().filter(|(job, _)| serves(job.server())))
            .partition(|(job, _)| matches!(job, Job::PostDaily(_) | Job::OpenMatch(_) | Job::TurnSeason(_)));
        let posts = posts.into_iter().filter(|_| self.clock.is_confirmed());
        posts.take(POSTS_PER_SWEEP).chain(others).for_each(|(job, at)| self.schedule(job, at));
        Ok(())
    }
}

impl<F: FrontEnd> Scheduler<F> {
    pub fn new(front_end: Arc<F>, new_alarms: mpsc::UnboundedReceiver<Alarm>) -> Self {
        Self { front_end, new_alarms, alarms: BTreeSet::new(), deleted_expired_at: 0 }
    }

    pub async fn run(mut self, mut probes: mpsc::Receiver<Probe>) {
        let [mut sweeps, mut checks] = [SWEEP_EVERY, uptime::SAVE_EVERY].map(|period| {
            let mut ticks = interval(period);
            ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
            ticks
        });
        loop {
            let next_alarm =
                self.alarms.first().map_or(MINUTE, |(at, _)| at - self.front_end.service().now());
            tokio::select! {
                Some(alarm) = self.new_alarms.recv() => self.alarms.extend([alarm]),
                () = sleep(Duration::from_millis(next_alarm.max(0) as u64)) => {}
                _ = sweeps.tick() => {
                    self.front_end.service().note_running();
                    Job::Sweep.launch(&self.front_end);
                }
                _ = checks.tick() => Job::CheckDatabase.launch(&self.front_end),
                probe = probes.recv() => match probe {
                    Some(probe) => _ = probe.send(self.next_work().await),
                    None => return,
                }
            }
            self.start_due_jobs();
        }
    }

    fn start_due_jobs(&mut self) {
        let now = self.front_end.service().now();
        while let Some(&(_, job)) = self.alarms.first().filter(|(due, _)| *due <= now) {
            self.alarms.pop_first();
            job.launch(&self.front_end);
        }
        if self.front_end.service().clock.is_confirmed()
            && (now - self.deleted_expired_at).abs() >= DELETE_EXPIRED_EVERY
        {
            self.deleted_expired_at = now;
            Job::DeleteExpired.launch(&self.front_end);
        }
    }

    async fn next_work(&mut self) -> Option<Millis> {
        let launched = self.front_end.service().jobs.launched();
        if !self.front_end.service().tasks.is_empty() || Job::Sweep.run(&self.front_end, 0).await.is_err() {
            return Some(self.front_end.service().now());
        }
        while let Ok(alarm) = self.new_alarms.try_recv() {
            self.alarms.insert(alarm);
        }
        self.start_due_jobs();
        if self.front_end.service().jobs.launched() > launched {
            Some(self.front_end.service().now())
        } else {
            self.alarms.first().map(|&(due, _)| due)
        }
    }
}
