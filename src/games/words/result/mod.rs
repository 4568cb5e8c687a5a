//! The result: its summary, its advice, its picture and its later pages.

pub mod advice;
pub mod coach;
pub mod owl;
pub mod pages;
pub mod picture;
mod progress;
pub mod quad;
mod share;
pub mod summary;
