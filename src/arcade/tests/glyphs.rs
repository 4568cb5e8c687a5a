//! The bar shows the buttons of the pad in hand.

use std::sync::Arc;

use super::support::open;
use crate::{
    arcade::{Arcade, game_list::look_up},
    input::{Button, InputEvent, PadEvent, PadModel, PadStyle, Switch},
    raster::{Frame, WIDTH},
    ui::BAR,
};

fn plug(arcade: &mut Arcade, device: usize, style: PadStyle, buttons: &[Button]) {
    let model = PadModel {
        id: format!("{device}"),
        name: "Pad".into(),
        port: None,
        is_known: true,
        style,
        buttons: buttons.into(),
    };
    arcade.tick(&[InputEvent::Device(device, PadEvent::Connected(model))]);
    // Until its greeting has left the bar.
    (0..150).for_each(|_| drop(arcade.tick(&[])));
}

fn bar_after_a_press_on(seat: u8, arcade: &mut Arcade) -> Vec<u32> {
    arcade.tick(&[Switch::Down, Switch::Up].map(|switch| InputEvent::Pad { seat, button: Button::Left, switch }));
    let mut frame = Frame::default();
    arcade.draw(&mut frame.canvas());
    frame.pixels()[(BAR.y * WIDTH) as usize..].to_vec()
}

#[test]
fn each_make_has_its_own_glyphs_and_the_last_pad_pressed_decides() {
    let mut arcade = open(1, None, false);
    let styles = [PadStyle::Xbox, PadStyle::PlayStation, PadStyle::Nintendo, PadStyle::Numbered];
    styles.into_iter().enumerate().for_each(|(device, style)| plug(&mut arcade, device, style, &Button::ALL));
    let bars = [0, 1, 2, 3, 0].map(|seat| bar_after_a_press_on(seat, &mut arcade));
    assert_eq!(std::collections::BTreeSet::from(bars.clone()).len(), 4);
    assert!(bars[0] == bars[4]);
}

#[test]
fn a_button_that_the_pad_lacks_is_never_named() {
    use Button::*;
    // Rebinding an action to nothing must look the same as having no button for it.
    let two_buttons = [Up, Down, Left, Right, South, East, Start];
    for game in ["blocks", "words", "sudoku", "moon"] {
        let (game, mode) = look_up(game, None).unwrap();
        let [mut small, mut unbound, mut whole] = [&two_buttons[..], &Button::ALL, &Button::ALL].map(|buttons| {
            let mut arcade = open(1, None, false);
            plug(&mut arcade, 0, PadStyle::Nintendo, buttons);
            arcade.play(game, mode);
            arcade
        });
        for &command in game.info().commands {
            let kept: Vec<Button> = command.buttons.iter().copied().filter(|own| two_buttons.contains(own)).collect();
            unbound.world.data.edit_bindings(Arc::new(move |bindings| bindings.set_buttons(command, kept.clone())));
        }
        let bar = bar_after_a_press_on(0, &mut small);
        assert!(bar == bar_after_a_press_on(0, &mut unbound), "{}", game.info().id);
        assert!(game.info().id == "moon" || bar != bar_after_a_press_on(0, &mut whole), "{}", game.info().id);
    }
}
