//! Play in chats that the bot is not in, through a player's own install. The stand-in fails any request for such a
//! channel.

use serde_json::json;

use crate::{database::Database, table::*};

const IN_A_STRANGE_SERVER: Person = Person { is_away: true, server: Some(77 << 22), channel: 7001, ..RED };

#[tokio::test]
async fn a_deal_is_a_race_through_the_token_and_changes_no_board() {
    let mut table = Table::open().await;
    for red in [RED.in_group(), IN_A_STRANGE_SERVER] {
        let (blue, green) =
            (Person { id: BLUE.id, name: "Blue", ..red }, Person { id: GREEN.id, name: "Green", ..red });
        let deal = table.run(red, "/deal").await;
        deal.says("Press Keypad or Answer").says("No points").omits("I lack");
        table.run(blue, "/deal").await.privately("already running");
        table.restart_bot().await;
        let keypad = table.press(blue, &deal, "Keypad").await;
        table.tap_out(blue, &keypad, &deal.solution()).await.says("That's right");
        table.wait(500).await;
        table.run(green, &format!("/answer expression:{}", deal.solution())).await;
        table.wait(RESULT).await;
        let result = table.expect_result(&deal).await;
        let next = table
            .press(red, result.says("**Blue** wins").says("**Green** was 0.50 s behind"), "Next hand")
            .await;
        table.wait(90 * SECOND + DELIVERY).await;
        table.expect_result(&next).await.says("Time's up");
    }
    assert_eq!(table.database.count("results").await + table.database.count("players").await, 0);
}

#[tokio::test]
async fn next_hand_carries_a_tally_of_wins_and_a_new_deal_starts_afresh() {
    let mut table = Table::open().await;
    let (red, blue) = (RED.in_group(), BLUE.in_group());
    let win = async |table: &mut Table, who, deal: Sent| {
        table.fill(who, &deal, &deal.solution()).await;
        table.wait(RESULT).await;
        table.expect_result(&deal).await
    };
    let deal = table.run(red, "/deal").await;
    let mut result = win(&mut table, red, deal).await;
    for (who, tally) in [(red, "Red **2**"), (blue, "Red **2**, Blue **1**")] {
        table.wait(2 * HOUR).await;
        table.restart_bot().await;
        let deal = table.press(blue, &result, "Next hand").await;
        result = win(&mut table, who, deal).await;
        assert!(result.text().ends_with(&format!("Hands won: {tally}")), "{}", result.text());
    }
    let deal = table.run(red, "/deal").await;
    win(&mut table, red, deal).await.omits("Hands won");
}

#[tokio::test]
async fn a_game_whose_token_has_died_ends_in_silence() {
    let mut table = Table::open().await;
    table.run(RED.in_group(), "/deal").await;
    table.stop_bot().await;
    table.wait(20 * MINUTE).await;
    table.start_bot().await;
    table.run(RED.in_group(), "/deal").await.says("Make 24");
    assert_eq!(table.database.count("outbox").await, 0);
}

#[tokio::test]
async fn a_server_with_only_the_commands_plays_through_a_users_install() {
    let mut table = Table::open().await;
    let red = Person { is_away: false, ..IN_A_STRANGE_SERVER };
    table.world().installed_by.insert(RED.id);
    table.world().unreachable.insert(red.channel);
    table.run(red, "/match rounds:2").await.privately("An admin can add me");
    let deal = table.run(red, "/deal").await;
    table.run(red, &format!("/solve cards:{}", deal.hand())).await.says("would give away");
    table.fill(red, deal.says("No points"), &deal.solution()).await;
    table.wait(RESULT).await;
    table.expect_result(&deal).await.says("**Red** wins");
}

#[tokio::test]
async fn the_solo_commands_work_there() {
    let mut table = Table::open().await;
    for who in [RED.in_group(), IN_A_STRANGE_SERVER] {
        for (command, said) in [
            ("/help", "I cannot read typed"),
            ("/privacy", "Your data"),
            ("/solve cards:3 3 8 8", "1 way"),
            ("/practice", "Make 24"),
            ("/stats", "Red"),
        ] {
            table.run(who, command).await.privately(said);
        }
        let sprint = crate::sprint::begin(&mut table, who).await;
        table.wait(3 * MINUTE).await;
        let end = table.expect("its end", |sent| sent.id() == sprint.id()).await;
        table.press(who, &end, "Challenge").await.says("Play the same hands");
    }
}

#[tokio::test]
async fn solve_guards_that_chat_and_the_servers_where_the_asker_plays() {
    let mut table = Table::open().await;
    table.play(RED, "/deal", 1).await;
    let hands = [
        table.run(BLUE, "/deal").await,
        table.start_daily(BLUE).await,
        table.run(BLUE.in_group(), "/deal").await,
    ];
    for (hand, is_in_the_server) in hands.iter().zip([true, true, false]) {
        let ask = format!("/solve cards:{}", hand.hand());
        table.run(RED.in_group(), &ask).await.says("would give away");
        for (who, is_guarded) in [(RED.in_private(), is_in_the_server), (GREEN.in_group(), !is_in_the_server)]
        {
            assert_eq!(table.run(who, &ask).await.text().contains("would give away"), is_guarded);
        }
    }
    table.run(RED.in_private(), &format!("/deal hand:{}", hands[0].hand())).await.says("would give away");
    let daily = table.start_daily(RED).await;
    table.give_up(RED, &daily).await;
    table.run(RED.in_group(), &format!("/solve cards:{}", daily.hand())).await.says("makes 24");
}

#[tokio::test]
async fn start_up_prints_the_link_and_says_if_such_installs_are_off() {
    for is_on in [true, false] {
        let mut table = Table::for_binary(Database::sqlite()).await;
        if !is_on {
            table.world().portal.insert("integration_types_config".into(), json!({ "0": {} }));
        }
        let bot = table.spawn(&mut table.binary()).await;
        table.run(RED, "/help").await;
        assert!(bot.log().contains("client_id=900&integration_type=1&scope=applications.commands"));
        assert_eq!(bot.log().contains("tick User Install"), !is_on);
        let anywhere =
            table.world().commands.iter().filter(|command| command["contexts"] == json!([0, 1, 2])).count();
        assert_eq!(anywhere, if is_on { 9 } else { 0 });
    }
}

#[tokio::test]
async fn everyone_who_opens_a_hand_is_refused_its_solution_elsewhere() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    for who in (0..4).map(guest) {
        table.press(who, &deal, "Keypad").await;
        table.run(who.in_private(), &format!("/solve cards:{}", deal.hand())).await.says("would give away");
    }
}

#[tokio::test]
async fn a_right_answer_by_form_counts_there() {
    let mut table = Table::open().await;
    for who in [RED.in_group(), IN_A_STRANGE_SERVER] {
        let deal = table.run(who, "/deal").await;
        table.fill(who, &deal, &deal.solution()).await.privately("That's right");
        table.wait(RESULT).await;
        table.expect_result(&deal).await.says("**Red** wins");

        let sprint = crate::sprint::begin(&mut table, who).await;
        table.fill(who, &sprint, &sprint.solution()).await.says("Solved: **1**");
    }
}

#[tokio::test]
async fn a_deal_that_discord_turns_private_blocks_nobody_and_outlasts_its_keypad() {
    let mut table = Table::open().await;
    let (red, blue) = (IN_A_STRANGE_SERVER, Person { id: BLUE.id, name: "Blue", ..IN_A_STRANGE_SERVER });
    table.world().external_apps_off.insert(red.channel);
    let (reds, blues) = (table.run(red, "/deal").await, table.run(blue, "/deal").await);
    table.run(red, "/deal").await.privately("already running");
    // A player who is allowed to use external apps deals a hand that everyone sees.
    table.world().external_apps_off.clear();
    let public = table.run(Person { id: GREEN.id, ..red }, "/deal").await;
    table.world().external_apps_off.insert(red.channel);
    table.restart_bot().await;

    let keypad = table.press(red, reds.privately("Make 24"), "Keypad").await;
    assert_ne!(keypad.id(), reds.id());
    table.tap_out(red, &keypad, &reds.solution()).await.says("That's right");
    table.fill(blue, &public, &public.solution()).await.says("That's right");
    table.run(blue, &format!("/answer expression:{}", blues.solution())).await.says("That's right");
    // A private deal's result stays private, even once Discord no longer forces that.
    table.world().external_apps_off.clear();
    table.wait(RESULT).await;
    for (deal, winner) in [(&reds, "**Red** wins"), (&blues, "**Blue** wins"), (&public, "**Blue** wins")] {
        let through_its_token =
            |kind| move |sent: &Sent| sent.interaction == deal.interaction && sent.kind == kind;
        table.expect("the result", through_its_token(deal.kind)).await.says(winner);
        assert!(table.expect("the deal's edit", through_its_token(Kind::Edit)).await.labels().is_empty());
    }
    assert_eq!(table.database.count("games").await, 0);
    // Only the public hand can count in the chat's tally.
    assert_eq!(table.database.count("winners").await, 1);
}

#[tokio::test]
async fn a_deal_through_a_token_ends_while_the_token_lasts() {
    let mut table = Table::open().await;
    let red = Person { is_away: false, ..IN_A_STRANGE_SERVER };
    table.world().installed_by.insert(RED.id);
    table
        .run(Person { permissions: ADMIN.permissions, ..red }, "/config timer seconds:3600")
        .await
        .says("Saved.");
    let deal = table.run(red, "/deal").await;
    table.wait(14 * MINUTE + DELIVERY).await;
    table.expect_result(&deal).await.says("Time's up");
}
