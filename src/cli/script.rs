//! `pentacade script`

use std::{io::stdout, path::PathBuf};

use super::{Failure, Options, animation::Animation, io};
use crate::{
    Console,
    arcade::FRAMES_PER_SECOND,
    headless::SAMPLE_RATE,
    rules::TICKS_PER_SECOND,
    store::{Folders, user_files},
};

#[derive(clap::Args)]
pub struct Args {
    /// The script, or - for standard input
    file: PathBuf,
    /// Also write the sound to a WAV file
    #[arg(long, value_name = "OUT")]
    wav: Option<PathBuf>,
    /// Also film it, for the manual
    #[arg(long, hide = true, value_name = "OUT")]
    gif: Option<PathBuf>,
}

pub fn run(args: &Args, options: &Options) -> Result<(), Failure> {
    let script = io::open(&args.file)?;
    let bot = options.start_bot()?;
    let mut console = Console::from_setup(options.setup(options.data_dir.as_deref().map(Folders::under)));
    console.seat_bot(bot);
    options.choose_player(console.arcade_mut())?;
    let mut wav = None;
    if let Some(path) = &args.wav {
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let file = user_files::create(path).map_err(|error| Failure::in_file(path, error))?;
        wav = Some(hound::WavWriter::new(file, spec).map_err(|error| Failure::in_file(path, error))?);
        console = console.with_sound();
    }
    let create = |path: &PathBuf| Animation::create(path).map_err(|error| Failure::in_file(path, error));
    let mut animation = args.gif.as_ref().map(create).transpose()?;
    let mut is_in_gif = (0..TICKS_PER_SECOND / FRAMES_PER_SECOND).map(|tick| tick == 0).cycle();
    let full_scale = if options.mute { 0.0 } else { f32::from(i16::MAX) };
    let ran = console.run_from(script, &mut stdout().lock(), |console| {
        console.take_problems().into_iter().for_each(io::warn);
        if let Some(animation) = animation.as_mut().filter(|_| is_in_gif.next() == Some(true)) {
            animation.add(console.frame()).map_err(std::io::Error::other)?;
        }
        let Some(wav) = &mut wav else { return Ok(()) };
        if wav.len() > u32::MAX / 2 - SAMPLE_RATE {
            return Err(std::io::Error::other("the sound is too long for a WAV file, which holds six hours"));
        }
        let mut samples = console.take_samples().into_iter().flatten();
        samples
            .try_for_each(|sample| wav.write_sample((sample * full_scale).round() as i16))
            .map_err(std::io::Error::other)
    });
    console.shut_down();
    console.take_problems().into_iter().for_each(io::warn);
    if let Some((wav, path)) = wav.zip(args.wav.as_ref()) {
        wav.finalize().map_err(|error| Failure::in_file(path, error))?;
    }
    if let Some((animation, path)) = animation.zip(args.gif.as_ref()) {
        animation.finish().map_err(|error| Failure::in_file(path, error))?;
    }
    ran.map_err(|error| if error.is_closed_pipe() { Failure::ClosedPipe } else { Failure::in_file(&args.file, error) })
}
