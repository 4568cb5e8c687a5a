use crate::input::{Bindings, Button, Contact, InputEvent, PadEvent, PadModel, PadStyle, Pads, Switch};

fn plug(pads: &mut Pads, device: usize, id: &str, port: &str) -> u8 {
    let model = PadModel {
        id: id.into(),
        name: String::new(),
        port: Some(port.into()),
        is_known: true,
        style: PadStyle::Xbox,
        buttons: Button::ALL.into(),
    };
    match pads.translate(device, &PadEvent::Connected(model), &Bindings::default())[..] {
        [InputEvent::PadFound { seat }] => seat,
        ref other => panic!("{other:?}"),
    }
}

fn buttons(pads: &mut Pads, events: impl IntoIterator<Item = PadEvent>) -> Vec<(Button, Switch)> {
    let events = events.into_iter().flat_map(|event| pads.translate(0, &event, &Bindings::default()));
    events
        .filter_map(
            |event| if let InputEvent::Pad { button, switch, .. } = event { Some((button, switch)) } else { None },
        )
        .collect()
}

/// The events for a stick's moves, each with the end that it leaves first.
fn stick(positions: &[f32]) -> Vec<PadEvent> {
    let ends = |&position: &f32| {
        let left = PadEvent::Axis { contact: Contact::AxisLow(0), travel: -position, meaning: Some(Button::Left) };
        let right = PadEvent::Axis { contact: Contact::AxisHigh(0), travel: position, meaning: Some(Button::Right) };
        if position > 0.0 { [left, right] } else { [right, left] }
    };
    positions.iter().flat_map(ends).collect()
}

#[test]
fn a_stick_has_a_dead_zone_and_does_not_chatter() {
    let mut pads = Pads::default();
    plug(&mut pads, 0, "pad", "a");
    assert_eq!(buttons(&mut pads, stick(&[0.2, -0.5, 0.5])), []);
    assert_eq!(buttons(&mut pads, stick(&[0.6, 0.5, 0.6, 0.4, 0.6])), [(Button::Right, Switch::Down)]);
    assert_eq!(buttons(&mut pads, stick(&[-1.0])), [(Button::Right, Switch::Up), (Button::Left, Switch::Down)]);
}

#[test]
fn a_direction_stays_down_while_either_stick_or_pad_holds_it() {
    let mut pads = Pads::default();
    plug(&mut pads, 0, "pad", "a");
    let pad = |switch| PadEvent::Button { code: 9, switch, meaning: Some(Button::Right) };
    assert_eq!(
        buttons(&mut pads, [stick(&[1.0]), vec![pad(Switch::Down)], stick(&[0.0])].concat()),
        [(Button::Right, Switch::Down)]
    );
    assert_eq!(buttons(&mut pads, [pad(Switch::Up)]), [(Button::Right, Switch::Up)]);
}

#[test]
fn identical_boards_get_their_own_seats_back_in_any_order() {
    let mut pads = Pads::default();
    assert_eq!([plug(&mut pads, 0, "board", "a"), plug(&mut pads, 1, "board", "b")], [0, 1]);
    for device in [0, 1] {
        pads.translate(device, &PadEvent::Removed, &Bindings::default());
    }
    assert_eq!(plug(&mut pads, 2, "stranger", "a"), 2);
    assert_eq!([plug(&mut pads, 3, "board", "b"), plug(&mut pads, 4, "board", "a")], [1, 0]);
}

#[test]
fn start_is_called_what_the_pad_calls_it() {
    let start = |name: &str| {
        let (id, name) = (String::new(), name.into());
        let model = PadModel { id, name, port: None, is_known: true, style: PadStyle::Xbox, buttons: Vec::new() };
        crate::input::PadFace::of(&model, std::iter::empty()).start.as_str()
    };
    let names =
        ["Xbox 360 Controller", "Xbox One Controller", "PS3 Controller", "PS5 Controller", "Nintendo Switch Pro"];
    assert_eq!(names.map(start), ["START", "MENU", "START", "OPTIONS", "+"]);
}
