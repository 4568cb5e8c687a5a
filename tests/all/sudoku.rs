//! The whole console playing sudoku.
