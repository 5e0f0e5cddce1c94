//! The sitemap, which becomes an index of several files when there are too many pages for one.

use crate::pages::content::{File, escaped};

/// The sitemap protocol's limits for one file.
const MAX_URLS: usize = 50_000;
const MAX_BYTES: usize = 45 * 1024 * 1024;

pub fn is_sitemap(path: &str) -> bool {
    path.starts_with("sitemap") && path.ends_with(".xml") && !path.contains('/')
}

pub fn sitemap(base_url: &str, mut pages: Vec<String>) -> Vec<File> {
    pages.retain(|path| path != "404.html" && path != "search.html");
    pages.sort_unstable();
    let longest = pages.iter().map(|path| base_url.len() + path.len() + 32).max().unwrap_or(1);
    let per_file = MAX_URLS.min(MAX_BYTES / longest);
    if pages.len() <= per_file {
        return vec![list("sitemap.xml".into(), ["urlset", "url"], base_url, &pages)];
    }
    let part =
        |(pages, number)| list(format!("sitemap-{number}.xml"), ["urlset", "url"], base_url, pages);
    let mut files: Vec<_> = pages.chunks(per_file).zip(1_u32..).map(part).collect();
    let names: Vec<_> = files.iter().map(|file| file.path().to_owned()).collect();
    files.push(list("sitemap.xml".into(), ["sitemapindex", "sitemap"], base_url, &names));
    files
}

fn list(path: String, [outer, inner]: [&str; 2], base_url: &str, paths: &[String]) -> File {
    let base = escaped(base_url);
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<{outer} xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n"
    );
    for path in paths {
        let path = path.replace('[', "%5B").replace(']', "%5D");
        xml.extend(["<", inner, "><loc>", &base, &path, "</loc></", inner, ">\n"]);
    }
    xml.extend(["</", outer, ">\n"]);
    File::text(path, xml)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_site_gets_an_index_of_sitemaps() {
        let files =
            sitemap("https://example.com/", (0..50_001).map(|n| format!("p{n}.html")).collect());
        let count = |file: &File, tag: &str| match file {
            File::Data { bytes, .. } => String::from_utf8_lossy(bytes).matches(tag).count(),
            _ => 0,
        };
        let listed: Vec<_> = files
            .iter()
            .map(|file| (file.path(), count(file, "<url>"), count(file, "<sitemap>")))
            .collect();
        assert_eq!(
            listed,
            [("sitemap-1.xml", 50_000, 0), ("sitemap-2.xml", 1, 0), ("sitemap.xml", 0, 2)]
        );
    }
}
