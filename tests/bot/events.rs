//! Events that Serenity cannot parse as they come.

use serde_json::{Value, json};

use crate::{
    database::Database,
    standin::{BOT, id_of},
    start_up::{fetch, metric},
    table::*,
};

#[tokio::test]
async fn an_event_needs_only_the_fields_that_are_used() {
    let mut table = Table::open().await;
    let mut command = table.world().command(RED, "/deal", &[]);
    for unused in ["entitlements", "version", "application_id", "attachment_size_limit", "locale", "channel"]
    {
        command.as_object_mut().unwrap().remove(unused);
    }
    command["member"] = json!({ "user": { "id": "101", "username": "red" }, "flags": "new kind of value" });
    let deal = table.interact(|_| command).await;

    let whole = table.world().write(BLUE, &deal.solution());
    let [id, channel, content] = ["id", "channel_id", "content"].map(|field| &whole[field]);
    let bare = json!({ "id": id, "channel_id": channel, "guild_id": SERVER.to_string(), "content": content, "author": { "id": "102", "username": "blue" }, "embeds": [7] });
    table.world().dispatch("MESSAGE_CREATE", &bare);
    table.expect_mark(id_of(id), "✅").await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**blue** wins");
}

#[tokio::test]
async fn an_event_that_cannot_be_read_is_counted_and_logged_without_its_text() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    let address = table.serve_metrics();
    let bot = table.spawn(&mut table.binary()).await;
    table.world().dispatch("MESSAGE_CREATE", &json!({ "id": "1", "content": "my diary" }));
    table.world().dispatch("MESSAGE_CREATE", &json!({ "id": "1", "channel_id": "10", "type": "my diary" }));
    table
        .world()
        .dispatch("INTERACTION_CREATE", &json!({ "id": "1", "type": 2, "token": "secret-1", "data": {} }));
    table.world().dispatch("SOME_NEW_EVENT", &json!([]));
    table.run(RED, "/help").await;

    let counted =
        async |event| metric(&address, &format!("make24_unreadable_events_total{{event=\"{event}\"}}")).await;
    assert_eq!((counted("MESSAGE_CREATE").await, counted("INTERACTION_CREATE").await), (2.0, 1.0));
    let log = bot.log();
    assert!(
        log.contains("missing field `channel_id`") && log.matches("could not read").count() == 3,
        "{log}"
    );
    assert!(!log.contains("diary") && !log.contains("secret-"));
}

#[tokio::test]
async fn presses_forms_edits_and_subcommands_need_only_those_fields_too() {
    let mut table = Table::open().await;
    let without_unused = |mut event: Value| {
        event
            .as_object_mut()
            .unwrap()
            .retain(|field, _| !["entitlements", "channel_id"].contains(&field.as_str()));
        event
    };
    let mut show = table.world().command(ADMIN, "/config show", &[]);
    show["data"]["options"][0].as_object_mut().unwrap().remove("options");
    table.interact(|_| show).await.privately("Server settings");

    let daily = table.start_daily(RED).await;
    let form = table.interact(|world| without_unused(world.press(RED, &daily.message, "Answer"))).await;
    let solved = table
        .interact(|world| without_unused(world.submit(RED, &daily.message, &form.message, &daily.solution())))
        .await;
    assert_eq!(solved.says("You solved it").file_name(), daily.file_name());

    let deal = table.run(RED, "/deal").await;
    let mut edit = table.world().write(BLUE, &deal.solution());
    (edit["edited_timestamp"], edit["embeds"]) = (edit["timestamp"].clone(), json!([7]));
    table.world().dispatch("MESSAGE_UPDATE", &edit);
    table.expect_mark(id_of(&edit["id"]), "✅").await;
}

#[tokio::test]
async fn a_server_whose_roles_have_no_colours_is_welcomed_where_the_bot_may_post() {
    let mut table = Table::open().await;
    let (server, may_post) = ((9_u64 << 22).to_string(), (1 << 10 | 1 << 11).to_string());
    let closed = json!([{ "id": server, "type": 0, "allow": "0", "deny": may_post }]);
    let joined = json!({
        "id": server,
        "roles": [{ "id": server, "permissions": may_post }],
        "members": [{ "user": { "id": BOT.to_string() } }],
        "channels": [{ "id": "90", "type": 0, "permission_overwrites": closed }, { "id": "91", "type": 0, "position": 1 }],
    });
    table.world().dispatch("GUILD_CREATE", &joined);
    assert_eq!(table.expect_post("Start with `/deal`").await.channel, 91);
}

/// If Serenity could not parse the stand-in's usual events, every other test would run through `lenient.rs`, which is
/// meant only for exceptions.
#[tokio::test]
async fn serenity_parses_the_usual_events_unaided() {
    let mut table = Table::lay(Database::sqlite()).await;
    let address = table.serve_metrics();
    table.start_bot().await;
    table.configure("range min:1 max:9").await;
    let deal = table.run(RED, "/deal").await;
    let keypad = table.press(BLUE, &deal, "Keypad").await;
    table.tap_out(BLUE, &keypad, &deal.solution()).await;
    table.fill(GREEN, &deal, &deal.blunder()).await;
    table.win(RED, &deal).await;
    table.run(RED, "/duel opponent:Blue").await;
    assert!(!fetch(&address, "/metrics").await.1.contains("incomplete_events_total"));

    table.world().dispatch("GUILD_CREATE", &json!({ "id": SERVER.to_string() }));
    table.settle().await;
    assert_eq!(metric(&address, "make24_incomplete_events_total{event=\"GUILD_CREATE\"}").await, 1.0);
}

#[tokio::test]
async fn a_form_that_an_older_version_opened_in_a_group_chat_still_counts() {
    let mut table = Table::open().await;
    let deal = table.run(RED.in_group(), "/deal").await;
    let mut form = table.press(RED.in_group(), &deal, "Answer").await.message;
    form["custom_id"] = r#"{"answer":1}"#.into();
    table.restart_bot().await;
    table
        .interact(|world| world.submit(RED.in_group(), &deal.message, &form, &deal.solution()))
        .await
        .says("That's right");
}

#[tokio::test]
async fn a_player_who_is_named_in_a_command_needs_only_those_fields_too() {
    let mut table = Table::open().await;
    let mut command = table.world().command(RED, "/stats player:Blue", &[BLUE]);
    command["data"]["resolved"]["users"]["102"]["avatar_decoration_data"] = json!({});
    command["data"]["resolved"]["members"] =
        json!({ "102": { "nick": "Azure", "flags": "new kind of value" } });
    table.interact(|_| command).await.privately("Azure");
}
