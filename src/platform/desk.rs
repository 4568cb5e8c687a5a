//! What a desktop has and a cabinet must not: the clipboard and files.

use std::{fs::File, path::Path};

use crate::{arcade::Arcade, raster::Frame, store};

/// On X11, copied text lasts only as long as this does.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }

    pub fn copy(&mut self, text: String) -> Result<(), String> {
        self.open()
            .and_then(|clipboard| clipboard.set_text(text))
            .map_err(|error| format!("Nothing was copied: {error}"))
    }

    pub fn paste(&mut self) -> Result<String, String> {
        self.open().and_then(|clipboard| clipboard.get_text()).map_err(|error| format!("Nothing was pasted: {error}"))
    }
}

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
