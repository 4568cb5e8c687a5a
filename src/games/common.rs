//! Console settings that games obey.

use crate::ui::{Kind, Setting};

pub const REDUCED_MOTION: Setting = Setting {
    id: "display.reduced_motion",
    label: "Reduced motion",
    help: "No shaking, sliding or particles.",
    kind: Kind::Toggle,
    default: 0,
};

pub const COLOUR_VISION: Setting = Setting {
    id: "display.colour_vision",
    label: "Colour vision",
    help: "Odd Shade measures its colours as you see them.",
    kind: Kind::Choice(&["Typical", "Protan", "Deutan", "Tritan"]),
    default: 0,
};
