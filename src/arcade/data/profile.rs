//! The file of somebody's controls.

use serde::{Deserialize, Serialize};

use super::player::PlayerId;
use crate::{input::Bindings, store::Document};

pub const FILE: &str = "profile.json";

/// The one in the data folder is the first player's, and also holds what is the machine's: the pads, the panels and who is playing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub bindings: Bindings,
    /// Those last entered by a first player who has no name.
    pub initials: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub playing: Option<PlayerId>,
}

impl Document for Profile {
    const FORMAT: &'static str = "pentacade-profile";
}
