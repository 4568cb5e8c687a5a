//! The file of bindings and initials.

use serde::{Deserialize, Serialize};

use crate::{input::Bindings, store::Document};

/// What belongs to the person at the controls, apart from settings.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub bindings: Bindings,
    /// As last entered.
    pub initials: Option<String>,
}

impl Document for Profile {
    const FORMAT: &'static str = "pentacade-profile";
}
