//! The pairs of colours that stages are dealt.

use palette::{Lch, color_difference::Ciede2000, convert::FromColorUnclamped};

use crate::rules::shades::{
    colour::{Shade, Vision},
    ladder::{Ladder, SURROUND, Stage},
};

#[test]
fn pairs_cover_every_hue_and_differ_in_lightness_chroma_and_hue_alike() {
    let (mut by_hue, mut by_largest_part) = ([0; 6], [0; 3]);
    for stage in (0..20).flat_map(|seed| Ladder::new(seed, Vision::Typical)) {
        let [base, odd] = [stage.base, stage.odd].map(|shade| Lch::from_color_unclamped(shade.linear()));
        by_hue[base.hue.into_positive_degrees() as usize / 60] += 1;
        let parts = [Lch { l: odd.l, ..base }, Lch { chroma: odd.chroma, ..base }, Lch { hue: odd.hue, ..base }]
            .map(|part| base.difference(part));
        by_largest_part[(0..3).max_by(|&one, &other| parts[one].total_cmp(&parts[other])).unwrap()] += 1;
    }
    // sRGB has few strong cyans, so those get about half of an even share.
    assert!(by_hue.iter().all(|&count| count > 80), "{by_hue:?} of 1200");
    assert!(by_largest_part.iter().all(|&count| count > 280), "{by_largest_part:?} of 1200");
}

#[test]
fn no_colour_is_near_black_white_the_surround_or_the_stage_before() {
    for vision in Vision::ALL {
        let stages: Vec<Stage> = Ladder::new(3, vision).collect();
        for shade in stages.iter().flat_map(|stage| [stage.base, stage.odd]) {
            for other in [Shade([0; 3]), Shade([255; 3]), SURROUND] {
                assert!(vision.difference(shade, other) > 8.0, "{vision:?}: {shade} is near {other}");
            }
        }
        assert!(stages.windows(2).all(|pair| vision.difference(pair[0].base, pair[1].base) > 10.0));
    }
}
