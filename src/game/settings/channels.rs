//! Changes the channels in which games are allowed.

use crate::game::{Input, Refusal, Settings};

impl Settings {
    /// Takes a whole list from the panel, or one channel from `/config channels`.
    pub(super) fn set_channels(&mut self, input: &Input) -> Result<(), Refusal> {
        let Self { channels: open, closed_channels: closed, .. } = self;
        for (name, list) in [("only", &mut *open), ("except", &mut *closed)] {
            if let Some(chosen) = input.channels(name) {
                *list = chosen.iter().copied().collect();
            }
        }
        if input.channels("except").is_some_and(|chosen| !chosen.is_empty()) {
            open.clear();
        }
        match (input.channel(), input.flag("allowed")) {
            (None, None) => {}
            (None, Some(true)) => (*open, *closed) = Default::default(),
            (None, Some(false)) => return Err(Refusal::NoChannelToClose),
            (Some(channel), Some(false)) if open.is_empty() => _ = closed.insert(channel),
            // Removing the last channel would leave the list empty, which allows games in every channel.
            (Some(channel), Some(false)) if open.iter().all(|&other| other == channel) => {
                return Err(Refusal::NoOtherChannel);
            }
            (Some(channel), Some(false)) => _ = open.remove(&channel),
            (Some(channel), _) if !closed.is_empty() => _ = closed.remove(&channel),
            (Some(channel), _) => _ = open.insert(channel),
        }
        if !open.is_empty() {
            closed.clear();
        }
        Ok(())
    }
}
