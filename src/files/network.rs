//! What the machine says about reaching a server: its proxy and its certificates.

use std::sync::LazyLock;

use ureq::Proxy;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

/// The variables that ureq reads, in upper or lower case.
const PROXY_VARIABLES: [&str; 3] = ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY"];

static MACHINE_CERTIFICATES: LazyLock<rustls_native_certs::CertificateResult> =
    LazyLock::new(rustls_native_certs::load_native_certs);

/// The environment's proxy. One that cannot be used is an error, lest a download go around it.
pub fn proxy() -> Result<Option<Proxy>, String> {
    refuse_unusable(Proxy::try_from_env(), |name| {
        std::env::var_os(name).is_some_and(|value| !value.is_empty())
    })
}

fn refuse_unusable(
    proxy: Option<Proxy>,
    is_set: impl Fn(&str) -> bool,
) -> Result<Option<Proxy>, String> {
    let mut names = PROXY_VARIABLES.iter().flat_map(|name| [name.to_string(), name.to_lowercase()]);
    match names.find(|name| is_set(name)) {
        // The value may hold a password.
        Some(name) if proxy.is_none() => {
            Err(format!("{name} is not the URL of an HTTP or SOCKS proxy"))
        }
        _ => Ok(proxy),
    }
}

/// Trusts the machine's authorities, and Mozilla's, since a slim container has none.
pub fn tls() -> TlsConfig {
    static ROOTS: LazyLock<RootCerts> = LazyLock::new(|| {
        let all = MACHINE_CERTIFICATES.certs.iter().chain(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
        all.map(|root| Certificate::from_der(root)).into()
    });
    TlsConfig::builder().root_certs(ROOTS.clone()).build()
}

/// What to do about a certificate that no trusted authority signed.
pub fn unknown_issuer_hint() -> String {
    match MACHINE_CERTIFICATES.errors.first() {
        Some(error) => format!("some certificates were not loaded: {error}"),
        None => "set SSL_CERT_FILE to a PEM file with the authority that signed the server's certificate".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proxy_that_is_set_but_not_understood_is_an_error() {
        assert_eq!(refuse_unusable(None, |_| false), Ok(None));
        let error = refuse_unusable(None, |name| name == "https_proxy").unwrap_err();
        assert_eq!(error, "https_proxy is not the URL of an HTTP or SOCKS proxy");
    }
}
