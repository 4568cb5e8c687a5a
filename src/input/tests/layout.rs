use crate::input::{Key, Layout};

fn layout(caps: &[(Key, char)]) -> Layout {
    let mut layout = Layout::default();
    caps.iter().for_each(|&(key, character)| layout.learn(key, character));
    layout
}

#[test]
fn a_cap_shows_what_is_printed_there() {
    let french =
        layout(&[(Key::KeyZ, 'w'), (Key::Digit2, 'é'), (Key::Quote, 'ù'), (Key::Minus, 'ß'), (Key::Space, ' ')]);
    let keys = [Key::KeyZ, Key::Digit2, Key::Quote, Key::Minus, Key::Space, Key::KeyX];
    assert_eq!(keys.map(|key| french.label(key)), ["W", "2", "Ù", "ß", "Space", "X"]);
    assert!(french.digits_need_shift() && !layout(&[(Key::Digit2, '2')]).digits_need_shift());
}

#[test]
fn a_keyboard_with_no_latin_letters_goes_by_its_us_ones() {
    let russian = layout(&[(Key::KeyZ, 'я')]);
    assert_eq!((russian.label(Key::KeyZ), russian.by_letter(Key::KeyZ)), ("Z".into(), Some(Key::KeyZ)));
}

#[test]
fn a_letter_is_never_on_two_keys_while_a_layout_is_being_learnt() {
    let mut layout = layout(&[(Key::KeyY, 'z')]);
    assert_eq!([Key::KeyZ, Key::KeyY].map(|key| layout.by_letter(key)), [Some(Key::KeyY), None]);
    layout.learn(Key::KeyZ, 'z');
    assert_eq!([Key::KeyZ, Key::KeyY].map(|key| layout.by_letter(key)), [Some(Key::KeyZ), Some(Key::KeyY)]);
}
