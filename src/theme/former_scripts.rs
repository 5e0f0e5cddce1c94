//! Recognises the default scripts of earlier releases in a user's theme.
//!
//! `provdoc theme` writes out every script, and many themes keep them all. The scripts share one
//! scope and read this release's data files, so a copy that nobody changed must not hide its successor.

use xxhash_rust::xxh3::xxh3_64;

/// The XXH3 hash of each released script.
const RELEASED: &[u64] = &[
    0xae4d2fda1e5c839d, // 00-page.js
    0x5bf2bcc77e9d7ff5, // 00-page.js
    0xbdacac5bbd891322, // 01-elements.js
    0xf45c3d3b6d7edf8f, // 02-data.js
    0xab5dad52ddb2ddb7, // 02-data.js
    0x022230ff24e53626, // 10-colour-scheme.js
    0x37ae995f57a680b1, // 20-finder.js
    0x61c48c5b83db131c, // 30-search-index.js
    0x6b41e057f9520005, // 30-search-index.js
    0x65c4a740f17c1cb3, // 31-search-hits.js
    0x47882919ac3dbbc9, // 31-search-hits.js
    0xc1de2b692d29e560, // 32-jump.js
    0xdfb7f79837935b30, // 40-sidebar.js
    0x3f0e6b1f9c4d653a, // 40-sidebar.js
    0xa509e6c914e68285, // 50-tabs.js
    0x6c6d9431d61a79ca, // 50-tabs.js
    0xbc6b6c37f0a0ea7d, // 51-copy.js
    0x14c5907c93c88542, // 52-nested-types.js
    0x3b6deb1958c3f785, // 53-field-tree.js
    0x2998c4544cc9a399, // 54-tree-tools.js
    0x2d480f0db8034112, // 60-anchors.js
    0xc1ca7bbc86252f5a, // 60-anchors.js
    0x3ded85939ef545ef, // 61-versions.js
    0x25e1d54508a9f763, // 61-versions.js
    0xdc1265ad5d11aacd, // 62-not-found.js
    0x708856797e2ee559, // 62-not-found.js
    0xadbf88c50760ebc4, // 70-keys.js
    0x599d0e6d949cea7d, // 90-start.js
    0x2b1134282027d1e4, // 90-start.js
];

/// Whether it is one of them, with any line endings.
pub fn is_former_script(bytes: &[u8]) -> bool {
    let without_returns: Vec<_> = bytes.iter().copied().filter(|byte| *byte != b'\r').collect();
    RELEASED.contains(&xxh3_64(&without_returns))
}
