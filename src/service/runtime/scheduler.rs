//! Starts jobs when they are due. The database holds every deadline; this only rings on time.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use tokio::{
    sync::{mpsc, oneshot},
    time::{MissedTickBehavior, interval, sleep},
};

use super::{
    front_end::FrontEnd,
    jobs::{HORIZON, Job},
};
use crate::{
    game::{MINUTE, Millis, Place},
    service::Wake,
};

const SWEEP_EVERY: Duration = Duration::from_secs(1);
const EXPIRE_EVERY: Millis = 10 * MINUTE;

/// Asks the scheduler to start all that is due. The answer is when its next alarm rings, or now if it is busy.
pub type Probe = oneshot::Sender<Option<Millis>>;

pub struct Scheduler<F> {
    front_end: Arc<F>,
    wakes: mpsc::UnboundedReceiver<Wake>,
    alarms: BTreeSet<(Millis, Place)>,
    expire_at: Millis,
}

impl<F: FrontEnd> Scheduler<F> {
    pub fn new(front_end: Arc<F>, wakes: mpsc::UnboundedReceiver<Wake>) -> Self {
        Self { front_end, wakes, alarms: BTreeSet::new(), expire_at: 0 }
    }

    pub async fn run(mut self, mut probes: mpsc::Receiver<Probe>) {
        let mut sweeps = interval(SWEEP_EVERY);
        sweeps.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let next_alarm =
                self.alarms.first().map_or(MINUTE, |(at, _)| at - self.front_end.service().now());
            tokio::select! {
                Some(wake) = self.wakes.recv() => self.note(wake),
                () = sleep(Duration::from_millis(next_alarm.max(0) as u64)) => {}
                _ = sweeps.tick() => Job::Sweep.launch(&self.front_end),
                probe = probes.recv() => match probe {
                    Some(probe) => _ = probe.send(self.next_work().await),
                    None => return,
                }
            }
            self.ring();
        }
    }

    fn note(&mut self, wake: Wake) {
        match wake {
            Wake::Outgoing(place) => Job::Deliver(place).launch(&self.front_end),
            Wake::Game(place, due) if due <= self.front_end.service().now() + HORIZON => {
                _ = self.alarms.insert((due, place))
            }
            Wake::Game(..) => {}
        }
    }

    fn ring(&mut self) {
        let now = self.front_end.service().now();
        while let Some(&(_, place)) = self.alarms.first().filter(|(due, _)| *due <= now) {
            self.alarms.pop_first();
            Job::Tend(place).launch(&self.front_end);
        }
        if now >= self.expire_at {
            self.expire_at = now + EXPIRE_EVERY;
            Job::DeleteExpired.launch(&self.front_end);
        }
    }

    async fn next_work(&mut self) -> Option<Millis> {
        let launched = self.front_end.service().jobs.launched();
        if !self.front_end.service().tasks.is_empty() || Job::Sweep.run(&self.front_end, 0).await.is_err() {
            return Some(self.front_end.service().now());
        }
        while let Ok(wake) = self.wakes.try_recv() {
            self.note(wake);
        }
        self.ring();
        if self.front_end.service().jobs.launched() > launched {
            Some(self.front_end.service().now())
        } else {
            self.alarms.first().map(|&(due, _)| due)
        }
    }
}
