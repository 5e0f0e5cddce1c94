//! From a request's path to a file of the site, as on GitHub Pages.

use percent_encoding::percent_decode_str;

use super::Loaded;
use crate::config::Settings;
use crate::diagnostic::Result;

/// The answer to a request's path.
pub enum Found {
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// The path to go to instead.
    Redirect(String),
    Nothing,
}

/// The path of the base URL, still percent-encoded.
pub fn base(settings: &Settings) -> String {
    let url = settings.site.base_url.as_deref().and_then(|url| url::Url::parse(url).ok());
    let segments = url.iter().flat_map(|url| url.path().split('/'));
    let folders = segments.filter(|segment| !segment.is_empty());
    folders.fold("/".to_owned(), |base, folder| base + folder + "/")
}

pub fn find(site: &Loaded, base: &str, path: &str) -> Result<Found> {
    let Ok(decoded) = percent_decode_str(path).decode_utf8() else { return Ok(Found::Nothing) };
    let decoded_base = percent_decode_str(base).decode_utf8_lossy();
    let Some(inside) = decoded.strip_prefix(&*decoded_base) else {
        let wants_front_page = decoded == "/" || decoded == decoded_base.trim_end_matches('/');
        return Ok(if wants_front_page { Found::Redirect(base.into()) } else { Found::Nothing });
    };
    // The site's own front page is still at `index.html`, which is what links name.
    if let Some(address) = site.preview.working_copy().filter(|_| inside.is_empty()) {
        return Ok(Found::Redirect(format!("{base}{address}")));
    }
    let is_folder = inside.is_empty() || inside.ends_with('/');
    let names = if is_folder {
        vec![format!("{inside}index.html")]
    } else {
        vec![inside.to_owned(), format!("{inside}.html")]
    };
    if !names[0].split('/').all(is_plain_name) {
        return Ok(Found::Nothing);
    }
    for name in names {
        if let Some(bytes) = site.file(&name)? {
            return Ok(Found::File { name, bytes });
        }
    }
    if !is_folder && site.file(&format!("{inside}/index.html"))?.is_some() {
        return Ok(Found::Redirect(format!("{path}/")));
    }
    Ok(Found::Nothing)
}

/// No file of a site has a name that could lead out of it.
fn is_plain_name(name: &str) -> bool {
    !matches!(name, "" | "." | "..") && !name.contains(['\\', ':', '\0'])
}
