//! What a key types on other layouts.

use winit::keyboard::NamedKey;

use crate::{
    input::{Key, Modifiers},
    platform::keyboard::{in_case, remapped, typed},
};

#[test]
fn letters_follow_the_layout_unless_it_is_not_latin() {
    assert_eq!(typed(Key::KeyQ, Some("A")), Some('a'));
    assert_eq!(typed(Key::Semicolon, Some("m")), Some('m'));
    assert_eq!(typed(Key::KeyQ, Some("'")), Some('\''));
    assert_eq!(typed(Key::KeyQ, Some("й")), Some('q'));
    assert_eq!(typed(Key::Quote, Some("İ")), Some('i'));
    assert_eq!(typed(Key::Enter, Some("\r")), None);
}

#[test]
fn shift_makes_a_capital_and_caps_lock_does_not() {
    let cased =
        |text, shift| typed(Key::KeyP, Some(text)).map(|own| in_case(own, Modifiers { shift, ..Default::default() }));
    assert_eq!(cased("P", true), Some('P'));
    assert_eq!(cased("ㅖ", true), Some('P'));
    assert_eq!(cased("P", false), Some('p'));
}

#[test]
fn digits_go_by_position() {
    assert_eq!(typed(Key::Digit2, Some("é")), Some('2'));
    assert_eq!(typed(Key::Numpad7, None), Some('7'));
}

#[test]
fn a_key_that_was_given_anothers_job_stands_in_for_it() {
    assert_eq!(remapped(Some(Key::CapsLock), NamedKey::Escape), Some(Key::Escape));
    assert_eq!(remapped(Some(Key::Escape), NamedKey::CapsLock), Some(Key::CapsLock));
    assert_eq!(remapped(Some(Key::CapsLock), NamedKey::Control), Some(Key::ControlLeft));
    assert_eq!(remapped(Some(Key::ControlRight), NamedKey::Control), None);
    // Without Num Lock, the pad's digits stay digits.
    assert_eq!(remapped(Some(Key::Numpad8), NamedKey::ArrowUp), None);
}

#[cfg(target_os = "linux")]
#[test]
fn a_compiled_keymap_is_read_in_each_of_its_spellings() {
    let keymap = "<AB01>   = 52;\n<AC10> = 47;\n<AD06> = 29;\n<AD01> = 24;\nalias <LatY> = <AB01>;\n\
                  key <AB01> { [ y, Y ] };\n\
                  key <AC10> {\n type[Group1]= \"FOUR\",\n symbols[Group1]= [ odiaeresis, x ],\n symbols[Group2]= [ a ]\n};\n\
                  key <AD06> { [ 0x7a ] };\nkey <AD01> { [ Cyrillic_shorti ] };\nkey <";
    let symbols = crate::platform::desktop::wayland::first_symbols(keymap);
    let caps: Vec<_> = symbols.into_iter().map(|(keycode, symbol)| (keycode, symbol.key_char().unwrap())).collect();
    assert_eq!(caps, [(52, 'y'), (47, 'ö'), (29, 'z')]);
}
