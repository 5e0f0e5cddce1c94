//! `provdoc serve`, by way of plain HTTP requests.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use crate::cli::schema;
use crate::config::{git, release};
use crate::support::{Project, assert_contains};

/// Only a broken server takes this long.
const PATIENCE: Duration = Duration::from_secs(60);
const SCRIPT: &str = "<script src=\"/.provdoc/reload.js\"";

struct Server {
    process: Child,
    url: url::Url,
}

struct Answer {
    status: u16,
    head: String,
    body: Vec<u8>,
}

impl Server {
    fn start(project: &Project, args: &[&str]) -> Self {
        Self::spawn(project.command(&["serve", "--port", "0"]).args(args))
    }

    fn spawn(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { process, url: line.parse().unwrap() }
    }

    fn send(&self, method: &str, path: &str, host: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.url.authority()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let request =
            format!("{method} {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn get(&self, path: &str) -> Answer {
        Answer::read(self.send("GET", path, self.url.authority()))
    }

    fn status(&self) -> Value {
        serde_json::from_slice(&self.get("/.provdoc/status").body).unwrap()
    }

    /// Opens a request that waits for the next change, as an open page does.
    fn follow(&self) -> TcpStream {
        let path = format!("/.provdoc/status?{}", self.status()["revision"].as_str().unwrap());
        self.send("GET", &path, "localhost")
    }

    #[track_caller]
    fn eventually(&self, path: &str, wanted: &str) {
        let started = Instant::now();
        while !self.get(path).text().contains(wanted) && started.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(20));
        }
        assert_contains(&self.get(path).text(), wanted);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

impl Answer {
    fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let body = bytes.split_off(memchr::memmem::find(&bytes, b"\r\n\r\n").unwrap() + 4);
        let head = String::from_utf8(bytes).unwrap();
        Self { status: head[9..12].parse().unwrap(), head, body }
    }

    fn header(&self, name: &str) -> &str {
        let found = self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        found.unwrap_or_default()
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }
}

fn shop() -> Project {
    Project::with_schema(&schema("shop", "Shelf"))
}

#[test]
fn every_address_of_a_built_site_is_served_with_the_same_content() {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/');
    let project = shop();
    let args = [concat!(env!("CARGO_MANIFEST_DIR"), "/schemas"), "schemas"];
    project.write("provdoc.toml", "base-url = 'https://example.com/my docs/'");
    let server = Server::start(&project, &args);
    assert_eq!(server.url.path(), "/my%20docs/");
    assert_eq!(server.get("/my%20docs/").status, 200);
    assert_eq!(project.files("").len(), 2, "serving writes nothing");

    project.ok(&["build", args[0], args[1]]);
    let mut files = project.files("site");
    files.retain(|name, _| !name.starts_with(".provdoc"));
    assert!(files.contains_key("shop/go/index.html") && files.contains_key("search.html"));
    for (name, built) in files {
        let answer = server.get(&format!("/my%20docs/{}", utf8_percent_encode(&name, ESCAPED)));
        assert_eq!(answer.status, 200, "{name}");
        let added =
            answer.body.strip_prefix(&built[..]).unwrap_or_else(|| panic!("{name} differs"));
        match name.ends_with(".html") {
            true => assert!(added.starts_with(SCRIPT.as_bytes()), "{name}"),
            false => assert_eq!(added, b"", "{name}"),
        }
    }
}

#[test]
fn paths_resolve_as_on_github_pages() {
    let project = shop();
    let server = Server::start(&project, &["--base-url", "https://example.com/docs"]);
    for (path, target) in [
        ("/", "/docs/"),
        ("/docs", "/docs/"),
        ("/docs/shop", "/docs/shop/"),
        ("/docs/shop?q=a%20b", "/docs/shop/?q=a%20b"),
    ] {
        let answer = server.get(path);
        assert_eq!((answer.status, answer.header("location")), (301, target), "{path}");
    }
    for (path, file) in [
        ("/docs/", "/docs/index.html"),
        ("/docs/shop/", "/docs/shop/index.html"),
        ("/docs/search?q=shelf", "/docs/search.html"),
    ] {
        let answer = server.get(path);
        assert_eq!((answer.status, answer.text()), (200, server.get(file).text()), "{path}");
        assert_eq!(answer.header("content-type"), "text/html; charset=utf-8");
    }
    let not_found =
        server.get("/docs/404.html").text().replace("\"></script>", "\" data-stand-in></script>");
    for path in [
        "/index.html",
        "/docsindex.html",
        "/docs/search/",
        "/docs/Index.html",
        "/docs/a/b/c",
        "/docs//shop",
        "/docs/%ff",
        "/docs/schemas/schema.json",
        "/docs/../schemas/schema.json",
        "/docs/shop/%2e%2e/index.html",
    ] {
        let answer = server.get(path);
        assert_eq!((answer.status, &answer.text()), (404, &not_found), "{path}");
    }
}

#[test]
fn only_reading_from_this_machine_is_answered() {
    let project = shop();
    let server = Server::start(&project, &[]);
    let ask = |method, path, host| Answer::read(server.send(method, path, host));
    let head = ask("HEAD", "/", "localhost");
    assert_eq!((head.status, head.body.len()), (200, 0));
    assert_eq!(head.header("content-length"), server.get("/").body.len().to_string());
    assert_eq!(ask("POST", "/", "localhost").status, 405);
    for host in ["LOCALHOST:4000", "docs.localhost", "[::1]:80", "127.0.0.1"] {
        assert_eq!(ask("GET", "/", host).status, 200, "{host}");
    }
    for host in ["example.com", "localhost.example.com", "127.0.0.1.example.com", ""] {
        assert_eq!(ask("GET", "/", host).status, 403, "{host}");
        assert_eq!(ask("GET", "/.provdoc/status", host).status, 403, "{host}");
    }
}

#[test]
fn an_edit_shows_and_a_broken_one_leaves_the_last_good_site() {
    let project = shop();
    let server = Server::start(&project, &[]);
    let page = "/shop/go/index.html";
    assert_contains(&server.get(page).text(), "NewShelf");

    // Saved by rename, with the same size.
    let waiting = server.follow();
    project.write_json("draft", &schema("shop", "Stall"));
    std::fs::rename(project.path("draft"), project.path("schemas/schema.json")).unwrap();
    let edited: Value = serde_json::from_slice(&Answer::read(waiting).body).unwrap();
    let text = server.get(page).text();
    assert_contains(&text, "NewStall");
    assert_contains(&text, &format!("data-site={}", edited["site"]));

    project.write("schemas/schema.json", "{ \"name\": \"shop\",\n  \"resources\": {,");
    server.eventually("/.provdoc/status", "schema.json:2");
    assert_eq!(server.status()["site"], edited["site"]);
    assert_eq!(server.get(page).text(), text);

    project.write_json("schemas/schema.json", &schema("shop", "Counter"));
    server.eventually(page, "NewCounter");
    assert_eq!(server.status()["error"], Value::Null);

    project.write_json("schemas/new/farm.json", &schema("farm", "Barn"));
    server.eventually("/farm/go/", "NewBarn");
}

#[test]
fn the_warning_of_the_last_edit_is_the_first_that_pages_are_told() {
    let project = shop();
    project.write("provdoc.toml", "packages.absent.title = 'A'");
    project.write_json("schemas/lamp.json", &crate::operators::crd_of("Lamp"));
    let server = Server::start(&project, &[]);
    assert_eq!(server.get("/crds/").status, 200);
    let warnings = &server.status()["warnings"];
    assert_eq!([&warnings["count"], &warnings["recent"]], [1, 0]);

    let waiting = server.follow();
    let mut crd = crate::operators::crd_of("Lamp");
    crd.as_object_mut().unwrap().remove("kind");
    project.write_json("draft", &crd);
    std::fs::rename(project.path("draft"), project.path("schemas/lamp.json")).unwrap();
    let status: Value = serde_json::from_slice(&Answer::read(waiting).body).unwrap();
    let warnings = &status["warnings"];
    assert_eq!([&warnings["count"], &warnings["recent"]], [2, 1]);
    let first_line = warnings["text"].as_str().unwrap().lines().next().unwrap();
    assert_contains(first_line, "`Lamp` is left out, as its object has no `kind`");
    assert_contains(&server.get("/crds/").text(), "data-stand-in");
}

#[test]
fn a_schema_that_starts_broken_is_shown_as_text_until_mended() {
    let project = Project::new();
    project.write("shop.json", "{ \"name\": \"</pre><script>alert(1)</script>\" oops }");
    let server = Server::start(&project, &["shop.json"]);
    let answer = server.get("/shop/");
    assert_eq!(answer.status, 500);
    for wanted in ["id=\"provdoc-error\"", "shop.json:1", "&lt;script&gt;alert(1)", SCRIPT] {
        assert_contains(&answer.text(), wanted);
    }
    project.write_json("shop.json", &schema("shop", "Shelf"));
    server.eventually("/shop/go/", "NewShelf");
}

#[test]
fn the_configuration_and_what_it_names_are_watched() {
    let project = shop();
    project.ok(&["theme", "theme"]);
    let server = Server::start(&project, &[]);
    let keys = "title = 'Corner Shop'\ntheme = 'theme'\npackages.shop.introduction = 'intro.md'";
    project.write("provdoc.toml", keys);
    server.eventually("/.provdoc/status", "cannot read intro.md");
    project.write("intro.md", "We open at nine.");
    server.eventually("/", "Corner Shop");
    project.write("intro.md", "We open at noon.");
    server.eventually("/shop/", "We open at noon.");

    project.write("theme/templates/404.html", "Lost in {{ site.title }}?");
    server.eventually("/nowhere", "Lost in Corner Shop?");
    project.write("theme/templates/404.html", "\n{{ site.mistyped }}");
    server.eventually("/nowhere", "404.html:2");
    assert_eq!((server.get("/nowhere").status, server.get("/").status), (500, 200));

    project.write("provdoc.toml", "base-url = 'https://example.com/moved/'");
    server.eventually("/moved/shop/go/", "NewShelf");
}

#[test]
fn a_half_saved_configuration_leaves_the_site_as_it_was() {
    let project = shop();
    project.write_json("farm.json", &schema("farm", "Barn"));
    let server = Server::start(project.write("provdoc.toml", "sources = ['farm.json']"), &[]);
    assert_eq!(server.get("/farm/").status, 200);
    let saves: [fn(&Project); 2] = [
        |project| _ = project.write("provdoc.toml", ""),
        |project| std::fs::remove_file(project.path("provdoc.toml")).unwrap(),
    ];
    for (round, begin_saving) in saves.into_iter().enumerate() {
        begin_saving(&project);
        server.eventually("/.provdoc/status", "provdoc.toml is empty or gone");
        assert_eq!(server.get("/farm/").status, 200);
        project.write("provdoc.toml", format!("sources = ['farm.json']\ntitle = 'Round {round}'"));
        server.eventually("/farm/", &format!("Round {round}"));
    }
}

#[test]
fn a_preview_opens_on_what_is_being_edited() {
    let project = shop();
    git(&project, &["init"]);
    project.write("docs/start.md", "# Start\n\nAs released.");
    release(&project, "v1.0.0");
    release(&project, "v1.1.0");
    project.write("docs/start.md", "# Start\n\nA draft.");
    let keys = "latest = 'release'\nmax-versions = 1\npackages.shop.guides = 'docs'\n";
    let tags = "{ path = 'schemas', tags = 'v*' }";

    project.write("provdoc.toml", format!("{keys}sources = ['schemas', {tags}]"));
    let server = Server::start(&project, &[]);
    server.eventually("/shop@unreleased/guides/start.html", "A draft.");
    assert_eq!(server.get("/").header("location"), "/shop@unreleased/index.html");
    assert_contains(&server.get("/shop/guides/start.html").text(), "As released.");
    assert_contains(&server.get("/shop@1.0.0/upgrade.html").text(), "from v1.0.0 to v1.1.0");

    project.write("provdoc.toml", format!("{keys}sources = [{tags}]"));
    server.eventually("/shop/guides/start.html", "A draft.");
    assert_eq!(server.get("/").status, 200);
}

#[test]
fn an_edit_does_not_read_the_tags_again() {
    let project = shop();
    git(&project, &["init"]);
    for (tag, name) in [("v1.0.0", "Till"), ("v1.1.0", "Door"), ("v1.2.0", "Sign")] {
        release(project.write_json("schemas/schema.json", &schema("shop", name)), tag);
    }
    let keys = "sources = ['schemas', { path = 'schemas', tags = 'v*' }]\nmax-versions = 2";
    let server = Server::start(project.write("provdoc.toml", keys), &[]);
    assert_contains(&server.get("/shop@1.2.0/go/").text(), "NewSign");
    std::fs::rename(project.path(".git"), project.path(".gone")).unwrap();
    project.write_json("schemas/schema.json", &schema("shop", "Door"));
    server.eventually("/shop/reference/resource.Door.html", "added in unreleased");
    assert_contains(&server.get("/shop@1.2.0/go/").text(), "NewSign");
}

#[test]
fn guides_and_their_images_are_watched() {
    let project = shop();
    project.write("provdoc.toml", "packages.shop.guides = 'docs'").write("docs/a.md", "First.");
    let server = Server::start(&project, &[]);
    server.eventually("/shop/guides/a.html", "First.");
    project.write("docs/b.md", "![Plan](../art/plan.svg)");
    server.eventually("/shop/guides/b.html", "<p>Plan</p>");
    project.write("art/plan.svg", "<svg>one</svg>");
    server.eventually("/shop/guides/b.html", "<img src=\"_images/plan.svg\"");
    project.write("art/plan.svg", "<svg>two</svg>");
    server.eventually("/shop/guides/_images/plan.svg", "two");
}

#[test]
fn standard_input_outlives_a_reload() {
    let project = shop();
    let input = std::fs::File::open(project.path("schemas/schema.json")).unwrap();
    let server = Server::spawn(project.command(&["serve", "--port", "0", "-"]).stdin(input));
    project.write("provdoc.toml", "title = 'Piped Shop'");
    server.eventually("/", "Piped Shop");
    assert_contains(&server.get("/shop/go/").text(), "NewShelf");
}

#[test]
fn many_tabs_leave_the_browser_connections_for_pages() {
    let project = shop();
    let server = Server::start(&project, &[]);
    let before = server.status();
    let (sender, answers) = std::sync::mpsc::channel();
    for tab in [(); 6].map(|()| server.follow()) {
        let sender = sender.clone();
        std::thread::spawn(move || sender.send(Answer::read(tab).body).unwrap());
    }
    let next = || serde_json::from_slice::<Value>(&answers.recv().unwrap()).unwrap();
    for _ in 0..4 {
        assert_eq!(next(), before);
    }
    project.write_json("schemas/schema.json", &schema("shop", "Counter"));
    for _ in 0..2 {
        assert_ne!(next(), before, "two tabs wait for the change");
    }
}

#[test]
fn a_busy_port_is_an_error_only_if_it_was_asked_for() {
    let project = shop();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    assert_contains(&project.fails(&["serve", "--port", &port]), &format!("port {port} is in use"));
    project.write("provdoc.toml", format!("serve.port = {port}"));
    assert_contains(&project.fails(&["serve"]), &format!("port {port} is in use"));

    project.write("provdoc.toml", "");
    let [first, second] = [(); 2].map(|()| Server::spawn(&mut project.command(&["serve"])));
    assert_ne!(first.url.port(), second.url.port());
    assert_eq!((first.get("/").status, second.get("/").status), (200, 200));
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_it_while_a_page_is_waiting() {
    let project = shop();
    let mut server = Server::start(&project, &[]);
    let mut waiting = server.follow();
    let interrupt = format!("kill -INT {}", server.process.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
    assert_eq!(waiting.read(&mut [0]).unwrap_or(0), 0, "it did not sit the wait out");
}

#[test]
#[cfg(unix)]
fn every_file_of_a_chart_is_watched() {
    let project = crate::charts::project("chart");
    let args = ["serve", "--port", "0", "--lang", "go", "chart"];
    let server = Server::spawn(&mut crate::charts::with_helm(&project, &args));
    server.eventually("/crds/go/home_lights/v1/", "NewLamp");
    project.write("chart/values.txt", "Fan");
    server.eventually("/crds/go/home_lights/v1/", "NewFan");
}

#[test]
fn a_kinds_schema_is_served_and_its_examples_are_watched() {
    let project = crate::manifests::project_with_examples();
    let sample =
        |name| format!("{{apiVersion: example.com/v1, kind: Kiln, metadata: {{name: {name}}}}}");
    project.write("samples/a.yaml", sample("first-firing"));
    let server = Server::start(&project, &[]);
    server.eventually("/crds/reference/example.com/v1/Kiln.schema.json", "\"fuel\"");
    server.eventually("/crds/reference/example.com/v1/kiln.json", "$ref");
    project.write("samples/b.yaml", sample("second-firing"));
    let page = "/crds/reference/example.com/v1/resource.Kiln.md";
    server.eventually(page, "second-firing");

    let waiting = server.follow();
    project.write("draft", "b.yaml");
    std::fs::rename(project.path("draft"), project.path(".gitignore")).unwrap();
    Answer::read(waiting);
    let text = server.get(page).text();
    assert!(text.contains("first-firing") && !text.contains("second-firing"), "{text}");
}

#[test]
fn a_terraform_page_follows_its_own_edits_and_those_of_its_schema_and_its_links() {
    let project = Project::new();
    let write_schema = |name: &str| {
        let block = serde_json::json!({"attributes": {name: {"type": "string", "optional": true}}});
        let provider = serde_json::json!({"resource_schemas": {"pail_bucket": {"block": block}}});
        let all =
            serde_json::json!({"format_version": "1.0", "provider_schemas": {"pail": provider}});
        project.write_json("schemas/schema.json", &all);
    };
    let write_page = |word: &str| {
        let page = format!("## Arguments\n\n* `depth` - {word} [here](../guides/a.md).");
        project.write("docs/resources/bucket.md", page);
    };
    write_schema("width");
    write_page("First");
    project.write("provdoc.toml", "packages.pail.guides = 'docs'");
    let server = Server::start(&project, &[]);
    let page = "/pail/reference/resource.pail_bucket.md";
    server.eventually(page, "* `depth` - First here.");
    write_page("Later");
    server.eventually(page, "* `depth` - Later here.");
    write_schema("depth");
    server.eventually(page, "- `depth` (`string`, optional): Later here.");
    project.write("docs/guides/a.md", "# A");
    server.eventually(page, "Later [here](../guides/a.html).");
}
