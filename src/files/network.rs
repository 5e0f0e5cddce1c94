//! The authorities whose certificates a download trusts.

use std::sync::LazyLock;

use ureq::tls::{Certificate, RootCerts, TlsConfig};

static MACHINE_CERTIFICATES: LazyLock<rustls_native_certs::CertificateResult> =
    LazyLock::new(rustls_native_certs::load_native_certs);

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
