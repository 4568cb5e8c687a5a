//! The cat on her cushion, and the kitten with its wool. Without an age, motion is reduced and they keep still.

use crate::raster::{Canvas, Rect, Sheet, sheet};

/// A column for each [`Pose`]. In the second row she is crowned.
static CAT: Sheet = sheet!("console/cat.png");
/// A column for each [`Play`].
static KITTEN: Sheet = sheet!("console/kitten.png");

const CAT_PLACE: Rect = Rect::new(138, 266, 56, 50);
const KITTEN_PLACE: Rect = Rect::new(412, 270, 44, 28);

#[derive(Clone, Copy)]
enum Pose {
    Asleep,
    BreathingIn,
    Peeking,
    Yawning,
    Sitting,
    TailHalfOut,
    TailOut,
    Blinking,
    PawUp,
    Licking,
}

#[derive(Clone, Copy)]
enum Play {
    Watching,
    Crouching,
    Wiggling,
    Pouncing,
    Patting,
}

/// Frames that take turns: how many times, and each with its ticks.
type Bout<T> = (u32, &'static [(T, u32)]);

const SWISH: &[(Pose, u32)] = &[
    (Pose::Sitting, 40),
    (Pose::TailHalfOut, 12),
    (Pose::TailOut, 30),
    (Pose::TailHalfOut, 12),
    (Pose::Sitting, 30),
    (Pose::Blinking, 10),
];
const CATS_DAY: &[Bout<Pose>] = &[
    (3, SWISH),
    (5, &[(Pose::PawUp, 16), (Pose::Licking, 14)]),
    (2, SWISH),
    (1, &[(Pose::Yawning, 60), (Pose::Blinking, 40), (Pose::Peeking, 50)]),
    (7, &[(Pose::Asleep, 70), (Pose::BreathingIn, 60)]),
    (1, &[(Pose::Peeking, 70), (Pose::Yawning, 50)]),
];
const KITTENS_DAY: &[Bout<Play>] = &[
    (1, &[(Play::Watching, 150)]),
    (4, &[(Play::Crouching, 12), (Play::Wiggling, 12)]),
    (1, &[(Play::Pouncing, 14)]),
    (3, &[(Play::Patting, 16), (Play::Watching, 22)]),
];

/// The frame that is due at `age`, in a day that repeats.
fn frame_at<T: Copy>(day: &[Bout<T>], age: u32) -> Option<T> {
    let frames = || day.iter().flat_map(|&(times, frames)| (0..times).flat_map(move |_| frames));
    let mut left = age % frames().map(|&(_, ticks)| ticks).sum::<u32>();
    let is_due = |&&(_, ticks): &&(T, u32)| left.checked_sub(ticks).map(|rest| left = rest).is_none();
    frames().find(is_due).map(|&(frame, _)| frame)
}

pub fn draw_cat(age: Option<u32>, is_crowned: bool, canvas: &mut Canvas) {
    let pose = age.and_then(|age| frame_at(CATS_DAY, age)).unwrap_or(Pose::Asleep);
    canvas.sprite(CAT.cell(CAT_PLACE.w, CAT_PLACE.h, pose as i32, is_crowned.into()), CAT_PLACE.origin());
}

pub fn draw_kitten(age: Option<u32>, canvas: &mut Canvas) {
    let play = age.and_then(|age| frame_at(KITTENS_DAY, age)).unwrap_or(Play::Watching);
    canvas.sprite(KITTEN.cell(KITTEN_PLACE.w, KITTEN_PLACE.h, play as i32, 0), KITTEN_PLACE.origin());
}
