//! Names that provdoc had to guess are marked.
