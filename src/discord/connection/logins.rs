//! Discord's limits on logging in: one login every five seconds, and a budget for the day.
//!
//! Discord resets the token of a bot that uses up the budget. Whenever Discord does not report how many logins are
//! left, the bot keeps its own count.

use std::{sync::Mutex, time::Duration};

use anyhow::ensure;
use serenity::all::SessionStartLimit;
use tokio::time::{Instant, sleep_until, timeout};

use crate::{
    discord::outbound::{Failure, Rest},
    service::lock,
};

/// Discord requires 5 seconds between logins. The extra second allows for an earlier connection that was slow to open.
const BETWEEN_LOGINS: Duration = Duration::from_secs(6);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// If Discord has never reported the budget, the bot allows itself one login for each shard and this many more.
const SPARE_WHEN_UNKNOWN: u64 = 100;
/// How long the bot waits to be told the budget. The wait is short because no events arrive until the bot has logged
/// in.
const TIME_TO_ASK: Duration = Duration::from_secs(3);

pub struct Logins {
    budget: Mutex<Budget>,
    next_turn: Mutex<Instant>,
}

struct Budget {
    remaining: u64,
    total: u64,
    resets_at: Instant,
}

impl From<&SessionStartLimit> for Budget {
    fn from(&SessionStartLimit { remaining, total, reset_after, .. }: &SessionStartLimit) -> Self {
        Self { remaining, total, resets_at: Instant::now() + Duration::from_millis(reset_after).min(DAY) }
    }
}

impl Logins {
    pub fn new(reported: Option<&SessionStartLimit>, shards: u32) -> Self {
        let assumed = u64::from(shards) + SPARE_WHEN_UNKNOWN;
        let budget = reported.map_or(
            Budget { remaining: assumed, total: assumed, resets_at: Instant::now() + DAY },
            Budget::from,
        );
        Self { budget: budget.into(), next_turn: Instant::now().into() }
    }

    pub async fn wait_for_turn(&self) {
        let turn = {
            let mut next_turn = lock(&self.next_turn);
            let turn = Instant::now().max(*next_turn);
            *next_turn = turn + BETWEEN_LOGINS;
            turn
        };
        sleep_until(turn).await;
    }

    /// Replaces the bot's own count with Discord's, if Discord answers.
    pub async fn ask_discord(&self, rest: &Rest) -> Result<(), Failure> {
        let gateway = timeout(TIME_TO_ASK, rest.bot_gateway()).await.or(Err(Failure::Dropped))??;
        *lock(&self.budget) = Budget::from(&gateway.session_start_limit);
        Ok(())
    }

    /// Fails unless at least one login would still be left after `needed` more logins.
    pub fn check(&self, needed: u64) -> anyhow::Result<()> {
        let (mut budget, now) = (lock(&self.budget), Instant::now());
        if budget.resets_at < now {
            (budget.remaining, budget.resets_at) = (budget.total, now + DAY);
        }
        ensure!(
            budget.remaining > needed,
            "the bot has used up today's logins to Discord; start it again in {} minutes",
            (budget.resets_at - now).as_secs() / 60 + 1
        );
        Ok(())
    }

    /// Takes one login from the budget for each process, because whatever disconnected this process has probably
    /// disconnected the others too.
    pub fn spend(&self, processes: u64) {
        let mut budget = lock(&self.budget);
        budget.remaining = budget.remaining.saturating_sub(processes);
    }
}
