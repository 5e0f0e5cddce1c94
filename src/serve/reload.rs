//! The server's half of live reload; `reload.js` is the browser's.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, Uri, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::sync::Semaphore;
use tokio::sync::watch::Receiver;

use super::Snapshot;

const SCRIPT_PATH: &str = "/.provdoc/reload.js";
const STATUS_PATH: &str = "/.provdoc/status";

/// A browser opens six connections to a host for all its tabs together. So only this many tabs are
/// kept waiting for a change; the others are answered at once, and ask again.
const WAITING_TABS: usize = 2;
/// Shorter than proxies let a request stay idle.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

pub fn routes(snapshots: Receiver<Snapshot>) -> Router {
    let script = ([(header::CONTENT_TYPE, "text/javascript")], include_str!("reload.js"));
    Router::new()
        .route(SCRIPT_PATH, get(script))
        .route(STATUS_PATH, get(status))
        .with_state((snapshots, Arc::new(Semaphore::new(WAITING_TABS))))
}

/// What is appended to each page. One that is not OK stands in for the page that was asked for.
pub fn script_tag(snapshot: &Snapshot, status: StatusCode) -> String {
    let site = snapshot.site_revision();
    let stand_in = if status == StatusCode::OK { "" } else { " data-stand-in" };
    format!(r#"<script src="{SCRIPT_PATH}" data-site="{site}"{stand_in}></script>"#)
}

/// What stands in for a page that cannot be made.
pub fn error_page(error: &str) -> Vec<u8> {
    let mut page = String::from(concat!(
        r#"<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Error - provdoc</title>"#,
        r#"<body><pre id="provdoc-error">"#,
    ));
    pulldown_cmark_escape::escape_html_body_text(&mut page, error)
        .expect("a string takes any text");
    (page + "</pre>").into_bytes()
}

/// Tells of the latest snapshot. If the query is its revision, first waits for another.
async fn status(
    State((mut snapshots, waiting)): State<(Receiver<Snapshot>, Arc<Semaphore>)>,
    uri: Uri,
) -> impl IntoResponse {
    if let Ok(_place) = waiting.try_acquire() {
        let is_news = |now: &Snapshot| now.is_ready() && uri.query() != Some(&now.revision);
        // A wait that ends without news is answered all the same.
        let _ = tokio::time::timeout(LONGEST_WAIT, snapshots.wait_for(is_news)).await;
    }
    let snapshot = snapshots.borrow();
    let status = serde_json::json!({
        "revision": snapshot.revision,
        "site": snapshot.site_revision(),
        "error": snapshot.error,
        "warnings": snapshot.warnings,
    });
    ([(header::CONTENT_TYPE, "application/json")], status.to_string())
}
