//! Real TLS on loopback, directly and through a proxy.

use std::{fs, sync::Arc};

use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader, copy_bidirectional},
    net::{TcpListener, TcpStream},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer},
};

use crate::{database::Database, process::finish, table::*};

/// Listens on a new port and passes each connection to `serve`. Returns the port.
async fn listen<F: Future + Send + 'static>(serve: impl Fn(TcpStream) -> F + Send + 'static) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let served = serve(stream);
            tokio::spawn(async { drop(served.await) });
        }
    });
    port
}

/// Puts TLS in front of the stand-in. Returns the TLS port and the path of its certificate.
#[allow(deprecated, reason = "rustls prefers a provider other than ring, which the bot uses")]
async fn secure(table: &Table) -> (u16, String) {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let file = table.database.folder.path().join("authority.pem");
    fs::write(&file, made.cert.pem()).unwrap();
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    let config = ServerConfig::builder()
        .with_no_client_auth()
        .with_single_cert(vec![made.cert.der().clone()], key.into());
    let (acceptor, plain) =
        (TlsAcceptor::from(Arc::new(config.unwrap())), table.discord.url.replace("http://", ""));
    let port = listen(move |stream| {
        let (accepting, plain) = (acceptor.accept(stream), plain.clone());
        async move { copy_bidirectional(&mut accepting.await?, &mut TcpStream::connect(plain).await?).await }
    });
    (port.await, file.display().to_string())
}

fn move_discord(table: &mut Table, port: u16) {
    let url = format!("https://127.0.0.1:{port}");
    table.world().url.clone_from(&url);
    table.variables.push(("DISCORD_API_URL", url));
}

#[tokio::test]
async fn requests_and_the_gateway_trust_the_authority_in_ssl_cert_file_and_no_other() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    let (port, authority) = secure(&table).await;
    move_discord(&mut table, port);
    let refused = finish(table.binary().env("SSL_CERT_FILE", "gone.pem")).await;
    assert!(refused.err.contains("does not exist, so it is not used"), "{}", refused.err);
    assert!(
        refused.code == Some(1) && refused.err.contains("certificate in SSL_CERT_FILE"),
        "{}",
        refused.err
    );
    assert_eq!(table.world().request_count, 0);

    let _bot = table.spawn(table.binary().env("SSL_CERT_FILE", authority)).await;
    table.play(RED, "/deal", 0).await.says("**Red** wins");
}

#[tokio::test]
async fn requests_and_the_gateway_go_through_https_proxy() {
    let mut table = Table::for_binary(Database::sqlite()).await;
    let (port, authority) = secure(&table).await;
    // Nothing can listen on port 0, so only the proxy's tunnel leads to Discord.
    move_discord(&mut table, 0);
    let proxy = listen(move |stream| async move {
        let (mut near, mut head) = (BufReader::new(stream), String::new());
        while near.read_line(&mut head).await? > 2 {}
        assert!(head.starts_with("CONNECT 127.0.0.1:0 "), "{head}");
        near.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
        copy_bidirectional(&mut near, &mut TcpStream::connect(("127.0.0.1", port)).await?).await
    });
    table
        .variables
        .extend([("HTTPS_PROXY", format!("http://127.0.0.1:{}", proxy.await)), ("SSL_CERT_FILE", authority)]);
    assert_eq!(finish(table.binary().env("no_proxy", "127.0.0.1")).await.code, Some(1));

    let _bot = table.spawn(&mut table.binary()).await;
    table.play(RED, "/deal", 0).await.says("**Red** wins");
}
