//! Measures crowds in one server when Postgres is far away: full lobbies, a large quiz, and many games at once.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::Value;
use tokio::time::{sleep, sleep_until};

use crate::{
    figures::{Figures, percentile},
    standin::World,
    subject::Subject,
    table::{BLUE, Kind, Person, RED, Sent, Table, guest},
};

const CROWD: u64 = 200;
const CHANNELS_IN_PLAY: u64 = 30;
const SPRINTERS: u64 = 100;
const EVENING: Duration = Duration::from_secs(15);
/// In the busy server, a player takes this many milliseconds to solve a hand.
const THINKING: std::ops::Range<u64> = 2000..6000;

/// An interaction's id, and when it was sent.
type Asked = (u64, Instant);

pub async fn measure(subject: Subject<'_>, distance: u64) -> Figures {
    let (mut table, _relay, _bot) = subject.far_away(distance).await;
    let mut figures = Figures::default();
    one_lobby(&mut table, &mut figures).await;
    quiz(&mut table, &mut figures).await;
    three_lobbies(&mut table, &mut figures).await;
    busy_server(&mut table, &mut figures).await;
    table.take_all();
    table.world().violations.clear();
    figures
}

/// Sends `count` interactions, evenly spread over `length`, while the caller goes on.
fn send_over(
    table: &Table,
    length: Duration,
    count: u64,
    event: impl Fn(&mut World, u64) -> Value + Send + 'static,
) -> tokio::task::JoinHandle<Vec<Asked>> {
    let (discord, began) = (table.discord.clone(), Instant::now());
    tokio::spawn(async move {
        let mut asked = Vec::new();
        for nth in 0..count {
            sleep_until((began + length.mul_f64(nth as f64 / count as f64)).into()).await;
            let mut world = discord.world();
            let event = event(&mut world, nth);
            asked.push((world.interact(&event), Instant::now()));
        }
        asked
    })
}

/// Waits for the reply to each interaction, and returns it with the time that it took. A deferral is no reply.
async fn replies(table: &mut Table, asked: Vec<Asked>) -> (Vec<Sent>, Vec<Duration>) {
    let (mut replies, mut times) = (Vec::new(), Vec::new());
    for (id, at) in asked {
        let is_reply = |sent: &Sent| sent.interaction == Some(id) && sent.kind != Kind::Acknowledged;
        replies.push(table.expect("a reply", is_reply).await);
        times.push(replies[replies.len() - 1].at - at);
    }
    (replies, times)
}

/// Opens a lobby with all its seats free.
async fn empty_lobby(table: &mut Table, host: Person) -> Sent {
    let lobby = table.run(host, "/match lobby:true").await;
    table.press(host, &lobby, "Leave").await
}

/// Deals and solves hands in unused channels for three seconds. Returns the times of the deals and of the ticks.
async fn play_elsewhere(table: &mut Table, first_channel: u64) -> [Vec<Duration>; 2] {
    let (began, mut deals, mut ticks) = (Instant::now(), Vec::new(), Vec::new());
    for channel in (first_channel..).take_while(|_| began.elapsed() < Duration::from_secs(3)) {
        let (asked, deal) = (Instant::now(), table.run(BLUE.at(channel), "/deal").await);
        deals.push(deal.at - asked);
        sleep(Duration::from_millis(150)).await;
        let (asked, answer) = (Instant::now(), table.say(BLUE.at(channel), &deal.solution()).await);
        ticks.push(table.expect("a tick", |sent| sent.id() == answer).await.at - asked);
    }
    [deals, ticks]
}

async fn one_lobby(table: &mut Table, figures: &mut Figures) {
    let lobby = empty_lobby(table, RED).await;
    let idle = play_elsewhere(table, 1000).await;
    let join = move |world: &mut World, nth| world.press(guest(nth), &lobby.message, "Join");
    let joining = send_over(table, Duration::from_secs(3), CROWD, join);
    let beside = play_elsewhere(table, 2000).await;
    figures.add_times(
        "200 press Join in 3 s: a Join",
        &replies(table, joining.await.unwrap()).await.1,
        &[50, 100],
    );
    for (name, (idle, beside)) in ["a deal", "a tick"].into_iter().zip(idle.iter().zip(&beside)) {
        figures.add_times(&format!("{name} in another channel"), beside, &[50, 100]);
        figures.add(
            format!("{name} in another channel, p50 as a multiple of its idle time"),
            percentile(beside, 50).div_duration_f64(percentile(idle, 50)),
        );
    }
}

async fn quiz(table: &mut Table, figures: &mut Figures) {
    let reply = table.run(RED.at(3000), "/match rounds:1 mode:quiz").await;
    // An older binary that is measured for comparison has no countdown.
    let deal = if reply.labels().is_empty() { table.expect_post("## Make").await } else { reply };
    let (form, solution) = (table.press(RED.at(3000), &deal, "Answer").await, deal.solution());
    let answer = move |world: &mut World, nth| {
        world.submit(guest(nth).at(3000), &deal.message, &form.message, &solution)
    };
    let asked = send_over(table, Duration::from_secs(2), CROWD, answer).await.unwrap();
    let (verdicts, times) = replies(table, asked).await;
    figures.add_times("200 finish a quiz hand in 2 s: a verdict", &times, &[50, 100]);
    figures
        .add("answers that count", verdicts.iter().filter(|it| it.text().contains("right")).count() as f64);
}

async fn three_lobbies(table: &mut Table, figures: &mut Figures) {
    let mut lobbies = Vec::new();
    for channel in 4000..4003 {
        lobbies.push(empty_lobby(table, RED.at(channel)).await);
    }
    let join = move |world: &mut World, nth| {
        let lobby = &lobbies[nth as usize % 3];
        world.press(guest(nth).at(lobby.channel), &lobby.message, "Join")
    };
    let asked = send_over(table, Duration::from_secs(3), 3 * CROWD, join).await.unwrap();
    let (replies, times) = replies(table, asked).await;
    figures.add_times("600 press Join in three lobbies in 3 s: a Join", &times, &[50, 100]);
    figures.add("players seated", replies.iter().filter(|reply| reply.kind == Kind::Edit).count() as f64);
}

/// Players solve each hand that they get after a few seconds, and a channel deals again as soon as it has its result.
async fn busy_server(table: &mut Table, figures: &mut Figures) {
    let (mut rng, mut hands) = (StdRng::seed_from_u64(24), Vec::new());
    for sprinter in (0..SPRINTERS).map(|nth| guest(nth).at(5000)) {
        let rules = table.run(sprinter, "/sprint").await;
        hands.push((sprinter, table.press(sprinter, &rules, "Start").await));
    }
    for racer in (0..CHANNELS_IN_PLAY).map(|nth| guest(SPRINTERS + nth).at(6000 + nth)) {
        hands.push((racer, table.run(racer, "/deal").await));
    }
    let began = Instant::now();
    let mut think =
        |(who, hand)| (Instant::now() + Duration::from_millis(rng.random_range(THINKING)), who, hand);
    let mut thinking = hands.into_iter().map(&mut think).collect_vec();
    let (mut asked, mut won) = (HashMap::new(), HashMap::new());
    let (mut solves, mut results) = (Vec::new(), Vec::new());
    while began.elapsed() < EVENING || (began.elapsed() < 4 * EVENING && asked.len() + won.len() > 0) {
        let is_due = |(at, ..): &mut (Instant, _, Sent)| *at < Instant::now().min(began + EVENING);
        for (_, who, hand) in thinking.extract_if(.., is_due) {
            let mut world = table.world();
            if hand.kind == Kind::Public {
                world.say(who, &hand.solution());
                won.insert(who.channel, (who, Instant::now()));
            } else {
                let event = world.command(who, &format!("/answer expression:{}", hand.solution()), &[]);
                asked.insert(world.interact(&event), (who, Instant::now()));
            }
        }
        for sent in table.take_all() {
            if let Some((who, at)) = sent.interaction.and_then(|id| asked.remove(&id)) {
                solves.extend((sent.kind == Kind::Private).then(|| sent.at - at));
                thinking.extend(sent.text().starts_with("## Make").then(|| think((who, sent))));
            } else if let Some((who, at)) =
                sent.text().starts_with('🏆').then(|| won.remove(&sent.channel)).flatten()
            {
                results.push(sent.at - at);
                let event = table.world().command(who, "/deal", &[]);
                asked.insert(table.world().interact(&event), (who, Instant::now()));
            }
        }
        sleep(Duration::from_millis(2)).await;
    }
    figures.add_times("30 channels in play and 100 sprints: a sprint's solve", &solves, &[50, 100]);
    figures.add_times("a result, after its winning answer", &results, &[50, 100]);
}
