//! The "floor" is a minimal Serenity bot, which the benchmark uses as its baseline. It only reacts to what looks like
//! an answer, replies to a command, and updates the message whose button was pressed.

use serenity::all::{
    Client, Command, Context, CreateAllowedMentions, CreateButton, CreateCommand, CreateInteractionResponse,
    CreateInteractionResponseMessage, EventHandler, GatewayIntents, HttpBuilder, Interaction, Message,
};

use crate::standin::{BOT, TOKEN};

struct Floor;

#[serenity::async_trait]
impl EventHandler for Floor {
    async fn message(&self, context: Context, message: Message) {
        if message.content.contains(['+', '-', '*', '/']) {
            message.react(&context, '✅').await.unwrap();
        }
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let hand = CreateInteractionResponseMessage::new()
            .content("## Make 24 from 3 3 8 8")
            .button(CreateButton::new("key").label("8"))
            .allowed_mentions(CreateAllowedMentions::new());
        let sent = match interaction {
            Interaction::Component(tap) => {
                tap.create_response(&context, CreateInteractionResponse::UpdateMessage(hand)).await
            }
            command => {
                command
                    .command()
                    .unwrap()
                    .create_response(&context, CreateInteractionResponse::Message(hand))
                    .await
            }
        };
        sent.unwrap();
    }
}

#[tokio::main]
pub async fn run() {
    let standin = std::env::var("DISCORD_API_URL").unwrap();
    let http =
        HttpBuilder::new(TOKEN).proxy(&standin).ratelimiter_disabled(true).application_id(BOT.into()).build();
    Command::set_global_commands(&http, vec![CreateCommand::new("deal").description("Deal")]).await.unwrap();
    let builder = serenity::all::ClientBuilder::new_with_http(
        http,
        GatewayIntents::GUILD_MESSAGES | GatewayIntents::MESSAGE_CONTENT,
    );
    let mut client: Client = builder.event_handler(Floor).await.unwrap();
    // Serenity falls back on Discord's real gateway if its request for the address fails. This line prevents that.
    *client.ws_url.lock().await = format!("{}/ws", standin.replace("http", "ws"));
    client.start().await.unwrap();
}
