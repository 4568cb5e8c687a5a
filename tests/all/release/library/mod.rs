//! Names every public item of the release with its signature, so that removing or changing one fails to compile.
//!
//! Enums that were exhaustive are matched in full and structs that were are built in full, as a user's code may do.

/// Each type has these traits, and can be sent and shared between threads.
macro_rules! implement {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: fn() = || {
            fn check<T: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + 'static + $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

mod blocks;
mod console;
mod contract;
mod moon;
mod shades;
mod sudoku;
mod words;

use std::fmt::{Debug, Display};

use serde::{Serialize, de::DeserializeOwned};

use super::transcript::compare_json;

/// What every public type of the rules is.
trait Plain: Clone + Debug + Eq {}
impl<T: Clone + Debug + Eq> Plain for T {}

/// A type that saves and replays hold.
trait Stored: Plain + Serialize + DeserializeOwned {}
impl<T: Plain + Serialize + DeserializeOwned> Stored for T {}

/// `values` are written as the JSON array `released`, and read back from it.
#[track_caller]
fn assert_stored_as<T: Stored>(values: &[T], released: &str) {
    assert_eq!(serde_json::from_str::<Vec<T>>(released).unwrap(), values);
    compare_json(&serde_json::from_str(released).unwrap(), &serde_json::to_value(values).unwrap(), "").unwrap();
}

#[track_caller]
fn assert_displayed_as<T: Display>(pairs: &[(T, &str)]) {
    for (value, released) in pairs {
        assert_eq!(value.to_string(), *released);
    }
}
