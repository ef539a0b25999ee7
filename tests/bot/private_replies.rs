//! Private replies stay private, however long they take.

use std::time::Duration;

use crate::table::*;

/// A delay in milliseconds that is long enough to make the bot defer its reply.
const SLOW: i64 = 2500;

#[tokio::test]
async fn a_slow_private_reply_to_a_public_command_is_still_private() {
    let mut table = Table::open().await;
    table.play(RED, "/deal", 1).await;
    table.configure("private-records enabled:true").await;
    let deal = table.run(RED, "/deal").await;
    for (who, command, secret) in [
        (MODERATOR, "/leaderboard".to_owned(), "**Red**"),
        (BLUE, format!("/solve cards:{} share:true", deal.hand()), "would give away"),
        (BLUE, "/deal".to_owned(), "already running"),
        (BLUE, "/match".to_owned(), "already running"),
        (BLUE, "/duel".to_owned(), "already running"),
    ] {
        let public = table.interact_late(SLOW, |world| world.command(who, &command, &[])).await;
        public.says("The reply to this is private.").omits(secret);
        table.expect("the reply", |sent| sent.kind == Kind::Private).await.says(secret);
        table.expect("the notice to go", |sent| sent.kind == Kind::Deleted && sent.id() == public.id()).await;
    }
}

#[tokio::test]
async fn nothing_private_is_sent_while_the_public_deferral_cannot_be_filled() {
    let mut table = Table::open().await;
    table.configure("private-records enabled:true").await;
    table.inject("PATCH /webhooks", Effect::Refuse(500, 0), usize::MAX);
    let command = table.world().command(MODERATOR, "/leaderboard", &[]);
    table.wait(SLOW).await;
    table.world().interact(&command);
    table.expect_nothing_more().await;
    assert!(table.answered_with(500) > 0);
}

#[tokio::test]
async fn every_download_arrives_over_a_slow_uplink() {
    let mut table = Table::open().await;
    let podium = table.play(RED, "/match rounds:1", 1).await;
    let privacy = table.run(RED, "/privacy").await;
    table.world().upload_time = Duration::from_millis(3100);
    let requests = {
        let mut world = table.world();
        [
            (world.command(RED, "/worksheet", &[]), "worksheet.pdf"),
            (world.command(ADMIN, "/admin export", &[]), "scores.csv"),
            (world.press(RED, &podium.message, "Report"), "report-2026-03-25.csv"),
            (world.press(RED, &privacy.message, "Export my data"), "my-data.json"),
        ]
    };
    for (id, file) in requests.map(|(event, file)| (table.world().interact(&event), file)) {
        let reply = table.expect(file, |sent| sent.interaction == Some(id)).await;
        assert_eq!((reply.kind, reply.file_name()), (Kind::Private, Some(file)));
    }
    for file in ["answer-key.pdf", "report-2026-03-25.xlsx"] {
        assert_eq!(table.expect(file, |sent| sent.file_name() == Some(file)).await.kind, Kind::Private);
    }
}

#[tokio::test]
async fn an_upload_that_fails_is_owned_up_to() {
    let mut table = Table::open().await;
    table.inject("PATCH /webhooks", Effect::Refuse(413, 40005), 1);
    table.run(RED, "/worksheet").await.privately("could not upload the file");
    table.inject("POST /webhooks", Effect::Refuse(413, 40005), 1);
    assert_eq!(table.run(RED, "/worksheet").await.file_name(), Some("worksheet.pdf"));
    table.expect("an apology", |sent| sent.text().contains("could not upload the file")).await;
}
