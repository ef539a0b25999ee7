//! A server's scores, for an admin to download.

use crate::{
    game::ServerId,
    service::{Result, Service},
    store::boards::players::{self, Summary},
};

impl Service {
    /// Hands `take` a summary of every player in the server, together with the length of their streak.
    pub async fn scores(&self, id: ServerId, mut take: impl FnMut(Summary, i64) + Send) -> Result<()> {
        let read = async {
            let server = self.server(id).await?;
            let cutoff = self.streak_cutoff(&server, server.day(self.now())).await?;
            let with_streak = |summary: Summary| {
                let streak = summary.record.streak().current_length(cutoff);
                take(summary, streak)
            };
            Ok(players::summaries(&self.store, &server, with_streak).await?)
        };
        self.traffic.aside(id, read).await
    }
}
