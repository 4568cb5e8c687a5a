//! The console's settings that games obey too.

use super::setting::{Choice, Kind, Setting};
use crate::text::console as text;

pub const REDUCED_MOTION: Setting =
    Setting::off("display.reduced_motion", text::REDUCED_MOTION, text::REDUCED_MOTION_HELP);

pub const COLOUR_VISION: Setting = Setting {
    id: "display.colour_vision",
    label: text::COLOUR_VISION,
    help: text::COLOUR_VISION_HELP,
    kind: Kind::Choice(&[
        Choice::new("typical", text::VISION_TYPICAL),
        Choice::new("protan", text::VISION_PROTAN),
        Choice::new("deutan", text::VISION_DEUTAN),
        Choice::new("tritan", text::VISION_TRITAN),
    ]),
    default: 0,
};
