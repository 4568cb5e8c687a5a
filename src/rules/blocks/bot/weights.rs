//! What the bot cares about, and how much.

use std::ops::Index;

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident = $weight:literal,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub enum Feature { $($(#[$doc])* $name),* }

        impl Feature {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        impl Weights {
            /// As `pentacade blocks tune` prints them.
            pub const TUNED: Self = Self([$($weight),*]);
        }
    };
}

features! {
    /// Each row of the tallest column, counting incoming garbage.
    Height = -28,
    /// Each of those above the tenth.
    HighRows = -25,
    /// Each above the fifteenth.
    DeadlyRows = -250,
    /// Each empty cell with a filled one somewhere above it.
    Hole = -160,
    /// Each of those that a piece could still slide into.
    OpenHole = 48,
    /// Each row with a hole in it.
    HoledRow = -51,
    /// Each filled cell over a column's highest hole, up to six.
    Cover = -21,
    /// Each change between filled and empty along a row.
    RowChange = -85,
    /// Each row of difference between neighbouring columns, the well apart.
    Bump = -56,
    /// The squares of those differences.
    BumpSquared = -3,
    /// Each row that an I in the lowest column would clear, up to six.
    WellDepth = 54,
    /// The lowest column is at a wall.
    WellAtWall = -39,
    /// It is one from a wall.
    WellNearWall = -10,
    /// It is two from a wall.
    WellInside = 26,
    /// A T-shaped slot in which a T would clear nothing yet.
    EmptySlot = 18,
    SingleSlot = 203,
    DoubleSlot = 363,
    TripleSlot = 807,
    /// The back-to-back chain is alive.
    BackToBack = 284,
    HeldT = 65,
    HeldI = 17,
    /// Each row of garbage earned.
    Attack = 197,
    Single = -94,
    Double = -252,
    Triple = -762,
    Quad = 8,
    MiniClear = -200,
    SpinSingle = -101,
    SpinDouble = -18,
    SpinTriple = 24,
    /// A T that clears nothing with a full spin.
    WastedT = -344,
}

/// The worth of one of each [`Feature`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i32; Feature::ALL.len()]);

impl Weights {
    /// For a bot that only keeps its stack low and tidy, as a beginner tries to.
    pub const PLAIN: Self = {
        use Feature::*;
        let mut plain = [0; Feature::ALL.len()];
        plain[Height as usize] = -40;
        plain[HighRows as usize] = -100;
        plain[Hole as usize] = -400;
        plain[Cover as usize] = -20;
        plain[RowChange as usize] = -40;
        plain[Bump as usize] = -20;
        plain[Attack as usize] = 60;
        Self(plain)
    };
}

impl Index<Feature> for Weights {
    type Output = i32;

    #[inline]
    fn index(&self, feature: Feature) -> &i32 {
        &self.0[feature as usize]
    }
}
