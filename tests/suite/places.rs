//! Links that lead a reader to the same place in another view or version, or to the next thing.
