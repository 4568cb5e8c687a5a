//! The lobby: a row of cabinets, each playing its own demo.

use super::{
    Go, Layer, MOVE_HINT, SELECT_HINT, Screen,
    credits::Credits,
    dialog::Dialog,
    game_menu::GameMenu,
    scores::{Purpose, Scores},
    settings,
    statistics::Statistics,
};
use crate::{
    arcade::{
        catalogue::GameRef,
        demo::Demo,
        machine::{Errand, Machine},
    },
    games::MINIATURE,
    input::{Signal, menu},
    raster::{Canvas, Image, Point, Ramp, Rect, Sheet, ease, palette::*, sheet},
    ui::{
        BAR, Hint, Picker, STAGE, row_of,
        theme::{self, BODY, CAPTION, HEADING, Icon, Look},
    },
};

static BACKDROP: Sheet = sheet!("console/lobby.png");
static SIGN: Sheet = sheet!("console/sign.png");
/// Painted in reds, which each game's accent replaces.
static CABINET: Sheet = sheet!("console/cabinet.png");

const CABINETS: Rect = Rect::new(10, 82, 620, 190);
const CABINET_WIDTH: i32 = 112;
const CABINET_GAP: i32 = 12;
/// Within a cabinet.
const MARQUEE: Point = Point::new(8, 6);
const SCREEN: Rect = MINIATURE.offset(12, 45);
const CAPTION_Y: i32 = 287;
const BUTTONS: Rect = Rect::new(0, 319, 640, 20);
/// Ticks that a cabinet takes to light up.
const WARM_UP: u32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Button {
    Scores,
    Statistics,
    Settings,
    Credits,
    Quit,
}

struct Cabinet {
    game: GameRef,
    lit: Image,
    dark: Image,
    demo: Demo,
    /// From 0, dark, to [`WARM_UP`], lit.
    glow: u32,
}

pub struct Lobby {
    cabinets: Vec<Cabinet>,
    picker: Picker,
    age: u32,
}

impl Lobby {
    pub fn new(machine: &Machine) -> Self {
        let cabinet = |&game: &GameRef| {
            let accent = game.info().accent;
            let dimmed = Ramp::new(NIGHT, accent.deep, accent.dark, accent.base);
            Cabinet {
                game,
                lit: CABINET.recolored(REDS, accent),
                dark: CABINET.recolored(REDS, dimmed),
                demo: Demo::new(game),
                glow: 0,
            }
        };
        Self { cabinets: machine.offered_games().iter().map(cabinet).collect(), picker: Picker::default(), age: 0 }
    }

    fn buttons(machine: &Machine) -> Vec<(Button, &'static str)> {
        let always = [
            (Button::Scores, "Top ten"),
            (Button::Statistics, "Statistics"),
            (Button::Settings, "Settings"),
            (Button::Credits, "Credits"),
        ];
        always.into_iter().chain((!machine.kiosk).then_some((Button::Quit, "Quit"))).collect()
    }

    /// The cabinets, then the buttons.
    fn targets(&self, machine: &Machine) -> Vec<Rect> {
        [cabinet_places(self.cabinets.len(), self.picker.focus), row_of(Self::buttons(machine).len(), BUTTONS, 84, 8)]
            .concat()
    }

    fn draw_cabinet(cabinet: &Cabinet, place: Rect, machine: &Machine, canvas: &mut Canvas) {
        let info = cabinet.game.info();
        let lit = ease::smooth(ease::progress(cabinet.glow, WARM_UP));
        let at = place.origin().offset(0, if machine.feedback.calm { 0 } else { ease::mix(0, 4, lit) });
        for (radius, rows) in [(74, 11_i32), (66, 8)].into_iter().filter(|_| cabinet.glow > 0) {
            for dy in -rows..=rows {
                let reach = radius * (64 * (rows * rows + rows - dy * dy) / (rows * rows)).isqrt() / 8;
                let row = Rect::around(Point::new(place.center().x, place.bottom() - 1 + dy), 2 * reach, 1);
                canvas.blend(row, info.accent.base, ease::mix(0, 44, lit) as u8);
            }
        }
        canvas.sprite(if cabinet.glow > WARM_UP / 2 { &cabinet.lit } else { &cabinet.dark }.whole(), at);
        let mut canvas = canvas.shifted(at.x, at.y);
        canvas.sprite(info.marquee.whole(), MARQUEE);
        match cabinet.demo.session() {
            Some(session) => session.draw_miniature(machine.spectator(), &mut canvas.within(SCREEN)),
            None => {
                canvas.sprite(info.backdrop.part(Rect::around(STAGE.center(), SCREEN.w, SCREEN.h)), SCREEN.origin())
            }
        }
        let shade = ease::mix(70, 0, lit) as u8;
        if shade > 0 {
            canvas.blend(Rect::new(MARQUEE.x, MARQUEE.y, 96, 26), VOID, shade);
        }
        if !machine.library.saves(info).is_empty() {
            let tag = Rect::around(Point::new(CABINET_WIDTH / 2, 158), 66, 13);
            canvas.fill_rounded(tag.inset(-1), VOID);
            canvas.fill_rounded(tag, GOLD);
            theme::icon(&mut canvas, Icon::Right, Point::new(tag.x + 8, tag.center().y), COCOA);
            canvas.label("CONTINUE", tag.offset(5, 0), CAPTION.color(COCOA).centered());
        }
    }
}

/// A row too long for the room slides along as the focus does.
fn cabinet_places(count: usize, focus: usize) -> Vec<Rect> {
    let last = count.max(1) as i32 - 1;
    let overflow = (last * (CABINET_WIDTH + CABINET_GAP) + CABINET_WIDTH - CABINETS.w).max(0);
    let slid = overflow * last.min(focus as i32) / last.max(1);
    row_of(count, Rect { x: CABINETS.x - slid, w: CABINETS.w + overflow, ..CABINETS }, CABINET_WIDTH, CABINET_GAP)
}

pub fn draw_room(canvas: &mut Canvas) {
    canvas.sprite(BACKDROP.whole(), Point::default());
    canvas.sprite(SIGN.whole(), Point::new(146, 0));
}

/// On a cabinet, the credits in hand, in the middle of the bar.
pub fn draw_credits(machine: &Machine, canvas: &mut Canvas) {
    if machine.kiosk {
        canvas.label(&machine.credit_line(), BAR.offset(0, 1), CAPTION.color(GOLD).centered());
    }
}

fn ask_to_quit() -> Go {
    Go::open(Dialog::confirm("Leave the arcade?", "Games under way are saved.", "Quit", quit))
}

fn quit(machine: &mut Machine) -> Go {
    machine.errands.push(Errand::Quit);
    Go::Stay
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        "lobby"
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn has_blinds(&self) -> bool {
        true
    }

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        if signal.pressed() == Some(menu::BACK) && !machine.kiosk {
            return ask_to_quit();
        }
        let starts = (signal.pressed() == Some(menu::PAUSE)).then_some(self.picker.focus);
        let Some(chosen) = starts.or(self.picker.handle(signal, &self.targets(machine), &mut machine.feedback)) else {
            return Go::Stay;
        };
        machine.feedback.beep("confirm");
        if let Some(cabinet) = self.cabinets.get(chosen) {
            return Go::open(GameMenu::new(cabinet.game));
        }
        match Self::buttons(machine)[chosen - self.cabinets.len()].0 {
            Button::Scores => Go::open(Scores::new(machine.offered_games(), None, Purpose::Watch)),
            Button::Statistics => Go::open(Statistics::new(machine.offered_games())),
            Button::Credits => Go::open(Credits::new()),
            Button::Settings => settings::of_console(),
            Button::Quit => quit(machine),
        }
    }

    fn tick(&mut self, machine: &mut Machine) -> Go {
        self.age = self.age.wrapping_add(1);
        for (index, cabinet) in self.cabinets.iter_mut().enumerate() {
            cabinet.glow = if index == self.picker.focus {
                (cabinet.glow + 1).min(WARM_UP)
            } else {
                cabinet.glow.saturating_sub(1)
            };
            machine.in_silence(|machine| cabinet.demo.tick(machine));
        }
        Go::Stay
    }

    /// The operator may have changed what is offered.
    fn uncovered(&mut self, machine: &mut Machine) {
        if !machine
            .offered_games()
            .iter()
            .map(|game| game.info().id)
            .eq(self.cabinets.iter().map(|cabinet| cabinet.game.info().id))
        {
            *self = Self::new(machine);
        }
    }

    fn draw_in_bar(&self, machine: &Machine, canvas: &mut Canvas) {
        draw_credits(machine, canvas);
    }

    fn is_still(&self, _: &Machine) -> bool {
        false
    }

    fn draw(&self, machine: &Machine, canvas: &mut Canvas) {
        draw_room(canvas);
        let targets = self.targets(machine);
        for (cabinet, &place) in self.cabinets.iter().zip(&targets) {
            Self::draw_cabinet(cabinet, place, machine, canvas);
        }
        if let Some(cabinet) = self.cabinets.get(self.picker.focus) {
            let (info, place) = (cabinet.game.info(), targets[self.picker.focus]);
            let bob = if machine.feedback.calm { 0 } else { ease::mix(0, 3, ease::pulse(self.age, 50)) };
            theme::icon(canvas, Icon::Down, Point::new(place.center().x, place.y - 3 + bob), VOID);
            theme::icon(canvas, Icon::Down, Point::new(place.center().x, place.y - 4 + bob), WHITE);
            canvas.text(
                info.title,
                Point::new(320, CAPTION_Y),
                HEADING.color(info.accent.light).centered().outline(VOID),
            );
            canvas.text(info.tagline, Point::new(320, CAPTION_Y + 15), BODY.centered().outline(VOID));
        }
        for (index, (_, label)) in (self.cabinets.len()..).zip(Self::buttons(machine)) {
            theme::button(canvas, targets[index], label, Look::focused_if(index == self.picker.focus), VIOLETS);
        }
    }

    fn draw_covered(&self, _: &Machine, canvas: &mut Canvas) {
        canvas.sprite(BACKDROP.whole(), Point::default());
    }

    fn hints(&self, machine: &Machine) -> Vec<Hint> {
        [MOVE_HINT, SELECT_HINT]
            .into_iter()
            .chain((!machine.kiosk).then_some(Hint::new(&[menu::BACK], "Quit")))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chosen_cabinet_is_in_the_room_at_full_width_however_many_there_are() {
        for (count, focus) in (1..=9).flat_map(|count| (0..count).map(move |focus| (count, focus))) {
            let place = cabinet_places(count, focus)[focus];
            assert_eq!(place.intersect(CABINETS).w, CABINET_WIDTH, "{focus} of {count}");
        }
    }
}
