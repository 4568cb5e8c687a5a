//! Chord symbols, and the notes that an accompaniment takes from them.

use super::parse;

/// In semitones above the root.
#[derive(Clone, Copy, Debug)]
struct Quality {
    third: i32,
    fifth: i32,
    /// The three notes that say most. The bass has the root, so a seventh chord leaves it out.
    voiced: [i32; 3],
}

const fn quality(third: i32, fifth: i32, voiced: [i32; 3]) -> Quality {
    Quality { third, fifth, voiced }
}

const QUALITIES: [(&str, Quality); 13] = [
    ("", quality(4, 7, [0, 4, 7])),
    ("m", quality(3, 7, [0, 3, 7])),
    ("dim", quality(3, 6, [0, 3, 6])),
    ("sus2", quality(2, 7, [0, 2, 7])),
    ("sus4", quality(5, 7, [0, 5, 7])),
    ("add9", quality(4, 7, [2, 4, 7])),
    ("6", quality(4, 7, [4, 7, 9])),
    ("m6", quality(3, 7, [3, 7, 9])),
    ("7", quality(4, 7, [4, 7, 10])),
    ("m7", quality(3, 7, [3, 7, 10])),
    ("M7", quality(4, 7, [4, 7, 11])),
    ("m7b5", quality(3, 6, [3, 6, 10])),
    ("9", quality(4, 7, [2, 4, 10])),
];

#[derive(Clone, Copy, Debug)]
pub struct Chord {
    /// These two are in semitones above C.
    root: i32,
    bass: i32,
    quality: Quality,
}

impl Chord {
    /// Reads a symbol such as `F#m7`, or `C/E` for C over a bass of E.
    pub fn parse(symbol: &str) -> Option<Self> {
        let (upper, bass) = symbol.split_once('/').map_or((symbol, None), |(upper, bass)| (upper, Some(bass)));
        let (root, suffix) = parse::letter(upper)?;
        let bass = match bass {
            Some(bass) => parse::letter(bass).filter(|(_, rest)| rest.is_empty())?.0,
            None => root,
        };
        QUALITIES.iter().find(|(name, _)| *name == suffix).map(|&(_, quality)| Self { root, bass, quality })
    }

    /// The note that `word` asks for, from an instrument whose lowest is `low`.
    ///
    /// `1`, `3`, `5` and `8` count from the bass. `a`, `b`, `c` and so on are the voiced notes from `low` upwards,
    /// so each moves only a little when the chord changes.
    pub fn note(self, word: &str, low: i32) -> Option<i32> {
        let at_or_above = |floor: i32, above_c: i32| floor + (above_c - floor).rem_euclid(12);
        let bass = at_or_above(low, self.bass);
        match word.as_bytes() {
            b"1" => Some(bass),
            b"3" => Some(at_or_above(bass, self.root + self.quality.third)),
            b"5" => Some(at_or_above(bass, self.root + self.quality.fifth)),
            b"8" => Some(bass + 12),
            &[letter @ b'a'..=b'g'] => {
                let mut voiced = self.quality.voiced.map(|interval| at_or_above(low, self.root + interval));
                voiced.sort_unstable();
                let index = usize::from(letter - b'a');
                Some(voiced[index % voiced.len()] + 12 * (index / voiced.len()) as i32)
            }
            _ => None,
        }
    }
}
