//! Filling a sound card's buffer.

use crate::{
    platform::audio::write_samples,
    synth::{Cue, Mixer},
    ui::Feedback,
};

#[test]
fn any_sample_format_and_channel_count_is_filled() {
    let mut mixer = Mixer::new(22_050);
    let mut feedback = Feedback::new(0);
    feedback.beep("right");
    mixer.cue(Cue::Play(feedback.take().0[0]));
    let mut surround = vec![0_u16; 6 * 700];
    write_samples(&mut mixer, &mut surround, 6);
    let swing =
        |channel: usize| surround.iter().skip(channel).step_by(6).map(|sample| sample.abs_diff(32_768)).max().unwrap();
    assert_eq!([0, 1, 2, 5].map(|channel| swing(channel) / 500), [0, 13, 0, 0]);
    let mut mono = vec![0_i16; 700];
    write_samples(&mut mixer, &mut mono, 1);
    assert_eq!(mono.iter().max().unwrap() / 500, 6);
}
