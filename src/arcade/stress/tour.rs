//! A quick look at each screen that shows stored data.

use crate::{
    arcade::{
        game_list::GameRef,
        navigation::{CabinetRequest, Reply, RoundRequest},
        run::Arcade,
        screens::{GameMenu, Hosted, MedalCase, PLAYERS, Page, PinBy, RecordsScreen, TODAY, open_calendar, operator},
        world::World,
    },
    input::{
        Button::{self, Down, Right, South},
        InputEvent, Switch,
    },
    raster::Frame,
};

/// Enough to reach a menu's second card, or a page's second subject and its first row.
const BROWSE: &[Button] = &[Down, Right, Down, Right];
/// No fewer than the operator's menu has.
const OPERATORS_ROWS: usize = 14;

impl Arcade {
    /// Fails if anything panics. `choice` picks which mode of each game is dealt.
    pub fn tour(&mut self, games: &[GameRef], choice: usize) -> Result<(), String> {
        self.look(&[])?;
        for way_in in [PLAYERS, TODAY] {
            self.obey(Reply::Home);
            let button = self.world.keymap().buttons(way_in).first().copied();
            button.into_iter().try_for_each(|button| self.look(&[button, South]))?;
        }
        self.visit(open_calendar, &[])?;
        for page in Page::ALL {
            self.visit(|world| Reply::open(RecordsScreen::new(page, world)), BROWSE)?;
        }
        games.iter().try_for_each(|&game| self.tour_game(game, choice))?;
        if self.world.cabinet.is_some() { self.tour_cabinet() } else { Ok(()) }
    }

    fn tour_game(&mut self, game: GameRef, choice: usize) -> Result<(), String> {
        let (info, mode) = (game.info(), &game.info().modes[choice % game.info().modes.len()]);
        self.visit(|world| Reply::open(GameMenu::new(game, world)), BROWSE)?;
        self.visit(|world| Reply::open(MedalCase::new(info, world)), &[])?;
        self.visit(|world| Hosted::from_menu(game, world), &[])?;
        if self.resume(game, None).is_ok() {
            self.look(&[South])?;
        }
        self.visit(|_| Reply::Round(RoundRequest::Start(game, mode)), &[South])
    }

    fn tour_cabinet(&mut self) -> Result<(), String> {
        for row in 0..OPERATORS_ROWS {
            self.visit(|world| operator::open(world, PinBy::AnyMeans), &[])?;
            (0..row).try_for_each(|_| self.tap(Down))?;
            self.look(&[South])?;
        }
        [CabinetRequest::TakeCoin, CabinetRequest::Export, CabinetRequest::Collect]
            .into_iter()
            .try_for_each(|request| self.visit(|_| Reply::Cabinet(request), &[]))
    }

    fn visit(&mut self, open: impl FnOnce(&World) -> Reply, presses: &[Button]) -> Result<(), String> {
        self.obey(Reply::Home);
        self.obey(open(&self.world));
        self.look(presses)
    }

    /// Draws the screen, and again after each press.
    fn look(&mut self, presses: &[Button]) -> Result<(), String> {
        let mut frame = Frame::default();
        self.draw(&mut frame.canvas());
        for &button in presses {
            self.tap(button)?;
            self.draw(&mut frame.canvas());
        }
        self.checked_tick(&[]).map(drop)
    }

    fn tap(&mut self, button: Button) -> Result<(), String> {
        let events = [Switch::Down, Switch::Up].map(|switch| InputEvent::Pad { seat: 0, button, switch });
        events.into_iter().try_for_each(|event| self.checked_tick(&[event]).map(drop))
    }
}
