//! The player's input: to the piece, or to the editor while that is open.

use super::{
    editor::Editor,
    targets::{Dial, Target, Tool},
    tools::Desk,
};
use crate::{
    games::{
        Context, Motion, Play, Status,
        blocks::{
            controls::{gestures::Gestures, handling::Handling, hints::hints, playable::Playable, steering::Steering},
            info::{
                commands::{EDITOR, REDO, RESTART, SOFT_DROP, SUGGEST, TURN_LEFT, TURN_RIGHT, UNDO},
                practice::{COPY, ERASE, IN_EDITOR, IN_PRACTICE, NEXT_PAGE, PASTE, PREVIOUS_PAGE},
            },
        },
    },
    input::{Command, Device, Edge, Input, Signal, menu},
    rules::blocks::{
        Action, Blocks,
        practice::{Practice, PracticeAction},
    },
    text::blocks_practice as text,
    ui::Hint,
};

const SHORTCUTS: [(Command, Tool); 7] = [
    (EDITOR, Tool::Editor),
    (UNDO, Tool::Undo),
    (REDO, Tool::Redo),
    (RESTART, Tool::Retry),
    (SUGGEST, Tool::Hint),
    (PASTE, Tool::Paste),
    (COPY, Tool::CopyBoard),
];
const EDIT_WITH_BOTH: Hint = Hint::new(&[TURN_LEFT, TURN_RIGHT, SOFT_DROP], text::BAR_EDIT_WITH_BOTH);

impl Playable for Play<'_, Practice> {
    fn game(&self) -> &Blocks {
        self.rules().game()
    }

    fn attempt(&mut self, action: Action) -> bool {
        matches!(action, Action::One(step) if self.act(PracticeAction::Move(step)).is_ok())
    }
}

pub struct Controls {
    steering: Steering,
    gestures: Gestures,
    pub editor: Editor,
    pub desk: Desk,
}

/// With nothing falling, there is no need to count down to it.
pub fn status(room: &Practice) -> Status {
    let is_editing = room.is_editing();
    Status {
        has_popup: is_editing,
        counts_itself_in: is_editing || room.gravity() == 0,
        ..Status::new(if is_editing { IN_EDITOR } else { IN_PRACTICE }, Motion::Moving)
    }
}

impl Controls {
    pub fn new() -> Self {
        Self { steering: Steering::new(0), gestures: Gestures::default(), editor: Editor::new(), desk: Desk::default() }
    }

    /// Forgets what was held, since it may have been let go unseen.
    pub fn let_go(&mut self) {
        (self.steering, self.gestures) = (Steering::new(0), Gestures::default());
        self.editor.let_go();
    }

    pub fn control(&mut self, input: &Input, play: &mut Play<Practice>) {
        let was_editing = play.rules().is_editing();
        if !was_editing {
            self.steer(input, play);
        }
        // A key that gives a command also types its letter.
        let takes_letters = was_editing && input.signals.iter().all(|signal| signal.pressed().is_none());
        for signal in &input.signals {
            match *signal {
                Signal::Pointer(pointer) => self.editor.point(pointer, &mut self.desk, play),
                Signal::Pasted(ref pasted) => self.desk.paste(pasted, play),
                Signal::Typed(letter) if takes_letters => self.editor.write(letter, &mut self.desk, play),
                Signal::Command { command, edge, .. } if was_editing && play.rules().is_editing() => {
                    self.edit(command, edge, play);
                }
                Signal::Command { command: command @ (UNDO | REDO), edge: Edge::Repeated, .. } => {
                    self.obey(command, play)
                }
                _ => {}
            }
        }
        if play.rules().is_editing() != was_editing {
            self.let_go();
        }
        self.desk.think(play);
    }

    pub fn hints(&self, room: &Practice, context: &Context) -> Vec<Hint> {
        if !room.is_editing() {
            let mut all = hints(room.game(), context, self.steering.has_chord(&Handling::of_seat(0, context)));
            // A stick has no other way to the tools, so this must not be crowded out.
            all.insert(0, Hint::new(&[EDITOR], text::EDIT).or(&EDIT_WITH_BOTH));
            all.extend((context.device == Device::Keyboard).then_some(Hint::new(&[RESTART], text::RETRY)));
            return all;
        }
        let on_cell = matches!(self.editor.cursor, Target::Cell(..));
        vec![
            Hint::new(&[menu::CONFIRM], if on_cell { text::BAR_PAINT } else { text::BAR_CHOOSE }),
            Hint::new(&[ERASE], text::BAR_ERASE),
            Hint::new(&[UNDO], text::UNDO),
            Hint::new(&[REDO], text::REDO),
            Hint::new(&[menu::BACK], text::PLAY),
        ]
    }

    /// On a stick, both turn buttons and down open the editor.
    fn steer(&mut self, input: &Input, play: &mut Play<Practice>) {
        let is_stick_down = |signal: &Signal| {
            matches!(
                signal,
                Signal::Command { command: SOFT_DROP, edge: Edge::Pressed, device: Device::Pad | Device::Panel }
            )
        };
        if input.is_held(TURN_LEFT) && input.is_held(TURN_RIGHT) && input.signals.iter().any(is_stick_down) {
            return self.desk.set_editing(true, play);
        }
        let mut input = input.clone();
        input.signals.retain(|signal| !Editor::takes(signal, play));
        let input = self.gestures.translate(&input, play.game(), 0);
        for command in self.steering.tick(&input, &Handling::of_seat(0, &play.context), play) {
            self.obey(command, play);
        }
    }

    fn edit(&mut self, command: Command, edge: Edge, play: &mut Play<Practice>) {
        let on_arrow = matches!(self.editor.cursor, Target::Arrow(..));
        match (command, edge, command.direction()) {
            (menu::CONFIRM, Edge::Released, _) => self.editor.let_go(),
            (_, Edge::Released, _) => {}
            (_, _, Some(direction)) => self.editor.step(direction, &mut self.desk, play),
            (menu::CONFIRM, ..) if edge == Edge::Pressed || on_arrow => self.editor.press(&mut self.desk, play),
            (menu::BACK, Edge::Pressed, _) => self.desk.set_editing(false, play),
            (ERASE, Edge::Pressed, _) => self.editor.erase(&mut self.desk, play),
            (UNDO | REDO, ..) | (_, Edge::Pressed, _) => self.obey(command, play),
            _ => {}
        }
    }

    /// Does what means the same in play and in the editor.
    fn obey(&mut self, command: Command, play: &mut Play<Practice>) {
        if let Some(&(_, tool)) = SHORTCUTS.iter().find(|(shortcut, _)| *shortcut == command) {
            self.desk.use_tool(tool, play);
        } else if let PREVIOUS_PAGE | NEXT_PAGE = command {
            self.desk.turn(Dial::Page, if command == NEXT_PAGE { 1 } else { -1 }, play);
        }
    }
}
