//! Hand-written pages beside the reference.
