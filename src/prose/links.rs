//! Which addresses become links, and where they lead.

use std::ops::Range;
use std::sync::LazyLock;

use linkify::{LinkFinder, LinkKind};
use memchr::memmem::Finder;
use pulldown_cmark::LinkType;

const MAX_URL_BYTES: usize = 4096;

const PULUMI: &str = "https://www.pulumi.com";

/// The sites that root-relative links were written for. Other `/docs/` paths could be anyone's.
const HOSTS: [(&str, &str); 9] = [
    ("/docs/providers/", "https://www.terraform.io"),
    ("/providers/", "https://registry.terraform.io"),
    ("/registry/", PULUMI),
    ("/docs/iac/", PULUMI),
    ("/docs/esc/", PULUMI),
    ("/docs/intro/", PULUMI),
    ("/docs/get-started/", PULUMI),
    ("/docs/pulumi-cloud/", PULUMI),
    ("/docs/reference/pkg/", PULUMI),
];

/// What becomes of a link's destination.
pub enum Target {
    Url(String),
    /// It was meant as a link, but only its text can be shown.
    Nowhere,
    /// A pattern or placeholder that only parses as a link, to be shown as it was written.
    Accident,
}

/// Where a Markdown link leads, given the text from which it was parsed.
pub fn target(kind: LinkType, destination: &str, written: &str) -> Target {
    if kind == LinkType::Email {
        return absolute(&format!("mailto:{destination}")).map_or(Target::Accident, Target::Url);
    }
    if let Some(url) = absolute(destination) {
        return Target::Url(url);
    }
    let opening = written.split([']', ' ']).next().unwrap_or_default();
    let is_pattern = destination.contains(['[', '*', '|', '\\', '^', '+'])
        || ["a-z", "A-Z", "0-9"].iter().any(|class| opening.contains(class));
    match kind {
        LinkType::Autolink => Target::Accident,
        LinkType::Inline if is_pattern && scheme(destination).is_none() => Target::Accident,
        _ => Target::Nowhere,
    }
}

pub fn scheme(url: &str) -> Option<&str> {
    let (scheme, _) = url.trim().split_once(':')?;
    scheme.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some(scheme)
}

/// Whether a destination names its own host, or is for mail.
pub fn is_external(destination: &str) -> bool {
    let has_host = destination.trim().starts_with("//") || scheme(destination).is_some();
    has_host && absolute(destination).is_some()
}

/// Whether a destination could be a page of the project, as its address in a registry can.
pub fn may_be_own(destination: &str) -> bool {
    !is_external(destination) || destination.contains("terraform.io/")
}

/// What to call a link that has no words of its own.
pub fn host(url: &str) -> &str {
    url.split('/').nth(2).unwrap_or_default()
}

/// The address on the web or for mail that a destination stands for, if there is one.
pub fn absolute(destination: &str) -> Option<String> {
    let url = Some(destination.trim()).filter(|url| url.len() <= MAX_URL_BYTES)?;
    let is_mail = scheme(url).is_some_and(|scheme| scheme.eq_ignore_ascii_case("mailto"));
    if is_web(url) || is_mail {
        return Some(url.to_owned());
    }
    let host = HOSTS.iter().find(|(path, _)| url.starts_with(path)).map(|(_, host)| *host);
    let host = host.or(url.starts_with("//").then_some("https:"))?;
    Some(format!("{host}{url}")).filter(|url| is_web(url))
}

fn is_web(url: &str) -> bool {
    url.split_once("://").is_some_and(|(scheme, rest)| {
        (scheme.eq_ignore_ascii_case("https") || scheme.eq_ignore_ascii_case("http"))
            && rest.starts_with(char::is_alphanumeric)
    })
}

/// The opening tag of a link to an absolute address.
pub fn anchor(url: &str) -> String {
    let mut tag = String::with_capacity(url.len() + 16);
    tag.push_str("<a href=\"");
    // Writing to a string cannot fail.
    let _ = pulldown_cmark_escape::escape_href(&mut tag, url);
    tag + "\">"
}

/// The web addresses in a text, but for templates such as `https://example.com/{project}`.
pub fn bare_urls(text: &str) -> impl Iterator<Item = Range<usize>> {
    static SEPARATOR: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("://"));
    let mut searched = 0;
    SEPARATOR.find_iter(text.as_bytes()).filter_map(move |at| {
        let before = text.get(searched..at)?;
        let scheme = ["https", "http"].into_iter().find(|scheme| before.ends_with(scheme))?;
        let start = at - scheme.len();
        let word = text[start..].split(|c: char| c.is_ascii_whitespace()).next()?;
        searched = start + word.len();
        if word.len() > MAX_URL_BYTES || word.contains(['{', '*']) {
            return None;
        }
        let link = LinkFinder::new().kinds(&[LinkKind::Url]).links(word).next()?;
        let is_whole = link.start() == 0 && !word[link.end()..].contains('<');
        (is_whole && is_web(link.as_str())).then(|| start..start + link.end())
    })
}
