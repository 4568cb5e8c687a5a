//! The small field in which a game's settings can be felt.

use super::dialog::Dialog;
use crate::{
    arcade::{
        game_list::GameRef,
        navigation::{Reply, Screen},
        world::World,
    },
    games::{Context, TRY_OUT, TryOut},
    input::{Command, Input, Signal, menu},
    raster::{Canvas, Rect, palette::*},
    settings::Setting,
    text::console as text,
    ui::{Feedback, Hint, theme},
};

const PLACE: Rect = TRY_OUT.offset(420, 82);

/// Opens a game's `settings`, moved over for its try-out if it has one.
pub fn open_beside(settings: Dialog, game: GameRef) -> Reply {
    match game.info().try_out {
        Some(new) => Reply::open(BesideTryOut { dialog: settings.shifted(-85), game, try_out: new() }),
        None => Reply::open(settings),
    }
}

/// Hands the controls to the try-out, with `settings` listed beside it.
pub fn open(game: GameRef, settings: Vec<&'static Setting>) -> Reply {
    game.info()
        .try_out
        .map_or(Reply::Nothing, |new| Reply::open(TryOutScreen { game, settings, try_out: new(), signals: Vec::new() }))
}

fn draw_try_out(game: GameRef, try_out: &dyn TryOut, world: &World, canvas: &mut Canvas) {
    let window = Rect::new(PLACE.x - 10, PLACE.y - 18, TRY_OUT.w + 20, TRY_OUT.h + 28);
    theme::titled_dialog(canvas, window, &text::TRY_THEM, game.info().accent);
    try_out.draw(world.settings(), &mut canvas.within(PLACE));
}

/// A game's settings, with its try-out at rest beside them.
struct BesideTryOut {
    dialog: Dialog,
    game: GameRef,
    try_out: Box<dyn TryOut>,
}

impl Screen for BesideTryOut {
    fn name(&self) -> &'static str {
        self.dialog.name()
    }

    fn opened(&mut self, world: &World) -> Reply {
        self.dialog.opened(world)
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        self.dialog.handle(signal, world, feedback)
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        self.dialog.draw(world, canvas);
        draw_try_out(self.game, self.try_out.as_ref(), world, canvas);
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        self.dialog.hints(world)
    }
}

/// The try-out with the controls.
struct TryOutScreen {
    game: GameRef,
    settings: Vec<&'static Setting>,
    try_out: Box<dyn TryOut>,
    signals: Vec<Signal>,
}

impl Screen for TryOutScreen {
    fn name(&self) -> &'static str {
        "trial"
    }

    fn commands(&self, _: &World) -> Vec<Command> {
        [&[menu::PAUSE], self.game.info().commands].concat()
    }

    fn handle(&mut self, signal: &Signal, _world: &World, feedback: &mut Feedback) -> Reply {
        if signal.pressed() == Some(menu::PAUSE) {
            feedback.beep("back");
            return Reply::Close;
        }
        self.signals.push(signal.clone());
        Reply::Nothing
    }

    fn tick(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        let held = world.devices.held().into_iter().map(|(command, _)| command).collect();
        let input = Input { signals: std::mem::take(&mut self.signals), held };
        self.try_out.tick(&input, &Context { pads: world.pads(), ..world.spectator() }, feedback);
        Reply::Nothing
    }

    fn is_still(&self, _: &World) -> bool {
        false
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let info = self.game.info();
        let window = Rect::new(70, PLACE.y - 18, 330, TRY_OUT.h + 28);
        theme::titled_dialog(canvas, window, &text::GameSettings { game: info.title }.text(), SLATES);
        for (row, setting) in (0..).zip(&self.settings) {
            let line = Rect::new(window.x + 23, window.y + 20 + 18 * row, window.w - 46, 18);
            canvas.label(&setting.label, line, theme::BODY.color(MIST));
            canvas.label(&setting.show(world.settings().get(setting)), line, theme::BODY.right());
        }
        draw_try_out(self.game, self.try_out.as_ref(), world, canvas);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        let own = self.game.info().commands.chunks(1).map(|command| Hint::new(command, command[0].label));
        own.take(6).chain([Hint::new(&[menu::PAUSE], text::DONE)]).collect()
    }
}
