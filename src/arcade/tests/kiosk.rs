//! A cabinet to test, with its keys, its screen and a finger.

use std::fs;

use tempfile::TempDir;

use super::support::setup;
use crate::{
    arcade::{Arcade, Setup, cabinet::Accounts, game_list::look_up},
    input::{InputEvent, Key, KeySet, Pointer, Switch},
    raster::{Frame, Point, tests::proofs},
    rules::TICKS_PER_SECOND,
};

pub const CONFIRM: Key = Key::ControlLeft;
pub const BACK: Key = Key::AltLeft;
pub const COIN: Key = Key::Digit5;

pub struct Kiosk {
    pub arcade: Arcade,
    pub folder: TempDir,
}

impl Kiosk {
    /// With these lines under `[cabinet]`.
    pub fn with(settings: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("settings.toml"), format!("[cabinet]\n{settings}\n")).unwrap();
        Self::in_folder(folder)
    }

    pub fn in_folder(folder: TempDir) -> Self {
        Self { arcade: Arcade::new(Setup { keys: KeySet::Cabinet, ..setup(1, Some(&folder), true) }), folder }
    }

    pub fn rebooted(mut self) -> Self {
        assert_eq!(self.arcade.shut_down(), [""; 0]);
        drop(self.arcade);
        Self::in_folder(self.folder)
    }

    /// Whatever was being written gets to the disk, but nothing is put away.
    pub fn after_power_cut(self) -> Self {
        self.arcade.store().flush();
        drop(self.arcade);
        Self::in_folder(self.folder)
    }

    pub fn accounts(&self) -> &Accounts {
        self.arcade.world.cabinet.as_ref().unwrap().accounts()
    }

    pub fn screen(&self) -> &'static str {
        self.arcade.screen_name()
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| _ = self.arcade.checked_tick(&[]).unwrap());
    }

    pub fn press(&mut self, keys: &[Key]) {
        for (&key, switch) in keys.iter().flat_map(|key| [(key, Switch::Down), (key, Switch::Up)]) {
            self.arcade.checked_tick(&[InputEvent::Key { key, switch, text: key.character() }]).unwrap();
        }
    }

    /// Chooses a row of a menu that has just opened, counted from 0, or back from the last if it is negative.
    pub fn choose(&mut self, row: i32) {
        self.press(&vec![if row < 0 { Key::ArrowUp } else { Key::ArrowDown }; row.unsigned_abs() as usize]);
        self.press(&[CONFIRM]);
    }

    pub fn operate(&mut self, rows: &[i32]) {
        self.press(&[Key::F2]);
        rows.iter().for_each(|&row| self.choose(row));
    }

    pub fn play(&mut self, game: &str, mode: &str) {
        let (game, mode) = look_up(game, Some(mode)).unwrap();
        self.arcade.play(game, mode);
    }

    pub fn tap(&mut self, x: i32, y: i32) {
        stroke(&mut self.arcade, &[(x, y)], 0);
    }

    pub fn hold_corner(&mut self, seconds: u32) {
        stroke(&mut self.arcade, &[(20, 20)], seconds * TICKS_PER_SECOND);
    }

    /// Every line of text on the screen.
    pub fn read(&mut self) -> Vec<String> {
        let proofs = proofs::of(|| self.arcade.draw(&mut Frame::default().canvas()));
        proofs.into_iter().map(|proof| proof.text).collect()
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.read().iter().any(|line| line == text)
    }
}

/// A finger goes through `points`, a tick apart, rests for some ticks, and lifts.
pub fn stroke(arcade: &mut Arcade, points: &[(i32, i32)], rest: u32) {
    let points = Vec::from_iter(points.iter().map(|&(x, y)| Point::new(x, y)));
    let moves = points[1..].iter().map(|&at| Some(Pointer::Moved(at)));
    let lift = Pointer::Up(points[points.len() - 1]);
    for pointer in
        [Some(Pointer::Down(points[0]))].into_iter().chain(moves).chain((0..rest).map(|_| None)).chain([Some(lift)])
    {
        arcade.checked_tick(pointer.map(InputEvent::Pointer).as_slice()).unwrap();
    }
}
