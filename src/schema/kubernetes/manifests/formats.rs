//! The formats of strings that the API server checks. It ignores all others.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

/// Each format, without its dashes, and a value that has it.
const SAMPLES: [(&str, &str); 26] = [
    ("bsonobjectid", "507f1f77bcf86cd799439011"),
    ("byte", "ZXhhbXBsZQ=="),
    ("cidr", "192.0.2.0/24"),
    ("creditcard", "4111111111111111"),
    ("date", "2030-01-01"),
    ("datetime", "2030-01-01T00:00:00Z"),
    ("duration", "1m"),
    ("email", "user@example.com"),
    ("hexcolor", "#ffffff"),
    ("hostname", "example.com"),
    ("ipv4", "192.0.2.1"),
    ("ipv6", "2001:db8::1"),
    ("isbn", "0000000000"),
    ("isbn10", "0000000000"),
    ("isbn13", "9780000000002"),
    ("k8slongname", "example"),
    ("k8sshortname", "example"),
    ("mac", "00:00:5e:00:53:01"),
    ("password", "example"),
    ("rgbcolor", "rgb(255,255,255)"),
    ("ssn", "000-00-0000"),
    ("uri", "https://example.com"),
    ("uuid", "00000000-0000-4000-8000-000000000000"),
    ("uuid3", "00000000-0000-3000-8000-000000000000"),
    ("uuid4", "00000000-0000-4000-8000-000000000000"),
    ("uuid5", "00000000-0000-5000-8000-000000000000"),
];

/// A value of a format that the API server checks.
pub fn sample(format: &str) -> Option<&'static str> {
    let name = format.replace('-', "");
    SAMPLES.iter().find(|(known, _)| *known == name).map(|(_, sample)| *sample)
}

/// Whether a text has a format, where that is known.
pub fn allows(format: &str, text: &str) -> Option<bool> {
    if sample(format).is_none_or(|sample| sample == text) {
        return Some(true);
    }
    match format {
        "password" => Some(true),
        "duration" => seconds(text).map(|_| true),
        "ipv4" => Some(text.parse::<Ipv4Addr>().is_ok()),
        "ipv6" => Some(text.parse::<Ipv6Addr>().is_ok()),
        "uri" => Some(text.starts_with('/') || url::Url::parse(text).is_ok()),
        "cidr" => Some(text.split_once('/').is_some_and(|(address, bits)| {
            let most = if address.contains(':') { 128 } else { 32 };
            address.parse::<IpAddr>().is_ok() && bits.parse::<u8>().is_ok_and(|bits| bits <= most)
        })),
        _ => None,
    }
}

/// The length of a duration as Go writes it, such as `1h30m`.
pub fn seconds(text: &str) -> Option<f64> {
    const UNITS: [(&str, f64); 6] =
        [("ns", 1e-9), ("us", 1e-6), ("ms", 1e-3), ("s", 1.0), ("m", 60.0), ("h", 3600.0)];
    let mut rest = text;
    let mut total = None;
    while !rest.is_empty() {
        let (number, tail) = rest.split_at(rest.find(char::is_alphabetic)?);
        let (unit, length) = UNITS.iter().find(|(unit, _)| tail.starts_with(unit))?;
        *total.get_or_insert(0.0) += number.parse::<f64>().ok()? * length;
        rest = &tail[unit.len()..];
    }
    total
}
