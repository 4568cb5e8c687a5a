//! What players may do, which is less on an unattended cabinet.

pub struct Policy {
    /// They may copy, paste and drop files.
    pub has_clipboard: bool,
    pub may_quit: bool,
    /// They may change the controls, the sound and the picture. Otherwise those are the operator's.
    pub may_configure: bool,
    /// One press may throw a round away. It must not when the next costs a credit.
    pub may_restart_at_a_press: bool,
    /// Recent games include every player's, and files that cannot be read. Otherwise they are only guests'.
    pub may_see_every_replay: bool,
    /// Strangers read the scores, so there are tables for today and this week, and no rude initials.
    pub has_public_tables: bool,
}

impl Policy {
    pub const DESKTOP: Self = Self {
        has_clipboard: true,
        may_quit: true,
        may_configure: true,
        may_restart_at_a_press: true,
        may_see_every_replay: true,
        has_public_tables: false,
    };
    pub const CABINET: Self = Self {
        has_clipboard: false,
        may_quit: false,
        may_configure: false,
        may_restart_at_a_press: false,
        may_see_every_replay: false,
        has_public_tables: true,
    };
}
