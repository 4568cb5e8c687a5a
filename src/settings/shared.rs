//! The console's settings that games obey too.

use super::setting::{Choice, Kind, Setting};
use crate::text::console as text;

pub const REDUCED_MOTION: Setting =
    Setting::off("display.reduced_motion", text::REDUCED_MOTION, text::REDUCED_MOTION_HELP, text::REDUCED_MOTION_OFF);

pub const COLOUR_VISION: Setting = Setting {
    id: "display.colour_vision",
    label: text::COLOUR_VISION,
    help: text::COLOUR_VISION_HELP,
    kind: Kind::Choice(&[
        Choice::new("typical", text::VISION_TYPICAL),
        Choice::new("protan", text::VISION_PROTAN).with_help(text::VISION_PROTAN_HELP),
        Choice::new("deutan", text::VISION_DEUTAN).with_help(text::VISION_DEUTAN_HELP),
        Choice::new("tritan", text::VISION_TRITAN).with_help(text::VISION_TRITAN_HELP),
    ]),
    default: 0,
};
