//! The colour science, and the stages that it deals.

mod colour;
mod ladder;
