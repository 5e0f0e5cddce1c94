//! Certificates and SOCKS proxies, with servers of the tests' own on loopback.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::channel;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use super::shop_listing;
use super::urls::{fetch, found};
use crate::support::{Project, assert_contains};

/// Only the proxy is ever asked for this name.
const BEHIND_PROXY: &str = "schemas.invalid";

fn listen(mut handle: impl FnMut(TcpStream) -> io::Result<()> + Send + 'static) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        listener.incoming().for_each(|stream| _ = stream.and_then(&mut handle))
    });
    address
}

/// A server's settings, and a project with the certificate of its authority in `certs/ca.pem`.
fn company() -> (Arc<ServerConfig>, Project) {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
    let key = KeyPair::generate().unwrap();
    let names = CertificateParams::new(["127.0.0.1".into(), BEHIND_PROXY.into()]).unwrap();
    let chain = vec![names.signed_by(&key, &authority).unwrap().into()];
    let provider = rustls::crypto::aws_lc_rs::default_provider().into();
    let config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(chain, key.into());
    let project = Project::new();
    project.write("certs/ca.pem", authority.pem());
    (Arc::new(config.unwrap()), project)
}

fn answer_over_tls(config: &Arc<ServerConfig>, stream: TcpStream) -> io::Result<()> {
    let mut stream = StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), stream);
    for line in BufReader::new(&mut stream).lines() {
        if line?.is_empty() {
            break;
        }
    }
    stream.write_all(&found())?;
    stream.conn.send_close_notify();
    stream.flush()
}

/// Plays the proxy's part of SOCKS5, and returns the name that the client asks for.
fn accept_socks(stream: &mut TcpStream) -> io::Result<String> {
    let read = |mut stream: &TcpStream, count: u8| {
        let mut bytes = vec![0; count.into()];
        stream.read_exact(&mut bytes).map(|()| bytes)
    };
    let methods = read(stream, 2)?[1];
    read(stream, methods)?;
    stream.write_all(&[5, 0])?;
    let length = read(stream, 5)?[4];
    let name = read(stream, length)?;
    read(stream, 2)?;
    stream.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])?;
    Ok(String::from_utf8_lossy(&name).into())
}

#[test]
fn a_companys_own_authority_is_trusted_once_the_machine_has_it() {
    let (config, project) = company();
    let url = format!("https://{}/a.json", listen(move |stream| answer_over_tls(&config, stream)));
    let with = |variable, path| fetch(&url, &[(variable, project.path(path).to_str().unwrap())]);
    for run in [with("SSL_CERT_FILE", "certs/ca.pem"), with("SSL_CERT_DIR", "certs")] {
        assert_eq!(run.stdout, shop_listing(), "{}", run.stderr);
    }
    for (run, hint) in
        [(fetch(&url, &[]), "SSL_CERT_FILE"), (with("SSL_CERT_FILE", "gone.pem"), "gone.pem")]
    {
        assert_eq!(run.status, Some(1));
        assert_contains(&run.stderr, "invalid peer certificate");
        assert_contains(&run.stderr, hint);
    }
}

#[test]
fn a_download_goes_through_a_socks_proxy() {
    let (config, project) = company();
    let (sender, asked) = channel();
    let proxy = listen(move |mut stream| {
        _ = sender.send(accept_socks(&mut stream)?);
        answer_over_tls(&config, stream)
    });
    let (proxy, authority) = (format!("socks5h://{proxy}"), project.path("certs/ca.pem"));
    let wrong = format!("socks5h://{}", listen(|_| Ok(())));
    for (right_name, wrong_name) in [("ALL_PROXY", "HTTP_PROXY"), ("HTTPS_PROXY", "ALL_PROXY")] {
        let environment = [
            (right_name, &*proxy),
            (wrong_name, &*wrong),
            ("SSL_CERT_FILE", authority.to_str().unwrap()),
        ];
        let run = fetch(&format!("https://{BEHIND_PROXY}/a.json"), &environment);
        assert_eq!(run.stdout, shop_listing(), "{}", run.stderr);
        assert_eq!(asked.try_recv().unwrap(), BEHIND_PROXY);
    }
}
