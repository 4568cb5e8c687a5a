//! Holding the screensaver off. Pads do not count as activity to any desktop.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

const NUDGE_EVERY: Duration = Duration::from_secs(20);

/// The screen stays on until this is dropped.
pub struct Awake {
    _until_dropped: mpsc::Sender<()>,
}

impl Awake {
    /// The desktop may be slow to answer, so another thread asks it.
    pub fn hold() -> Self {
        let (sender, dropped) = mpsc::channel();
        thread::spawn(move || {
            let mut request = keepawake::Builder::default();
            let _inhibitor = request
                .display(true)
                .reason("A game is being played")
                .app_name("Pentacade")
                .app_reverse_domain("pentacade")
                .create();
            loop {
                nudge_x11();
                if dropped.recv_timeout(NUDGE_EVERY) != Err(RecvTimeoutError::Timeout) {
                    break;
                }
            }
        });
        Self { _until_dropped: sender }
    }
}

/// A bare X server blanks by itself, with no desktop to ask.
fn nudge_x11() {
    #[cfg(target_os = "linux")]
    if let Ok((connection, _)) = x11rb::connect(None) {
        use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
        let _ = connection.force_screen_saver(ScreenSaver::RESET).map(|request| request.check());
    }
}
