//! Timed jobs. The time at which each is due is stored with the data that it works on, so no restart loses one.

use itertools::Itertools;
use serde::Deserialize;

use super::outbox;
use crate::{
    audience::Mailbox,
    game::{Millis, Place, PlayerId, ServerId},
    store::{PlaceRow, Result, Store},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Job {
    /// Closes a round or a lobby, or deals the next hand.
    AdvanceGame(Place),
    Deliver(Mailbox),
    /// Ends this player's sprint, which they started at this place.
    EndSprint(Place, PlayerId),
    PostDaily(ServerId),
    OpenMatch(ServerId),
    TurnSeason(ServerId),
    /// Finds the other jobs in the database. It runs every second.
    Sweep,
    /// Makes a test write, which saves the uptime.
    CheckDatabase,
    DeleteExpired,
}

impl Job {
    /// Returns the Discord server that the job is for. The server decides which process runs the job.
    pub fn server(self) -> Option<ServerId> {
        match self {
            Self::AdvanceGame(place) | Self::EndSprint(place, _) | Self::Deliver(Mailbox::Place(place)) => {
                place.in_server()
            }
            Self::Deliver(Mailbox::Roles(server))
            | Self::PostDaily(server)
            | Self::OpenMatch(server)
            | Self::TurnSeason(server) => Some(server),
            Self::Sweep | Self::CheckDatabase | Self::DeleteExpired => None,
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
        player_id: PlayerId,
    }
    let query = sql!(
        "SELECT 'game' AS kind, server_id, venue, channel_id, due_at, CAST(0 AS BIGINT) AS player_id FROM games WHERE due_at <= $1
         UNION ALL SELECT 'outbox', server_id, venue, channel_id, MIN(created_at), 0 FROM outbox WHERE created_at <= $2
           GROUP BY server_id, venue, channel_id
         UNION ALL SELECT 'sprint', server_id, venue, channel_id, due_at, player_id FROM sprints WHERE due_at <= $1
         UNION ALL SELECT 'daily', server_id, '', 0, announce_at, 0 FROM servers WHERE announce_at <= $1 AND left_at IS NULL
         UNION ALL SELECT 'match', server_id, '', 0, match_at, 0 FROM servers WHERE match_at <= $1 AND left_at IS NULL
         UNION ALL SELECT 'season', server_id, '', 0, season_at, 0 FROM servers WHERE season_at <= $1 AND left_at IS NULL",
        due_by,
        queued_by
    );
    let job = |Row { kind, at, due_at, player_id }| {
        let job = match kind {
            Kind::Game => Job::AdvanceGame(at.place()),
            Kind::Outbox => Job::Deliver(outbox::mailbox(&at)),
            Kind::Sprint => Job::EndSprint(at.place(), player_id),
            Kind::Daily => Job::PostDaily(at.server_id),
            Kind::Match => Job::OpenMatch(at.server_id),
            Kind::Season => Job::TurnSeason(at.server_id),
        };
        (job, due_at)
    };
    Ok(store.rows(query).await?.into_iter().map(job).sorted_by_key(|&(_, due)| due).collect())
}
