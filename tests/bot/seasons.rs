//! The turn of a season, and the champion's role.

use crate::{
    standin::{Fault, OWNER, World},
    table::*,
};

pub const CROWN: u64 = 70;
const STAFF: u64 = 71;
const MANAGE_ROLES: u64 = 1 << 28;

/// Creates a role that the admin may give, and sets it as the champion's role.
pub async fn offer_crown(table: &mut Table) {
    table.world().add_role(CROWN, 2, 0);
    table.world().add_role(STAFF, 5, MANAGE_ROLES);
    table.world().held_roles.insert((ADMIN.id, STAFF));
    table.configure(&format!("champion role:{CROWN}")).await;
}

pub async fn turn(table: &mut Table) -> Sent {
    let question = table.run(ADMIN, "/admin season").await;
    table.press(ADMIN, &question, question.labels()[0]).await;
    table.expect_post("is over").await
}

#[tokio::test]
async fn a_season_ends_with_its_podium_and_the_role_moves() {
    let mut table = Table::open().await;
    offer_crown(&mut table).await;
    table.play(RED, "/deal difficulty:hard", 5).await;
    table.play(BLUE, "/deal difficulty:easy", 5).await;
    let ceremony = turn(&mut table).await;
    ceremony.says("🥇 **Red** — 30 points\n🥈 **Blue** — 10 points").omits("goes to");
    table.expect_post("👑 <@&70> goes to **Red**").await;
    assert_eq!(table.world().holders_of(CROWN), [RED.id]);

    turn(&mut table).await.says("Season 2 is over").omits("goes to");
    assert_eq!(table.world().holders_of(CROWN), [RED.id]);

    for who in [BLUE, GREEN] {
        table.play(who, "/deal difficulty:easy", 5).await;
    }
    turn(&mut table).await;
    table.expect_post("goes to **Blue, Green**").await;
    assert_eq!(table.world().holders_of(CROWN), [BLUE.id, GREEN.id]);
    let world = table.world();
    let reasons = world.requests.iter().filter(|it| it.path.contains("/roles/")).map(|it| it.reason.as_str());
    let [first, third] = [1, 3].map(|season| format!("Won season {season} of the 24 game"));
    assert_eq!(
        reasons.collect::<Vec<_>>(),
        [&first, &third, &third, "No longer the champion of the 24 game"]
    );
}

#[tokio::test]
async fn seasons_turn_by_themselves_at_the_servers_midnight_and_once_after_an_outage() {
    // The waits lead to the start of Monday 30 March and of 1 April in Shanghai.
    for (length, first_turn) in [("weekly", 4 * DAY + 4 * HOUR), ("monthly", 6 * DAY + 4 * HOUR)] {
        let mut table = Table::open().await;
        table.configure(&format!("seasons turn:{length} channel:{SIDE}")).await;
        table.configure("timezone zone:Asia/Shanghai").await;
        table.wait(first_turn - 1).await;
        table.expect_nothing_more().await;
        table.wait(1).await;
        assert_eq!(table.expect_post("Season 1 is over").await.channel, SIDE);

        table.stop_bot().await;
        table.wait(70 * DAY).await;
        table.start_bot().await;
        table.expect_post("Season 2 is over").await;
        table.configure("seasons turn:manual").await;
        table.wait(70 * DAY).await;
    }
}

#[tokio::test]
async fn a_role_that_should_not_be_given_is_refused_with_the_reason() {
    let mut table = Table::open().await;
    offer_crown(&mut table).await;
    for (id, position, permissions) in
        [(72, 2, 1 << 2), (73, 11, 0), (74, 7, 0), (76, 2, 1 << 51), (77, 2, 1 << 52)]
    {
        table.world().add_role(id, position, permissions);
    }
    for (role, reason) in [
        (72, "moderators' rights"),
        (76, "moderators' rights"),
        (77, "moderators' rights"),
        (73, "not below my highest"),
        (74, "could not give that role yourself"),
        (75, "no longer exists"),
        (901, "managed"),
        (SERVER, "managed"),
    ] {
        table.run(ADMIN, &format!("/config champion role:{role}")).await.privately(reason);
    }
    table.run(Person { id: 98, ..ADMIN }, "/config champion role:70").await.privately("yourself");
    table.run(Person { id: OWNER, ..ADMIN }, "/config champion role:74").await.privately("Saved");
    table.world().permissions.insert(SERVER, 0);
    table.run(ADMIN, "/config champion role:70").await.privately("Manage Roles");
    table.run(ADMIN, "/config show").await.says("<@&74>");
}

/// Sets up a server in which Red wears the crown, and Blue leads the second season ahead of Green.
async fn before_the_second_crowning() -> Table {
    let mut table = Table::open().await;
    offer_crown(&mut table).await;
    table.play(RED, "/deal", 5).await;
    turn(&mut table).await;
    table.expect_post("goes to **Red**").await;
    table.play(BLUE, "/deal difficulty:hard", 5).await;
    table.play(GREEN, "/deal difficulty:easy", 5).await;
    table
}

#[tokio::test]
async fn a_role_that_cannot_be_given_stays_where_it_is_and_the_admins_hear_why() {
    type Trouble = fn(&mut World);
    let troubles: [(Trouble, &str); 5] = [
        (|world| _ = world.permissions.insert(SERVER, 0), "I need the Manage Roles permission"),
        (|world| world.roles[0]["position"] = 11.into(), "my role must be above"),
        (|world| world.roles[0]["permissions"] = (1_u64 << 51).to_string().into(), "moderators' rights"),
        (|world| world.roles.clear(), "no longer exists"),
        (
            |world| {
                world.faults.push(Fault {
                    on: "PUT /guilds".into(),
                    effect: Effect::Refuse(403, 60003),
                    times: 1,
                })
            },
            "two-factor",
        ),
    ];
    for (trouble, reason) in troubles {
        let mut table = before_the_second_crowning().await;
        let roles = table.world().roles.clone();
        trouble(&mut table.world());
        turn(&mut table).await.says("🥇 **Blue**").omits("goes to");
        let notice = table.expect_post("could not give the champion's role for season 2").await;
        assert_eq!(table.world().holders_of(CROWN), [RED.id]);

        table.world().roles = roles;
        table.world().permissions.clear();
        table.press(BLUE, notice.says(reason).omits("goes to"), "Try again").await.privately("Manage Server");
        table.press(ADMIN, &notice, "Try again").await;
        table.expect_post("goes to **Blue**").await;
        assert_eq!(table.world().holders_of(CROWN), [BLUE.id]);
        turn(&mut table).await;
        table.press(ADMIN, &notice, "Try again").await.privately("a newer one has ended");
    }
}

#[tokio::test]
async fn the_role_passes_over_whoever_has_left() {
    for (departed, news, holder) in [
        (&[BLUE.id][..], "goes to **Green**\nIt passes over Blue, who has left", GREEN),
        (&[BLUE.id, GREEN.id], "have all left the server, so <@&70> stays where it is", RED),
    ] {
        let mut table = before_the_second_crowning().await;
        table.world().departed.extend(departed);
        turn(&mut table).await;
        table.expect_post(news).await;
        assert_eq!(table.world().holders_of(CROWN), [holder.id]);
    }
}

#[tokio::test]
async fn nothing_is_said_of_the_role_until_discord_has_given_it() {
    let mut table = before_the_second_crowning().await;
    table.inject("PUT /guilds", Effect::Refuse(503, 0), usize::MAX);
    table.troubled = true;
    turn(&mut table).await;
    until("the bot has tried", async || table.answered_with(503) >= 3).await;
    assert!(table.take_all().is_empty() && table.world().holders_of(CROWN) == [RED.id]);
    table.world().faults.clear();
    table.restart_bot().await;
    table.troubled = false;
    table.expect_post("goes to **Blue**").await;
    assert_eq!(table.world().holders_of(CROWN), [BLUE.id]);
}

#[tokio::test]
async fn a_role_that_cannot_be_taken_back_is_reported_and_not_forgotten() {
    let mut table = before_the_second_crowning().await;
    table.inject("DELETE /guilds", Effect::Refuse(403, 50013), 1);
    turn(&mut table).await;
    let notice = table.expect_post("goes to **Blue**\n⚠️ I could not take the role back").await;
    assert_eq!(table.world().holders_of(CROWN), [RED.id, BLUE.id]);
    table.press(ADMIN, &notice, "Try again").await;
    table.expect_post("goes to **Blue**").await.omits("⚠️");
    assert_eq!(table.world().holders_of(CROWN), [BLUE.id]);
}

#[tokio::test]
async fn a_tie_that_is_longer_than_a_page_of_the_board_is_crowned_whole() {
    let mut table = Table::open().await;
    offer_crown(&mut table).await;
    let deal = table.begin(RED, "/match rounds:1 mode:quiz").await;
    crate::lobby::play_out(&mut table, &deal, &(0..14).map(guest).collect::<Vec<_>>()).await;
    turn(&mut table).await;
    table.expect_post("goes to").await.says("and 4 more");
    assert_eq!(table.world().holders_of(CROWN).len(), 14);
}
