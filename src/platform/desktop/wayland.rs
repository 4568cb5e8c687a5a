//! Asking a Wayland compositor.

use std::{collections::BTreeMap, error::Error, fs::File, os::unix::fs::FileExt};

use wayland_client::{
    Connection, Dispatch, QueueHandle, WEnum,
    globals::{GlobalListContents, registry_queue_init},
    protocol::{
        wl_keyboard::{self, WlKeyboard},
        wl_registry::{self, WlRegistry},
        wl_seat::{self, Capability, WlSeat},
    },
};
use xkeysym::Keysym;

/// Real keymaps are under 100 KB.
const LARGEST_KEYMAP: u32 = 1 << 20;

/// Each keycode's unshifted symbol in the first layout. Only the focused connection hears of a switch to another.
pub fn symbols() -> Result<Vec<(u32, Keysym)>, Box<dyn Error>> {
    let (globals, mut queue) = registry_queue_init::<Keymap>(&Connection::connect_to_env()?)?;
    let _: WlSeat = globals.bind(&queue.handle(), 1..=1, ())?;
    let mut keymap = Keymap::default();
    // The seat says that it has a keyboard, and then the keyboard sends its keymap.
    queue.roundtrip(&mut keymap)?;
    queue.roundtrip(&mut keymap)?;
    Ok(first_symbols(&String::from_utf8_lossy(&keymap.0)))
}

/// Reads `<AB01> = 52;` and `key <AB01> { [ y, Y ] };` out of a compiled XKB keymap.
pub fn first_symbols(keymap: &str) -> Vec<(u32, Keysym)> {
    let keycode = |line| -> Option<(&str, u32)> {
        let (name, code) = str::trim(line).strip_prefix('<')?.split_once('>')?;
        Some((name, code.trim_matches([' ', '\t', '=', ';']).parse().ok()?))
    };
    let keycodes: BTreeMap<&str, u32> = keymap.lines().filter_map(keycode).collect();
    let first_symbol = |key: &str| {
        let (name, body) = key.split_once('>')?;
        // Brackets also follow the names of fields, as in `symbols[Group1]= [ y, Y ]`.
        let (start, _) = body.match_indices('[').find(|&(at, _)| body[..at].trim_end().ends_with(['{', '=']))?;
        Some((*keycodes.get(name)?, symbol_named(body[start + 1..].split([',', ']']).next()?.trim())?))
    };
    keymap.split("key <").skip(1).filter_map(first_symbol).collect()
}

/// Only Latin-1 is looked up by name, since no other cap can be drawn.
fn symbol_named(name: &str) -> Option<Keysym> {
    match name.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok().map(Keysym::new),
        None => (0x20..=0xFF)
            .map(Keysym::new)
            .find(|symbol| symbol.name().and_then(|own| own.strip_prefix("XK_")) == Some(name)),
    }
}

#[derive(Default)]
struct Keymap(Vec<u8>);

impl Dispatch<WlRegistry, GlobalListContents> for Keymap {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

impl Dispatch<WlSeat, ()> for Keymap {
    fn event(_: &mut Self, seat: &WlSeat, event: wl_seat::Event, (): &(), _: &Connection, queue: &QueueHandle<Self>) {
        if matches!(event, wl_seat::Event::Capabilities { capabilities: WEnum::Value(has) } if has.contains(Capability::Keyboard))
        {
            seat.get_keyboard(queue, ());
        }
    }
}

impl Dispatch<WlKeyboard, ()> for Keymap {
    fn event(
        keymap: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_keyboard::Event::Keymap { fd, size, .. } = event {
            keymap.0 = vec![0; size.min(LARGEST_KEYMAP) as usize];
            // Other programs share the file's position, so it is left where it is. What is not read stays blank.
            let _ = File::from(fd).read_exact_at(&mut keymap.0, 0);
        }
    }
}
