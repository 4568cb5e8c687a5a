//! The terminal that started the program, and the signals that stop it.

use std::{
    io::Write,
    sync::{Arc, atomic::AtomicBool},
};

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
