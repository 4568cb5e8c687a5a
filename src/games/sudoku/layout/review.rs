//! The picture of a review.

use super::{paper, sheets};
use crate::{games::review::REVIEW_PICTURE, raster::Point};

/// How far the paper lies from its usual place.
pub const PAPER_SHIFT: Point =
    Point::new((REVIEW_PICTURE.w - sheets::PAPER.w) / 2 - paper::CORNER.x, 2 - paper::CORNER.y);
