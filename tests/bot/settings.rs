//! `/config`, permissions and languages.

use crate::{database::Database, table::*};

const VIEW: u64 = 1 << 10;
const SEND: u64 = 1 << 11;

#[tokio::test]
async fn only_admins_change_settings() {
    let mut table = Table::open().await;
    for command in ["/config timer seconds:30", "/config show", "/config reset", "/admin export"] {
        table.run(MODERATOR, command).await.privately("Manage Server");
    }
    let for_admins: Vec<_> = table
        .world()
        .commands
        .iter()
        .filter(|command| command["default_member_permissions"] == "32")
        .cloned()
        .collect();
    assert_eq!(for_admins.iter().map(|command| &command["name"]).collect::<Vec<_>>(), ["config", "admin"]);
}

#[tokio::test]
async fn rules_that_cannot_be_played_are_refused_with_the_reason() {
    let mut table = Table::open().await;
    table.configure(&format!("range min:6 max:6 channel:{SIDE}")).await;
    table.configure("impossible enabled:true").await;
    for (setting, reason) in [
        ("range min:1 max:2", "no solvable hand of 4 cards from 1 to 2 that makes 24"),
        ("range min:9 max:3", "swapped"),
        ("range min:1 max:101", "max must be from 1 to 100"),
        ("cards count:7", "count must be from 3 to 6"),
        ("timer seconds:0", "seconds must be from 5 to 3600"),
        ("powers enabled:true", "do not combine"),
        ("difficulty level:expert", "In <#11>: I found no solvable hand"),
        ("timezone zone:Mars", "I don't know the time zone “Mars”"),
    ] {
        table.run(ADMIN, &format!("/config {setting}")).await.privately(reason);
    }
    table.run(ADMIN, "/config show").await.says("Cards from 1 to 13 · *default*").says("Difficulty: Any");
    table.run(RED.at(SIDE), "/deal difficulty:expert").await.privately("at Expert level");
}

#[tokio::test]
async fn a_channel_overrides_the_server_and_its_threads_follow_it() {
    let mut table = Table::open().await;
    table.configure("timer seconds:30").await;
    table.configure("range min:20 max:100").await;
    table.configure(&format!("range min:1 max:9 channel:{SIDE}")).await;
    let in_thread = Person { parent: Some(SIDE), ..ADMIN.at(30) };
    let shown = table.run(in_thread, "/config show").await;
    shown
        .says("Cards from 1 to 9 · *set for <#11>*")
        .says("30 seconds for a hand · *set for the server*")
        .says("Target 24 · *default*");
    assert!(table.run(in_thread, "/deal").await.puzzle().hand().cards().iter().all(|&card| card <= 9));
    assert!(table.run(RED, "/deal").await.puzzle().hand().cards().iter().all(|&card| card >= 20));

    table.reset(&format!("channel:{SIDE}")).await.says("~~Cards from 1 to 9~~ → Cards from 20 to 100");
    table.run(in_thread, "/config show").await.says("Cards from 20 to 100");
    table.reset("").await.says("back to the defaults");
    table.run(ADMIN, "/config show").await.omits("set for");
}

#[tokio::test]
async fn other_targets_and_sizes_are_played_the_same_way() {
    let mut table = Table::open().await;
    for setting in ["target number:36", "cards count:5", "fractions enabled:false", "difficulty level:easy"] {
        table.configure(setting).await;
    }
    let deal = table.run(RED, "/deal").await;
    assert_eq!(deal.says("Make 36").says("Easy").puzzle().hand().cards().len(), 5);
    table.win(BLUE, &deal).await.says("= 36");
    table.run(RED, "/solve cards:6 6").await.says("makes 36");
}

#[tokio::test]
async fn powers_count_where_they_are_on() {
    let mut table = Table::open().await;
    table.run(RED.at(SIDE), "/deal hand:1 1 2 12").await;
    table.configure("powers enabled:true").await;
    table.run(RED.at(SIDE), "/answer expression:12*2*1^1").await.says("Powers are not allowed");

    let deal = table.run(RED, "/deal hand:1 1 1 1").await;
    table.run(RED, "/answer expression:(1+1+1+1)!").await.says("That's right");
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("(1 + 1 + 1 + 1)! = 24");
    table.run(RED, "/solve cards:1 1 1 1").await.says("With powers and factorials:");
    table.run(RED, "/solve cards:1 1").await.says("one may exist").omits("no solution");
}

#[tokio::test]
async fn a_change_never_alters_a_running_game() {
    let mut table = Table::open().await;
    let first = table.begin(RED, "/match rounds:2").await;
    table.configure("target number:10").await;
    table.configure("language language:zh-CN").await;
    table.win(RED, &first).await.says("wins");
    table.next_hand().await.says("Make 24");
}

#[tokio::test]
async fn games_can_be_kept_to_chosen_channels_and_their_threads() {
    let mut table = Table::open().await;
    table.configure(&format!("channels channel:{SIDE}")).await;
    table.run(RED, "/deal").await.privately("limited to <#11>");
    table.run(Person { parent: Some(SIDE), ..RED.at(30) }, "/deal").await.says("Make 24");
    table
        .run(ADMIN, &format!("/config channels channel:{SIDE} allowed:false"))
        .await
        .says("would leave no channel");
    table.configure("channels").await;
    table.run(RED, "/deal").await.says("Make 24");
}

#[tokio::test]
async fn a_missing_permission_is_named_and_the_bot_does_what_it_can() {
    let mut table = Table::open().await;
    table.world().permissions.extend([(SIDE, VIEW), (30, VIEW | SEND), (MAIN, VIEW | SEND)]);
    table.run(RED.at(SIDE), "/deal").await.privately("permissions: Send Messages.");
    table
        .run(Person { parent: Some(MAIN), ..RED.at(30) }, "/deal")
        .await
        .privately("Send Messages in Threads");

    let deal = table.run(RED, "/deal hand:3 3 8 8").await;
    assert_eq!(deal.says("I lack Attach Files, Add Reactions, Read Message History").file_name(), None);
    table.say(RED, "8+8+3+3").await;
    table.expect_post("**Red**: ❌ That makes 22").await;
    table.say(BLUE, "8/(3-8/3)").await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins");
    table.expect_nothing_more().await;
    assert_eq!(table.answered_with(403), 0);
}

#[tokio::test]
async fn without_message_content_players_are_sent_to_the_button() {
    let mut table = Table::lay(Database::new("table").await).await;
    table.world().lacks_message_content = true;
    table.start_bot().await;
    let deal = table.run(RED, "/deal").await;
    deal.says("Use Keypad, Answer or /answer");
    table.say(RED, &deal.solution()).await;
    table.fill(BLUE, &deal, &deal.solution()).await.says("right");
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Blue** wins").omits("Red");
}

#[tokio::test]
async fn private_replies_follow_the_player_and_public_ones_the_server() {
    let mut table = Table::open().await;
    let chinese = Person { locale: "zh-CN", ..BLUE };
    let deal = table.run(chinese, "/deal hand:3 3 8 8").await;
    table.fill(chinese, deal.says("Make 24"), "8+8+3+3").await.privately("结果是 22，不是 24。");

    table.configure("language language:zh-CN").await;
    let deal = table.run(RED.at(SIDE), "/deal hand:6 6 6 6").await;
    table.fill(RED.at(SIDE), deal.says("用 6 6 6 6 算出 24"), "6*6+6+6").await.privately("That makes 48");
    table.win(RED.at(SIDE), &deal).await.says("**Red** 获胜");
    assert_eq!(table.world().commands[0]["description_localizations"]["zh-CN"], "发一手牌，大家抢答");
}

#[tokio::test]
async fn time_zones_are_suggested_as_they_are_typed() {
    let mut table = Table::open().await;
    for (locale, typed, zone) in [
        ("en-US", "new y", "America/New_York"),
        ("zh-CN", "北", "Asia/Shanghai"),
        ("en-US", "GMT+7", "UTC+07:00"),
    ] {
        let who = Person { locale, ..ADMIN };
        let choices = table
            .interact(|world| world.typing(who, &format!("/config timezone zone:{typed}")))
            .await
            .message;
        assert_eq!(choices["choices"][0]["value"], zone);
        assert!(!choices.to_string().contains("Etc/"));
    }
}

#[tokio::test]
async fn suggestions_that_are_late_or_refused_are_still_suggestions() {
    let mut table = Table::open().await;
    let late = table.interact_late(2500, |world| world.typing(ADMIN, "/config timezone zone:ber")).await;
    assert_eq!(late.kind, Kind::Suggestions);

    // While the database is down, these requests fill the limit on how many one player may have waiting.
    let outage = table.database.take_away().await;
    table.troubled = true;
    let asked = (0..20).map(|_| {
        let mut world = table.world();
        let [command, typing] = [
            world.command(ADMIN, "/config cap points:5", &[]),
            world.typing(ADMIN, "/config timezone zone:b"),
        ];
        world.interact(&command);
        world.interact(&typing)
    });
    let last = asked.collect::<Vec<_>>()[19];
    assert_eq!(
        table.expect("suggestions", |sent| sent.interaction == Some(last)).await.kind,
        Kind::Suggestions
    );
    outage.end().await;
    table.troubled = false;
    table.settle().await;
    assert_eq!(table.take_all().iter().filter(|sent| sent.kind == Kind::Suggestions).count(), 19);
}

#[tokio::test]
async fn a_time_zone_is_read_as_people_mean_it_and_shows_the_time_there() {
    let mut table = Table::open().await;
    for (typed, zone, time) in [
        ("UTC+8", "UTC+08:00", "20:00"),
        ("GMT+7", "UTC+07:00", "19:00"),
        ("-04:30", "UTC-04:30", "07:30"),
        ("EST", "America/New_York", "08:00"),
        ("北京", "Asia/Shanghai", "20:00"),
        ("New York, NY", "America/New_York", "08:00"),
        ("(UTC-05:00) Eastern Time (US & Canada)", "America/New_York", "08:00"),
        ("delhi", "Asia/Kolkata", "17:30"),
        ("São Paulo", "America/Sao_Paulo", "09:00"),
    ] {
        let saved = table.run(ADMIN, &format!("/config timezone zone:{typed}")).await;
        saved.privately(&format!("`{zone}`, where it is now 2026-03-25 {time}"));
    }
    table
        .run(ADMIN, "/config timezone zone:IST")
        .await
        .privately("several time zones")
        .says("`Asia/Kolkata`");
}
