//! Downloads, from servers of the tests' own on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};

use super::{api, gzip, shop, shop_listing};
use crate::support::{Project, Run, assert_contains};

struct Server {
    host: String,
    /// The head of each request, in lower case.
    requests: Receiver<String>,
}

/// Gives each answer to one request, in turn.
fn serve(answers: Vec<Vec<u8>>) -> Server {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let host = listener.local_addr().unwrap().to_string();
    let (sender, requests) = channel();
    std::thread::spawn(move || {
        for (answer, stream) in answers.into_iter().zip(listener.incoming()) {
            let mut stream = stream.unwrap();
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            _ = sender.send(head.join("\n").to_lowercase());
            _ = stream.write_all(&answer);
        }
    });
    Server { host, requests }
}

fn answer(head: &str, body: &[u8]) -> Vec<u8> {
    [format!("HTTP/1.1 {head}\r\nConnection: close\r\n\r\n").as_bytes(), body].concat()
}

pub fn found() -> Vec<u8> {
    answer("200 OK", shop().to_string().as_bytes())
}

fn redirect(to: &str) -> Vec<u8> {
    answer(&format!("302 Found\r\nLocation: {to}\r\nContent-Length: 0"), b"")
}

pub fn fetch(url: &str, environment: &[(&str, &str)]) -> Run {
    let project = Project::new();
    let mut command = project.command(&api(url));
    // Without this one, Windows opens no socket.
    command.env_clear().envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
    Run::of(command.envs(environment.iter().copied()))
}

#[test]
fn a_schema_is_downloaded_however_it_is_packed() {
    let packed = gzip(shop().to_string().as_bytes());
    for answers in [
        vec![redirect("../moved"), found()],
        vec![answer("200 OK", &packed)],
        vec![answer("200 OK\r\nContent-Encoding: gzip", &packed)],
    ] {
        let run = fetch(&format!("http://{}/a/b", serve(answers).host), &[]);
        assert_eq!(run.stdout, shop_listing(), "{}", run.stderr);
    }
}

#[test]
fn the_token_goes_only_to_its_host() {
    let other = serve(vec![found()]);
    let own = serve(vec![redirect("/b"), redirect(&format!("http://{}/c", other.host))]);
    let environment = [("PROVDOC_TOKEN", "sesame"), ("PROVDOC_TOKEN_HOST", own.host.as_str())];
    assert_eq!(fetch(&format!("http://{}/a", own.host), &environment).status, Some(0));
    for _ in 0..2 {
        assert_contains(&own.requests.recv().unwrap(), "authorization: bearer sesame");
    }
    assert!(!other.requests.recv().unwrap().contains("sesame"));
}

#[test]
fn a_proxy_is_taken_from_the_environment() {
    let proxy = serve(vec![answer("403 Forbidden\r\nContent-Length: 0", b"")]);
    let run = fetch(
        "https://schemas.invalid/a.json",
        &[("HTTPS_PROXY", &format!("http://{}", proxy.host))],
    );
    assert_eq!(run.status, Some(1));
    assert_contains(&proxy.requests.try_recv().unwrap(), "connect schemas.invalid:443");
}

#[test]
fn a_failed_download_says_why_and_keeps_secrets() {
    for (answers, cause) in [
        (vec![answer("404 Not Found\r\nContent-Length: 0", b"")], "404 Not Found"),
        (vec![redirect("/again"); 11], "redirects more than 10 times"),
        (vec![redirect("file:///a.json")], "from http to file"),
        (vec![answer("200 OK\r\nContent-Length: 999999999999", b"{")], "more than 256 MiB"),
        (vec![answer("200 OK\r\nContent-Length: 99", b"{}")], "cannot download"),
        (vec![answer("200 OK", b"<!DOCTYPE html>")], "is a web page"),
    ] {
        let host = serve(answers).host;
        let run = fetch(&format!("http://me:sesame@{host}/a.json?token=sesame"), &[]);
        assert_eq!(run.status, Some(1));
        assert_contains(&run.stderr, cause);
        assert_contains(&run.stderr, &format!("http://{host}/a.json"));
        assert!(!run.stderr.contains("sesame"), "{}", run.stderr);
    }
}
