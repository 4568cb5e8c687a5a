//! What players may do, which is less on an unattended cabinet.

pub struct Policy {
    /// They may copy, paste and drop files.
    pub has_clipboard: bool,
    pub may_quit: bool,
    /// They may change the controls, the sound and the picture. Otherwise those are the operator's.
    pub may_configure: bool,
    /// One press may throw a round away. It must not when the next costs a credit.
    pub may_restart_at_a_press: bool,
}

impl Policy {
    pub const DESKTOP: Self =
        Self { has_clipboard: true, may_quit: true, may_configure: true, may_restart_at_a_press: true };
    pub const CABINET: Self =
        Self { has_clipboard: false, may_quit: false, may_configure: false, may_restart_at_a_press: false };
}
