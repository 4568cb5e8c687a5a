//! The command's words, and small programs that behave and misbehave.

use super::split;

#[test]
fn a_command_is_split_at_spaces_outside_quotes() {
    let words = split("  \"C:\\My Bots\\it's.exe\"\t--name 'a b'c '' $HOME;x\r\n").unwrap();
    assert_eq!(words, ["C:\\My Bots\\it's.exe", "--name", "a bc", "", "$HOME;x"]);
    assert_eq!(split(" ").unwrap_err(), "the command is empty");
    assert_eq!(split("bot 'a").unwrap_err(), "the command has a ' that is not closed");
}

#[cfg(unix)]
mod mocks;
