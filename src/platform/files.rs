//! Files dropped on the window, and screenshots. A cabinet has neither.

use std::path::Path;

use crate::{
    arcade::Arcade,
    raster::Frame,
    store::user_files,
    text::{files::FileRefused, window as text},
};

pub fn open_dropped(path: &Path, arcade: &mut Arcade) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match user_files::read(path) {
        Ok(bytes) => arcade.open_file(&name, &bytes),
        Err(fault) => arcade.report(FileRefused { file: &*name, reason: fault.to_string() }.text()),
    }
}

pub fn save_screenshot(frame: &Frame, arcade: &mut Arcade) {
    let name = Path::new("screenshots").join(jiff::ZonedDateTime::now().strftime("%F-%H%M%S%.3f.png").to_string());
    let (Some(folder), mut png) = (arcade.store().data_folder(), Vec::new()) else {
        return arcade.report(text::NO_SCREENSHOT_FOLDER.into());
    };
    let message = text::Screenshot { file: folder.join(&name).display().to_string() }.text();
    if frame.write_png(&mut png).is_ok() {
        arcade.store().export(name, png);
        arcade.inform(message);
    }
}
