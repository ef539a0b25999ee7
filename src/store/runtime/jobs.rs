//! The work that is waiting, in one query.

use serde::Deserialize;

use crate::{
    game::{Millis, Place},
    store::{PlaceRow, Result, Store},
};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Work {
    Game,
    Outgoing,
    Sprint,
    /// Of these three, only the server of the place counts.
    Daily,
    Match,
    Season,
}

/// The games that are due by `games_by`, the mail from `mail_by` or earlier, and whatever else is due by `now`.
pub async fn waiting(
    store: &Store,
    games_by: Millis,
    mail_by: Millis,
    now: Millis,
) -> Result<Vec<(Work, Place, Millis)>> {
    #[derive(Deserialize)]
    struct Row {
        work: Work,
        #[serde(flatten)]
        at: PlaceRow,
        due_at: Millis,
    }
    let query = sql!(
        "SELECT 'game' AS work, server_id, venue, channel_id, due_at FROM games WHERE due_at <= $1
         UNION ALL SELECT 'mail', server_id, venue, channel_id, MIN(created_at) FROM outbox WHERE created_at <= $2
             GROUP BY server_id, venue, channel_id
         UNION ALL SELECT 'daily', server_id, '', 0, announce_at FROM servers
             WHERE announce_at <= $3 AND left_at IS NULL
         UNION ALL SELECT 'match', server_id, '', 0, match_at FROM servers WHERE match_at <= $3 AND left_at IS NULL
         UNION ALL SELECT 'season', server_id, '', 0, season_at FROM servers WHERE season_at <= $3 AND left_at IS NULL
         UNION ALL SELECT 'sprint', server_id, venue, channel_id, due_at FROM sprints WHERE due_at <= $3",
        games_by,
        mail_by,
        now
    );
    Ok(store.rows(query).await?.into_iter().map(|row: Row| (row.work, row.at.place(), row.due_at)).collect())
}
