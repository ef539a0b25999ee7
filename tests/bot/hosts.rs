//! The places that operators keep their data and their secrets in.

use std::fs;

use sqlx::{Connection, PgConnection};

use crate::{
    database::Database,
    process::{Process, command, finish},
    standin::TOKEN,
    table::*,
};

fn files_in(table: &Table) -> Vec<String> {
    let names = fs::read_dir(table.database.folder.path()).unwrap().map(|file| file.unwrap().file_name());
    names
        .map(|name| name.into_string().unwrap())
        .filter(|name| !name.ends_with("-wal") && !name.ends_with("-shm"))
        .collect()
}

#[tokio::test]
async fn a_sqlite_urls_query_means_what_it_does_in_sqlx() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    for (query, cause) in
        [("mode=rw", "it does not exist"), ("mode=memory", "in memory"), ("journal=off", "has a query")]
    {
        let run = finish(table.binary().env("DATABASE_URL", format!("sqlite://a.db?{query}"))).await;
        assert!(run.code == Some(1) && run.err.contains(cause), "{}", run.err);
    }
    assert_eq!(files_in(&table), [""; 0]);
    for (query, round) in [("mode=rwc&cache=shared", "Round 1"), ("mode=rw", "Round 2")] {
        let _bot =
            table.spawn(table.binary().env("DATABASE_URL", format!("sqlite://make24.db?{query}"))).await;
        table.play(RED, "/deal", 0).await.says(round);
        until("the mail is gone", async || table.database.count("outbox").await == 0).await;
    }
    assert_eq!(files_in(&table), ["make24.db"]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_database_that_has_the_query_in_its_name_is_still_found() {
    let mut table = Table::lay(Database::sqlite()).await;
    let misnamed = table.database.folder.path().join("a.db?mode=rw");
    fs::copy(format!("{}/schema-1.sqlite", crate::backup::FIXTURES), &misnamed).unwrap();
    table.variables.push(("DATABASE_URL", format!("sqlite://{}", misnamed.display())));
    table.start_bot().await;
    table.expect_post("**小明** wins").await;
    assert_eq!(files_in(&table), ["a.db?mode=rw"]);
}

#[tokio::test]
async fn the_token_can_come_from_a_file() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    table.variables.extend([("DISCORD_TOKEN", String::new()), ("DISCORD_TOKEN_FILE", "token".into())]);
    let file = table.database.folder.path().join("token");
    assert!(
        finish(&mut table.binary()).await.err.contains("DISCORD_TOKEN_FILE names a file that does not exist")
    );
    for (text, cause) in [("\n", "empty file"), ("a secret\nand more", "the token and nothing else")] {
        fs::write(&file, text).unwrap();
        let run = finish(&mut table.binary()).await;
        assert!(run.err.contains(cause) && !run.err.contains("secret"), "{}", run.err);
    }
    fs::write(&file, format!("\u{feff}{TOKEN}\r\n")).unwrap();
    let _bot = table.spawn(&mut table.binary()).await;
    table.run(RED, "/help").await;
}

/// Starts a PgBouncer with its stock settings in front of the table's database. Returns it with the URL that goes
/// through it.
async fn pooler(table: &Table, mode: &str) -> (Process, String) {
    let mut url = reqwest::Url::parse(&table.database.url).unwrap();
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let (host, server_port, user, password) =
        (url.host_str().unwrap(), url.port().unwrap(), url.username(), url.password().unwrap());
    let folder = table.database.folder.path();
    let settings = format!(
        "[databases]\n* = host={} port={server_port} user={user} password={password}\n\
         [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n\
         server_tls_sslmode = prefer\npool_mode = {mode}\n",
        host.replace("localhost", "127.0.0.1")
    );
    fs::write(folder.join("pgbouncer.ini"), settings).unwrap();
    // PgBouncer refuses to run as root.
    let start =
        r#"PATH=/usr/sbin:$PATH; [ "$(id -u)" != 0 ] || set -- -u nobody; exec pgbouncer "$@" pgbouncer.ini"#;
    let pooler = Process::spawn(command("/bin/sh", folder).args(["-c", start]));
    until("PgBouncer listens", async || tokio::net::TcpStream::connect(("127.0.0.1", port)).await.is_ok())
        .await;
    url.set_host(Some("127.0.0.1")).unwrap();
    url.set_port(Some(port)).unwrap();
    url.set_query(None);
    (pooler, url.into())
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL and pgbouncer"]
async fn a_game_is_played_when_postgres_is_behind_pgbouncer() {
    let mut table = Table::for_binary(Database::new("table").await).await;
    let (_pooler, url) = pooler(&table, "session").await;
    let _bot = table.spawn(table.binary().env("DATABASE_URL", url)).await;
    table.play(RED, "/deal difficulty:easy", 0).await.says("**Red** wins");
    table.run(RED, "/leaderboard").await.says("**Red** — 10 points");
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL and pgbouncer"]
async fn the_cause_is_named_when_postgres_is_behind_a_pooler_that_loses_statements() {
    let table = Table::for_binary(Database::new("table").await).await;
    let (_pooler, url) = pooler(&table, "transaction").await;
    for _ in 0..2 {
        let run = finish(table.binary().env("DATABASE_URL", &url)).await;
        assert!(run.code == Some(1) && run.err.contains("set pool_mode = session"), "{}", run.err);
    }
    assert_eq!(table.database.tables().await, [""; 0]);
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn no_action_fails_when_postgres_allows_five_connections() {
    let mut table = Table::lay(Database::new("table").await).await;
    let admin = table.database.url.clone();
    table.database.execute("DROP ROLE IF EXISTS hosted").await;
    table.database.execute("CREATE ROLE hosted LOGIN PASSWORD 'hosted' CONNECTION LIMIT 5; GRANT ALL ON SCHEMA public TO hosted").await;
    let mut url = reqwest::Url::parse(&admin).unwrap();
    url.set_username("hosted").and(url.set_password(Some("hosted"))).unwrap();
    table.database.url = url.to_string();
    let relay = table.relay_database().await.unwrap();
    relay.set_distance(10);
    table.database.url = admin;
    let players: Vec<_> = (10..50).map(|nth| Person::new(nth, "Player", nth << 22, 100 + nth)).collect();
    table.world().servers.extend(players.iter().filter_map(|player| player.server));
    table.start_bot().await;
    // Other clients take the rest of the five allowed connections, so Postgres refuses the bot's next one.
    let mut others = Vec::new();
    while let Ok(other) = PgConnection::connect(url.as_str()).await {
        others.push(other);
    }
    let tried_before = relay.connections();
    for &player in &players {
        let event = table.world().command(player, "/deal", &[]);
        table.world().interact(&event);
    }
    for _ in &players {
        table.expect_post("## Make 24").await;
    }
    // A refused connection is listed for a moment, as its process exits.
    until("five are open", async || {
        table.database.count("pg_stat_activity WHERE usename = 'hosted'").await == 5
    })
    .await;
    assert!(relay.connections() > tried_before, "the bot never asked for another connection");
}

#[tokio::test]
#[ignore = "needs the TEST_DATABASE_URL of .ci/with-postgres"]
async fn one_sentence_says_what_to_do_when_postgres_demands_tls() {
    let table = Table::for_binary(Database::new("table").await).await;
    let (address, _) = table.database.url.split_once('?').unwrap();
    for (query, advice) in [
        ("sslmode=disable", "the server demands TLS, so set sslmode"),
        ("sslmode=verify-full", "add sslrootcert="),
    ] {
        let run =
            finish(table.binary().env("LOG_LEVEL", "warn").env("DATABASE_URL", format!("{address}?{query}")))
                .await;
        assert!(
            run.err.contains(advice) && run.err.lines().count() == 1 && run.err.matches(": ").count() == 2,
            "{}",
            run.err
        );
    }
}
