//! The `pentacade` program.

fn main() -> std::process::ExitCode {
    pentacade::cli::main()
}
