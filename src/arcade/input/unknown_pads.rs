//! Noticing a button being held on a pad that nobody has explained.

use crate::{
    input::{Bindings, Contact, PadModel, Pads},
    rules::TICKS_PER_SECOND,
};

/// How long a button is held to start the wizard.
const HOLD: u32 = TICKS_PER_SECOND;

pub fn needs_setting_up(model: &PadModel, bindings: &Bindings) -> bool {
    !model.is_known && bindings.layout(&model.id).is_empty()
}

#[derive(Default)]
pub struct WizardTrigger {
    held_for: u32,
}

impl WizardTrigger {
    /// The seat whose wizard should open on this tick.
    pub fn tick(&mut self, pads: &Pads, bindings: &Bindings) -> Option<u8> {
        let has_button = |closed: &[Contact]| closed.iter().any(|contact| matches!(contact, Contact::Button(_)));
        let asking =
            pads.connected().find(|(_, model, closed)| has_button(closed) && needs_setting_up(model, bindings));
        self.held_for = if asking.is_some() { self.held_for.saturating_add(1) } else { 0 };
        asking.filter(|_| self.held_for == HOLD).map(|(seat, ..)| seat)
    }
}
