//! Threads, voice channels and servers that the bot is not in, and what counts as a message there.

use serde_json::json;

use crate::{standin::id_of, table::*};

const VIEW: u64 = 1 << 10;
const SEND: u64 = 1 << 11;
const CONNECT: u64 = 1 << 20;
// Types of channel.
const VOICE: u8 = 2;
const STAGE: u8 = 13;
const FORUM: u8 = 15;
const MEDIA: u8 = 16;

#[tokio::test]
async fn a_private_thread_has_a_game_only_once_the_bot_is_in_it() {
    let mut table = Table::open().await;
    let in_thread = Person { parent: Some(MAIN), ..RED.at(30) };
    table.world().channel_types.insert(30, 12);
    table.world().closed_threads.insert(30);
    table.run(in_thread, "/deal").await.privately("Mention me here");
    assert_eq!(table.database.count("games").await, 0);

    table.world().closed_threads.clear();
    table.play(in_thread, "/deal", 1).await.says("**Red** wins");
}

#[tokio::test]
async fn a_voice_or_stage_chat_has_a_game_only_with_connect() {
    let mut table = Table::open().await;
    table.world().channel_types.extend([(MAIN, VOICE), (SIDE, VOICE), (12, STAGE)]);
    for channel in [SIDE, 12] {
        table.world().permissions.insert(channel, u64::from(u32::MAX) & !CONNECT & !(1 << 3));
        table.run(RED.at(channel), "/deal").await.privately("without these permissions: Connect.");
        table.run(ADMIN.at(channel), "/config daily hour:9").await.privately("there: Connect.");
    }

    let deal = table.run(RED, "/deal").await;
    table.world().write(BLUE, &deal.omits("I lack").solution());
    table.win(RED, &deal).await.says("**Blue** wins");
    table.expect_marks("✅");
}

#[tokio::test]
async fn the_daily_is_not_set_to_a_channel_that_the_bot_cannot_post_in() {
    let mut table = Table::open().await;
    table.world().permissions.extend([(SIDE, VIEW), (12, SEND)]);
    table
        .run(ADMIN, "/config daily channel:11")
        .await
        .privately("<#11> without these permissions there: Send Messages.");
    table.run(ADMIN, "/config daily channel:12").await.privately("there: View Channel.");
    table.run(ADMIN, "/config show").await.says("The daily is not announced");
    table.configure("daily channel:13").await;
}

#[tokio::test]
async fn a_server_with_only_the_commands_is_told_so_and_keeps_its_data_while_it_uses_them() {
    let mut table = Table::open().await;
    table.play(RED, "/deal difficulty:easy", 1).await;
    table.world().servers.remove(&SERVER);
    table.world().dispatch("GUILD_DELETE", &json!({ "id": SERVER.to_string() }));
    table.world().permissions.insert(MAIN, 0);
    for (who, command) in [(RED, "/deal"), (ADMIN, "/config daily channel:10")] {
        table.wait(20 * DAY).await;
        table.run(who, command).await.privately("I am not in it").says("client_id=900&scope=bot");
    }
    table.restart_bot().await;
    table.wait(20 * DAY).await;
    table.run(RED, "/leaderboard").await.says("**Red** — 10 points");

    table.world().permissions.clear();
    table.world().dispatch("GUILD_CREATE", &json!({ "id": SERVER.to_string() }));
    table.play(RED, "/deal", 1).await;

    // The event that says that the bot has joined may still be on its way.
    table.world().servers.insert(9 << 22);
    table.play(Person::new(101, "Red", 9 << 22, 90), "/deal", 1).await;
}

#[tokio::test]
async fn a_message_from_before_the_deal_cannot_be_edited_into_a_win() {
    let mut table = Table::open().await;
    let placeholder = table.say(RED, "hi").await;
    table.wait(SECOND).await;
    let deal = table.run(BLUE, "/deal").await;
    table.wait(SECOND).await;
    table.world().edit(RED, placeholder, &deal.solution());
    table.wait(SECOND).await;
    table.win(BLUE, &deal).await.says("**Blue** wins").omits("Red");
}

#[tokio::test]
async fn only_what_people_type_is_judged() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal hand:1 2 2 5").await;
    // The message types are a new thread's notice, a renamed channel's notice, an AutoMod alert and a reply.
    for (who, kind) in [(RED, 18), (RED, 4), (RED, 24), (BLUE, 19)] {
        let mut message = table.world().write(who, "(1+5)*(2+2)");
        message["type"] = kind.into();
        table.world().messages.get_mut(&MAIN).unwrap().get_mut(&id_of(&message["id"])).unwrap()["type"] =
            kind.into();
        table.world().dispatch("MESSAGE_CREATE", &message);
        table.wait(RESULT).await;
    }
    table.expect_result(&deal).await.says("**Blue** wins").omits("Red");
    table.expect_marks("✅");
}

#[tokio::test]
async fn an_answer_that_is_read_back_keeps_its_nickname() {
    let mut table = Table::open().await;
    table.world().nicknames.insert(BLUE.id, "Sky".into());
    let deal = table.run(RED, "/deal").await;
    table.stop_bot().await;
    table.say(BLUE, &deal.solution()).await;
    table.start_bot().await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Sky** wins");
    table.expect_marks("✅");
    table.run(RED, "/leaderboard").await.says("**Sky**");
}

#[tokio::test]
async fn a_new_name_reaches_the_boards_with_any_command_and_reorders_no_line() {
    let mut table = Table::open().await;
    table.play(BLUE, "/deal difficulty:easy", 1).await;
    table.world().nicknames.insert(BLUE.id, "שרה".into());
    table.run(BLUE, "/help").await;
    table.run(RED, "/leaderboard").await.says("🥇 **\u{2068}שרה\u{2069}** — 10 points");
    table.world().nicknames.clear();
    table.run(BLUE, "/leaderboard").await.says("🥇 **Blue** — 10 points");
    assert_eq!(table.database.count("players").await, 1);
}

#[tokio::test]
async fn nothing_is_set_to_be_posted_in_a_forum_itself() {
    let mut table = Table::open().await;
    let in_a_post = Person { parent: Some(SIDE), ..ADMIN.at(30) };
    let settings = ["daily hour:9", "schedule day:friday time:19:30", "seasons turn:weekly"];
    for kind in [FORUM, MEDIA] {
        table.world().channel_types.insert(SIDE, kind);
        for setting in settings {
            table.run(in_a_post, &format!("/config {setting}")).await.privately("<#11> is a forum");
        }
    }
    table.inject("GET /channels/11", Effect::Refuse(500, 0), usize::MAX);
    table.run(in_a_post, "/config daily hour:9").await.privately("could not check <#11>");
    table.run(ADMIN, "/config show").await.omits("<#11>");
    for setting in settings {
        table.run(in_a_post, &format!("/config {setting} channel:10")).await.privately("Saved.");
    }
}

#[tokio::test]
async fn stage_and_media_channels_can_be_put_on_the_list_of_channels() {
    let mut table = Table::open().await;
    table.world().channel_types.extend([(SIDE, STAGE), (12, MEDIA)]);
    table.configure("channels channel:11").await;
    table.configure("channels channel:12").await;
    table.run(RED, "/deal").await.privately("limited to <#11>, <#12>");
    table.play(RED.at(SIDE), "/deal", 1).await;
    table.play(Person { parent: Some(12), ..RED.at(30) }, "/deal", 1).await;
}
