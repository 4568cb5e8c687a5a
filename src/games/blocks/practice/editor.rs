//! The cursor and the brush, by pointer, keys or stick.

use super::{
    targets::{self, Brush, Target},
    tools::Desk,
};
use crate::{
    games::{Play, blocks::layout::stage::SOLO},
    input::{Pointer, Signal},
    raster::Point,
    rules::blocks::{
        Kind, Tile,
        practice::{Edit, Practice, PracticeAction, QUEUE_SLOTS},
    },
};

/// The letter that paints garbage.
const GREY_LETTER: char = 'g';

/// A press on the field that has not been let go.
#[derive(Clone, Copy)]
struct Stroke {
    brush: Brush,
    has_painted: bool,
}

pub struct Editor {
    pub cursor: Target,
    /// Whether the pointer is over the cursor's target.
    pub is_hovering: bool,
    pub brush: Brush,
    stroke: Option<Stroke>,
}

impl Editor {
    pub fn new() -> Self {
        Self { cursor: Target::Cell(0, 0), is_hovering: false, brush: Some(Tile::Garbage), stroke: None }
    }

    pub fn let_go(&mut self) {
        self.stroke = None;
    }

    pub fn step(&mut self, direction: (i32, i32), desk: &mut Desk, play: &mut Play<Practice>) {
        let targets = targets::all(play.rules(), play.context.has_clipboard);
        if let Some(next) = self.cursor.neighbour(&targets, direction) {
            play.feedback.beep("move");
            self.go(next, desk, play);
        }
        self.is_hovering = false;
    }

    /// Whether `signal` is a press on a tool, or on what opens the editor. Anywhere else it begins a gesture.
    pub fn takes(signal: &Signal, play: &Play<Practice>) -> bool {
        let &Signal::Pointer(Pointer::Down(at) | Pointer::Secondary(at)) = signal else { return false };
        opens_editor(at) || targets::under(at, play.rules(), play.context.has_clipboard).is_some()
    }

    pub fn point(&mut self, pointer: Pointer, desk: &mut Desk, play: &mut Play<Practice>) {
        let (Pointer::Moved(at) | Pointer::Down(at) | Pointer::Secondary(at)) = pointer else { return self.let_go() };
        let target = targets::under(at, play.rules(), play.context.has_clipboard);
        self.is_hovering = target.is_some();
        if let Some(target) = target {
            self.go(target, desk, play);
        }
        match (pointer, target) {
            (Pointer::Down(_), Some(_)) => self.press(desk, play),
            (Pointer::Secondary(_), Some(_)) => self.erase(desk, play),
            (Pointer::Down(_), None) if opens_editor(at) => {
                desk.set_editing(true, play);
            }
            _ => {}
        }
    }

    /// A cell that already has the brush's colour is rubbed out, and a piece becomes the next kind.
    pub fn press(&mut self, desk: &mut Desk, play: &mut Play<Practice>) {
        let room = play.rules();
        match self.cursor {
            Target::Cell(x, y) => {
                let there = room.player().rows().get(y as usize).and_then(|row| row[x as usize]);
                self.stroke = Some(Stroke { brush: self.brush.filter(|_| there != self.brush), has_painted: false });
                self.paint(x, y, desk, play);
            }
            Target::Hold | Target::Slot(_) if self.brush.is_none() => self.erase(desk, play),
            Target::Hold => self.put(room.player().hold().map_or(Some(Kind::ALL[0]), after), desk, play),
            Target::Slot(slot) => {
                let next = room.queue().get(usize::from(slot)).copied().and_then(after);
                self.put(next.or(Some(Kind::ALL[0])), desk, play);
            }
            Target::Brush(brush) => {
                self.brush = brush;
                play.feedback.beep("adjust");
            }
            Target::Tool(tool) => desk.use_tool(tool, play),
            Target::Arrow(dial, direction) => desk.turn(dial, direction, play),
        }
    }

    pub fn erase(&mut self, desk: &mut Desk, play: &mut Play<Practice>) {
        self.put(None, desk, play);
    }

    /// A piece's letter fills a slot and moves on to the next. Anywhere else, it chooses the brush.
    pub fn write(&mut self, letter: char, desk: &mut Desk, play: &mut Play<Practice>) {
        match (Kind::from_letter(letter.to_ascii_uppercase()), self.cursor) {
            (Some(kind), Target::Hold) => self.put(Some(kind), desk, play),
            (Some(kind), Target::Slot(slot)) => {
                self.put(Some(kind), desk, play);
                self.cursor = Target::Slot((slot + 1).min(QUEUE_SLOTS as u8 - 1));
            }
            (Some(kind), _) => self.brush = Some(Tile::Of(kind)),
            (None, _) if letter == GREY_LETTER => self.brush = Some(Tile::Garbage),
            (None, _) => {}
        }
    }

    fn put(&mut self, kind: Option<Kind>, desk: &mut Desk, play: &mut Play<Practice>) {
        let edit = match self.cursor {
            Target::Cell(x, y) => Edit::Paint(x, y, kind.map(Tile::Of)),
            Target::Hold => Edit::Hold(kind),
            Target::Slot(slot) => Edit::Queue(slot, kind),
            Target::Brush(_) | Target::Tool(_) | Target::Arrow(..) => return,
        };
        desk.act(PracticeAction::Edit(edit), play);
    }

    /// A stroke paints every cell on the way, however fast the pointer moves.
    fn go(&mut self, target: Target, desk: &mut Desk, play: &mut Play<Practice>) {
        if let (Target::Cell(from_x, from_y), Target::Cell(x, y)) = (self.cursor, target)
            && target != self.cursor
        {
            for cell in Point::new(from_x.into(), from_y.into()).line_to(Point::new(x.into(), y.into())) {
                self.paint(cell.x as i8, cell.y as i8, desk, play);
            }
        }
        self.cursor = target;
    }

    fn paint(&mut self, x: i8, y: i8, desk: &mut Desk, play: &mut Play<Practice>) {
        if let Some(Stroke { brush, has_painted }) = &mut self.stroke {
            let edit = if *has_painted { Edit::Drag(x, y, *brush) } else { Edit::Paint(x, y, *brush) };
            *has_painted |= desk.act(PracticeAction::Edit(edit), play);
        }
    }
}

fn after(kind: Kind) -> Option<Kind> {
    Kind::ALL.get(kind as usize + 1).copied()
}

fn opens_editor(at: Point) -> bool {
    [SOLO.field, SOLO.hold, SOLO.next].iter().any(|area| area.contains(at))
}
