//! The names of the kinds of step.

macro_rules! techniques {
    ($($variant:ident $id:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Technique { $($variant),* }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name on the command line, such as `xy-wing`.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$variant => $id),* }
            }
        }
    };
}

techniques! {
    LastDigit "last-digit"
    HiddenSingle "hidden-single"
    NakedSingle "naked-single"
    Pointing "pointing"
    Claiming "claiming"
    NakedPair "naked-pair"
    NakedTriple "naked-triple"
    NakedQuad "naked-quad"
    HiddenPair "hidden-pair"
    HiddenTriple "hidden-triple"
    HiddenQuad "hidden-quad"
    XWing "x-wing"
    Swordfish "swordfish"
    Jellyfish "jellyfish"
    Skyscraper "skyscraper"
    Kite "kite"
    TurbotFish "turbot-fish"
    EmptyRectangle "empty-rectangle"
    ThreeLinks "three-strong-links"
    XyWing "xy-wing"
    XyzWing "xyz-wing"
    WxyzWing "wxyz-wing"
    WideWing "wide-wing"
    WWing "w-wing"
    UniqueRectangle "unique-rectangle"
    UniqueLoop "unique-loop"
    Bug "bug"
    XChain "x-chain"
    XyChain "xy-chain"
    AlternatingChain "alternating-chain"
    FinnedXWing "finned-x-wing"
    FinnedSwordfish "finned-swordfish"
    FinnedJellyfish "finned-jellyfish"
    AlsXz "als-xz"
    AlsXyWing "als-xy-wing"
    Nishio "nishio"
    CellChain "cell-forcing-chain"
    UnitChain "unit-forcing-chain"
    DynamicChain "dynamic-forcing-chain"
}
