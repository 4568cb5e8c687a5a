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
    Height = -25,
    /// Each of those above the tenth.
    HighRows = -110,
    /// Each above the fifteenth.
    DeadlyRows = -500,
    /// Each empty cell with a filled one somewhere above it.
    Hole = -220,
    /// Each of those that a piece could still slide into.
    OpenHole = 110,
    /// Each row with a hole in it.
    HoledRow = -90,
    /// Each filled cell over a column's highest hole, up to six.
    Cover = -20,
    /// Each change between filled and empty along a row.
    RowChange = -14,
    /// Each row of difference between neighbouring columns, the well apart.
    Bump = -18,
    /// The squares of those differences.
    BumpSquared = -6,
    /// Each row that an I in the lowest column would clear, up to six.
    WellDepth = 45,
    /// The lowest column is at a wall.
    WellAtWall = 0,
    /// It is one from a wall.
    WellNearWall = -20,
    /// It is two from a wall.
    WellInside = 30,
    /// A T-shaped slot in which a T would clear nothing yet.
    EmptySlot = 30,
    SingleSlot = 140,
    DoubleSlot = 330,
    TripleSlot = 480,
    /// The back-to-back chain is alive.
    BackToBack = 150,
    HeldT = 50,
    HeldI = 20,
    /// Each row of garbage earned.
    Attack = 100,
    Single = -170,
    Double = -220,
    Triple = -250,
    Quad = -30,
    MiniClear = -190,
    SpinSingle = -130,
    SpinDouble = 20,
    SpinTriple = 30,
    /// A T that clears nothing with a full spin.
    WastedT = -150,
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
