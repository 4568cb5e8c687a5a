//! `pentacade::Console`

use std::{error::Error, io, path::Path, process::ExitCode};

use pentacade::{Console, ScriptError};

use crate::support::run;

const _: fn(u64) -> Console = Console::new;
const _: fn(u64, &Path) -> Console = Console::with_data_dir;
const _: fn(Console) -> Console = Console::with_sound;
const _: fn(&mut Console, &str) -> Result<String, ScriptError> = Console::run;
const _: fn(&mut Console) -> &[u32] = Console::frame;
const _: fn(&mut Console) -> Vec<[f32; 2]> = Console::take_samples;
const _: fn(ScriptError) -> Box<dyn Error + Send + Sync> = |error| Box::new(error);
const _: fn() -> ExitCode = pentacade::cli::main;

#[test]
fn a_console_prints_draws_and_sounds() {
    let mut console = Console::new(7).with_sound();
    assert!(console.run("wait 3\nstate").unwrap().starts_with(r#"{"screen":"lobby""#));
    assert_eq!(console.frame().len(), 640 * 360);
    assert!(console.frame().iter().all(|pixel| pixel >> 24 == 0));
    assert_eq!([console.take_samples().len(), console.take_samples().len()], [3 * 800, 0]);
}

#[test]
fn a_consoles_day_is_the_first_of_january_2026() {
    let stages = |seed, script| run(&mut Console::new(seed), script)["rules"]["stages"].take();
    assert_eq!(stages(7, "play shades daily"), stages(20_260_101, "play shades classic"));
}

#[test]
fn a_script_error_names_its_line_or_its_cause() {
    let error = Console::new(7).run("state\nwait soon").unwrap_err();
    assert_eq!(error.to_string(), "line 2: `soon` is not a whole number of ticks");
    assert_eq!(ScriptError::from(io::Error::other("the disk is full")).to_string(), "the disk is full");
}
