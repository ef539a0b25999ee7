//! Timed jobs. The time at which each is due is stored with the data that it works on, so no restart loses one.

use itertools::Itertools;
use serde::Deserialize;

use super::outbox;
use crate::{
    audience::Mailbox,
    game::{Millis, Place, ServerId},
    store::{PlaceRow, Result, Store},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Job {
    /// Closes a round or a lobby, or deals the next hand.
    AdvanceGame(Place),
    Deliver(Mailbox),
    /// Ends the overdue sprints of this place's server.
    EndSprints(Place),
    PostDaily(ServerId),
    OpenMatch(ServerId),
    TurnSeason(ServerId),
    /// Finds the other jobs in the database. It runs every second.
    Sweep,
    DeleteExpired,
}

impl Job {
    /// Returns the Discord server that the job is for. The server decides which process runs the job.
    pub fn server(self) -> Option<ServerId> {
        match self {
            Self::AdvanceGame(place) | Self::EndSprints(place) | Self::Deliver(Mailbox::Place(place)) => {
                place.in_server()
            }
            Self::Deliver(Mailbox::Roles(server))
            | Self::PostDaily(server)
            | Self::OpenMatch(server)
            | Self::TurnSeason(server) => Some(server),
            Self::Sweep | Self::DeleteExpired => None,
        }
    }
}

/// Returns the jobs that are due by `due_by`, and a delivery job for each outbox queue that has an announcement from
/// `queued_by` or earlier. Each job comes with its due time, and the earliest is first.
pub async fn waiting(store: &Store, due_by: Millis, queued_by: Millis) -> Result<Vec<(Job, Millis)>> {
    #[derive(Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Kind {
        Game,
        Outbox,
        Sprint,
        Daily,
        Match,
        Season,
    }
    #[derive(Deserialize)]
    struct Row {
        kind: Kind,
        #[serde(flatten)]
        at: PlaceRow,
        due_at: Millis,
    }
    let query = sql!(
        "SELECT 'game' AS kind, server_id, venue, channel_id, due_at FROM games WHERE due_at <= $1
         UNION ALL SELECT 'outbox', server_id, venue, channel_id, MIN(created_at) FROM outbox WHERE created_at <= $2
           GROUP BY server_id, venue, channel_id
         UNION ALL SELECT 'sprint', server_id, venue, channel_id, due_at FROM sprints WHERE due_at <= $1
         UNION ALL SELECT 'daily', server_id, '', 0, announce_at FROM servers WHERE announce_at <= $1 AND left_at IS NULL
         UNION ALL SELECT 'match', server_id, '', 0, match_at FROM servers WHERE match_at <= $1 AND left_at IS NULL
         UNION ALL SELECT 'season', server_id, '', 0, season_at FROM servers WHERE season_at <= $1 AND left_at IS NULL",
        due_by,
        queued_by
    );
    let job = |Row { kind, at, due_at }| {
        let job = match kind {
            Kind::Game => Job::AdvanceGame(at.place()),
            Kind::Outbox => Job::Deliver(outbox::mailbox(&at)),
            Kind::Sprint => Job::EndSprints(at.place()),
            Kind::Daily => Job::PostDaily(at.server_id),
            Kind::Match => Job::OpenMatch(at.server_id),
            Kind::Season => Job::TurnSeason(at.server_id),
        };
        (job, due_at)
    };
    Ok(store.rows(query).await?.into_iter().map(job).sorted_by_key(|&(_, due)| due).collect())
}
