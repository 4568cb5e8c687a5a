mod every_entry;
mod simulated;
mod stored_layouts;
mod unlisted;
mod well_known;
