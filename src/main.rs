//! The `pentacade` program.

// On Windows, no console opens beside the window.
#![cfg_attr(feature = "platform", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    pentacade::cli::main()
}
