//! The result: its summary, its advice, its picture and its later pages.

pub mod advice;
pub mod pages;
pub mod picture;
pub mod strokes;
pub mod summary;
