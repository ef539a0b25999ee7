//! The settings panel that `/config show` opens.

use serde_json::Value;

use crate::{
    seasons::{CROWN, offer_crown},
    table::*,
    transcript,
};

const PLAYERS: u64 = 60;

/// Returns the labels of all the choices in a message's menus.
fn choices(sent: &Sent) -> Vec<String> {
    let list = |list: &Value| list.as_array().cloned().unwrap_or_default();
    let options =
        list(&sent.message["components"]).into_iter().flat_map(|row| list(&row["components"][0]["options"]));
    options.map(|option| option["label"].as_str().unwrap().to_owned()).collect()
}

#[tokio::test]
async fn a_rule_is_changed_for_one_channel_and_goes_back_to_what_it_inherits() {
    let mut table = Table::open().await;
    table.configure("timer seconds:30").await;
    let here = table.run(ADMIN, "/config show").await;
    let there = table.pick(ADMIN, here.privately("Rules in <#10>"), "Show another", &[SIDE]).await;
    let page = table.choose(ADMIN, there.says("Rules in <#11>"), "Time for a hand").await;
    assert_eq!(page.says("applies to <#11> alone").labels(), ["Seconds…", "Whole server", "All settings"]);

    let page = table.type_in(&page, &["１２０ s"]).await;
    assert_eq!(page.says("~~30 seconds for a hand~~ → 120 seconds for a hand").kind, Kind::Edit);
    table.run(ADMIN, "/config show").await.says("30 seconds for a hand");
    let page = table.press(ADMIN, &page, "Follow the server").await;
    page.says("30 seconds for a hand · *set for the server*");
    let page = table.press(ADMIN, &page, "Whole server").await;
    table.press(ADMIN, &page, "Use the default").await.says("90 seconds for a hand · *default*");
    table.run(ADMIN, "/config show").await.omits("set for").omits("rules of their own");
    transcript::save("panel", &table.transcript);
}

#[tokio::test]
async fn what_cannot_be_set_is_refused_on_the_page_and_changes_nothing() {
    let mut table = Table::open().await;
    let page = table.setting("Card range").await;
    for (typed, reason) in [
        (["one", "9"], "“one” is not a whole number"),
        (["1", "101"], "Highest card must be from 1 to 100"),
        (["9", "3"], "swapped"),
        (["1", "2"], "no solvable hand"),
        (["1", " "], "cannot be left empty"),
    ] {
        table.type_in(&page, &typed).await.says(reason).says("Cards from 1 to 13 · *default*");
    }
    let page = table.setting("Champion's role").await;
    table.pick(ADMIN, &page, "Role", &[CROWN]).await.says("no longer exists").says("No champion's role");
}

#[tokio::test]
async fn the_pressers_rights_are_checked_at_every_press() {
    let mut table = Table::open().await;
    let demoted = Person { permissions: 0, ..ADMIN };
    let home = table.run(ADMIN, "/config show").await;
    let page = table.choose(ADMIN, &home, "Target").await;
    let form = table.press(ADMIN, &page, "Target…").await;
    for refused in [
        table.choose(demoted, &home, "Hints").await,
        table.pick(demoted, &home, "Show another", &[SIDE]).await,
        table.press(demoted, &home, "Classroom").await,
        table.press(demoted, &page, "Target…").await,
        table.interact(|world| world.submit(demoted, &page.message, &form.message, "36")).await,
    ] {
        refused.privately("Manage Server");
    }
    assert_eq!(table.run(ADMIN, "/config show").await.text(), home.text());
}

#[tokio::test]
async fn a_weekly_match_is_set_up_and_each_part_cleared() {
    let mut table = Table::open().await;
    let page = table.setting("Weekly match").await;
    let page = table.choose(ADMIN, &page, "Friday").await;
    page.says("→ Race of 5 hands, in <#10> each Friday at 19:00");
    let form = table.press(ADMIN, &page, "Time, Hands…").await.message;
    let fields = [0, 1].map(|row| &form["components"][row]["components"][0]);
    assert_eq!(
        fields.map(|field| (field["value"].as_str(), field["required"] == true)),
        [(Some("19:00"), true), (None, false)]
    );
    let page = table.type_in(&page, &["7:30\u{202f}PM", "12"]).await;
    let page = table.pick(ADMIN, &page, "Channel", &[SIDE]).await;
    let first = table.pick(ADMIN, &page, "Role", &[PLAYERS]).await;
    let mut second = table.press(ADMIN, &first, "More options").await;
    for choice in ["Difficulty: Hard", "Mode: Quiz: everyone answers privately", "Teams: 3"] {
        second = table.choose(ADMIN, &second, choice).await;
    }
    second.says("→ Quiz of 12 hands · 3 teams · Hard, in <#11> each Friday at 19:30, and pings <@&60>");
    transcript::save("weekly-match", &table.transcript);

    assert!(
        !choices(&second).contains(&"Mode: Not set".into())
            && !choices(&first).contains(&"Day: Not set".into())
    );
    for choice in ["Difficulty: Not set", "Teams: Not set"] {
        second = table.choose(ADMIN, &second, choice).await;
    }
    let page = table.press(ADMIN, &first, "No role").await;
    let page = table.type_in(&page, &["19:30", ""]).await;
    page.says("→ Quiz of 5 hands, in <#11> each Friday at 19:30; next");
    table.press(ADMIN, &page, "Switch off").await.says("→ No weekly match");
}

#[tokio::test]
async fn the_other_server_settings_are_set_from_their_pages() {
    let mut table = Table::open().await;
    let page = table.setting("Channels for games").await;
    let page = table.pick(ADMIN, &page, "Allow games only", &[MAIN, SIDE]).await;
    let page = table
        .pick(ADMIN, page.says("→ Games are limited to: <#10>, <#11>"), "Allow games everywhere", &[12])
        .await;
    page.says("→ Games can be played everywhere but in: <#12>");
    table
        .pick(ADMIN, &page, "Allow games everywhere", &[])
        .await
        .says("→ Games can be played in every channel");

    let page = table.setting("Daily post").await;
    let page = table.pick(ADMIN, &page, "Channel", &[SIDE]).await;
    let page = table.pick(ADMIN, &page, "Role", &[PLAYERS]).await;
    let page = table.choose(ADMIN, &page, "Hour: 23").await;
    table
        .press(ADMIN, page.says("in <#11> at 23:00, and pings"), "No role")
        .await
        .says("→ The daily is posted in <#11> at 23:00; next");

    let page = table.setting("Seasons").await;
    let page = table.choose(ADMIN, &page, "Every week").await;
    table
        .pick(ADMIN, &page, "Channel", &[SIDE])
        .await
        .says("→ Seasons turn by themselves in <#11>: Every week");
    let page = table.setting("Time zone").await;
    table.type_in(&page, &["berlin"]).await.says("→ Time zone: `Europe/Berlin`");
    let page = table.setting("Points from playing alone").await;
    table.type_in(&page, &["1,000"]).await.says("→ Hands played alone: up to 1000 points");
    let page = table.setting("Language").await;
    table.choose(ADMIN, &page, "简体中文").await.says("→ Language: 简体中文");
    offer_crown(&mut table).await;
    let page = table.setting("Champion's role").await;
    table.press(ADMIN, &page, "Switch off").await.says("→ No champion's role");
}

#[tokio::test]
async fn every_page_and_form_fits_discords_limits_with_everything_set() {
    let mut table = Table::open().await;
    let far = |nth: u64| (1 << 62) + nth;
    offer_crown(&mut table).await;
    for nth in 0..25 {
        table.configure(&format!("preset name:classroom channel:{}", far(nth))).await;
        table.configure(&format!("channels channel:{}", far(nth))).await;
    }
    let posts = format!("channel:{} role:{}", far(0), far(1));
    table
        .configure(&format!("schedule day:wednesday time:19 mode:quiz teams:4 difficulty:medium {posts}"))
        .await;
    table.configure(&format!("daily hour:23 {posts}")).await;
    table.configure(&format!("seasons turn:monthly channel:{}", far(0))).await;
    table.play(RED.at(far(0)), "/deal", 5).await;
    for player in ["Red", "Blue"] {
        table.run(ADMIN, &format!("/admin hide player:{player}")).await;
    }
    for locale in languages() {
        let admin = Person { locale, ..ADMIN.at(far(0)) };
        let home = table.run(admin, "/config show").await;
        assert!(home.text().ends_with("<@102>"), "the panel is cut off: {}", home.text());
        for name in choices(home.says("Red")) {
            let page = table.choose(admin, &home, &name).await;
            for label in page.labels().into_iter().filter(|label| label.ends_with('…')) {
                assert_eq!(table.press(admin, &page, label).await.kind, Kind::Form);
            }
        }
    }
}
