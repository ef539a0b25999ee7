//! How messages look, the welcome message, and how many requests a round costs.

use serde_json::json;

use crate::{standin::BOT, table::*, transcript};

const EVERYTHING: u64 = (1 << 40) - 1 - (1 << 3);
const EMBED_LINKS: u64 = 1 << 14;

fn colour(sent: &Sent) -> Option<u64> {
    sent.message["embeds"][0]["color"].as_u64()
}

#[tokio::test]
async fn a_level_has_its_colour_and_nothing_is_lost_without_embeds() {
    let mut table = Table::open().await;
    table.world().permissions.insert(SIDE, EVERYTHING - EMBED_LINKS);
    let mut colours = Vec::new();
    for (who, level) in [(RED, "easy"), (RED, "hard"), (RED.at(SIDE), "hard")] {
        let deal = table.begin(who, &format!("/match rounds:1 difficulty:{level}")).await;
        let podium = table.win(who, deal.says("Ends <t:")).await;
        let (board, stats) = (table.run(who, "/leaderboard").await, table.run(who, "/stats").await);
        assert_eq!(colour(podium.says("🥇 **Red**")), colour(&deal));
        assert_eq!(
            [board.says("🥇 **Red**"), stats.says("points")].map(|it| colour(it).is_some()),
            [who.channel == MAIN; 2]
        );
        colours.push(colour(&deal));
    }
    assert!(colours[0] != colours[1] && colours[1].is_some() && colours[2].is_none());

    let deal = table.run(RED, "/deal").await;
    table.world().permissions.insert(MAIN, EVERYTHING - EMBED_LINKS);
    assert_eq!(colour(table.win(RED, &deal).await.says("points")), None);
}

#[tokio::test]
async fn joining_a_server_is_greeted_once_and_a_restart_never() {
    let mut table = Table::open().await;
    let (new, hidden) = ((9_u64 << 22).to_string(), (1_u64 << 10).to_string());
    let joined = |id: &str| {
        json!({
            "id": id, "system_channel_id": "31", "roles": [{ "id": id, "permissions": EVERYTHING.to_string() }],
            "members": [{ "user": { "id": BOT.to_string() }, "roles": [] }],
            "channels": [
                { "id": "30", "type": 2, "position": 0 },
                { "id": "31", "type": 0, "position": 0, "permission_overwrites": [{ "id": id, "allow": "0", "deny": hidden }] },
                { "id": "32", "type": 0, "position": 2 },
                { "id": "33", "type": 0, "position": 1 },
            ],
        })
    };
    table.world().servers.insert(9 << 22);
    for id in [&new, &new, &SERVER.to_string()] {
        table.world().dispatch("GUILD_CREATE", &joined(id));
    }
    let welcome = table.expect_post("Make 24").await;
    assert_eq!((welcome.channel, welcome.text().lines().count()), (33, 3));
    table.wait(DAY).await;
    table.restart_bot().await;
    table.world().dispatch("GUILD_CREATE", &joined(&new));
    table
        .press(Person { server: Some(9 << 22), ..RED.at(33) }, &welcome, "Deal a hand")
        .await
        .says("## Make 24");
}

#[tokio::test]
async fn a_server_that_invited_the_bot_just_before_it_started_is_greeted() {
    let mut table = Table::open().await;
    table.play(RED, "/deal", 1).await;
    for (server, channel) in [(SERVER, MAIN), (OTHER_SERVER, 20), (OTHER_SERVER, 20)] {
        let channels = json!([{ "id": channel.to_string(), "type": 0 }]);
        let server = json!({ "id": server.to_string(), "joined_at": "2026-03-25T11:50:00.1+00:00", "channels": channels });
        table.world().dispatch("GUILD_CREATE", &server);
    }
    assert_eq!(table.expect_post("👋").await.channel, 20);
    table.expect_nothing_more().await;
}

#[tokio::test]
async fn a_mention_or_a_hello_in_private_gets_the_welcome() {
    let mut table = Table::open().await;
    for (who, text, said) in [
        (RED, format!("<@{BOT}> how do I play?"), "Make 24"),
        (RED.in_private(), "hi".into(), "Make 24"),
        (RED.in_private(), "你好".into(), "算 24 点"),
    ] {
        table.say(who, &text).await;
        assert_eq!(table.expect_post(said).await.labels().len(), 1);
    }
    table.run(RED.in_private(), "/deal").await;
    for (who, text) in [(RED.in_private(), "hmm"), (RED, "hi"), (RED, "<@102> hi")] {
        table.say(who, text).await;
    }
    table.expect_nothing_more().await;
}

#[tokio::test]
async fn a_board_can_be_private_and_switches_with_menus() {
    let mut table = Table::open().await;
    table.play(RED, "/deal difficulty:easy", 4).await;
    let board = table.run(RED, "/leaderboard private:true").await;
    assert_eq!(
        (board.privately("10 points").menus(), board.labels()),
        (vec!["Points", "This season"], vec![])
    );
    let board = table.choose(RED, &board, "Today").await;
    let board = table.choose(RED, &board, "Wins").await;
    assert_eq!(
        (board.says("## Wins · Today").says("1 win").kind, board.menus()),
        (Kind::Edit, vec!["Wins", "Today"])
    );
    assert_eq!(table.choose(RED, &board, "Fastest solve").await.says("4.00 s").menus(), ["Fastest solve"]);

    let public = table.run(RED, "/leaderboard by:daily period:week").await;
    table.choose(BLUE, public.says("only one period: Today"), "Points").await.privately("not on this board");
    table.run(RED, "/leaderboard by:daily period:today").await.omits("period");
}

#[tokio::test]
async fn a_server_can_have_number_cards() {
    let mut table = Table::open().await;
    table.configure(&format!("faces enabled:false channel:{SIDE}")).await;
    let with_faces = table.run(RED.abroad(), "/deal hand:1 11 12 13").await;
    let without = table.run(RED.at(SIDE), "/deal hand:1 11 12 13").await;
    assert!(with_faces.file != without.file && with_faces.file_name() == without.file_name());
}

#[tokio::test]
async fn a_lone_player_is_spoken_to_sensibly() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    table.run(RED, "/stop").await;
    table.wait(SECOND).await;
    assert_eq!(table.expect_result(&deal).await.says("was stopped").text().matches(['⏹', '🏳']).count(), 1);
    let deal = table.run(RED, "/deal").await;
    table.press(RED, &deal, "Give up").await;
    table.wait(SECOND).await;
    table.expect_result(&deal).await.omits("Nobody");

    let quiz = table.begin(RED, "/match rounds:1 mode:quiz").await;
    for who in [RED, BLUE] {
        table.wait(5 * SECOND).await;
        table.fill(who, &quiz, &quiz.solution()).await;
    }
    table.wait(90 * SECOND).await;
    table.expect_result(&quiz).await;
    assert_eq!(table.run(BLUE, "/stats").await.says("Solved 1 of 1 hand").omits("0 wins").file_name(), None);
}

#[tokio::test]
async fn three_mistakes_and_a_win_cost_six_requests_and_eight_in_a_match() {
    let mut table = Table::open().await;
    let counted = |table: &Table| {
        let requests = std::mem::take(&mut table.world().requests);
        requests
            .iter()
            .filter(|it| !it.path.starts_with("/interactions") && !it.path.starts_with("/webhooks"))
            .count()
    };
    counted(&table);
    for (command, most) in [("/deal", 6), ("/match rounds:2", 8)] {
        let deal = table.begin(RED, command).await;
        for who in [RED, BLUE, GREEN] {
            table.say(who, &deal.blunder()).await;
            table.expect_post("❌ ").await;
        }
        table.world().write(MODERATOR, "back in 5-10 min");
        table.win(RED, &deal).await;
        assert_eq!(counted(&table), most);
    }
}

#[tokio::test]
async fn a_mistake_whose_reason_cannot_be_posted_still_gets_its_mark() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    table.inject("POST /channels", Effect::Refuse(400, 200_000), 1);
    let wrong = table.say(RED, &deal.blunder()).await;
    table.expect_mark(wrong, "❌").await;
}

/// With `MAKE24_TRANSCRIPT` set, this test saves the game that the README's picture shows.
#[tokio::test]
async fn a_first_game_takes_one_command() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal difficulty:medium").await;
    let keypad = table.press(BLUE, &deal, "Keypad").await;
    let (keypad, last) = table.tap_all_but_last(BLUE, &keypad, &deal.solution()).await;
    let halfway =
        table.transcript.iter().rev().find(|sent| sent.rows()[0].matches('·').count() == 1).cloned();
    table.wait(21_300).await;
    table.press(BLUE, &keypad, &last).await;
    table.wait(RESULT).await;
    let result = table.expect_result(&deal).await;
    transcript::save("first-game", [&deal, &halfway.unwrap(), result.says("**Blue** wins in 21.30 s")]);
}
