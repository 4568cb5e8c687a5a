//! The music plays along: whole rounds, recorded with the effects muted.

use std::{collections::BTreeSet, fs};

use serde_json::json;

use super::support::{open, replay_of};
use crate::{
    arcade::{
        Arcade,
        game_list::{GAMES, GameRef},
        options::{EFFECTS, MUSIC},
        tunes::Sting,
    },
    input::{InputEvent, Key, Switch},
    rules::TICKS_PER_SECOND,
    synth::{Cue, Event, Intensity, Mixer, Mood, Performance, Sequencer},
};

const SAMPLES_A_TICK: usize = 50;
const RATE: u32 = SAMPLES_A_TICK as u32 * TICKS_PER_SECOND;
/// Longer than any bar of a tune that has a tense form.
const A_BAR: usize = 3 * TICKS_PER_SECOND as usize;
/// No round of these tests takes longer.
const PATIENCE: usize = 10 * 60 * TICKS_PER_SECOND as usize;

/// A console, and the cues of each of its ticks.
struct Tape {
    arcade: Arcade,
    ticks: Vec<Vec<Cue>>,
}

fn game(id: &str) -> GameRef {
    *GAMES.iter().find(|game| game.info().id == id).unwrap()
}

impl Tape {
    fn new() -> Self {
        let mut arcade = open(3, None, false);
        arcade.world.data.set(&EFFECTS, 0);
        Self { arcade, ticks: Vec::new() }
    }

    fn of(id: &str, mode: &str) -> Self {
        let mut tape = Self::new();
        tape.arcade.play(game(id), game(id).info().mode(mode).unwrap());
        tape
    }

    /// The game's first mode, whose first option is its level.
    fn of_level(id: &str, level: i32) -> Self {
        let (mut tape, mode) = (Self::new(), &game(id).info().modes[0]);
        if id == "moon" {
            tape.arcade
                .world
                .data
                .edit_progress(game(id).info(), |progress| progress.memory = json!({"levels_won": 9}));
        }
        tape.arcade.world.data.choose_option(game(id), &mode.options[0], level);
        tape.arcade.play(game(id), mode);
        tape
    }

    fn by_bot(mut self) -> Self {
        self.arcade.autopilot = true;
        self
    }

    fn tick(&mut self, events: &[InputEvent]) {
        assert!(self.ticks.len() < PATIENCE, "what the test waits for never came");
        self.ticks.push(self.arcade.tick(events).cues);
    }

    fn wait(mut self, ticks: usize) -> Self {
        (0..ticks).for_each(|_| self.tick(&[]));
        self
    }

    fn press(&mut self, key: Key) {
        [Switch::Down, Switch::Up]
            .into_iter()
            .for_each(|switch| self.tick(&[InputEvent::Key { key, switch, text: None }]));
    }

    fn until(mut self, has_come: impl Fn(&Self) -> bool, act: impl Fn(&mut Self)) -> Self {
        while !has_come(&self) {
            act(&mut self);
        }
        self
    }

    fn wait_for(self, mood: Mood) -> Self {
        self.until(|tape| tape.is_in(mood), |tape| tape.tick(&[]))
    }

    fn is_in(&self, mood: Mood) -> bool {
        self.ticks.iter().rev().find_map(|cues| performance_in(cues)).is_some_and(|last| last.intensity.mood == mood)
    }

    fn performances(&self) -> Vec<Performance> {
        self.ticks.iter().filter_map(|cues| performance_in(cues)).collect()
    }

    fn stings(&self) -> Vec<Sting> {
        let all = [Sting::Win, Sting::Loss, Sting::Tie, Sting::Record];
        let sting = |cue: &Cue| {
            all.into_iter().find(|sting| matches!(*cue, Cue::Sting(tune) if std::ptr::eq(tune, sting.tune())))
        };
        self.ticks.iter().flatten().filter_map(sting).collect()
    }

    /// The samples, had `change` been done to each intensity.
    fn sound_with(&self, change: impl Fn(Intensity) -> Intensity) -> Vec<[f32; 2]> {
        let (mut mixer, mut out) = (Mixer::new(RATE), vec![[0.0; 2]; self.ticks.len() * SAMPLES_A_TICK]);
        for (cues, out) in self.ticks.iter().zip(out.chunks_mut(SAMPLES_A_TICK)) {
            for &cue in cues {
                mixer.cue(match cue {
                    Cue::Music(Some(wanted)) => {
                        Cue::Music(Some(Performance { intensity: change(wanted.intensity), ..wanted }))
                    }
                    other => other,
                });
            }
            mixer.render(out);
        }
        out
    }

    fn sound(&self) -> Vec<[f32; 2]> {
        self.sound_with(|intensity| intensity)
    }

    /// The sample of the first bar line after the game has reported `mood`.
    fn bar_line_after(&self, mood: Mood) -> Option<usize> {
        let (mut sequencer, mut found) = (Sequencer::new(self.performances()[0], RATE as f32), None);
        let mut has_come = false;
        for (tick, cues) in self.ticks.iter().enumerate() {
            if let Some(wanted) = performance_in(cues) {
                assert!(sequencer.follow(wanted), "the music started again");
                has_come = wanted.intensity.mood == mood;
            }
            sequencer.advance(SAMPLES_A_TICK, |wait, event| {
                found = found.or((has_come && event == Event::Bar).then_some(tick * SAMPLES_A_TICK + wait));
            });
        }
        found
    }

    /// Stops the bot, and checks that `mood` is first heard on the next bar line.
    fn assert_is_heard_on_the_bar(mut self, mood: Mood) {
        self.arcade.autopilot = false;
        let tape = self.wait(A_BAR);
        let without =
            |heard: Intensity| Intensity { mood: if heard.mood == mood { Mood::Steady } else { heard.mood }, ..heard };
        let first = tape.sound().iter().zip(tape.sound_with(without)).position(|(&with, without)| with != without);
        let (first, bar_line) = (first.expect("it sounds the same"), tape.bar_line_after(mood).unwrap());
        assert!((bar_line..bar_line + 3).contains(&first), "it came at sample {first}, and the bar at {bar_line}");
    }
}

fn performance_in(cues: &[Cue]) -> Option<Performance> {
    cues.iter().find_map(|cue| if let Cue::Music(performance) = cue { *performance } else { None })
}

#[test]
fn blocks_plays_the_same_tune_harder_at_level_15_than_at_level_1() {
    let [first, again, last] = [1, 1, 15].map(|level| Tape::of_level("blocks", level).wait(A_BAR));
    assert!(first.sound() == again.sound() && first.sound() != last.sound());
    assert_eq!([&first, &last].map(|tape| tape.performances()[0].intensity.drive.step()), [0, 4]);
}

#[test]
fn blocks_in_danger_is_heard_on_the_bar() {
    let tape = Tape::of("blocks", "marathon").until(|tape| tape.is_in(Mood::Tense), |tape| tape.press(Key::Space));
    tape.assert_is_heard_on_the_bar(Mood::Tense);
}

#[test]
fn a_combo_in_blocks_is_heard_on_the_bar() {
    Tape::of("blocks", "dig").by_bot().wait_for(Mood::Soaring).assert_is_heard_on_the_bar(Mood::Soaring);
}

#[test]
fn half_moon_drives_harder_with_its_levels_and_has_a_tune_for_the_last() {
    let [first, ninth, last] = [1, 9, 10].map(|level| Tape::of_level("moon", level).wait(A_BAR));
    assert!(first.sound() != ninth.sound() && first.sound() != last.sound());
    let album = |tape: &Tape| {
        game("moon").info().albums.iter().position(|album| std::ptr::eq(&album.tunes[..], tape.performances()[0].tunes))
    };
    assert_eq!([&first, &ninth, &last].map(album), [Some(0), Some(0), Some(1)]);
}

#[test]
fn the_last_opponents_tune_plays_on_under_the_sting() {
    // Any card anywhere, since a win would lead to the ending and its tune.
    let play_to_lose = |tape: &mut Tape| {
        [Key::Enter, Key::Enter, Key::Backspace].into_iter().for_each(|key| tape.press(key));
        (0..20).for_each(|_| tape.tick(&[]));
    };
    let has_ended = |tape: &Tape| tape.arcade.session().is_some_and(|session| session.rules().outcome().is_some());
    let tape = Tape::of_level("moon", 10).until(has_ended, play_to_lose);
    let tape = tape.until(|tape| !tape.stings().is_empty(), |tape| tape.tick(&[]));
    assert!(
        tape.performances().iter().all(|heard| std::ptr::eq(heard.tunes, &game("moon").info().albums[1].tunes[..]))
    );
}

#[test]
fn the_last_cards_of_half_moon_are_heard_on_the_bar() {
    Tape::of_level("moon", 1).by_bot().wait_for(Mood::Tense).assert_is_heard_on_the_bar(Mood::Tense);
}

#[test]
fn the_dying_clock_of_odd_shade_is_heard_on_the_bar_and_not_behind_the_pause_menu() {
    Tape::of("shades", "classic").wait_for(Mood::Tense).assert_is_heard_on_the_bar(Mood::Tense);
    let mut tape = Tape::of("shades", "classic").wait_for(Mood::Tense);
    tape.press(Key::Escape);
    assert!(tape.wait(2 * A_BAR).is_in(Mood::Steady));
}

#[test]
fn odd_shades_panic_ends_with_its_clock_whether_that_runs_out_or_is_beaten() {
    let session = |tape: &Tape| tape.arcade.session().unwrap().intensity();
    for is_beaten in [false, true] {
        let mut tape = Tape::of("shades", "classic").wait_for(Mood::Tense);
        tape.arcade.autopilot = is_beaten;
        let tape = tape.until(|tape| session(tape).mood != Mood::Tense, |tape| tape.tick(&[]));
        assert_eq!(tape.arcade.world.round().unwrap().is_over(), !is_beaten);
        assert!(tape.is_in(Mood::Steady));
    }
}

#[test]
fn sudoku_and_words_fill_out_as_they_are_played() {
    for id in ["sudoku", "words"] {
        let tape = Tape::of(id, game(id).info().demo.id).by_bot();
        let tape = tape.until(|tape| tape.arcade.screen_name() != "play", |tape| tape.tick(&[]));
        let drives: Vec<u32> = tape.performances().iter().map(|heard| heard.intensity.drive.step()).collect();
        assert!(drives.starts_with(&[0, 1, 2]), "{id}: {drives:?}");
    }
}

#[test]
fn a_replay_plays_along_as_its_round_did() {
    let round = Tape::of("shades", "classic").until(|tape| !tape.stings().is_empty(), |tape| tape.tick(&[]));
    let mut tape = Tape::new();
    tape.arcade.show_replay(Ok(replay_of(&round.arcade)));
    tape.wait_for(Mood::Tense).assert_is_heard_on_the_bar(Mood::Tense);
}

#[test]
fn a_result_is_greeted_once_by_the_sting_that_it_has_earned() {
    let finish = |tape: Tape| {
        let before = tape.stings().len();
        let tape = tape.until(|tape| tape.arcade.world.round().unwrap().is_over(), |tape| tape.tick(&[]));
        assert_eq!(tape.stings().len(), before, "the sting gave the ending away");
        tape.until(|tape| tape.arcade.screen_name() == "result", |tape| tape.tick(&[])).wait(A_BAR)
    };
    let shades_again = |mut tape: Tape, bot_ticks| {
        tape.arcade.play(game("shades"), &game("shades").info().modes[0]);
        let mut tape = tape.by_bot().wait(bot_ticks);
        tape.arcade.autopilot = false;
        finish(tape)
    };
    // A first score beats nothing, so it is no record.
    let tape = shades_again(shades_again(Tape::new(), 100), 300);
    assert_eq!(tape.stings(), [Sting::Loss, Sting::Record]);
    assert!(tape.is_in(Mood::Steady), "the clock that ran out is still heard on the result");
    assert_eq!(finish(Tape::of("words", "daily").by_bot()).stings(), [Sting::Win]);
}

#[test]
fn the_jukebox_plays_every_tune_in_the_audio_folder() {
    let mut tape = Tape::new();
    [Key::ArrowDown, Key::ArrowLeft, Key::ArrowLeft, Key::Enter].into_iter().for_each(|key| tape.press(key));
    // No shelf holds over four, and Right wraps round.
    for _ in 0..GAMES.len() + 2 {
        [Key::Enter, Key::ArrowRight].repeat(4).into_iter().for_each(|key| tape.press(key));
        tape.press(Key::ArrowDown);
    }
    let heard: BTreeSet<_> = tape.performances().iter().map(|heard| heard.tunes.as_ptr()).collect();
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/audio")).unwrap();
    let files = folders.flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap());
    assert_eq!(heard.len(), files.filter(|file| file.as_ref().unwrap().file_name() != "effects.txt").count());
}

#[test]
fn each_visit_starts_with_another_tune_and_changes_no_deal() {
    let visits = |volume| {
        let (mut tape, mut deals) = (Tape::new(), Vec::new());
        tape.arcade.world.data.set(&MUSIC, volume);
        for id in ["blocks", "words"].repeat(3) {
            tape.arcade.play(game(id), game(id).info().demo);
            tape.tick(&[]);
            deals.push(tape.arcade.session().unwrap().rules().to_json().to_string());
        }
        (tape.performances(), deals)
    };
    let ((heard, deals), (unheard, silent_deals)) = (visits(70), visits(0));
    assert!(unheard.is_empty() && deals == silent_deals);
    let mut firsts: Vec<usize> =
        heard.iter().step_by(2).map(|visit| visit.shuffle as usize % visit.tunes.len()).collect();
    firsts.sort_unstable();
    assert_eq!(firsts, [0, 1, 2]);
}
