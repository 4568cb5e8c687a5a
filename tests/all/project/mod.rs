//! The shape of the project. Each check of the source names every offender, and has a test that it can fail.

mod cabinet_unit;
mod circles;
mod coordinates;
mod english;
mod floors;
mod palette;
mod skeleton;
mod source;
mod test_homes;
