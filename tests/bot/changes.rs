//! What a change of settings keeps, what it undoes, and what it tells the admin.

use crate::table::*;

const PLAYERS: u64 = 60;

#[tokio::test]
async fn a_change_says_what_changed_and_nothing_else() {
    let mut table = Table::open().await;
    let saved = table.run(ADMIN, "/config timer seconds:30").await;
    saved.says("Rules for the server**\n- ~~90 seconds for a hand~~ → 30 seconds for a hand").omits("Target");
    table
        .run(ADMIN, "/config timer seconds:30")
        .await
        .says("30 seconds for a hand · *set for the server*")
        .omits("~~");
    table
        .run(ADMIN, "/config cap points:100")
        .await
        .says("~~No daily cap on points~~ → Daily cap: 100 points")
        .omits("Language");

    table.configure(&format!("timer seconds:60 channel:{SIDE}")).await;
    table.run(ADMIN, "/config timer seconds:45").await.says("keep their own rules instead: <#11>");
    table.run(ADMIN, "/config target number:36").await.omits("keep their own");
}

#[tokio::test]
async fn a_channel_that_is_given_the_servers_value_is_offered_to_follow_it() {
    let mut table = Table::open().await;
    let own = table.run(ADMIN, &format!("/config timer seconds:30 channel:{MAIN}")).await;
    assert_eq!(own.labels(), ["All settings"]);
    let pinned = table.run(ADMIN, &format!("/config timer seconds:90 channel:{MAIN}")).await;
    table.press(ADMIN, &pinned, "Follow the server").await.says("90 seconds for a hand · *default*");
    table.configure("timer seconds:20").await;
    table.run(ADMIN, "/config show").await.says("20 seconds for a hand · *set for the server*");
}

#[tokio::test]
async fn what_a_schedule_leaves_out_stays() {
    let mut table = Table::open().await;
    table.run(ADMIN, "/config schedule time:19:00").await.privately("Give both");
    let options = format!("channel:{SIDE} role:{PLAYERS} mode:quiz teams:3 difficulty:hard");
    table.configure(&format!("schedule day:friday time:19:30 {options}")).await;
    let kept = "→ Quiz of 5 hands · 3 teams · Hard, in <#11> each Monday at 20:00, and pings <@&60>";
    table.run(ADMIN, "/config schedule day:monday time:晚上8点").await.says(kept);
    table.run(ADMIN, "/config schedule time:830").await.says("each Monday at 08:30");
    table.run(ADMIN, "/config schedule mode:knockout teams:2").await.privately("A knockout has no teams");
    table
        .run(ADMIN, "/config schedule mode:knockout")
        .await
        .says("→ Knockout of up to 15 hands · Hard, in <#11>");
    table.configure("schedule rounds:8").await;
    table.run(ADMIN, "/config schedule mode:race").await.says("→ Race of 8 hands");
    table.run(ADMIN, "/config schedule").await.says("→ No weekly match");

    table.configure(&format!("seasons turn:weekly channel:{SIDE}")).await;
    table.run(ADMIN, "/config seasons turn:monthly").await.says("→ Seasons turn by themselves in <#11>");
}

#[tokio::test]
async fn classic_brings_back_the_rules_that_the_classroom_replaced() {
    for scope in [String::new(), format!(" channel:{MAIN}")] {
        let mut table = Table::open().await;
        for rule in ["timer seconds:45", "range min:2 max:20", "faces enabled:false", "target number:36"] {
            table.configure(&format!("{rule}{scope}")).await;
        }
        let before = table.run(ADMIN, "/config show").await;
        let classroom = table.run(ADMIN, &format!("/config preset name:classroom{scope}")).await;
        classroom.says("~~45 seconds for a hand~~ → 180 seconds").omits("A, J, Q and K");
        table.configure(&format!("timer seconds:120{scope}")).await;
        for preset in ["classroom", "classic", "classic"] {
            table.configure(&format!("preset name:{preset}{scope}")).await;
        }
        assert_eq!(table.run(ADMIN, "/config show").await.text(), before.text());
    }
}

#[tokio::test]
async fn a_classic_channel_of_a_classroom_gets_what_the_server_had() {
    let mut table = Table::open().await;
    table.configure("timer seconds:45").await;
    table.configure("preset name:classroom").await;
    table.configure(&format!("preset name:classic channel:{SIDE}")).await;
    let shown = table.run(ADMIN, &format!("/config show channel:{SIDE}")).await;
    shown.says("45 seconds for a hand").says("Cards from 1 to 13").says("only their own record: off");
    table.run(ADMIN, "/config show").await.says("180 seconds for a hand");
}

#[tokio::test]
async fn a_reset_lists_what_will_go_and_asks() {
    let mut table = Table::open().await;
    table.run(ADMIN, "/config reset").await.privately("nothing to reset");
    for setting in ["timer seconds:30", "cap points:100", &format!("target number:36 channel:{SIDE}")] {
        table.configure(setting).await;
    }
    let question = table.run(ADMIN, "/config reset").await;
    question.says("These will go:\n- 30 seconds for a hand\n- Daily cap: 100 points for each player\n- Channels with rules of their own: <#11>\n");
    table.press(MODERATOR, &question, "Reset").await.privately("Manage Server");
    table.press(ADMIN, &question, "Cancel").await.says("Nothing was changed");
    table.run(ADMIN, "/config show").await.says("30 seconds");
    table.run(ADMIN, &format!("/config reset channel:{SIDE}")).await.says("- Target 36").omits("30 seconds");
}

#[tokio::test]
async fn one_channel_can_be_left_out_while_all_others_stay_open() {
    let mut table = Table::open().await;
    table.configure(&format!("channels channel:{SIDE} allowed:false")).await;
    table.run(ADMIN, "/config channels allowed:false").await.privately("Say which channel");
    for who in [RED.at(SIDE), Person { parent: Some(SIDE), ..RED.at(30) }] {
        table.run(who, "/deal").await.privately("switched off in <#11>");
    }
    table.run(RED, "/deal").await.says("Make 24");
    table
        .run(ADMIN, &format!("/config channels channel:{SIDE}"))
        .await
        .says("→ Games can be played in every channel");
    table.run(RED.at(SIDE), "/deal").await.says("Make 24");
}

#[tokio::test]
async fn a_weekly_match_does_not_open_where_games_are_no_longer_allowed() {
    let mut table = Table::open().await;
    table.configure("schedule day:thursday time:12").await;
    table
        .run(ADMIN, &format!("/config channels channel:{SIDE}"))
        .await
        .says("will not open, because games are not allowed in <#10>");
    table.run(ADMIN, "/config show").await.says("will not open").omits("; next");
    table.wait(DAY).await;
    table.expect_nothing_more().await;

    table.wait(DAY).await;
    table.configure("channels").await;
    table.wait(6 * DAY).await;
    table.expect_post("Race of 5 hands").await;
}

#[tokio::test]
async fn hints_can_be_switched_off_for_rounds_and_the_daily() {
    let mut table = Table::open().await;
    let page = table.setting("Hints").await;
    table.press(ADMIN, &page, "Off").await.says("~~Hints: on~~ → Hints: off");
    table.run(RED, "/daily").await.omits("hint");
    for hand in [table.run(RED, "/deal").await, table.start_daily(RED).await] {
        assert!(!hand.omits("hint").labels().contains(&"Hint"));
        assert!(!table.press(RED, &hand, "Keypad").await.labels().contains(&"Hint"));
    }
    table.say(RED, "hint").await;
    table.expect_post("no hints").await;
}
