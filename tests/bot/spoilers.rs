//! Right answers in the channel that do not count, and other messages from players who misunderstand how to play.

use crate::{duel, standin::id_of, table::*};

const ALL_BUT_MANAGE_MESSAGES: u64 = (1 << 40) - 1 - (1 << 3) - (1 << 13);

async fn expect_removal(table: &mut Table, who: Person, message: u64) {
    table.expect("its removal", |sent| sent.kind == Kind::Deleted && sent.id() == message).await;
    table.expect_post("I removed your message").await.says(&format!("<@{}>", who.id));
}

#[tokio::test]
async fn a_spoiler_is_removed_where_the_bot_may() {
    let mut table = Table::open().await;
    let duel = duel::begin(&mut table).await;
    let quiz = table.begin(RED.at(SIDE), "/match rounds:1 mode:quiz").await;
    for (who, deal) in [(GREEN, &duel), (BLUE.at(SIDE), &quiz)] {
        let spoiler = table.say(who, &deal.solution()).await;
        expect_removal(&mut table, who, spoiler).await;
    }
    table.win(RED, &duel).await.says("Red **1**").omits("🙊");
    table.run(RED.at(SIDE), "/stop").await;
    table.wait(DELIVERY).await;
    table.expect_result(&quiz).await.omits("🙊");
    table.take_all();
}

#[tokio::test]
async fn a_quiz_says_that_it_was_spoiled_if_the_message_stays() {
    let mut table = Table::open().await;
    table.world().permissions.insert(SIDE, ALL_BUT_MANAGE_MESSAGES);
    table.inject("DELETE /channels", Effect::Refuse(403, 50013), 1);
    for channel in [MAIN, SIDE] {
        let quiz = table.begin(RED.at(channel), "/match rounds:1 mode:quiz").await;
        table.say(BLUE.at(channel), &quiz.solution()).await;
        if channel == SIDE {
            table.expect_post("typed answers don't count").await;
        }
        table.wait(90 * SECOND + DELIVERY).await;
        table.expect_result(&quiz).await.says("This hand was spoiled").omits("Blue");
    }
}

#[tokio::test]
async fn a_duel_replaces_one_spoiled_hand_and_then_names_the_spoiler() {
    let mut table = Table::open().await;
    table.world().permissions.insert(MAIN, ALL_BUT_MANAGE_MESSAGES);
    let solved = duel::begin(&mut table).await;
    table.fill(RED, &solved, &solved.solution()).await;
    table.say(GREEN, &solved.solution()).await;
    table.wait(SECOND).await;
    table.expect_result(&solved).await.says("**Red** wins").omits("Green");

    let spoiled = table.next_hand().await;
    table.say(GREEN, &spoiled.solution()).await;
    table.wait(100).await;
    table.say(BLUE, &spoiled.solution()).await;
    table.wait(SECOND).await;
    table.expect_result(spoiled.says("hand 2")).await.says("Green gave this hand away").says("Blue **0**");

    table.restart_bot().await;
    let again = table.next_hand().await;
    table.say(GREEN, &again.solution()).await;
    table.wait(5 * SECOND).await;
    table.win(BLUE, again.says("hand 2")).await.says("**Blue** wins").says("Green spoiled this hand");
}

#[tokio::test]
async fn steps_in_separate_messages_and_typed_wishes_get_a_tip_once() {
    let mut table = Table::open().await;
    table.say(RED, "hint").await;
    let deal = table.run(RED, "/deal hand:2 4 6 7").await;
    for (who, text) in [(RED, "7-4=3"), (BLUE, "1+1=2"), (BLUE, "9*9=81"), (GREEN, "no hint for me")] {
        table.say(who, text).await;
    }
    table.expect_nothing_more().await;
    for (texts, tip) in [
        (["6+2=8", "3x8=24"], "steps in one message"),
        (["Hint?", "hint"], "press **Hint**"),
        (["skip", "/give up"], "press **Give up**"),
    ] {
        for text in texts {
            table.say(RED, text).await;
        }
        table.expect_post(tip).await;
    }
    table.fill(RED, &deal, "1+1=2").await.privately("There is no 1 in this hand");
    table.win(RED, &deal).await;
}

#[tokio::test]
async fn steps_with_fractions_and_steps_in_the_form_get_the_tip_too() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal hand:3 3 8 8").await;
    for step in ["8/3=8/3", "3-8/3=1/3"] {
        table.say(RED, step).await;
    }
    table.expect_post("steps in one message").await;
    table.fill(BLUE, &deal, "8+3=11").await.privately("steps in one message");
    table.take_all();
}

#[tokio::test]
async fn a_spoiler_that_went_unheard_or_came_in_steps_spoils_the_hand_though_it_is_removed() {
    let mut table = Table::open().await;
    let deal = duel::begin(&mut table).await;
    let unheard = id_of(&table.world().write(GREEN, &deal.solution())["id"]);
    table.wait(2 * SECOND).await;
    table.fill(RED, &deal, &deal.solution()).await;
    table.wait(SECOND).await;
    expect_removal(&mut table, GREEN, unheard).await;
    table.expect_result(&deal).await.says("Green gave this hand away").says("Red **0**");
    table.run(MODERATOR, "/stop").await;
    table.expect_post("was stopped").await;

    table.configure("range min:6 max:6").await;
    for in_steps in [false, true] {
        let quiz = table.begin(RED, "/match rounds:1 mode:quiz").await;
        let spoiler = if in_steps {
            table.say(BLUE, "6+6=12").await;
            table.say(BLUE, "12+12=24").await
        } else {
            table.stop_bot().await;
            let spoiler = table.say(BLUE, "6+6+6+6").await;
            table.wait(10 * SECOND).await;
            table.start_bot().await;
            spoiler
        };
        expect_removal(&mut table, BLUE, spoiler).await;
        table.wait(90 * SECOND + DELIVERY).await;
        table.expect_result(&quiz).await.says("This hand was spoiled");
    }
}

async fn forward(table: &mut Table, who: Person, text: &str) -> u64 {
    let message = table.world().forward(who, text);
    table.world().dispatch("MESSAGE_CREATE", &message);
    table.settle().await;
    id_of(&message["id"])
}

#[tokio::test]
async fn a_forwarded_answer_is_a_spoiler_in_a_quiz() {
    let mut table = Table::open().await;
    let quiz = table.begin(RED, "/match rounds:2 mode:quiz").await;
    forward(&mut table, BLUE, &quiz.blunder()).await;
    let spoiler = forward(&mut table, BLUE, &quiz.solution()).await;
    expect_removal(&mut table, BLUE, spoiler).await;

    table.world().permissions.insert(SIDE, ALL_BUT_MANAGE_MESSAGES);
    let stays = table.begin(RED.at(SIDE), "/match rounds:1 mode:quiz").await;
    forward(&mut table, BLUE.at(SIDE), &stays.solution()).await;
    table.expect_post("typed answers don't count").await;
    table.wait(90 * SECOND + DELIVERY).await;
    table.expect_result(&quiz).await.omits("spoiled");
    table.expect_result(&stays).await.says("This hand was spoiled");
}

#[tokio::test]
async fn a_forward_never_wins_a_race_even_when_it_is_read_back() {
    let mut table = Table::open().await;
    let deal = table.run(RED, "/deal").await;
    forward(&mut table, BLUE, &deal.solution()).await;
    table.world().forward(GREEN, &deal.solution());
    table.wait(5 * SECOND).await;
    table.win(RED, &deal).await.says("**Red** wins").omits("Blue").omits("Green");
}
