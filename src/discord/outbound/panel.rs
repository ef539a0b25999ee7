//! The first page of the settings panel, and the messages that lead back to it.

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind};
use strum::VariantArray;

use super::Post;
use crate::{
    discord::{button::Button, panel_step::PanelStep, permissions::channel_types},
    game::{ChannelId, Millis, Player, Preset, RULES, SERVER_SETTINGS, Setting, Settings, Values},
    text::{Language, say},
};

impl Post {
    /// Shows all settings, with the rules of `channel`, or of the server if that is None.
    pub fn panel(
        language: Language,
        settings: &Settings,
        channel: Option<ChannelId>,
        hidden: &[Player],
        now: Millis,
    ) -> Self {
        let button = |step| Button::Panel(channel, step);
        let open = |setting: &Setting| {
            (button(PanelStep::Open(setting.name.into(), 0)), language.setting_name(setting), false)
        };
        let channels = CreateSelectMenuKind::Channel {
            channel_types: Some(channel_types(&Values::ChannelWithGames)),
            default_channels: None,
        };
        let channels = CreateSelectMenu::new(button(PanelStep::PickChannel).id(), channels);
        let server = channel.map(|_| {
            Button::Panel(None, PanelStep::Home).labelled(say!(language, "button-whole-server"), false)
        });
        let preset = |&preset: &Preset| {
            button(PanelStep::Preset(<&str>::from(preset).into())).labelled(language.name(preset), false)
        };
        let presets = Preset::VARIANTS.iter().map(preset);
        Self::new(language.overview(settings, channel, hidden, now))
            .menu(say!(language, "menu-rule"), RULES.iter().map(open))
            .menu(say!(language, "menu-setting"), SERVER_SETTINGS.iter().map(open))
            .picker(channels.placeholder(say!(language, "menu-channel")))
            .row(server.into_iter().chain(presets).chain([button(PanelStep::AskReset).draw(language)]))
    }

    /// Asks whether to reset the rules of `channel`, or all settings if that is None. `cancel` is the other choice.
    pub fn ask_before_reset(
        language: Language,
        settings: &Settings,
        channel: Option<ChannelId>,
        cancel: Button,
        now: Millis,
    ) -> Self {
        let Some(question) = language.reset_question(settings, channel, now) else {
            return Self::new(say!(language, "config-nothing-to-reset"))
                .buttons(language, [Button::Panel(channel, PanelStep::Home)]);
        };
        let cancel = cancel.labelled(say!(language, "button-cancel"), false);
        Self::new(question).row([Button::Panel(channel, PanelStep::Reset).draw(language), cancel])
    }
}
