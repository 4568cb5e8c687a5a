//! `pentacade replay`

use std::{
    io::{Write, stdout},
    path::{Path, PathBuf},
};

use super::{Failure, Options, animation::Animation, io, window};
use crate::{
    arcade::{Replay, ReplayFrames, verify_replay},
    raster::Frame,
    rules::{Ending, Outcome},
    store,
};

#[derive(clap::Args)]
pub struct Args {
    /// A file from the data folder's replays/, or - for standard input
    file: PathBuf,
    /// Deal and play it again, and print the result; exit 1 if it is not as recorded
    #[arg(long)]
    verify: bool,
    /// Write it as an animated GIF
    #[arg(long, value_name = "OUT", conflicts_with = "verify")]
    gif: Option<PathBuf>,
}

pub fn run(args: &Args, options: &Options) -> Result<(), Failure> {
    let refuse = |reason: String| Failure::in_file(&args.file, reason);
    let replay: Replay = store::decode(&io::read_whole(&args.file)?).map_err(|fault| refuse(fault.to_string()))?;
    if let Some(path) = &args.gif {
        return write_gif(ReplayFrames::new(&replay).map_err(refuse)?, path)
            .map_err(|error| Failure::in_file(path, error));
    }
    if !args.verify {
        replay.play_out().map_err(refuse)?;
        return window::open(options, |arcade| {
            arcade.show_replay(Ok(replay));
            Ok(())
        });
    }
    let outcome = verify_replay(&replay).map_err(refuse)?;
    let printed = writeln!(stdout(), "{} {} {}", replay.header.game, replay.header.mode, describe(outcome));
    if outcome != replay.outcome {
        return Err(refuse(format!(
            "the recorded result is `{}`, but the rules give `{}`",
            describe(replay.outcome),
            describe(outcome)
        )));
    }
    Ok(printed?)
}

fn write_gif(mut frames: ReplayFrames, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let (mut animation, mut frame) = (Animation::create(path)?, Frame::default());
    let progress = io::progress(Some(frames.frames_left().into()), "frames");
    while frames.next_frame(&mut frame) {
        animation.add(frame.pixels())?;
        progress.inc(1);
    }
    animation.finish()
}

fn describe(outcome: Option<Outcome>) -> String {
    let Some(Outcome { ending, score, ticks, assisted }) = outcome else { return "unfinished".into() };
    let ending = match ending {
        Ending::Won => "won",
        Ending::Lost => "lost",
        Ending::Tied => "tied",
    };
    format!("{ending} score {score} ticks {ticks}{}", if assisted { " assisted" } else { "" })
}
