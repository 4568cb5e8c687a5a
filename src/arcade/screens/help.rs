//! A game's illustrated help, ending with its controls.

use super::{
    shared::{BACK_HINT, is_back},
    starting::start,
};
use crate::{
    arcade::{
        game_list::GameRef,
        navigation::{Reply, Screen},
        world::World,
    },
    games::{HELP_PICTURE, HelpPage, Info, Mode, Role},
    input::{Device, Pointer, Signal, menu},
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    text::{Message, console as text},
    ui::{
        Feedback, Glyphs, Hint, row_of,
        theme::{self, BODY, CAPTION, HEADING, Look},
        touch,
    },
};

const WINDOW: Rect = Rect::new(52, 26, 536, 300);
const PICTURE: Rect = HELP_PICTURE.offset(WINDOW.x + 16, WINDOW.y + 24);
const TEXT: Rect = Rect::new(PICTURE.right() + 14, PICTURE.y + 18, 260, PICTURE.h - 18);
const BUTTONS: Rect = Rect::new(WINDOW.x, WINDOW.bottom() - 36, WINDOW.w, 22);
const CONTROL_ROWS: usize = 13;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Button {
    Previous,
    Next,
    Tutorial,
    Close,
}

pub struct Help {
    game: GameRef,
    page: usize,
    tutorial: Option<&'static Mode>,
}

impl Help {
    pub fn new(game: GameRef, world: &World) -> Self {
        // A cabinet has no save to put a game aside in.
        let would_end_a_game = !world.data.keeps_saves() && world.round().is_some();
        let wanted = world.round().and_then(|round| round.session.mode().help_page);
        let page = game.info().help.iter().position(|page| Some(page.title) == wanted).unwrap_or_default();
        Self { game, page, tutorial: game.info().mode_with(Role::Tutorial).filter(|_| !would_end_a_game) }
    }

    fn page_count(&self) -> usize {
        self.game.info().help.len() + 1
    }

    fn buttons(&self) -> (Vec<(Button, Message)>, Vec<Rect>) {
        let mut buttons = vec![(Button::Previous, text::PREVIOUS), (Button::Next, text::NEXT)];
        buttons.extend(self.tutorial.map(|_| (Button::Tutorial, text::TUTORIAL)));
        buttons.push((Button::Close, text::CLOSE));
        let places = row_of(buttons.len(), BUTTONS, 90, 8);
        (buttons, places)
    }

    /// Left and Right turn the pages, which leaves one button for Confirm.
    fn default_button(&self) -> Button {
        if self.tutorial.is_some() { Button::Tutorial } else { Button::Next }
    }

    fn draw_controls(&self, world: &World, canvas: &mut Canvas) {
        let info = self.game.info();
        let mut commands = [info.commands, &[menu::PAUSE]].concat();
        let (keymap, pad, shows_keys) = (world.keymap(), world.pad_face(), world.devices.in_hand() != Device::Panel);
        commands.retain(|&command| shows_keys || !keymap.buttons(command).is_empty());
        let columns = row_of(commands.len().div_ceil(CONTROL_ROWS), Rect { w: WINDOW.w - 32, ..PICTURE }, 360, 6);
        for (commands, column) in commands.chunks(commands.len().div_ceil(columns.len())).zip(columns) {
            theme::well(canvas, column);
            let (keys_x, pad_x) = (column.x + column.w * 42 / 100, column.x + column.w * 80 / 100);
            if shows_keys {
                canvas.text(&text::KEYS_COLUMN, Point::new(keys_x, column.y + 8), CAPTION);
                canvas.text(&text::PAD_COLUMN, Point::new(pad_x, column.y + 8), CAPTION);
            }
            for (row, &command) in (0..).zip(commands) {
                let y = column.y + 21 + (195 / commands.len() as i32).min(22) * row;
                canvas.text(&command.label, Point::new(column.x + 9, y + 2), BODY);
                if shows_keys {
                    Glyphs::of_keys(keymap.keys(command).into_iter().take(2), keymap.layout)
                        .draw(canvas, Point::new(keys_x, y));
                }
                Glyphs::of_buttons(keymap.buttons(command).into_iter().filter(|&button| pad.has(button)).take(2), pad)
                    .draw(canvas, Point::new(pad_x, y));
            }
        }
    }
}

impl Screen for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn handle(&mut self, signal: &Signal, _world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            return Reply::Close;
        }
        let (buttons, places) = self.buttons();
        let chosen = match (signal, signal.pressed()) {
            (&Signal::Pointer(Pointer::Down(at)), _) => touch::nearest(&places, at).map(|index| buttons[index].0),
            (_, Some(menu::LEFT)) => Some(Button::Previous),
            (_, Some(menu::RIGHT)) => Some(Button::Next),
            (_, Some(menu::CONFIRM)) => Some(self.default_button()),
            _ => None,
        };
        let Some(chosen) = chosen else { return Reply::Nothing };
        feedback.beep("page");
        match (chosen, self.tutorial) {
            (Button::Previous, _) => self.page = (self.page + self.page_count() - 1) % self.page_count(),
            (Button::Next, _) => self.page = (self.page + 1) % self.page_count(),
            (Button::Tutorial, Some(tutorial)) => {
                return Reply::Close.then(start(self.game, tutorial));
            }
            (Button::Tutorial | Button::Close, _) => return Reply::Close,
        }
        Reply::Nothing
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let info = self.game.info();
        theme::titled_dialog(canvas, WINDOW, &text::HowToPlay { game: info.title }.text(), info.accent);
        match info.help.get(self.page) {
            Some(page) => draw_page(page, info.accent, canvas),
            None => self.draw_controls(world, canvas),
        }
        for page in 0..self.page_count() as i32 {
            let at =
                Point::new(WINDOW.center().x + 10 * page - 5 * (self.page_count() as i32 - 1), PICTURE.bottom() + 9);
            let (radius, color) = if page == self.page as i32 { (3, info.accent.base) } else { (2, IRIS) };
            canvas.disc(at, radius, color);
        }
        let (buttons, places) = self.buttons();
        for (place, (button, label)) in places.into_iter().zip(buttons) {
            theme::button(canvas, place, &label, Look::focused_if(button == self.default_button()), info.accent);
        }
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        let confirm = Hint::new(
            &[menu::CONFIRM],
            if self.default_button() == Button::Tutorial { text::TUTORIAL } else { text::NEXT },
        );
        vec![Hint::new(&[menu::LEFT, menu::RIGHT], text::TURN_THE_PAGE), confirm, BACK_HINT]
    }
}

/// One page with no buttons, for attract mode.
pub fn draw_alone(info: &Info, page: usize, canvas: &mut Canvas) {
    theme::titled_dialog(
        canvas,
        Rect { h: PICTURE.h + 42, ..WINDOW },
        &text::HowToPlay { game: info.title }.text(),
        info.accent,
    );
    draw_page(&info.help[page], info.accent, canvas);
}

fn draw_page(page: &HelpPage, accent: Ramp, canvas: &mut Canvas) {
    theme::well(canvas, PICTURE.inset(-2));
    (page.picture)(&mut canvas.within(PICTURE));
    canvas.text(&page.title, Point::new(TEXT.x, PICTURE.y), HEADING.color(accent.light));
    canvas.paragraph(&page.text, TEXT, BODY);
}
