//! The REST routes that a bot uses, with permissions, rate limits and injected faults.

use std::time::Instant;

use axum::{
    Json,
    body::to_bytes,
    extract::{FromRequest, Multipart, Request, State},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use jiff::{Timestamp, fmt::rfc2822::DateTimePrinter};
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use super::{BOT, Effect, Kind, Logged, OWNER, Sent, StandIn, TOKEN, World, id_of, limits};

const REACT: u64 = 1 << 6;
const CONNECT: u64 = 1 << 20;
const SEND: u64 = 1 << 11;
const MANAGE_MESSAGES: u64 = 1 << 13;
const EMBED: u64 = 1 << 14;
const ATTACH: u64 = 1 << 15;
const HISTORY: u64 = 1 << 16;
pub const EPHEMERAL: u64 = 64;

pub struct Call {
    pub query: String,
    pub body: Value,
    file: Vec<u8>,
}

/// The body of a successful response, or the HTTP status and Discord's error code of a failed one.
pub type Answer = Result<Value, (u16, i64)>;

pub async fn handle(State(standin): State<StandIn>, request: Request) -> Response {
    let (method, uri) = (request.method().to_string(), request.uri().clone());
    let authorized =
        request.headers().get("authorization").is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let reason = request.headers().get("x-audit-log-reason").map_or(&[][..], |reason| reason.as_bytes());
    let reason = percent_encoding::percent_decode(reason).decode_utf8().unwrap().into_owned();
    let Some((body, file)) = read_body(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    let path = uri.path().trim_start_matches("/api/v10").to_owned();
    let call = Call { query: uri.query().unwrap_or_default().to_owned(), body, file };
    let upload_time = standin.world().upload_time;
    if !call.file.is_empty() && !upload_time.is_zero() {
        tokio::time::sleep(upload_time).await;
    }
    let ban = standin.world().ban();
    if let Some(ban) = ban {
        standin.world().requests.push(Logged { method, path, body: call.body, reason, status: 429 });
        return ban;
    }
    let mut effect = standin.world().next_fault(&format!("{method} {path}"));
    if let Some(Effect::Delay(millis)) = effect.take_if(|effect| matches!(effect, Effect::Delay(_))) {
        tokio::time::sleep(std::time::Duration::from_millis(millis)).await;
    }
    if matches!(effect, Some(Effect::Hang)) {
        return std::future::pending().await;
    }

    let mut world = standin.world();
    let (mut headers, limited) = world.rate_limit(&method, &path);
    let (status, body) = match limited.or(effect) {
        _ if !authorized => (401, json!({ "code": 0 })),
        Some(Effect::Refuse(status, code)) => (status, json!({ "code": code, "message": "injected" })),
        Some(Effect::RateLimit { seconds, global }) => {
            headers.insert("retry-after", (seconds.ceil() as u64).into());
            (429, json!({ "retry_after": seconds, "global": global }))
        }
        _ => match (world.route(&method, &path, &call), effect) {
            (_, Some(_)) => (502, Value::Null),
            (Ok(body), _) => (if body.is_null() { 204 } else { 200 }, body),
            (Err((status, code)), _) => (status, json!({ "code": code, "message": "refused" })),
        },
    };
    let date = DateTimePrinter::new()
        .timestamp_to_rfc9110_string(&Timestamp::from_millisecond(world.now() + world.date_error).unwrap());
    headers.insert("date", if world.garbles_dates { "soon".into() } else { date.unwrap() }.parse().unwrap());
    world.request_count += 1;
    if !world.forgetful {
        world.requests.push(Logged { method, path, body: call.body, reason, status });
    }
    let status = StatusCode::from_u16(status).unwrap();
    if body.is_null() {
        (status, headers).into_response()
    } else {
        (status, headers, Json(body)).into_response()
    }
}

/// Reads a request's JSON and its file. Returns `None` if the sender died before the end of the body.
async fn read_body(request: Request) -> Option<(Value, Vec<u8>)> {
    if !request.headers().get("content-type").is_some_and(|kind| kind.as_bytes().starts_with(b"multipart")) {
        let bytes = to_bytes(request.into_body(), usize::MAX).await.ok()?;
        return Some((serde_json::from_slice(&bytes).unwrap_or_default(), Vec::new()));
    }
    let (mut parts, mut body, mut file) =
        (Multipart::from_request(request, &()).await.ok()?, Value::Null, Vec::new());
    while let Some(part) = parts.next_field().await.ok()? {
        match part.name()? {
            "payload_json" => body = serde_json::from_slice(&part.bytes().await.ok()?).ok()?,
            "files[0]" => file = part.bytes().await.ok()?.into(),
            _ => return None,
        }
    }
    Some((body, file))
}

impl World {
    fn permit(&self, channel: u64, needed: u64) -> Result<(), (u16, i64)> {
        if self.permissions_in(channel) & needed == needed { Ok(()) } else { Err((403, 50013)) }
    }

    pub(super) fn check(&mut self, checked: Result<(), String>) -> Result<(), (u16, i64)> {
        checked.map_err(|violation| self.violations.push(violation)).or(Err((400, 50035)))
    }

    pub(super) fn note(
        &self,
        kind: Kind,
        channel: u64,
        interaction: Option<u64>,
        message: &Value,
        call: &Call,
    ) {
        let parts = [&message["content"], &message["embeds"][0]["description"]];
        let sent = Sent {
            text: parts.into_iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n"),
            made_at: self.now(),
            kind,
            channel,
            interaction,
            message: message.clone(),
            file: call.file.clone(),
            at: Instant::now(),
        };
        let _ = self.sent.as_ref().unwrap().send(sent);
    }

    fn route(&mut self, method: &str, path: &str, call: &Call) -> Answer {
        let number = |text: &str| text.trim_start_matches("secret-").parse::<u64>().unwrap();
        match (method, path.split('/').skip(1).collect::<Vec<_>>().as_slice()) {
            (_, ["channels", channel, ..]) if self.unreachable.contains(&number(channel)) => self
                .check(Err(format!("the bot is not in the chat of {method} {path}")))
                .map(|()| Value::Null),
            ("GET", ["applications", "@me"]) => Ok(self.application()),
            ("GET", ["gateway"]) => Ok(json!({ "url": self.gateway_url() })),
            ("GET", ["gateway", "bot"]) => Ok(
                json!({ "url": self.gateway_url(), "shards": self.shards_needed.max(1), "session_start_limit": { "remaining": 1000 - self.logins_used, "total": 1000, "reset_after": 3_600_000, "max_concurrency": 1 } }),
            ),
            ("PUT", ["applications", _, "commands"]) => self.register(&call.body),
            ("GET", ["applications", _, "commands"]) => Ok(self.commands.clone().into()),
            ("GET", ["users", "@me", "guilds"]) => Ok(self.own_servers(&call.query)),
            ("GET", ["guilds", server, "members", user]) => self.member(number(server), number(user)),
            ("GET", ["guilds", server, "roles"]) => Ok(self.all_roles(number(server))),
            ("GET", ["guilds", server]) => Ok(json!({ "id": server, "owner_id": OWNER.to_string() })),
            ("PUT" | "DELETE", ["guilds", server, "members", user, "roles", role]) => {
                self.set_role(number(server), (number(user), number(role)), method == "PUT")
            }
            ("GET", ["channels", channel]) => self.channel(number(channel)),
            ("PUT", ["channels", thread, "thread-members", "@me"]) => self.enter(number(thread)),
            ("POST", ["channels", channel, "messages"]) => self.post_to_channel(number(channel), call),
            ("GET", ["channels", channel, "messages"]) => self.history(number(channel), &call.query),
            ("PATCH", ["channels", channel, "messages", id]) => {
                let message =
                    self.messages.get(&number(channel)).and_then(|messages| messages.get(&number(id)));
                self.change(message.ok_or((404, 10008))?.clone(), None, &call.body, call)
            }
            ("DELETE", ["channels", channel, "messages", id]) => {
                self.permit(number(channel), MANAGE_MESSAGES)?;
                let message =
                    self.messages.get_mut(&number(channel)).and_then(|kept| kept.remove(&number(id)));
                self.note(Kind::Deleted, number(channel), None, &message.ok_or((404, 10008))?, call);
                Ok(Value::Null)
            }
            ("PUT" | "DELETE", ["channels", channel, "messages", id, "reactions", emoji, "@me"]) => {
                self.permit(number(channel), REACT | HISTORY)?;
                let reaction = json!({ "id": id, "content": percent_decode_str(emoji).decode_utf8_lossy() });
                self.note(
                    if method == "PUT" { Kind::Reacted } else { Kind::Unreacted },
                    number(channel),
                    None,
                    &reaction,
                    call,
                );
                Ok(Value::Null)
            }
            ("POST", ["interactions", id, _, "callback"]) => self.respond(number(id), call),
            (_, ["webhooks", _, token, rest @ ..]) => {
                self.follow_up(number(token), method, rest.last().copied(), call)
            }
            _ => self.check(Err(format!("no such route: {method} {path}"))).map(|()| Value::Null),
        }
    }

    fn post_to_channel(&mut self, channel: u64, call: &Call) -> Answer {
        let attaching = if call.file.is_empty() { 0 } else { ATTACH };
        let replying = if call.body["message_reference"].is_null() { 0 } else { HISTORY };
        let embedding = if call.body["embeds"][0].is_null() { 0 } else { EMBED };
        self.enter(channel)?;
        self.permit(channel, SEND | attaching | replying | embedding | self.connecting(channel))?;
        if matches!(self.channel_types.get(&channel), Some(15 | 16)) {
            return Err((400, 50008));
        }
        let nonce =
            call.body["nonce"].as_str().filter(|_| call.body["enforce_nonce"] == true && !self.forgetful);
        if let Some(first) = nonce.and_then(|nonce| self.nonces.get(nonce)) {
            return Ok(first.clone());
        }
        let message = self.create(channel, None, &call.body, call)?;
        self.nonces.extend(nonce.map(|nonce| (nonce.to_owned(), message.clone())));
        Ok(message)
    }

    /// The chat of a voice or a stage channel needs Connect as well.
    fn connecting(&self, channel: u64) -> u64 {
        if matches!(self.channel_types.get(&channel), Some(2 | 13)) { CONNECT } else { 0 }
    }

    fn history(&self, channel: u64, query: &str) -> Answer {
        self.enter(channel)?;
        self.permit(channel, self.connecting(channel))?;
        if self.permit(channel, HISTORY).is_err() {
            return Ok(json!([]));
        }
        let parameter = |name| query.split('&').find_map(|pair| pair.strip_prefix(name)?.parse::<u64>().ok());
        let after = self
            .messages
            .get(&channel)
            .into_iter()
            .flat_map(|messages| messages.range(parameter("after=").unwrap() + 1..));
        let mut page: Vec<_> = after
            .take(parameter("limit=").unwrap_or(50).min(100) as usize)
            .map(|(_, message)| message.clone())
            .collect();
        page.reverse();
        for message in
            page.iter_mut().filter(|message| self.lacks_message_content && message["author"]["bot"] != true)
        {
            message["content"] = "".into();
        }
        Ok(page.into())
    }

    pub(super) fn blank(&mut self, channel: u64, body: &Value) -> Value {
        let mut message = self.new_message(
            channel,
            &json!({ "id": BOT.to_string(), "username": "make24", "bot": true }),
            &"".into(),
        );
        let forced = if self.external_apps_off.contains(&channel) { EPHEMERAL } else { 0 };
        message["flags"] = (body["flags"].as_u64().unwrap_or(0) | forced).into();
        message
    }

    pub(super) fn create(
        &mut self,
        channel: u64,
        interaction: Option<u64>,
        body: &Value,
        call: &Call,
    ) -> Answer {
        let blank = self.blank(channel, body);
        self.change(blank, interaction, body, call)
    }

    /// Fills or edits a message. The message keeps its files only if the request's body has no list of files.
    pub(super) fn change(
        &mut self,
        mut message: Value,
        interaction: Option<u64>,
        body: &Value,
        call: &Call,
    ) -> Answer {
        self.check(limits::message(body, &call.file))?;
        let (channel, private) = (id_of(&message["channel_id"]), message["flags"] == EPHEMERAL);
        let kind = match message["content"] == "" {
            false => Kind::Edit,
            true if private => Kind::Private,
            true => Kind::Public,
        };
        for field in ["content", "embeds", "components", "allowed_mentions"] {
            body.get(field).inspect(|&value| message[field] = value.clone());
        }
        if let Some(replied_to) = body["message_reference"]["message_id"].as_str() {
            message["message_reference"] =
                json!({ "message_id": replied_to, "channel_id": channel.to_string() });
        }
        if let Some(files) = body["attachments"].as_array() {
            let stored = |file: &Value| json!({ "id": "1", "filename": file["filename"], "description": file["description"], "size": call.file.len(), "url": "", "proxy_url": "" });
            message["attachments"] = files.iter().map(stored).collect();
        }
        if !private {
            let kept = self.messages.entry(channel).or_default();
            kept.insert(id_of(&message["id"]), message.clone());
            while self.forgetful && kept.len() > 12 {
                kept.pop_first();
            }
        }
        self.note(kind, channel, interaction, &message, call);
        Ok(message)
    }
}
