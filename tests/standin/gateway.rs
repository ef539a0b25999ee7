//! The gateway's sessions: identifying, resuming, heartbeats, and which shard receives which events.

use std::{io::Write, time::Duration};

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    http::{HeaderMap, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use flate2::{Compression, write::ZlibEncoder};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{BOT, StandIn, TOKEN, World, id_of};

const MESSAGE_CONTENT: u64 = 1 << 15;
const HEARTBEAT: Duration = Duration::from_millis(41_250);
const IDENTIFY: u8 = 2;

type Line = mpsc::UnboundedSender<Message>;

pub struct Session {
    shard: (u64, u64),
    reads_content: bool,
    takes_zlib: bool,
    line: Line,
    sequence: usize,
    /// Every event of the session so far, kept so that a resume can replay them.
    log: Vec<Message>,
    ended: bool,
}

fn text(payload: &Value) -> Message {
    Message::Text(payload.to_string().into())
}

fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "".into() }))
}

fn compressed(payload: &str) -> Message {
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::fast());
    zlib.write_all(payload.as_bytes()).unwrap();
    Message::Binary(zlib.finish().unwrap().into())
}

pub async fn accept(
    State(standin): State<StandIn>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if standin.world().refuses_connections {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    standin.world().paths_opened.push(uri.path().to_owned());
    standin.world().handshakes.push((uri.query().unwrap_or_default().to_owned(), headers));
    upgrade.on_upgrade(|socket| converse(standin, socket))
}

async fn converse(standin: StandIn, mut socket: WebSocket) {
    let (line, mut outgoing) = mpsc::unbounded_channel();
    standin.world().greet(&line);
    loop {
        tokio::select! {
            Some(message) = outgoing.recv() => {
                if matches!(message, Message::Close(_)) {
                    outgoing.close();
                }
                if socket.send(message).await.is_err() {
                    return;
                }
            }
            incoming = socket.recv() => match incoming {
                _ if std::mem::take(&mut standin.world().silences_a_connection) => {
                    outgoing.close();
                    return std::future::pending().await;
                }
                Some(Ok(Message::Ping(_))) => standin.world().pings_heard += 1,
                Some(Ok(Message::Text(payload))) => receive(&standin, serde_json::from_str(&payload).unwrap(), &line),
                Some(Ok(_)) => {}
                _ => return,
            }
        }
    }
}

fn receive(standin: &StandIn, payload: Value, line: &Line) {
    let delay = standin.world().ready_after;
    if payload["op"] != IDENTIFY || delay.is_zero() {
        return standin.world().hear(&payload, line);
    }
    let (standin, line) = (standin.clone(), line.clone());
    tokio::spawn(async move {
        tokio::time::sleep(delay).await;
        standin.world().hear(&payload, &line);
    });
}

impl World {
    fn greet(&mut self, line: &Line) {
        match self.stalls.checked_sub(1) {
            Some(stalls) => self.stalls = stalls,
            None => {
                let interval = self.heartbeat.unwrap_or(HEARTBEAT).as_millis();
                let _ = line.send(text(&json!({ "op": 10, "d": { "heartbeat_interval": interval } })));
            }
        }
    }

    fn hear(&mut self, payload: &Value, line: &Line) {
        let data = &payload["d"];
        self.logins_used += u32::from(payload["op"] == IDENTIFY);
        self.heartbeats_heard += usize::from(payload["op"] == 1);
        let reply = match payload["op"].as_u64() {
            Some(1) if !self.ignores_heartbeats => text(&json!({ "op": 11 })),
            Some(2) if data["token"] != format!("Bot {TOKEN}") => close(4004),
            Some(2)
                if self.lacks_message_content && data["intents"].as_u64().unwrap() & MESSAGE_CONTENT != 0 =>
            {
                close(4014)
            }
            Some(2) if self.refuses_logins.is_some() => close(self.refuses_logins.unwrap()),
            Some(2) if data["shard"][1].as_u64().unwrap_or(1) < self.shards_needed => close(4011),
            Some(2) => return self.identify(data, line),
            Some(6) if self.refuses_resumes => close(4000),
            Some(6) => return self.resume(data, line),
            _ => return,
        };
        let _ = line.send(reply);
    }

    fn identify(&mut self, data: &Value, line: &Line) {
        let shard = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        let servers = self.servers.iter().filter(|&server| (server >> 22) % shard.1 == shard.0);
        let ready = json!({
            "v": 10,
            "user": { "id": BOT.to_string(), "username": "make24", "bot": true },
            "guilds": servers.map(|server| json!({ "id": server.to_string(), "unavailable": true })).collect::<Vec<_>>(),
            "session_id": self.sessions.len().to_string(),
            "resume_gateway_url": self.gateway_url().replace("/ws", "/resume"),
            "application": { "id": BOT.to_string(), "flags": 0 },
        });
        let reads_content = data["intents"].as_u64().unwrap() & MESSAGE_CONTENT != 0;
        self.sessions.push(Session {
            shard,
            reads_content,
            takes_zlib: data["compress"] == true,
            line: line.clone(),
            sequence: 0,
            log: Vec::new(),
            ended: false,
        });
        self.ignores_heartbeats = false;
        self.dispatch_to(self.sessions.len() - 1, "READY", &ready);
    }

    fn resume(&mut self, data: &Value, line: &Line) {
        let index = id_of(&data["session_id"]) as usize;
        let session = &mut self.sessions[index];
        if session.ended {
            let _ = line.send(text(&json!({ "op": 9, "d": false })));
            return;
        }
        session.line = line.clone();
        for missed in &session.log[data["seq"].as_u64().unwrap() as usize..] {
            self.events_sent += u64::from(line.send(missed.clone()).is_ok());
        }
        self.dispatch_to(index, "RESUMED", &json!({}));
    }

    pub(super) fn gateway_url(&self) -> String {
        format!("{}/ws", self.url.replacen("http", "ws", 1))
    }

    /// Sends an event to every session on its server's shard.
    pub fn dispatch(&mut self, name: &str, data: &Value) {
        let server = id_of(&data[if name.starts_with("GUILD_") { "id" } else { "guild_id" }]);
        if name.starts_with("MESSAGE") && self.closed_threads.contains(&id_of(&data["channel_id"])) {
            return;
        }
        for index in 0..self.sessions.len() {
            let Session { shard: (shard, count), ended, reads_content, .. } = self.sessions[index];
            if ended || (server >> 22) % count != shard {
                continue;
            }
            if !reads_content && server != 0 && data["content"].is_string() {
                let mut blank = data.clone();
                blank["content"] = "".into();
                self.dispatch_to(index, name, &blank);
            } else {
                self.dispatch_to(index, name, data);
            }
        }
    }

    fn dispatch_to(&mut self, index: usize, name: &str, data: &Value) {
        let session = &mut self.sessions[index];
        session.sequence += 1;
        let event = format!(r#"{{"t":"{name}","s":{},"op":0,"d":{data}}}"#, session.sequence);
        // Discord does not document which events it compresses, so the stand-in compresses the two large ones.
        let event = match name {
            "READY" | "GUILD_CREATE" if session.takes_zlib => compressed(&event),
            _ => Message::Text(event.into()),
        };
        session.log.extend((!self.forgetful).then(|| event.clone()));
        self.events_sent += u64::from(session.line.send(event).is_ok());
    }

    pub fn connections(&self) -> usize {
        self.sessions.iter().filter(|session| !session.ended && !session.line.is_closed()).count()
    }

    pub fn sessions_begun(&self) -> usize {
        self.sessions.len()
    }

    /// Hangs up on every session. Events from now on wait for a resume.
    pub fn drop_connections(&mut self, code: u16) {
        self.say_last(&close(code));
    }

    pub fn drop_connections_without_a_code(&mut self) {
        self.say_last(&Message::Close(None));
    }

    /// Asks every session to resume on a new connection, and leaves the old one open.
    pub fn ask_to_reconnect(&mut self) {
        self.say_last(&text(&json!({ "op": 7, "d": null })));
    }

    /// Tells every session that it has ended, and leaves its connection open.
    pub fn invalidate_sessions(&mut self) {
        self.lose_sessions();
        self.say_last(&text(&json!({ "op": 9, "d": false })));
    }

    fn say_last(&mut self, last: &Message) {
        for session in &mut self.sessions {
            let _ = std::mem::replace(&mut session.line, mpsc::unbounded_channel().0).send(last.clone());
        }
    }

    /// Ends every session without telling the bot. Events from now on are lost.
    pub fn lose_sessions(&mut self) {
        self.sessions.iter_mut().for_each(|session| session.ended = true);
    }
}
