//! Ways into a game from outside the menus: the command line, scripts and files.

use super::{
    Arcade,
    catalogue::{GAMES, GameRef},
    screens::{DealingScreen, Go, PlayScreen},
};
use crate::games::{Dealing, Mode};

impl Arcade {
    /// Starts a new game at once: no menu, no tutorial, no countdown.
    pub fn play(&mut self, game: GameRef, mode: &'static Mode) {
        self.stack.go_home(&mut self.machine);
        let (ticket, mut dealing) = self.machine.order(game, mode);
        let session = std::iter::repeat_with(&mut dealing).flatten().next().expect("the search has no end");
        self.machine.begin(game, ticket, session);
        self.follow(Go::open(PlayScreen::at_once(game.info())));
    }

    /// Lets the bot play a benchmark scene on the real screens, to its result.
    pub fn rehearse(&mut self, game: GameRef, mode: &'static Mode, dealing: Dealing) {
        let ticket = self.machine.ticket(game, mode, Some(0));
        self.machine.autopilot = true;
        self.follow(Go::open(DealingScreen::new(game, ticket, dealing)));
    }

    /// Opens a game's latest save, paused; of one `mode`, if that is given.
    pub fn resume(&mut self, game: GameRef, mode: Option<&Mode>) -> Result<(), String> {
        self.machine.save();
        let saves = self.machine.library.saves(game.info());
        let fits = |id: &str, day| mode.is_none_or(|mode| mode.id == id && self.machine.day_of(mode) == day);
        let save = saves.into_iter().find(|save| fits(&save.ticket.mode, save.ticket.day));
        let slot = save.ok_or_else(|| format!("there is no saved game of {}", game.info().id))?.ticket.slot();
        self.stack.go_home(&mut self.machine);
        self.machine.resume(&slot)?;
        self.follow(Go::open(PlayScreen::paused(game.info())));
        Ok(())
    }

    /// Starts the game that a file holds, such as a Sudoku puzzle.
    pub fn import(&mut self, file: &[u8]) -> Result<(), String> {
        let read = |&game: &GameRef| {
            let memory = &self.machine.library.records(game.info()).memory;
            Some((game, game.import(file, self.machine.settings(), memory)?))
        };
        let (game, session) = GAMES.iter().find_map(read).ok_or("no game reads such files")?;
        let session = session?;
        self.stack.go_home(&mut self.machine);
        let ticket = self.machine.ticket(game, session.mode(), None);
        self.machine.begin(game, ticket, session);
        self.follow(Go::open(PlayScreen::at_once(game.info())));
        Ok(())
    }
}
