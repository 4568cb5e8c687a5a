//! Bindings, the mapper and pads, with no screen in front.

mod bindings;
mod mapper;
mod pads;
