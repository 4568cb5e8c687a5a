//! Every integration test, in one binary so that it links once.

mod blocks;
mod chooser;
mod command_line;
mod console;
mod controls;
mod duels;
mod fair_records;
mod high_contrast;
mod jukebox;
mod kiosk;
mod long_games;
mod medals;
mod menus;
mod moon;
mod pentathlon;
mod players;
mod progress;
mod project;
mod quitting;
mod release;
mod results;
mod samples;
mod seats;
mod shades;
mod sprites;
mod storage;
mod storage_faults;
mod sudoku;
mod sudoku_logic;
mod support;
mod today;
mod verify;
#[cfg(all(feature = "platform", target_os = "linux"))]
mod window;
mod words;
mod words_play;
