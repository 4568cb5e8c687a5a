//! What a key types on other layouts.

use crate::{input::Key, platform::keyboard::typed};

#[test]
fn letters_follow_the_layout_unless_it_is_not_latin() {
    assert_eq!(typed(Key::KeyQ, Some("A")), Some('a'));
    assert_eq!(typed(Key::Semicolon, Some("m")), Some('m'));
    assert_eq!(typed(Key::KeyQ, Some("'")), Some('\''));
    assert_eq!(typed(Key::KeyQ, Some("й")), Some('q'));
    assert_eq!(typed(Key::Enter, Some("\r")), None);
}

#[test]
fn digits_go_by_position() {
    assert_eq!(typed(Key::Digit2, Some("é")), Some('2'));
    assert_eq!(typed(Key::Numpad7, None), Some('7'));
}
