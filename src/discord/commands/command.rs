//! The parts of a slash command. Each command builds a `Command` in its own file.

use futures_util::{FutureExt, future::BoxFuture};

use crate::{
    discord::{App, outbound::reply::Reply, request::Request},
    game::{Input, Parameter, Refusal},
    service::Result,
};

pub struct Command {
    pub name: &'static str,
    /// The key of the Fluent message that describes the command.
    pub description: String,
    pub reach: Reach,
    pub parameters: Vec<Parameter>,
    /// Returns true if the whole channel sees the reply. This must be known before the handler has finished, because a
    /// slow reply is deferred as either public or private.
    pub is_public: fn(&Input) -> bool,
    pub body: Body,
}

type BoxedHandler =
    Box<dyn for<'a> Fn(&'a App, &'a Request, &'a Input) -> BoxFuture<'a, Result<Reply>> + Send + Sync>;

pub enum Body {
    Handler(BoxedHandler),
    Subcommands(Vec<Command>),
}

/// Who can use a command, and where. Each variant allows everything that the variants before it allow.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Reach {
    Admins,
    Servers,
    DirectMessages,
    /// The command works in any chat, for a player who has installed the app.
    Anywhere,
}

/// Any `async fn(&App, &Request, &Input) -> Result<Reply>`. The trait exists because Rust has no other way yet to put
/// bounds on the future of such a function.
pub trait Handler<'a>: Fn(&'a App, &'a Request, &'a Input) -> Self::Future + Send + Sync + 'static {
    type Future: Future<Output = Result<Reply>> + Send + 'a;
}

impl<'a, F, R> Handler<'a> for F
where
    F: Fn(&'a App, &'a Request, &'a Input) -> R + Send + Sync + 'static,
    R: Future<Output = Result<Reply>> + Send + 'a,
{
    type Future = R;
}

impl Command {
    /// Creates a command that works in servers, replies privately and has no parameters.
    pub fn new(name: &'static str, description: &str, handler: impl for<'a> Handler<'a>) -> Self {
        let body = Body::Handler(Box::new(move |app, request, input| handler(app, request, input).boxed()));
        Self { body, ..Self::group(name, description, Vec::new()) }
    }

    pub fn group(name: &'static str, description: &str, subcommands: Vec<Self>) -> Self {
        Self {
            name,
            description: description.to_owned(),
            reach: Reach::Servers,
            parameters: Vec::new(),
            is_public: |_| false,
            body: Body::Subcommands(subcommands),
        }
    }

    pub fn reach(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }

    pub fn parameters(mut self, parameters: impl IntoIterator<Item = Parameter>) -> Self {
        self.parameters.extend(parameters);
        self
    }

    pub fn public_if(self, is_public: fn(&Input) -> bool) -> Self {
        Self { is_public, ..self }
    }

    pub async fn run(&self, app: &App, request: &Request, input: &Input) -> Result<Reply> {
        if self.reach < Reach::DirectMessages && !request.caller.place.is_in_server() {
            return Err(Refusal::ServersOnly.into());
        }
        // The bot checks for an admin itself, because a server's settings can open any command to everyone.
        if self.reach == Reach::Admins && !request.admin {
            return Err(Refusal::NotAdmin.into());
        }
        let chosen = match &self.body {
            Body::Handler(_) => Some(self),
            Body::Subcommands(subcommands) => {
                subcommands.iter().find(|subcommand| subcommand.name == input.name)
            }
        };
        let Some(Self { parameters, body: Body::Handler(handler), .. }) = chosen else {
            return Err(Refusal::UnknownRequest.into());
        };
        input.check(parameters)?;
        handler(app, request, input).await
    }
}
