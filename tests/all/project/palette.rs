//! The sprites use only the palette.

use std::fs;

use super::source::files_under;
use crate::support::{project, read_png};

#[test]
fn every_sprite_keeps_to_the_palette() {
    let palette: Vec<[u8; 3]> = fs::read_to_string(project().join("sprites/palette.gpl"))
        .unwrap()
        .lines()
        .skip(4)
        .map(|line| std::array::from_fn(|channel| line.split_whitespace().nth(channel).unwrap().parse().unwrap()))
        .collect();
    for file in files_under(&project().join("sprites")).iter().filter(|file| file.extension().unwrap() == "png") {
        // Clear pixels are stored as black.
        let stray = read_png(file)
            .1
            .into_iter()
            .find(|&pixel| pixel != 0 && !palette.iter().any(|rgb| pixel.to_be_bytes()[1..] == *rgb));
        assert_eq!(stray, None, "{}", file.display());
    }
}
