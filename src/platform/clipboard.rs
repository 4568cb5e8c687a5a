//! The desktop's clipboard. A cabinet never uses it.

use crate::text::window as text;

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
            .map_err(|error| text::NotCopied { cause: error.to_string() }.text())
    }

    pub fn paste(&mut self) -> Result<String, String> {
        self.open()
            .and_then(|clipboard| clipboard.get_text())
            .map_err(|error| text::NotPasted { cause: error.to_string() }.text())
    }
}
