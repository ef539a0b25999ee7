//! The part of a button's id that says what it does on the settings panel. Like any part of an id, it may not change.

use serde::{Deserialize, Serialize};

/// A setting, a parameter and a preset are each given by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PanelStep {
    /// Shows all settings.
    Home,
    /// The menu that chooses the channel whose settings are shown.
    PickChannel,
    /// Shows a page of one setting, counted from 0.
    Open(String, usize),
    /// The fields are a setting, one of its parameters, and the value as `Parameter::read` takes it.
    Set(String, String, String),
    /// The menu of channels or roles for a setting's parameter.
    Pick(String, String),
    /// Opens the form for those of a setting's parameters that are typed.
    Type(String),
    Inherit(String),
    Preset(String),
    AskReset,
    Reset,
}
