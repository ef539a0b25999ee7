//! Faults that a test injects into requests.

use super::World;

/// A fault that hits a given number of the next requests whose `METHOD path` contains the text `on`.
pub struct Fault {
    pub on: String,
    pub effect: Effect,
    pub times: usize,
}

#[derive(Clone, Copy)]
pub enum Effect {
    Refuse(u16, i64),
    /// Carries the request out, and then answers 502.
    LoseAnswer,
    Hang,
    /// Waits so many milliseconds before it carries the request out.
    Delay(u64),
    RateLimit {
        seconds: f64,
        global: bool,
    },
}

impl World {
    pub(super) fn next_fault(&mut self, request: &str) -> Option<Effect> {
        let fault = self.faults.iter_mut().find(|fault| fault.times > 0 && request.contains(&fault.on))?;
        fault.times -= 1;
        Some(fault.effect)
    }
}
