//! What a game tells its music.

/// How a round feels at this moment. It must follow only from what the player has been shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intensity {
    pub drive: Drive,
    pub mood: Mood,
}

/// How far things have come. Each step adds tempo and layers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Drive(u8);

impl Drive {
    pub const NONE: Self = Self(0);
    pub const HALF: Self = Self(2);
    pub const FULL: Self = Self(4);

    /// Any step past the last is the last.
    pub fn new(step: u32) -> Self {
        Self(step.min(Self::FULL.step()) as u8)
    }

    /// Each step has an equal share of the way to `total`.
    pub fn of_progress(done: u32, total: u32) -> Self {
        Self::new(done.saturating_mul(Self::FULL.step() + 1) / total.max(1))
    }

    pub const fn step(self) -> u32 {
        self.0 as u32
    }
}

/// What is happening just now, from the least pressing to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    #[default]
    Steady,
    /// A run of good moves.
    Soaring,
    /// The end may be near.
    Tense,
}

impl Mood {
    /// The most pressing of those that hold.
    pub fn of(is_tense: bool, is_soaring: bool) -> Self {
        match (is_tense, is_soaring) {
            (true, _) => Self::Tense,
            (false, true) => Self::Soaring,
            (false, false) => Self::Steady,
        }
    }
}

/// An intensity that rises at once but falls only after a while, so that the music does not flutter.
#[derive(Clone, Copy, Default)]
pub struct SteadyIntensity {
    drive: Held<Drive>,
    mood: Held<Mood>,
}

impl SteadyIntensity {
    /// Longer than a bar of any quick tune, so that the shortest combo is heard.
    pub const HOLD_TICKS: u32 = 180;

    /// Forgets that the mood was tense, so that it is only if the next report is.
    pub fn end_danger(&mut self) {
        if self.mood.value == Mood::Tense {
            self.mood = Held::default();
        }
    }

    /// Takes one tick's report.
    pub fn follow(&mut self, reported: Intensity) -> Intensity {
        Intensity { drive: self.drive.follow(reported.drive), mood: self.mood.follow(reported.mood) }
    }
}

#[derive(Clone, Copy, Default)]
struct Held<T> {
    value: T,
    ticks_below: u32,
}

impl<T: Copy + Ord> Held<T> {
    fn follow(&mut self, reported: T) -> T {
        self.ticks_below += 1;
        if reported >= self.value || self.ticks_below > SteadyIntensity::HOLD_TICKS {
            *self = Self { value: reported, ticks_below: 0 };
        }
        self.value
    }
}
