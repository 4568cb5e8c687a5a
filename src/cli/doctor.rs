//! `pentacade doctor`

use std::io::{Write, stdout};

use super::{Failure, Options};
use crate::{arcade::options, store};

/// A part of the system, and either how it works or what is wrong and what to do.
type Finding = (&'static str, Result<String, String>);

/// What to do about each part, in this system's terms.
#[cfg(feature = "platform")]
struct Advice {
    no_gpu: &'static str,
    no_sound: &'static str,
    no_pad: &'static str,
    no_pad_service: &'static str,
}

#[cfg(feature = "platform")]
const ADVICE: Advice = if cfg!(target_os = "linux") {
    Advice {
        no_gpu: "install your GPU's Vulkan driver",
        no_sound: "Start the sound server, or join the `audio` group.",
        no_pad: "add yourself to the `input` group",
        no_pad_service: "Check that udev is running.",
    }
} else {
    Advice {
        no_gpu: "update your graphics driver",
        no_sound: "Choose an output device in the system's sound settings.",
        no_pad: "check that the system's own settings list it",
        no_pad_service: "Check that the system's own settings list your pad.",
    }
};

pub fn run(options: &Options) -> Result<(), Failure> {
    let mut out = stdout().lock();
    for (part, finding) in devices().into_iter().chain(files(options)) {
        match finding {
            Ok(detail) => writeln!(out, "{part}: ok: {detail}")?,
            Err(advice) => writeln!(out, "{part}: problem: {advice}")?,
        }
    }
    Ok(())
}

#[cfg(feature = "platform")]
fn devices() -> Vec<Finding> {
    use crate::platform::{Display, audio::Output, gamepads::Gamepads, presenter::find_adapter};

    let Advice { no_gpu, no_sound, no_pad, no_pad_service } = ADVICE;
    let presenter = match find_adapter() {
        Some(adapter) if adapter.is_hardware => format!("pixels, on {}", adapter.name),
        Some(adapter) => format!("software, which is faster than the emulated GPU {}", adapter.name),
        None => format!("software; for pixels, {no_gpu}"),
    };
    let audio = Output::open().map(|(output, _)| output.description);
    let pads = Gamepads::open().map(|pads| {
        let describe = |(_, model): (_, crate::input::PadModel)| {
            if model.is_known {
                model.name
            } else {
                format!("{} (unmapped: hold one of its buttons in the game to set it up)", model.name)
            }
        };
        let names: Vec<String> = pads.connected().into_iter().map(describe).collect();
        if names.is_empty() { format!("none plugged in; if one is, {no_pad}") } else { names.join(", ") }
    });
    vec![
        ("display", Display::connect().map(|_| Display::name())),
        ("presenter", Ok(presenter)),
        ("audio", audio.map_err(|cause| format!("{cause} The games play in silence. {no_sound}"))),
        ("pads", pads.map_err(|cause| format!("{cause}. The keyboard still works. {no_pad_service}"))),
    ]
}

#[cfg(not(feature = "platform"))]
fn devices() -> Vec<Finding> {
    vec![("display", Err("this build has no window, sound or pads. Build it with its default features.".into()))]
}

/// Looks without changing anything.
fn files(options: &Options) -> Vec<Finding> {
    let Some(folders) = options.folders() else {
        return vec![(
            "data folder",
            Err("there is no home folder, so nothing is saved. Name one with --data-dir.".into()),
        )];
    };
    let data = folders.data.display();
    let advise = |error| format!("{data} cannot be written: {error}. Mend that, or name another with --data-dir.");
    let mut findings = vec![("data folder", folders.probe().map(|()| data.to_string()).map_err(advise))];
    let path = folders.settings_file();
    if let Some(problems) = store::inspect_settings(&folders, &options::all()) {
        findings.extend(problems.is_empty().then(|| ("settings", Ok(path.display().to_string()))));
        findings
            .extend(problems.into_iter().map(|problem| ("settings", Err(format!("{}: {problem}", path.display())))));
    }
    findings
}
