//! `pentacade scores`

use std::io::{Write, stdout};

use super::{Failure, Options, io};
use crate::{arcade::top_tens, store::Store};

pub fn run(options: &Options) -> Result<(), Failure> {
    let store = options.folders().map(Store::open_to_read).unwrap_or_default();
    let lines = top_tens(&store, options.player.as_ref());
    store.take_notices().into_iter().for_each(io::warn);
    let mut out = stdout().lock();
    for line in lines.map_err(Failure::Data)? {
        writeln!(out, "{}", serde_json::to_string(&line).map_err(std::io::Error::from)?)?;
    }
    if store.has_passed_over_a_file() {
        return Err(Failure::Data("the list is not whole, since a stored file could not be used".into()));
    }
    Ok(())
}
