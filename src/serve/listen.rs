//! The server's socket and the names that it answers to.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::ops::Range;

use axum::http::uri::Authority;

use crate::diagnostic::{Diagnostic, Result};

const DEFAULT_PORTS: Range<u16> = 4000..4020;
const ANY_PORT: u16 = 0;

/// Binds the port that was asked for, or else a free one.
pub fn listen(host: IpAddr, port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((host, port));
    if port.is_none()
        && let Some(listener) = DEFAULT_PORTS.into_iter().find_map(|port| bind(port).ok())
    {
        return Ok(listener);
    }
    let port = port.unwrap_or(ANY_PORT);
    bind(port).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => Diagnostic::error("serve", format!("port {port} is in use"))
            .hint("choose another with --port, or a free one with --port 0"),
        _ => {
            let address = SocketAddr::new(host, port);
            Diagnostic::error("serve", format!("cannot listen on {address}: {error}"))
        }
    })
}

/// Where a browser on this machine finds the server, without a final slash.
pub fn origin(mut address: SocketAddr) -> String {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    format!("http://{address}")
}

/// Whether a `Host` header names this machine. Any other name that leads here may be a web site's,
/// pointed at loopback so that its scripts can read a private schema.
pub fn names_loopback(header: &[u8]) -> bool {
    let Ok(authority) = Authority::try_from(header) else { return false };
    let host = authority.host().trim_matches(['[', ']']).trim_end_matches('.').to_lowercase();
    host == "localhost"
        || host.ends_with(".localhost")
        || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}
