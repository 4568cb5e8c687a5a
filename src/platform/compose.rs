//! Sparing the launch the system's table of compose sequences.
//!
//! Xlib and xkbcommon each parse its 5,000 lines as winit connects, which takes 20 ms, a third of the launch. Nothing
//! here is typed by composing. winit needs the table only to tell which accent is on a dead key's cap.

use std::{fs, io::Write};

use tempfile::NamedTempFile;

const ACCENTS: &str = "\
<dead_abovering> <dead_abovering> : degree
<dead_acute> <dead_acute> : acute
<dead_caron> <dead_caron> : caron
<dead_cedilla> <dead_cedilla> : cedilla
<dead_circumflex> <dead_circumflex> : asciicircum
<dead_diaeresis> <dead_diaeresis> : diaeresis
<dead_grave> <dead_grave> : grave
<dead_tilde> <dead_tilde> : asciitilde
";

/// Keep the file until the display is connected. It does nothing once another thread has been started.
#[allow(unsafe_code, reason = "only the environment can name another table, and it saves 20 ms of a 65 ms launch")]
pub fn use_small_table() -> Option<NamedTempFile> {
    if fs::read_dir("/proc/self/task").ok()?.count() != 1 {
        return None;
    }
    let mut table = NamedTempFile::new().ok()?;
    table.write_all(ACCENTS.as_bytes()).ok()?;
    // SAFETY: this is the only thread, so none is reading the environment.
    unsafe { std::env::set_var("XCOMPOSEFILE", table.path()) };
    Some(table)
}
