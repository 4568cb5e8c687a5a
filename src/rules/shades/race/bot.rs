//! A rival in the race. It sees the tiles' colours and its own cursor, as a person does.

use super::{
    action::Move,
    state::{Phase, Race},
};
use crate::rules::{
    Rng, Strength,
    shades::{Shade, Vision},
};

/// About how many tiles one glance takes in. It reads whole rows.
const TILES_A_GLANCE: usize = 45;

struct Style {
    /// The mean ticks before its first glance.
    reaction: u32,
    ticks_a_glance: u32,
    /// A difference that it never overlooks. It notices half of that in half of its glances.
    plain_difference: f64,
    ticks_a_step: u32,
    /// In how many stages of 100 it picks the tile next door first.
    slips: usize,
}

/// By [`Strength`].
const STYLES: [Style; 5] = [
    Style { reaction: 170, ticks_a_glance: 40, plain_difference: 9.0, ticks_a_step: 24, slips: 20 },
    Style { reaction: 115, ticks_a_glance: 30, plain_difference: 7.0, ticks_a_step: 17, slips: 12 },
    Style { reaction: 75, ticks_a_glance: 22, plain_difference: 5.5, ticks_a_step: 12, slips: 7 },
    Style { reaction: 48, ticks_a_glance: 16, plain_difference: 4.0, ticks_a_step: 9, slips: 3 },
    Style { reaction: 28, ticks_a_glance: 11, plain_difference: 3.0, ticks_a_step: 6, slips: 1 },
];

/// One seat's thoughts about one board.
pub struct Bot {
    seat: usize,
    style: &'static Style,
    rng: Rng,
    /// The ticks until it next looks or moves.
    rest: u32,
    next_row: usize,
    spotted: Option<usize>,
    will_slip: bool,
}

impl Bot {
    /// Its whims follow from the board's colour, so the same race is run the same way.
    pub fn new(seat: usize, strength: Strength, race: &Race) -> Self {
        let (style, Shade([red, green, blue])) = (&STYLES[strength as usize], common_shade(race));
        let mut rng = Rng::new(u32::from_be_bytes([seat as u8, red, green, blue]).into(), "shades.race.bot");
        let rest = style.reaction / 2 + rng.below(style.reaction as usize) as u32;
        let (next_row, will_slip) = (rng.below(race.side()), rng.chance(style.slips, 100));
        Self { seat, style, rng, rest, next_row, spotted: None, will_slip }
    }

    /// Its moves in this tick. Like a stick, it can go two ways at once.
    pub fn tick(&mut self, race: &Race) -> Vec<Move> {
        if !matches!(race.phase(), Phase::Seeking { .. }) {
            return Vec::new();
        }
        self.rest = self.rest.saturating_sub(1);
        match self.spotted {
            _ if self.rest > 0 => Vec::new(),
            None => {
                (self.spotted, self.rest) = (self.glance(race), self.style.ticks_a_glance);
                Vec::new()
            }
            Some(tile) if race.can_move(self.seat) => {
                self.rest = self.style.ticks_a_step;
                self.head_for(tile, race)
            }
            Some(_) => Vec::new(),
        }
    }

    fn glance(&mut self, race: &Race) -> Option<usize> {
        let (side, common) = (race.side(), common_shade(race));
        let rows = self.next_row..self.next_row + TILES_A_GLANCE / side;
        self.next_row = rows.end % side;
        let mut tiles = rows.flat_map(|row| row % side * side..(row % side + 1) * side);
        let tile = tiles.find(|&tile| race.shade_of(tile) != common)?;
        let difference = Vision::Typical.difference(common, race.shade_of(tile));
        (self.rng.fraction() * self.style.plain_difference < difference).then_some(tile)
    }

    fn head_for(&mut self, tile: usize, race: &Race) -> Vec<Move> {
        let (ways, from, side) = (race.ways_to(self.seat, tile), race.cursors()[self.seat].tile, race.side());
        let is_next_door = (from % side).abs_diff(tile % side).max((from / side).abs_diff(tile / side)) == 1;
        if ways.is_empty() || (is_next_door && std::mem::take(&mut self.will_slip)) {
            return vec![Move::Pick];
        }
        ways.into_iter().map(Move::Step).collect()
    }
}

/// Of any three tiles, two have it.
fn common_shade(race: &Race) -> Shade {
    let [first, second, third] = [0, 1, 2].map(|tile| race.shade_of(tile));
    if first == second { first } else { third }
}
