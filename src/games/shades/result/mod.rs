//! The result: its summary, its advice, its picture and its later pages.

pub mod advice;
pub mod pages;
mod painting;
pub mod picture;
pub mod strokes;
pub mod summary;
mod title;
