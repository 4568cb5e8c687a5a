//! Opening the window, for the subcommands that play in one.

use super::{Failure, Options};
use crate::{arcade::Arcade, store::Folders};

impl Options {
    /// Where a run with a window keeps its files.
    pub fn folders(&self) -> Option<Folders> {
        self.data_dir.as_deref().map(Folders::under).or_else(Folders::portable).or_else(Folders::usual)
    }
}

/// Opens the arcade at whatever `start` makes of its lobby, and runs it to its end.
#[cfg(feature = "platform")]
pub fn open(options: &Options, start: impl FnOnce(&mut Arcade) -> Result<(), Failure>) -> Result<(), Failure> {
    use super::options::Presenter;
    use crate::{
        arcade::options::RunLanguage,
        platform::{Display, Preferences, presenter::Choice},
        text::{Language, window as text},
    };

    // It starts first, so that it has the environment as the user set it.
    let bot = options.start_bot()?;
    let display = {
        #[cfg(target_os = "linux")]
        let _table = crate::platform::compose::use_small_table();
        // Finding the time zone walks the system's folder of them, which can be done while the display answers.
        std::thread::spawn(jiff::ZonedDateTime::now);
        Display::connect().map_err(Failure::Data)?
    };
    let mut setup = options.setup(options.folders());
    // Only a window follows the system, so that a script draws the same everywhere.
    if let RunLanguage::Usual(language) = &mut setup.language {
        *language = Language::first_of(sys_locale::get_locales());
    }
    let mut arcade = Arcade::new(setup);
    if arcade.store().data_folder().is_none() {
        arcade.report(text::NO_HOME_FOLDER.into());
    }
    if bot.is_some() {
        arcade.expect_program();
    }
    options.choose_player(&mut arcade)?;
    start(&mut arcade)?;
    arcade.note_launch();
    let presenter = match options.presenter {
        Presenter::Auto => Choice::Auto,
        Presenter::Pixels => Choice::Pixels,
        Presenter::Software => Choice::Software,
    };
    let quarter_turns = options.rotate.map(|rotation| rotation as u8);
    let preferences = Preferences {
        presenter,
        quarter_turns,
        fullscreen: options.fullscreen,
        kiosk: options.kiosk,
        mute: options.mute,
    };
    display.run(arcade, preferences, bot).map_err(Failure::Data)
}

#[cfg(not(feature = "platform"))]
pub fn open(_: &Options, _: impl FnOnce(&mut Arcade) -> Result<(), Failure>) -> Result<(), Failure> {
    Err(Failure::Data("this build has no window: it was made without the `platform` feature".into()))
}
