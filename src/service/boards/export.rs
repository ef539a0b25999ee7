//! A server's scores, for an admin to download.

use crate::{
    game::{Day, ServerId},
    service::{Result, Service},
    store::boards::players::{self, Summary},
};

impl Service {
    /// Returns a summary of every player in the server, and the earliest day on which a streak can have been last
    /// extended and still be alive.
    pub async fn scores(&self, id: ServerId) -> Result<(Vec<Summary>, Day)> {
        let read = async {
            let server = self.server(id).await?;
            Ok((
                players::summaries(&self.store, &server).await?,
                server.settings.streak_cutoff(server.day(self.now())),
            ))
        };
        self.traffic.aside(id, read).await
    }
}
