//! A relay on loopback. Serenity connects to it as if it were Discord's gateway.
//!
//! Serenity's own socket has no time limit, proxy or choice of certificates, and mishandles some close codes.
//! Through the relay, Serenity receives only unencrypted frames and only one close code.

use std::{io, net::Ipv4Addr, pin::Pin, time::Duration};

use futures_util::{
    FutureExt, SinkExt, StreamExt,
    future::ready,
    stream::{self, BoxStream, Peekable},
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tokio_tungstenite::{
    WebSocketStream, accept_async,
    tungstenite::{Message, protocol::frame::coding::CloseCode},
};

use super::socket::{End, Socket, close_frame};
use crate::discord::inbound::sieve::Sieve;

/// On this close code, Serenity resumes if it has a session, and gives up if it has none.
const TRY_TO_RESUME: CloseCode = CloseCode::Library(4000);
/// A connection that has not sent the secret path within this time is dropped.
const TIME_TO_SEND_SECRET: Duration = Duration::from_secs(5);
const MOST_PENDING_CONNECTIONS: usize = 32;

pub struct Relay {
    /// The address that Serenity connects to. Its path is a secret, so that no other program on this host can use the
    /// connection to Discord.
    pub url: String,
    /// Serenity's new connections. Serenity waits on each without a time limit, until `carry` answers the handshake.
    connections: Peekable<BoxStream<'static, TcpStream>>,
    /// The current connection with Serenity. It is kept open until Serenity connects again, because a reset could make
    /// Serenity spin on the dead socket.
    serenity: Option<WebSocketStream<TcpStream>>,
}

impl Relay {
    pub async fn bind() -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let secret = format!("/{:032x}", rand::random::<u128>());
        let url = format!("ws://{}{secret}", listener.local_addr()?);
        let connections =
            stream::unfold(listener, |listener| async { Some((accept(&listener).await, listener)) })
                .map(move |connection| if_it_starts_with(format!("GET {secret}?"), connection))
                .buffer_unordered(MOST_PENDING_CONNECTIONS)
                .filter_map(ready);
        Ok(Self { url, connections: connections.boxed().peekable(), serenity: None })
    }

    /// Accepts Serenity's next connection, and passes frames both ways until either side ends the connection.
    pub async fn carry(&mut self, discord: &mut Socket, sieve: &mut Sieve) -> End {
        let connection = self.connections.next().await.expect("the listener never ends");
        let serenity = match accept_async(connection).await {
            Ok(serenity) => self.serenity.insert(serenity),
            Err(error) => return error.into(),
        };
        let pass_frames = async {
            let Err(end) = pass_frames(serenity, discord, sieve).await;
            for frame in sieve.bookmark().into_iter().chain([close_frame(TRY_TO_RESUME)]) {
                let _ = serenity.send(frame).await;
            }
            end
        };
        tokio::select! {
            end = pass_frames => end,
            // Serenity opens its new connection before it closes the old one.
            _ = Pin::new(&mut self.connections).peek() => End::Lost("Discord asked for a new connection".into()),
        }
    }

    /// Waits until Serenity connects again, which it does after reading every frame that it was sent.
    pub async fn next_connection(&mut self) {
        Pin::new(&mut self.connections).peek().await;
    }
}

async fn accept(listener: &TcpListener) -> TcpStream {
    loop {
        match listener.accept().await {
            Ok((connection, _)) => return connection,
            // The process may be out of file handles for a moment.
            Err(_) => sleep(Duration::from_secs(1)).await,
        }
    }
}

/// Returns the connection if its first bytes are `expected`. One peek is enough, because Serenity writes its handshake
/// in one piece.
async fn if_it_starts_with(expected: String, connection: TcpStream) -> Option<TcpStream> {
    let mut start = vec![0; expected.len()];
    timeout(TIME_TO_SEND_SECRET, connection.peek(&mut start)).await.ok()?.ok()?;
    connection.set_nodelay(true).ok()?;
    (start == expected.as_bytes()).then_some(connection)
}

async fn pass_frames(
    serenity: &mut WebSocketStream<TcpStream>,
    discord: &mut Socket,
    sieve: &mut Sieve,
) -> Result<std::convert::Infallible, End> {
    loop {
        tokio::select! {
            frame = discord.receive() => {
                // Frames that have arrived together are passed on in one write.
                let mut next = Some(frame);
                while let Some(frame) = next {
                    for frame in sieve.sift(frame?) {
                        serenity.feed(frame).await?;
                    }
                    next = discord.receive().now_or_never();
                }
                serenity.flush().await?;
            }
            frame = serenity.next() => match frame {
                Some(Ok(frame @ Message::Text(_))) => discord.send(frame).await?,
                _ => return Err(End::SessionOver),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio_tungstenite::connect_async;

    use super::*;

    #[tokio::test]
    async fn only_a_caller_who_knows_the_secret_is_admitted() {
        let mut relay = Relay::bind().await.unwrap();
        let (url, (host, _)) = (format!("{}?v=10", relay.url), relay.url.rsplit_once('/').unwrap());
        let _silent = TcpStream::connect(host.trim_start_matches("ws://")).await.unwrap();
        let guess = connect_async(format!("{host}/{}?v=10", "0".repeat(32)));
        tokio::select! {
            () = relay.next_connection() => panic!("a stranger was admitted"),
            guessed = guess => assert!(guessed.is_err()),
        }
        tokio::select! {
            () = relay.next_connection() => {}
            connected = connect_async(url) => panic!("the call did not wait to be answered: {connected:?}"),
        }
    }
}
