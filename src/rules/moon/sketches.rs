//! The boards that are drawn by hand.

use super::levels::LEVELS;

/// A board drawn in text: `o` is a node, and `- | / \` join them. A digit is a node with that phase already laid on it,
/// `*` is one that scores double, and `=` and `:` are links that open late.
pub struct Sketch {
    /// Its name on the command line.
    pub id: &'static str,
    pub(super) name: &'static str,
    pub(super) drawing: &'static str,
}

#[rustfmt::skip]
pub const CAMPAIGN: [Sketch; LEVELS as usize] = [
    Sketch { id: "3x3", name: "The Window", drawing: r"
o-o-o
| | |
o-o-o
| | |
o-o-o" },
    Sketch { id: "ring", name: "The Halo", drawing: r"
  o-o-o-o
 /       \
o         o
|         |
o         o
 \       /
  o-o-o-o" },
    Sketch { id: "tree", name: "The Rowan", drawing: r"
o   o   o   o
 \ /     \ /
o-o       o-o
   \     /
    o-o-o
      |
    o-o-o" },
    Sketch { id: "twins", name: "The Twins", drawing: r"
  o-o     o-o
 /| |     | |\
o-o-o     o-o-o
| |/       \| |
o-o         o-o" },
    Sketch { id: "wheel", name: "The Wheel", drawing: r"
  o--o--o
 /|  |  |\
o-o--o--o-o
| |     | |
o-o--o--o-o
 \|  |  |/
  o--o--o" },
    Sketch { id: "moth", name: "The Moth", drawing: r"
o-o       o-o
| |\     /| |
o-o-o-o-o-o-o
 \| | | | |/
  o-o-o-o-o
  |/     \|
  o       o" },
    Sketch { id: "isles", name: "The Three Isles", drawing: r"
o-o   o-o-o   o-o
| |   | | |   | |
o-o   o-o-o   o-o
| |   | | |   | |
o-o   o-o-o   o-o
       \|/
        o" },
    Sketch { id: "crown", name: "The Crown", drawing: r"
o     o     o
|\   /|\   /|
o-o-o-o-o-o-o
| | | | | | |
o-o-o-o-o-o-o
 \| |     | |/
  o-o-----o-o" },
    Sketch { id: "whale", name: "The Whale", drawing: r"
  o-o-o-o       o
 /| | | |\     /|
o-o-o-o-o-o-o-o-o
| | | | | |/   \|
o-o-o-o-o-o     o
 \| | | |/
  o-o-o-o" },
    Sketch { id: "9x3", name: "The Milky Way", drawing: r"
o-o-o-o-o-o-o-o-o
| | | | | | | | |
o-o-o-o-o-o-o-o-o
| | | | | | | | |
o-o-o-o-o-o-o-o-o" },
    Sketch { id: "hare", name: "The Hare", drawing: r"
o o
| |
o-2   o-o-o
 \|  /| | |\
  o-o-4-o-o-o
    |/    |
    o     o" },
    Sketch { id: "key", name: "The Key", drawing: r"
  o-o
 /| |\
o-1-o-o-o-5-o-o-o
 \| |/      | | |
  o-o       o-o-o" },
    Sketch { id: "boat", name: "The Boat", drawing: r"
      o-o
     /| |\
    o-7-o-o
      | |
o-o-o-o-o-o-o-o
 \| | | | | |/
  o-2-o-o-5-o" },
    Sketch { id: "owl", name: "The Owl", drawing: r"
    o       o
    |\     /|
    o-4-o-4-o
   /| | | | |\
o-o-o-o-o-o-o-o-o
     \| | |/
      o-o-o" },
    Sketch { id: "serpent", name: "The Serpent", drawing: r"
o-o-o   o-5-o   o
| | |   | | |   |
o-1-o   o-o-o   o
    |   |   |   |
    o-o-o   o-o-o
    | | |   | | |
    o-3-o   o-7-o" },
    Sketch { id: "scales", name: "The Scales", drawing: r"
  o-o-o-o-o-o-o
 /|\    |    /|\
o-*-o   o   o-*-o
        |
        o
       /|\
      o-o-o" },
    Sketch { id: "bee", name: "The Bee", drawing: r"
    o-o   o-o
     \|   |/
  o-o-o-o-o-o
 /| | | | | |\
o-*-o-o-o-o-o-*" },
    Sketch { id: "bell", name: "The Bell", drawing: r"
    o-*-o
   /| | |\
  o-o-o-o-o
  | | | | |
  o-o-o-o-o
 /|   |   |\
o-o---*---o-o" },
    Sketch { id: "crab", name: "The Crab", drawing: r"
o-*           *-o
 \|           |/
  o-o-o-o-o-o-o
    | | | | |
    o-o-o-o-o
   /  |   |  \
  o   o   o   o" },
    Sketch { id: "stag", name: "The Stag", drawing: r"
*   o       o   *
 \ /|       |\ /
  o-o-o-o-o-o-o
     \| | |/
      o-*-o
      | | |
      o-o-o" },
    Sketch { id: "bridge", name: "The Bridge", drawing: r"
o-o           o-o
| |\         /| |
o-o-o=o-o-o=o-o-o
| | | | | | | | |
o-o-o=o-o-o=o-o-o" },
    Sketch { id: "hourglass", name: "The Hourglass", drawing: r"
o-o-o-o-o-o-o
 \| | | | |/
  o-o-o-o-o
    : : :
  o-o-o-o-o
 /| | | | |\
o-o-o-o-o-o-o" },
    Sketch { id: "spider", name: "The Spider", drawing: r"
o-o           o-o
   \         /
o-o=o-o-o-o-o=o-o
    | : | : |
o-o=o-o-o-o-o=o-o
   /         \
o-o           o-o" },
    Sketch { id: "swan", name: "The Swan", drawing: r"
o-o-o
    |
    o   o-o-o   o
    |  /: : :\ /|
    o-o-o-o-o-o-o
     \| | | | |/
      o-o-o-o-o" },
    Sketch { id: "castle", name: "The Castle", drawing: r"
o-o     o     o-o
| |    /|\    | |
o-o=o-o-o-o-o=o-o
| | | |   | | | |
o-o=o-o===o-o=o-o
| |           | |
o-o           o-o" },
    Sketch { id: "turtle", name: "The Turtle", drawing: r"
    o-o-o
   /| | |\
  o-2-*-6-o   o
 /| | | | |\ /|
o-o-o-o-o-o-o-o
  |       |
  o       o" },
    Sketch { id: "lyre", name: "The Lyre", drawing: r"
*-o-o-o-o-o-*
  | : : : |
  o o-o-o o
  | : : : |
  o-o-o-o-o
   \| | |/
    o-*-o" },
    Sketch { id: "wolf", name: "The Wolf", drawing: r"
  o             o
 /|\           /
o-3-o=o-o-o-o-o
    | | : : | |
    o=o-0-o-o-o
    | |     | |
    o o     o o" },
    Sketch { id: "phoenix", name: "The Phoenix", drawing: r"
*-o     o     o-*
 \|\    |    /|/
  o-o=o-4-o=o-o
   \| | | | |/
    o=o-o-o=o
       \|/
    o-o-*-o-o" },
    Sketch { id: "dragon", name: "The Dragon", drawing: r"
o-*   o-o-o     o
| |  /| : |\    |
o-o-o-o-1-o-o=o-*
 \  | | | | | |/
  o o=o-o-5-o-o
    | |   | |
    o-o   o-o" },
];

/// The Pentathlon's board. One deck is enough to fill it.
#[rustfmt::skip]
pub const SMALL: Sketch = Sketch { id: "4x3", name: "The Lesser Loom", drawing: r"
o-o-o-o
| | | |
o-o-o-o
| | | |
o-o-o-o" };
