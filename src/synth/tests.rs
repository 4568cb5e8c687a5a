//! Checks on the samples that the synthesiser makes.
