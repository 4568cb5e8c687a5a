//! Easing curves. Each maps 0 to 0 and 1 to 1.
//!
//! They use only arithmetic, so frames are the same on every platform.

/// How far `elapsed` is through `duration`, from 0 to 1.
pub fn progress(elapsed: u32, duration: u32) -> f32 {
    if elapsed >= duration { 1.0 } else { elapsed as f32 / duration as f32 }
}

/// The whole number a `fraction` of the way between two others.
pub fn mix(from: i32, to: i32, fraction: f32) -> i32 {
    from + ((to - from) as f32 * fraction).round() as i32
}

/// Starts slowly.
pub fn ease_in(t: f32) -> f32 {
    t * t
}

/// Ends slowly.
pub fn ease_out(t: f32) -> f32 {
    let rest = 1.0 - t;
    1.0 - rest * rest * rest
}

/// Starts and ends slowly.
pub fn smooth(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

/// Goes a tenth too far, then settles.
pub fn overshoot(t: f32) -> f32 {
    let past = t - 1.0;
    1.0 + past * past * (2.7 * past + 1.7)
}

/// Rises from 0 to 1 and falls back, like a jump.
pub fn hop(t: f32) -> f32 {
    4.0 * t * (1.0 - t)
}

/// Swings smoothly from 0 to 1 and back, once every `period` ticks.
pub fn pulse(ticks: u32, period: u32) -> f32 {
    let phase = (ticks % period) as f32 / period as f32;
    smooth(1.0 - (2.0 * phase - 1.0).abs())
}
