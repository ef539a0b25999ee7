//! What a slash command is made of. Each command builds one of these in its own file.

use futures_util::{FutureExt, future::BoxFuture};

use crate::{
    discord::{App, outbound::reply::Reply, request::Request},
    game::{Input, Parameter, Refusal},
    service::Result,
};

pub struct Command {
    pub name: &'static str,
    /// The key of the message that describes it.
    pub description: String,
    pub reach: Reach,
    pub parameters: Vec<Parameter>,
    /// Whether the whole channel sees the reply. A slow reply is deferred before the handler can say so.
    pub is_public: fn(&Input) -> bool,
    pub body: Body,
}

pub enum Body {
    Handler(
        Box<dyn for<'a> Fn(&'a App, &'a Request, &'a Input) -> BoxFuture<'a, Result<Reply>> + Send + Sync>,
    ),
    Subcommands(Vec<Command>),
}

/// Who can use a command, and where. Each step reaches all that the one before does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Reach {
    Admins,
    Servers,
    DirectMessages,
    /// Any chat, for a player who has installed the app.
    Anywhere,
}

/// Any `async fn(&App, &Request, &Input) -> Result<Reply>`. Rust cannot yet name such a function's future otherwise.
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
    /// A command for servers, with a private reply and no parameters.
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
        // A server can open any command to everyone in its own settings, so Discord's default is not enough.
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
