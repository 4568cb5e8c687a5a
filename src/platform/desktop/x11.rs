//! Asking an X server.

use std::error::Error;

use x11rb::{
    connection::Connection,
    protocol::{
        xkb::{ConnectionExt as _, ID, MapPart},
        xproto::{ConnectionExt as _, EventMask},
    },
};
use xkeysym::Keysym;

type Symbols = Vec<(u32, Keysym)>;

/// Each keycode's unshifted symbol in the layout that is switched on, and whether no window manager runs.
pub fn symbols_and_whether_unmanaged() -> Result<(Symbols, bool), Box<dyn Error>> {
    let (server, screen) = x11rb::connect(None)?;
    let root = server.get_window_attributes(server.setup().roots[screen].root)?.reply()?;
    let is_managed = root.all_event_masks.contains(EventMask::SUBSTRUCTURE_REDIRECT);
    Ok((symbols(&server).unwrap_or_default(), !is_managed))
}

fn symbols(server: &impl Connection) -> Result<Symbols, Box<dyn Error>> {
    server.xkb_use_extension(1, 0)?.reply()?;
    let keyboard = ID::USE_CORE_KBD.into();
    let group = usize::from(u8::from(server.xkb_get_state(keyboard)?.reply()?.group));
    // All of one part of the map, and so no ranges of any other.
    let (full, partial) = (MapPart::KEY_SYMS, MapPart::default());
    let map =
        server.xkb_get_map(keyboard, full, partial, 0, 0, 0, 0, 0, 0, 0, 0, 0_u16.into(), 0, 0, 0, 0, 0, 0)?.reply()?;
    let keys = (u32::from(map.first_key_sym)..).zip(map.map.syms_rtrn.unwrap_or_default());
    let unshifted = keys.filter_map(|(keycode, key)| {
        let symbol = key.syms.get(group * usize::from(key.width)).or(key.syms.first())?;
        Some((keycode, Keysym::new(*symbol)))
    });
    Ok(unshifted.collect())
}
