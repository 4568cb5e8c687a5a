//! Every integration test, in one binary so that it links once.

mod blocks;
mod moon;
mod shades;
mod sudoku;
mod support;
mod words;
