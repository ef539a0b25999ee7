//! The turn of a season, and the champion's role.

use crate::{
    standin::{OWNER, World},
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
    ceremony.says("🥇 **Red** — 30 points\n🥈 **Blue** — 10 points").says("<@&70> goes to **Red**");
    assert_eq!(table.world().holders_of(CROWN), [RED.id]);

    turn(&mut table).await.says("Season 2 is over").omits("goes to");
    assert_eq!(table.world().holders_of(CROWN), [RED.id]);

    for who in [BLUE, GREEN] {
        table.play(who, "/deal difficulty:easy", 5).await;
    }
    turn(&mut table).await.says("goes to **Blue, Green**");
    assert_eq!(table.world().holders_of(CROWN), [BLUE.id, GREEN.id]);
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
    for (id, position, permissions) in [(72, 2, 1 << 2), (73, 11, 0), (74, 7, 0)] {
        table.world().add_role(id, position, permissions);
    }
    for (role, reason) in [
        (72, "moderators' rights"),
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

#[tokio::test]
async fn no_trouble_with_the_role_stops_a_season() {
    let mut table = Table::open().await;
    offer_crown(&mut table).await;
    type Trouble = fn(&mut World);
    let troubles: [(Person, Trouble, &[u64]); 5] = [
        (RED, |_| {}, &[RED.id]),
        (BLUE, |world| (world.departed, world.held_roles) = ([RED.id].into(), [].into()), &[BLUE.id]),
        (RED, |_| {}, &[]),
        (GREEN, |world| world.roles[0]["permissions"] = "8".into(), &[]),
        (BLUE, |world| world.roles.clear(), &[]),
    ];
    for (champion, trouble, holders) in troubles {
        table.play(champion, "/deal", 5).await;
        trouble(&mut table.world());
        turn(&mut table).await.says(&format!("🥇 **{}**", champion.name));
        assert_eq!(table.world().holders_of(CROWN), holders);
    }
    assert_eq!(table.database.count("outbox").await, 0);
}
