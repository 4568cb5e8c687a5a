//! Turns events into sounds and animations.

pub mod effects;

use effects::{Arrival, Effects};

use super::{assets::SOUNDS, layout::paper};
use crate::{
    raster::{Burst, palette::*},
    rules::sudoku::{Cell, Cells, Digit, Event, Sudoku, Unit},
    synth::Sound,
    text::sudoku as text,
    ui::{Banner, Feedback},
};

/// Each digit has its own pitch, on a pentatonic scale.
const SEMITONES: [i32; 9] = [-5, -3, 0, 2, 4, 7, 9, 12, 14];
const INK_SPARKS: Burst = Burst { count: 10, colors: &[BLUE, SKY, GOLD], speed: 1.6, life: 22, ..Burst::SPARKS };

pub fn cue(event: &Event, cursor: Cell, game: &Sudoku, effects: &mut Effects, feedback: &mut Feedback) {
    effects.clear_remark();
    effects.is_calm = feedback.calm;
    let sound = match *event {
        Event::Set(cell) => {
            effects.bring_in_digit(cell, Arrival::Drop);
            SOUNDS.get("stamp")
        }
        Event::Right(cell, digit) => {
            effects.bring_in_digit(cell, Arrival::Drop);
            feedback.burst(&mut effects.particles, &INK_SPARKS, paper::sparks(cell));
            tuned("right", digit)
        }
        Event::Written(cell, digit) => {
            let is_flagged = game.flagged_cells().has(cell);
            effects.bring_in_digit(cell, if is_flagged { Arrival::Shake } else { Arrival::Drop });
            if is_flagged { SOUNDS.get("wrong") } else { tuned("right", digit) }
        }
        Event::Painted(_) => SOUNDS.get("stamp"),
        Event::Wrong(cell) => {
            effects.bring_in_digit(cell, Arrival::Shake);
            // If the digit has not been tried before, `Mistake` comes next and clears this.
            effects.show_remark(text::REPEATED_MISTAKE.into());
            SOUNDS.get("wrong")
        }
        Event::Mistake => {
            feedback.rumble(140);
            SOUNDS.get("mistake")
        }
        Event::Erased(_) => SOUNDS.get("erase"),
        Event::Noted(_, digit) => tuned("note", digit),
        Event::Rewritten => SOUNDS.get("scribble"),
        Event::Undone(_) => SOUNDS.get("undo"),
        Event::Redone(_) => SOUNDS.get("redo"),
        Event::Hinted => SOUNDS.get("hint"),
        Event::UnitFinished(unit, from) => ring_unit(unit, from, effects),
        Event::DigitFinished(digit) => {
            effects.ripple(game.entries().cells_with(Some(digit)), cursor);
            SOUNDS.get("digit").after(0.12)
        }
        Event::WentOn => {
            effects.banner = None;
            SOUNDS.get("redo")
        }
        Event::Started => {
            effects.ripple(Cells::ALL - game.givens().blanks(), Cell::default());
            SOUNDS.get("unit")
        }
        Event::Won => {
            effects.clear_ripples();
            effects.ripple(Cells::ALL, cursor);
            effects.banner = Some(Banner::new(text::SOLVED, ORANGES, 130));
            feedback.burst(&mut effects.particles, &Burst::CONFETTI, paper::CONFETTI);
            SOUNDS.get("won").after(0.4)
        }
        Event::Lost => {
            effects.banner = Some(Banner::new(text::LOST, REDS, 100));
            SOUNDS.get("lost").after(0.3)
        }
    };
    feedback.play(sound);
}

pub fn tuned(name: &str, digit: Digit) -> Sound {
    SOUNDS.get(name).semitones(SEMITONES[digit.index()])
}

/// Lights a finished unit, and gives its sound. Units that finish together ring one after another, each higher.
pub fn ring_unit(unit: Unit, from: Cell, effects: &mut Effects) -> Sound {
    let earlier = effects.new_ripples();
    effects.ripple(unit.cells(), from);
    SOUNDS.get("unit").semitones([0, 5, 7][earlier % 3]).after(0.06 + 0.14 * earlier as f32)
}
