//! How much of each pixel of the frame lies under a pixel of the picture, along one axis.
//!
//! A pixel of the picture is the mean of what it covers. When enlarging, most cover one pixel of the frame and copy
//! it, and only those on a seam cover two. That is "sharp bilinear" scaling. The same rule shrinks.

/// The weights under one pixel add up to this, so a colour blended with itself stays exact.
pub const WHOLE: u16 = 256;

/// What one pixel of the picture covers.
pub struct Coverage {
    /// The first pixel of the frame.
    pub first: usize,
    /// The weight of that one, and of each that follows.
    pub weights: Vec<u16>,
}

impl Coverage {
    /// For each pixel along a side of the picture, given its length and that of the frame's side.
    pub fn along(picture: i32, frame: i32) -> Vec<Self> {
        let of_pixel = |at: i32| {
            let share_before =
                |edge: i32| (i32::from(WHOLE) * (edge * picture - at * frame).clamp(0, frame) + frame / 2) / frame;
            let covered = at * frame / picture..((at + 1) * frame + picture - 1) / picture;
            Self {
                first: covered.start as usize,
                weights: covered.map(|pixel| (share_before(pixel + 1) - share_before(pixel)) as u16).collect(),
            }
        };
        (0..picture).map(of_pixel).collect()
    }
}
