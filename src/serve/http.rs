//! Answers requests from the latest snapshot.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::sync::watch::Receiver;

use super::paths::{self, Found};
use super::{Event, Loaded, Snapshot, Tell, guarded, listen, plain_text, reload};
use crate::diagnostic::Result;

#[derive(Clone)]
struct Pages {
    snapshots: Receiver<Snapshot>,
    tell: Tell,
}

pub fn router(snapshots: Receiver<Snapshot>, loopback_only: bool, tell: Tell) -> Router {
    reload::routes(snapshots.clone())
        .fallback_service(get(page).with_state(Pages { snapshots, tell }))
        .layer(middleware::from_fn_with_state(loopback_only, around_every_request))
}

async fn around_every_request(
    State(loopback_only): State<bool>,
    request: Request,
    next: Next,
) -> Response {
    let host = request.headers().get(header::HOST);
    if loopback_only && host.is_some_and(|host| !listen::names_loopback(host.as_bytes())) {
        let text = "This preview answers only to localhost. To share it, start it with --host.\n";
        return (StatusCode::FORBIDDEN, text).into_response();
    }
    let mut response = next.run(request).await;
    // Any edit can change any answer, and the next server on this port may have another site.
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

async fn page(State(mut pages): State<Pages>, uri: Uri) -> Response {
    if pages.snapshots.wait_for(Snapshot::is_ready).await.is_err() {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let rendered = tokio::task::spawn_blocking(move || pages.answer(&uri)).await;
    rendered.unwrap_or_else(|_| StatusCode::SERVICE_UNAVAILABLE.into_response())
}

impl Pages {
    fn answer(&self, uri: &Uri) -> Response {
        // Taken only now, so that a queue of requests keeps no old site alive.
        let snapshot = self.snapshots.borrow().clone();
        let error = match &snapshot.site {
            None => snapshot.error.clone().unwrap_or_default(),
            Some(site) => match guarded(|| from_site(site, &snapshot, uri)) {
                Ok(response) => return response,
                Err(error) => {
                    let errors = [error];
                    (self.tell)(Event::Failed(&errors));
                    Arc::from(plain_text(&errors))
                }
            },
        };
        file(StatusCode::INTERNAL_SERVER_ERROR, "error.html", reload::error_page(&error), &snapshot)
    }
}

fn from_site(site: &Loaded, snapshot: &Snapshot, uri: &Uri) -> Result<Response> {
    Ok(match paths::find(site, &snapshot.base, uri.path())? {
        Found::File { name, bytes } => file(StatusCode::OK, &name, bytes, snapshot),
        Found::Redirect(path) => {
            let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
            (StatusCode::MOVED_PERMANENTLY, [(header::LOCATION, path + &query)]).into_response()
        }
        Found::Nothing => {
            let bytes = site.file("404.html")?.unwrap_or_default();
            file(StatusCode::NOT_FOUND, "404.html", bytes, snapshot)
        }
    })
}

fn file(status: StatusCode, name: &str, mut bytes: Vec<u8>, snapshot: &Snapshot) -> Response {
    if name.ends_with(".html") {
        bytes.extend(reload::script_tag(snapshot, status).as_bytes());
    }
    let mime = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if mime.type_() == mime_guess::mime::TEXT { "; charset=utf-8" } else { "" };
    (status, [(header::CONTENT_TYPE, format!("{mime}{charset}"))], bytes).into_response()
}
