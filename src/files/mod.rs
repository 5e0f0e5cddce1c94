//! Finds files and reads their bytes and text. It knows no format.

pub mod limits;
