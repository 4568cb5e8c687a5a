//! The settings of the console and of each game.

use super::{
    Go, Screen, controls,
    dialog::{Dialog, Item},
};
use crate::{
    arcade::{
        catalogue::{GAMES, GameRef},
        machine::Machine,
        options::{EFFECTS, FULLSCREEN, MUSIC, RUMBLE, SCANLINES},
    },
    games::{
        TRIAL, Trial,
        common::{COLOUR_VISION, REDUCED_MOTION},
    },
    input::{Command, Input, Signal, menu},
    raster::{Canvas, Rect, palette::*},
    ui::{Hint, theme},
};

const TRIAL_PLACE: Rect = TRIAL.offset(420, 82);

fn console_items(machine: &Machine) -> Vec<Item> {
    let settings: &[_] = if machine.kiosk {
        &[&REDUCED_MOTION, &COLOUR_VISION]
    } else {
        &[&MUSIC, &EFFECTS, &FULLSCREEN, &SCANLINES, &REDUCED_MOTION, &COLOUR_VISION, &RUMBLE]
    };
    settings.iter().map(|setting| Item::setting(machine, setting, None)).collect()
}

pub fn of_console() -> Go {
    Go::open(Dialog::new("settings", "Settings", VIOLETS, |machine| {
        let games = GAMES
            .iter()
            .copied()
            .filter(|game| game.info().settings.iter().any(|own| own.id.starts_with(game.info().id)));
        let mut items = console_items(machine);
        items.extend(
            (!machine.kiosk)
                .then(|| Item::link("Controls", "Rebind keys and buttons, or set up a pad.", |_| controls::open())),
        );
        items.extend(
            games.map(|game| Item::link(game.info().title, "This game's own settings.", move |_| of_game(game))),
        );
        items
    }))
}

pub fn of_game(game: GameRef) -> Go {
    let info = game.info();
    let has_trial = game.trial().is_some();
    let items = move |machine: &Machine| {
        let mut items: Vec<Item> = info.settings.iter().map(|setting| Item::setting(machine, setting, None)).collect();
        if has_trial {
            items.push(Item::link("Try them", "Play on the small field, with these settings.", move |_| {
                TrialScreen::open(game)
            }));
        }
        let rebind = move |_: &mut Machine| controls::of_commands(info.title, info.accent, info.commands);
        items.extend((!machine.kiosk).then(|| Item::link("Controls", "Rebind this game's keys and buttons.", rebind)));
        let general =
            move |_: &mut Machine| Go::open(Dialog::new("settings", "Sound and display", info.accent, console_items));
        items.push(Item::link("Sound and display", "Settings that all games share.", general));
        items
    };
    let dialog = Dialog::new("settings", format!("{} settings", info.title), info.accent, items);
    match game.trial() {
        Some(trial) => Go::open(BesideTrial { dialog: dialog.shifted(-85), game, trial }),
        None => Go::open(dialog),
    }
}

fn draw_trial(game: GameRef, trial: &dyn Trial, machine: &Machine, canvas: &mut Canvas) {
    let window = Rect::new(TRIAL_PLACE.x - 10, TRIAL_PLACE.y - 18, TRIAL.w + 20, TRIAL.h + 28);
    theme::titled_dialog(canvas, window, "Try them", game.info().accent);
    trial.draw(machine.settings(), &mut canvas.within(TRIAL_PLACE));
}

/// A game's settings, with its trial at rest beside them.
struct BesideTrial {
    dialog: Dialog,
    game: GameRef,
    trial: Box<dyn Trial>,
}

impl Screen for BesideTrial {
    fn name(&self) -> &'static str {
        self.dialog.name()
    }

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        self.dialog.handle(signal, machine)
    }

    fn draw(&self, machine: &Machine, canvas: &mut Canvas) {
        self.dialog.draw(machine, canvas);
        draw_trial(self.game, self.trial.as_ref(), machine, canvas);
    }

    fn hints(&self, machine: &Machine) -> Vec<Hint> {
        self.dialog.hints(machine)
    }
}

/// The trial with the controls.
struct TrialScreen {
    game: GameRef,
    trial: Box<dyn Trial>,
    signals: Vec<Signal>,
}

impl TrialScreen {
    fn open(game: GameRef) -> Go {
        game.trial().map_or(Go::Stay, |trial| Go::open(Self { game, trial, signals: Vec::new() }))
    }
}

impl Screen for TrialScreen {
    fn name(&self) -> &'static str {
        "trial"
    }

    fn commands(&self, _: &Machine) -> Vec<Command> {
        [&[menu::PAUSE], self.game.info().commands].concat()
    }

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        if signal.pressed() == Some(menu::PAUSE) {
            machine.feedback.beep("back");
            return Go::Close;
        }
        self.signals.push(signal.clone());
        Go::Stay
    }

    fn tick(&mut self, machine: &mut Machine) -> Go {
        let input = Input { signals: std::mem::take(&mut self.signals), held: machine.held.clone() };
        self.trial.tick(&input, machine.library.settings(), &machine.library.profile().bindings, &mut machine.feedback);
        Go::Stay
    }

    fn is_still(&self, _: &Machine) -> bool {
        false
    }

    fn draw(&self, machine: &Machine, canvas: &mut Canvas) {
        let info = self.game.info();
        let window = Rect::new(70, TRIAL_PLACE.y - 18, 330, TRIAL.h + 28);
        theme::titled_dialog(canvas, window, &format!("{} settings", info.title), SLATES);
        for (row, setting) in (0..).zip(info.settings) {
            let line = Rect::new(window.x + 23, window.y + 20 + 18 * row, window.w - 46, 18);
            canvas.label(setting.label, line, theme::BODY.color(MIST));
            canvas.label(&setting.show(machine.settings().get(setting)), line, theme::BODY.right());
        }
        draw_trial(self.game, self.trial.as_ref(), machine, canvas);
    }

    fn hints(&self, _: &Machine) -> Vec<Hint> {
        let own = self.game.info().commands.chunks(1).map(|command| Hint::new(command, command[0].label));
        own.take(6).chain([Hint::new(&[menu::PAUSE], "Done")]).collect()
    }
}
