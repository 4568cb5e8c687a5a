//! The room by each kind of control.

mod controls;
mod layout;
