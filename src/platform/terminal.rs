//! The terminal that started the program, and the signals that stop it.

use std::{
    io::Write,
    sync::{Arc, atomic::AtomicBool},
};

/// On Windows the program opens no console of its own, so subcommands must
/// borrow the one that they were typed in.
#[cfg(windows)]
#[allow(unsafe_code, reason = "std has no way to attach a console, and this call takes no pointer")]
pub fn attach() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    const PARENT_PROCESS: u32 = u32::MAX;
    AttachConsole(PARENT_PROCESS);
}

#[cfg(not(windows))]
pub fn attach() {}

pub(super) fn warn(message: &str) {
    let _ = writeln!(std::io::stderr(), "pentacade: {message}");
}

/// A flag that SIGTERM, Ctrl+C or a closed terminal raises.
pub(super) fn stop_flag() -> Arc<AtomicBool> {
    use signal_hook::consts::signal;
    let flag = Arc::new(AtomicBool::new(false));
    for signal in [
        signal::SIGTERM,
        signal::SIGINT,
        #[cfg(unix)]
        signal::SIGHUP,
    ] {
        // Without the handler the signal still ends the program, at the last save.
        let _ = signal_hook::flag::register(signal, Arc::clone(&flag));
    }
    flag
}
