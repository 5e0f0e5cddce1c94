//! Downloads. Redirects are followed here, so that each hop is judged before it gets the token.

use std::time::Duration;

use url::{Host, Url};

use super::bytes::read_to_end;
use super::limits::{self, MAX_BYTES, MAX_REDIRECTS};
use super::{network, proxy};
use crate::diagnostic::{Diagnostic, Result};

const TOKEN: &str = "PROVDOC_TOKEN";
const TOKEN_HOST: &str = "PROVDOC_TOKEN_HOST";

/// How long a server may stay silent.
const MAX_SILENCE: Duration = Duration::from_secs(30);
const MAX_DURATION: Duration = Duration::from_secs(600);

/// A URL without the parts that may hold secrets.
pub fn public_name(url: &str) -> String {
    let url = url.split(['?', '#']).next().unwrap_or_default();
    let (scheme, rest) = url.split_once("://").unwrap_or_default();
    let authority = rest.split('/').next().unwrap_or_default();
    format!("{scheme}://{}", &rest[authority.rfind('@').map_or(0, |at| at + 1)..])
}

pub fn download(url: &str, name: &str) -> Result<Vec<u8>> {
    download_within(MAX_SILENCE, url, name)
}

fn download_within(max_silence: Duration, url: &str, name: &str) -> Result<Vec<u8>> {
    let failure =
        |cause: String| Diagnostic::error("download", format!("cannot download {name}: {cause}"));
    let mut url = Url::parse(url).map_err(|error| failure(error.to_string()))?;
    for _ in 0..=MAX_REDIRECTS {
        // A proxy's loopback is not ours.
        let proxy = if is_loopback(&url) { None } else { proxy::for_url(&url).map_err(failure)? };
        let mut request = agent(proxy, max_silence).get(url.as_str());
        if let Some(token) = token_for(&url) {
            request = request.header("Authorization", format!("Bearer {}", token.trim()));
        }
        let response = request.call().map_err(|error| match error.to_string() {
            cause if cause.contains("UnknownIssuer") => {
                failure(cause).hint(network::unknown_issuer_hint())
            }
            cause => failure(cause),
        })?;
        let status = response.status();
        let target = response.headers().get("location").and_then(|value| value.to_str().ok());
        match target.filter(|_| status.is_redirection()) {
            Some(target) => url = follow(&url, target).map_err(failure)?,
            None if status.is_success() => {
                let body = response.into_body();
                let size = body.content_length().unwrap_or(0);
                return read_to_end(body.into_reader(), size, MAX_BYTES, name, "download");
            }
            None => {
                let error = failure(format!("the server answered {status}"));
                let may_be_private = matches!(status.as_u16(), 401 | 403 | 404);
                if !may_be_private || token_for(&url).is_some() {
                    return Err(error);
                }
                return Err(error.hint(format!(
                    "if it is private, set {TOKEN} to a bearer token and {TOKEN_HOST} to `{}`",
                    host_of(&url)
                )));
            }
        }
    }
    let message = format!("{name} redirects more than {MAX_REDIRECTS} times, the limit");
    Err(Diagnostic::error(limits::CODE, message))
}

fn agent(proxy: Option<ureq::Proxy>, max_silence: Duration) -> ureq::Agent {
    ureq::Agent::config_builder()
        .user_agent(concat!("provdoc/", env!("CARGO_PKG_VERSION")))
        .proxy(proxy)
        .tls_config(network::tls())
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_resolve(Some(max_silence))
        .timeout_connect(Some(max_silence))
        .timeout_per_read(Some(max_silence))
        .timeout_global(Some(MAX_DURATION))
        .build()
        .new_agent()
}

fn follow(from: &Url, target: &str) -> std::result::Result<Url, String> {
    let to = from.join(target).map_err(|error| format!("it redirects to a bad URL: {error}"))?;
    match (from.scheme(), to.scheme()) {
        (_, "https") | ("http", "http") => Ok(to),
        (from, to) => Err(format!("it redirects from {from} to {to}")),
    }
}

fn token_for(url: &Url) -> Option<String> {
    let host = std::env::var(TOKEN_HOST).ok()?;
    std::env::var(TOKEN).ok().filter(|token| !token.is_empty() && is_trusted(url, &host))
}

/// A token goes to one host and port, and never in the clear over a network.
fn is_trusted(url: &Url, host: &str) -> bool {
    host_of(url).eq_ignore_ascii_case(host.trim()) && (url.scheme() == "https" || is_loopback(url))
}

/// The host, with the port unless it is the usual one.
fn host_of(url: &Url) -> &str {
    &url[url::Position::BeforeHost..url::Position::AfterPort]
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_goes_only_to_its_host_and_never_in_the_clear() {
        let trusted = |url| is_trusted(&Url::parse(url).unwrap(), "Git.example.com");
        assert!(trusted("https://git.example.com:443/a"));
        assert!(!trusted("http://git.example.com/a"));
        assert!(!trusted("https://git.example.com:8443/a"));
        assert!(!trusted("https://git.example.com.example.org/a"));
        assert!(!trusted("https://git.example.com@example.org/a"));
    }

    #[test]
    fn a_redirect_never_leaves_https() {
        let from = Url::parse("https://example.com/a/b").unwrap();
        assert_eq!(follow(&from, "../c").unwrap().as_str(), "https://example.com/c");
        assert_eq!(
            follow(&from, "http://example.com").unwrap_err(),
            "it redirects from https to http"
        );
    }

    #[test]
    fn a_socks5_proxy_is_not_bypassed() {
        use std::io::Read;
        let [proxy, server] = [(); 2].map(|()| std::net::TcpListener::bind("127.0.0.1:0").unwrap());
        let setting = ureq::Proxy::new(&format!("socks5://{}", proxy.local_addr().unwrap()));
        let url = format!("http://{}/", server.local_addr().unwrap());
        agent(setting.ok(), Duration::from_millis(500)).get(url).call().unwrap_err();

        proxy.set_nonblocking(true).unwrap();
        let mut version = [0];
        proxy.accept().unwrap().0.read_exact(&mut version).unwrap();
        assert_eq!(version, [5]);
    }

    #[test]
    fn a_silent_server_is_given_up_on() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/schema.json", listener.local_addr().unwrap());
        let error = download_within(Duration::from_millis(50), &url, &url).unwrap_err();
        assert!(error.message.contains("timeout"), "{error}");
    }
}
