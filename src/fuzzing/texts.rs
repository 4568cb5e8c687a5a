//! The readers of text that starts no round.

use crate::{
    arcade::options,
    store,
    synth::{Bank, Cue, Mixer, Performance, Tune},
};

/// A fumen, which must then be one that can be written.
pub fn fumen(bytes: &[u8]) {
    use crate::rules::blocks::fumen;
    if let Ok((text, pages)) = fumen::find(&String::from_utf8_lossy(bytes), fumen::MOST_BYTES) {
        assert_eq!(fumen::read(&text).as_ref(), Ok(&pages));
        assert!(fumen::write(&pages).is_ok());
    }
}

/// A list for `words solve`.
pub fn word_list(bytes: &[u8]) {
    let _ = crate::cli::words::parse_list(bytes, None);
}

/// A line for `moon score`.
pub fn moon_position(bytes: &[u8]) {
    let _ = crate::cli::moon::score_line(&String::from_utf8_lossy(bytes));
}

/// A script, which is read but not run.
pub fn script(bytes: &[u8]) {
    crate::lines::Lines::new(bytes).flatten().for_each(|line| drop(crate::headless::parse_step(&line.text)));
}

/// Effects or a tune, and the first moments of the tune's sound.
pub fn sound(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let _ = Bank::parse(&text);
    if let Some(tune) = Tune::parse(&text).ok().filter(|_| bytes.len() < 300) {
        let (mut mixer, mut out) = (Mixer::new(8000), [[0.0; 2]; 2000]);
        mixer.cue(Cue::Music(Some(Performance::of(Box::leak(Box::new(tune))))));
        mixer.render(&mut out);
        assert!(out.as_flattened().iter().all(|sample| sample.abs() < 1.0), "the sound clips or is not a number");
    }
}

/// The settings file.
pub fn settings(bytes: &[u8]) {
    let _ = store::parse_settings(bytes, &options::all());
}
