//! Posts the announcement of each day's daily.

use futures_util::FutureExt;

use crate::{
    audience::{Announcement, Destination, Style},
    game::{Board, DAY, Day, Place, ServerId},
    service::{Result, Service, guard::Disclosure, runtime::transaction::Transaction},
    store::{
        boards::{rankings, results::Scope},
        solo::dailies,
    },
};

impl Service {
    /// Queues today's post, if it is due and has not gone out.
    pub async fn announce_daily(&self, id: ServerId) -> Result<()> {
        self.transact(id, |transaction| {
            async move {
                let (settings, now) = (transaction.server.settings.clone(), transaction.now);
                if transaction.server.announce_at.is_none_or(|due| due > now) {
                    return Ok(());
                }
                let (calendar, day) = (settings.calendar(), transaction.server.day(now));
                transaction.server.announce_at = settings.next_daily_post(now);
                // Post only if today's posting hour has come. If an outage ends before that hour, the post that is due
                // is yesterday's, which is no longer useful.
                if let Some(channel) =
                    settings.daily_channel.filter(|_| calendar.moment(day, settings.daily_hour, 0) <= now)
                    && transaction
                        .take_ticket(format!("announcement:{id}:{}", day.0), now + 2 * DAY)
                        .await?
                        .is_ok()
                {
                    let (post, style) = (
                        transaction.daily_post(day).await?,
                        Style { language: settings.language, embeds: false },
                    );
                    transaction.send(Place::Channel(id, channel), style, Destination::Channel(channel), post);
                }
                Ok(())
            }
            .boxed()
        })
        .await
    }
}

impl Transaction<'_> {
    async fn daily_post(&self, day: Day) -> Result<Announcement> {
        let (store, id, yesterday) = (self.store, self.server.id, day.plus(-1));
        let (board, guard) = (
            (Board::Daily, Scope::All, yesterday),
            Disclosure::default().guard(store, &self.server, self.now).await?,
        );
        let solution = dailies::load(store, id, yesterday).await?.and_then(|daily| {
            let dealt = Some(daily.dealt).filter(|dealt| !guard.conceals(dealt.puzzle.hand()))?;
            Some((dealt.puzzle, dealt.examples.into_iter().next()?))
        });
        Ok(Announcement::Daily {
            day,
            yesterday: match self.server.settings.daily_rules().private_records {
                true => Vec::new(),
                false => rankings::page(store, id, board, 0, None).await?.lines,
            },
            finishers: rankings::size(store, id, board).await?,
            solution,
            streak: dailies::streak(store, id, self.service.streak_cutoff(&self.server, day).await?..=day)
                .await?,
            role: self.server.settings.daily_role,
        })
    }
}
