mod calibration;
mod deals;
mod medals;
mod rules;
mod support;
mod text;
