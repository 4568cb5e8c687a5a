//! Telling a trigger's resting place from a press, on an axis that nobody has explained.
//!
//! A device reports only changes. So a stick is first heard of near its middle, or at its very end if it is made of
//! switches, and a trigger is first heard of just short of the end that it rests at, on its way out.

use super::event::Contact;

/// An axis closes its contact past the first of these and opens it again inside
/// the second, so that a stick resting near the edge does not chatter.
pub const CLOSES_AT: f32 = 0.55;
pub const OPENS_AT: f32 = 0.35;
/// A stick made of switches jumps between these two.
const VERY_END: f32 = 0.98;
const VERY_MIDDLE: f32 = 0.1;
/// How much a control that is left alone may tremble.
const NOISE: f32 = 0.03;

/// What has been seen of one end of an axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AxisEnd {
    /// The axis was here, at this travel, when it was first heard of, and has not left.
    FoundAt(f32),
    RestingPlace,
    /// The axis comes here from elsewhere.
    Reached,
}

impl AxisEnd {
    pub fn first_seen(contact: Contact, travel: f32) -> Self {
        // Nearly all triggers rest at the low end, so one that starts at the very top was pulled sharply.
        let is_pulled = travel >= 1.0 && matches!(contact, Contact::AxisHigh(_));
        if travel > CLOSES_AT && !is_pulled { Self::FoundAt(travel) } else { Self::Reached }
    }

    pub fn after(self, travel: f32) -> Self {
        match self {
            Self::FoundAt(first) if travel > first + NOISE => Self::Reached,
            Self::FoundAt(first) if first > VERY_END && travel.abs() < VERY_MIDDLE => Self::Reached,
            Self::FoundAt(first) if travel < first => Self::RestingPlace,
            settled => settled,
        }
    }
}

/// What it means that a contact is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closure {
    Press,
    /// It may be a press, or a trigger that has sprung back.
    Unsure,
    Rest,
}
