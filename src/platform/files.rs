//! Files dropped on the window, and screenshots. A cabinet has neither.

use std::{fs::File, path::Path};

use crate::{arcade::Arcade, raster::Frame, store};

pub fn open_dropped(path: &Path, arcade: &mut Arcade) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // Opening a pipe or a device could wait for ever.
    if !path.is_file() {
        return arcade.report(format!("{name} is not a file."));
    }
    match File::open(path).map_err(store::Fault::from).and_then(store::read_bounded) {
        Ok(bytes) => arcade.open_file(&name, &bytes),
        Err(fault) => arcade.report(format!("{name}: {fault}")),
    }
}

pub fn save_screenshot(frame: &Frame, arcade: &mut Arcade) {
    let name = Path::new("screenshots").join(jiff::ZonedDateTime::now().strftime("%F-%H%M%S%.3f.png").to_string());
    let (Some(disk), mut png) = (arcade.store().disk(), Vec::new()) else {
        return arcade.report("There is no folder for screenshots.".into());
    };
    let message = format!("Screenshot: {}", disk.folders.data.join(&name).display());
    if frame.write_png(&mut png).is_ok() {
        arcade.store().export(name, png);
        arcade.inform(&message);
    }
}
