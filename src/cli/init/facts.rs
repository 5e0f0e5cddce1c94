//! What a repository's own files say of it.

use std::path::Path;

use serde_json::Value;
use url::Url;

use crate::files::read_text;
use crate::git::Git;
use crate::sdk::install::capture;
use crate::sdk::{self, LANGUAGES, Language};

/// A file's text, or nothing if it cannot be read.
pub fn read(folder: &Path, file: &str) -> String {
    read_text(&folder.join(file)).unwrap_or_default()
}

/// The languages that have a folder in `sdk`, but for those that the release workflow leaves out.
pub fn languages(folder: &Path) -> Vec<&'static Language> {
    let has_files = |name: &str| {
        folder.join("sdk").join(name).read_dir().is_ok_and(|mut entries| entries.next().is_some())
    };
    // Pulumi's ci-mgmt takes a list such as `all,!java`.
    let settings: Value =
        serde_saphyr::from_str(&read(folder, ".ci-mgmt.yaml")).unwrap_or_default();
    let published: Vec<_> =
        settings["publish"]["sdk"].as_str().unwrap_or("all").split(',').map(str::trim).collect();
    let is_published = |name: &str| {
        let is_left_out =
            published.iter().any(|entry| entry.strip_prefix(['!', '-']) == Some(name));
        !is_left_out && (published.contains(&"all") || published.contains(&name))
    };
    let is_shipped =
        |language: &&Language| has_files(language.sdk_folder) && is_published(language.sdk_folder);
    LANGUAGES.iter().copied().filter(is_shipped).collect()
}

/// The release of Pulumi that generates the SDKs, and the file that names it.
pub fn pulumi_version(folder: &Path) -> Option<(String, &'static str)> {
    let (version, file) = sdk::stated_pulumi_version(|file| read(folder, file))?;
    Some((version.to_string(), file))
}

/// The path of the Go module at the top, without its major version.
pub fn go_module(folder: &Path) -> Option<String> {
    capture(r#"(?m)^module\s+"?([^\s"]+?)(?:/v\d+)?"?(?:\s|$)"#, &read(folder, "go.mod"))
}

/// The web address of the repository, from its remote or else from its Go module.
pub fn web_address(folder: &Path) -> Option<String> {
    let remote = Git::at(folder).ask(&["config", "remote.origin.url"]);
    remote.and_then(|remote| address_of_remote(&remote)).or_else(|| {
        let path = capture(r"^(github\.com/[\w.-]+/[\w.-]+)", &go_module(folder)?)?;
        Some(format!("https://{path}"))
    })
}

/// A remote may hold a user's name and token, which are left out.
fn address_of_remote(remote: &str) -> Option<String> {
    let url = match remote.split_once(':')? {
        (_, rest) if rest.starts_with("//") => Url::parse(remote),
        (host, path) if host.contains('.') => {
            Url::parse(&format!("ssh://{host}/{}", path.trim_start_matches('/')))
        }
        _ => return None,
    };
    let url = url.ok()?;
    let port = url.port().filter(|_| url.scheme() == "https").map(|port| format!(":{port}"));
    let path = url.path().trim_end_matches('/').trim_end_matches(".git");
    Some(format!("https://{}{}{path}", url.host_str()?, port.unwrap_or_default()))
}

/// Whether a workflow's checkout will lack a file: it is not there, or git ignores it.
pub fn is_untracked(folder: &Path, path: &str) -> bool {
    let check = ["check-ignore", "--quiet", "--", &format!("./{path}")];
    !folder.join(path).exists() || Git::at(folder).ask(&check).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remote_gives_an_address_without_credentials() {
        for remote in [
            "git@example.com:acme/shop.git",
            "ssh://git@example.com:2222/acme/shop.git",
            "https://me:token@example.com/acme/shop/",
        ] {
            assert_eq!(address_of_remote(remote).as_deref(), Some("https://example.com/acme/shop"));
        }
        for remote in ["/srv/shop.git", "C:/shop", "file:///srv/shop"] {
            assert_eq!(address_of_remote(remote), None, "{remote}");
        }
    }
}
