//! The result: its summary, its advice, its picture and its later pages.

pub mod advice;
mod missed_move;
pub mod pages;
pub mod picture;
pub mod review;
mod scores;
mod stars;
pub mod summary;
