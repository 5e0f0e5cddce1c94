//! Files that must not reach a site. Each test searches the whole site for a marker.
