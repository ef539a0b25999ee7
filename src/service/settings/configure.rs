//! Changes a server's settings.

use futures_util::{
    FutureExt,
    future::{err, ok},
};

use crate::{
    game::{Change, ChannelId, Player, Preset, Refusal, Rules, ServerId, Setting, Settings},
    service::{Caller, Result, Service},
    store::boards::rankings,
};

impl Service {
    /// Makes a change, and returns the settings before and after it.
    pub async fn configure(&self, caller: &Caller, change: &Change) -> Result<(Settings, Settings)> {
        let id = caller.place.server();
        // Checking the new rules may need a slow search for hands, so the check runs before the transaction. If
        // another admin changes the settings meanwhile, the loop starts again.
        loop {
            let before = self.server(id).await?.settings;
            let after = before.changed(change, self.now())?;
            let changed = after.changed_rules(&before);
            let is_costly = changed.iter().any(|(_, rules)| rules.cards > 4);
            self.search(id, is_costly, move || changed.into_iter().try_for_each(check)).await??;
            let saved = self.transact(caller.changing_server(), |transaction| {
                let server = &mut transaction.server;
                if server.has_newer_settings() {
                    return err(Refusal::NewerSettings.into()).boxed();
                }
                let is_current = server.settings == before;
                if is_current {
                    server.adopt(after.clone(), transaction.now);
                } else {
                    transaction.keep_interaction_open();
                }
                ok(is_current).boxed()
            });
            if saved.await? {
                if let Some(deed) = what_is_removed(change, &after).filter(|_| after != before) {
                    caller.log_admin(deed);
                }
                return Ok((before, after));
            }
        }
    }

    pub async fn hidden_players(&self, server: ServerId) -> Result<Vec<Player>> {
        Ok(rankings::hidden(&self.store, server).await?)
    }
}

fn check((channel, rules): (Option<ChannelId>, Rules)) -> Result<(), Refusal> {
    rules.check().map_err(|refusal| match channel {
        Some(channel) => Refusal::InChannel(channel, refusal.into()),
        None => refusal,
    })
}

/// Describes a change for the log if it deletes or resets settings. Returns None for any other change.
fn what_is_removed(change: &Change, after: &Settings) -> Option<String> {
    Some(match change {
        Change::Reset(None) => "reset all settings".into(),
        Change::Reset(Some(channel)) => format!("reset the rules of channel {channel}"),
        Change::Preset(Preset::Classic, None) => "reset the classroom's rules".into(),
        Change::Preset(Preset::Classic, Some(channel)) => {
            format!("reset the classroom's rules in channel {channel}")
        }
        Change::Set(setting, _) | Change::Inherit(setting, _) if setting.is_off(after) => {
            format!("switched off the setting {}", setting.name)
        }
        Change::Inherit(Setting { name, .. }, None) => format!("reset the setting {name}"),
        Change::Inherit(Setting { name, .. }, Some(channel)) => {
            format!("reset the rule {name} of channel {channel}")
        }
        _ => return None,
    })
}
