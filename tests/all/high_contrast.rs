//! The High contrast setting.

use std::fs;

use pentacade::Console;

use crate::support::{golden, run};

#[test]
fn high_contrast_darkens_the_scenery_and_outlines_what_matters() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), "[display]\nhigh_contrast = true\n").unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    run(&mut console, "play blocks marathon;key Space;wait 30");
    golden(&mut console, "blocks/high-contrast");
    run(&mut console, "play words;type crane;key Enter;wait 120");
    golden(&mut console, "words/high-contrast");
}
