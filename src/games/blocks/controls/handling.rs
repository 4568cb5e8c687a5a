//! The settings that decide how presses feel.

use crate::{
    games::{
        Context,
        blocks::info::{
            commands::{HARD_DROP, HOLD},
            settings::{
                BUFFER, CARRY, CARRY_SOFT_DROP, CHORD, GUARD_BOUNCE, GUARD_DIAGONAL, GUARD_LATE, RECHARGE, REPEAT_CUT,
                REPEAT_DELAY, REPEAT_RATE, SOFT_DROP_SPEED,
            },
        },
    },
    input::{Bindings, Button},
    settings::Settings,
};

/// Level 1's gravity times this is the most that the rules allow.
pub const INSTANT_SOFT_DROP: u16 = 1200;
/// A tick, in the tenths that handling is timed in.
pub const TICK: i64 = 10;

/// When both turn buttons together are a hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChordUse {
    /// Until a button for Hold has been seen.
    IfNeeded,
    Always,
    Never,
}

pub struct Handling {
    /// Tenths of a tick before a held direction repeats.
    pub delay: i64,
    /// Tenths between repeats. 0 is instant.
    pub rate: i64,
    /// Tenths for which a turn or a new piece holds a slide up.
    pub cut: i64,
    /// What a soft drop multiplies gravity by.
    pub soft_drop: u16,
    pub delays_on_reverse: bool,
    pub keeps_early_presses: bool,
    /// A held direction slides the next piece with no new delay.
    pub carries_slide: bool,
    pub carries_soft_drop: bool,
    pub guards_bounce: bool,
    pub guards_late_drop: bool,
    /// Hard drop is a stick's up, which a thumb brushes on its way sideways, and the player wants that ignored.
    pub guards_diagonal: bool,
    pub chord: ChordUse,
}

impl Handling {
    pub fn new(settings: &Settings, bindings: &Bindings) -> Self {
        Self {
            delay: settings.get(&REPEAT_DELAY).into(),
            rate: settings.get(&REPEAT_RATE).into(),
            cut: settings.get(&REPEAT_CUT).into(),
            soft_drop: match settings.get(&SOFT_DROP_SPEED) {
                0 => INSTANT_SOFT_DROP,
                speed => speed as u16,
            },
            delays_on_reverse: settings.is_on(&RECHARGE),
            keeps_early_presses: settings.is_on(&BUFFER),
            carries_slide: settings.is_on(&CARRY),
            carries_soft_drop: settings.is_on(&CARRY_SOFT_DROP),
            guards_bounce: settings.is_on(&GUARD_BOUNCE),
            guards_late_drop: settings.is_on(&GUARD_LATE),
            guards_diagonal: settings.is_on(&GUARD_DIAGONAL) && bindings.buttons(HARD_DROP).contains(&Button::Up),
            chord: [ChordUse::IfNeeded, ChordUse::Always, ChordUse::Never][settings.get(&CHORD) as usize],
        }
    }

    /// That of a seat's player, on the pad that they have.
    pub fn of_seat(seat: usize, context: &Context) -> Self {
        let (pad, player) = (context.pads[seat], context.seat(seat));
        let handling = Self::new(player.settings, player.bindings);
        let has_button = player.bindings.buttons(HOLD).iter().any(|&button| pad.surely_has(button));
        let is_needless = handling.chord == ChordUse::IfNeeded && has_button;
        Self { chord: if is_needless { ChordUse::Never } else { handling.chord }, ..handling }
    }
}
