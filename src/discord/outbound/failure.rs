//! Why a request to Discord failed, and what that means for a game.

use std::{error::Error, fmt::Display, time::Duration};

use serde_json::Value;
use tracing::warn;

use crate::{
    game::RoleObjection,
    service::runtime::front_end::{Fault, FaultKind},
};

// Discord's error codes. The HTTP status is not enough, because 403 has many causes besides a lost permission.
const UNKNOWN_CHANNEL: i64 = 10003;
const UNKNOWN_SERVER: i64 = 10004;
const UNKNOWN_MEMBER: i64 = 10007;
const UNKNOWN_MESSAGE: i64 = 10008;
const UNKNOWN_ROLE: i64 = 10011;
const UNKNOWN_USER: i64 = 10013;
const UNKNOWN_WEBHOOK: i64 = 10015;
const SENDING_PAUSED: i64 = 40004;
const BLOCKED_BY_CLOUDFLARE: i64 = 40333;
const NO_ACCESS: i64 = 50001;
const DIRECT_MESSAGES_REFUSED: i64 = 50007;
const LACKS_PERMISSION: i64 = 50013;
const BAD_WEBHOOK_TOKEN: i64 = 50027;
const ARCHIVED_THREAD: i64 = 50083;
const ENTRY_POINT_LEFT_OUT: i64 = 50240;
const TWO_FACTOR_NEEDED: i64 = 60003;
const LOCKED_THREAD: i64 = 160_005;
const UPLOADS_LIMITED: i64 = 400_001;
/// Stands for a response without an error code, such as an error page from a proxy in front of Discord.
const NO_CODE: i64 = 0;

const LONGEST_EXPLANATION: usize = 400;

/// Why a request failed. A failure never holds a URL, because an interaction's URL contains its token.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error("no answer from Discord: {cause}")]
    Unreachable { cause: String, may_have_arrived: bool },
    #[error("Discord answered {status} (code {code}){explanation}")]
    Status { status: u16, code: i64, explanation: String },
    #[error("Discord is limiting the bot's requests, and asks it to wait {} s", .0.as_secs_f64().ceil())]
    RateLimited(Duration),
    /// Requests are paused because Cloudflare has banned the host's address, or soon would.
    #[error("Discord is refusing this host's requests, so the bot sends none for {} s", .0.as_secs_f64().ceil())]
    Paused(Duration),
    /// A request that must not be made twice has failed, but may have reached Discord.
    #[error("{0}; it may have gone through, so it is not repeated")]
    Uncertain(Box<Failure>),
    #[error("dropped to stay within the rate limits")]
    Dropped,
}

impl Failure {
    pub(super) fn status(status: u16, body: &Value) -> Self {
        let details = body.get("errors").map(|errors| format!(" {errors}")).unwrap_or_default();
        let said =
            body["message"].as_str().map(|message| format!(": {message}{details}")).unwrap_or_default();
        let explanation = said.chars().filter(|c| !c.is_control()).take(LONGEST_EXPLANATION).collect();
        Self::Status { status, code: body["code"].as_i64().unwrap_or(NO_CODE), explanation }
    }

    pub fn unreachable(error: &(dyn Error + 'static), may_have_arrived: bool) -> Self {
        let root =
            std::iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error).to_string();
        let advice = if root.contains("UnknownIssuer") {
            "; name its authority's certificate in SSL_CERT_FILE"
        } else {
            ""
        };
        Self::Unreachable { cause: root + advice, may_have_arrived }
    }

    pub(super) fn nonsense(cause: impl Display) -> Self {
        Self::Unreachable { cause: format!("its answer makes no sense: {cause}"), may_have_arrived: true }
    }

    /// Logs that the bot could not do something. `Paused` is skipped, because a pause is logged once for all requests.
    pub fn log(&self, doing: &str) {
        if !matches!(self, Self::Paused(_)) {
            warn!("could not {doing}: {self}");
        }
    }

    fn has_code(&self, codes: &[i64]) -> bool {
        matches!(self, Self::Status { code, .. } if codes.contains(code))
    }

    /// Returns true if the failure is likely to be brief, so that the request is worth retrying at once.
    pub(super) fn is_a_blip(&self) -> bool {
        matches!(
            self,
            Self::Unreachable { .. } | Self::RateLimited(_) | Self::Status { status: 408 | 500.., .. }
        )
    }

    pub(super) fn may_have_arrived(&self) -> bool {
        matches!(self, Self::Unreachable { may_have_arrived: true, .. } | Self::Status { status: 500.., .. })
    }

    /// Returns true if the failure may be temporary, so that the same request could succeed later.
    pub fn is_temporary(&self) -> bool {
        self.is_a_blip()
            || self.is_refused_token()
            || self.has_code(&[SENDING_PAUSED, BLOCKED_BY_CLOUDFLARE])
            || matches!(self, Self::Status { status: 403, code: NO_CODE, .. })
    }

    /// Returns true if the bot has no access to the channel or lacks a permission there, whatever it tries to send.
    pub fn shuts_channel(&self) -> bool {
        self.shows_absence()
            || self.has_code(&[
                UNKNOWN_CHANNEL,
                DIRECT_MESSAGES_REFUSED,
                LACKS_PERMISSION,
                ARCHIVED_THREAD,
                LOCKED_THREAD,
            ])
    }

    /// Returns true if the request failed because the bot is not in the server or the thread.
    pub fn shows_absence(&self) -> bool {
        self.has_code(&[UNKNOWN_SERVER, NO_ACCESS])
    }

    pub fn is_refused_token(&self) -> bool {
        matches!(self, Self::Status { status: 401, .. }) && !self.is_dead_interaction()
    }

    pub fn is_dead_interaction(&self) -> bool {
        self.has_code(&[UNKNOWN_WEBHOOK, BAD_WEBHOOK_TOKEN])
    }

    pub(super) fn is_unknown_message(&self) -> bool {
        self.has_code(&[UNKNOWN_MESSAGE])
    }

    /// Returns true if Discord might accept the same message without its picture and its embed.
    pub(super) fn may_be_for_its_look(&self) -> bool {
        self.has_code(&[UPLOADS_LIMITED, LACKS_PERMISSION])
    }

    pub fn is_unknown_member(&self) -> bool {
        self.has_code(&[UNKNOWN_MEMBER, UNKNOWN_USER])
    }

    /// Returns why Discord refused to give a role.
    pub fn objection_to_role(&self) -> RoleObjection {
        match self {
            Self::Status { code: UNKNOWN_ROLE, .. } => RoleObjection::Gone,
            Self::Status { code: TWO_FACTOR_NEEDED, .. } => RoleObjection::TwoFactor,
            _ => RoleObjection::Refused,
        }
    }

    pub fn misses_entry_point(&self) -> bool {
        self.has_code(&[ENTRY_POINT_LEFT_OUT])
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let may_have_arrived = !error.is_connect();
        Self::unreachable(&error.without_url(), may_have_arrived)
    }
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Self {
        let kind = match &failure {
            Failure::Unreachable { .. } => FaultKind::NoAnswer,
            failure if failure.shuts_channel() => FaultKind::PlaceLost,
            failure if failure.is_temporary() => FaultKind::Temporary,
            _ => FaultKind::Final,
        };
        Self { kind, cause: failure.to_string() }
    }
}
