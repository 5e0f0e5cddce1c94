//! The preview server: each page is made on request from the model in memory, and nothing is written.
//!
//! One thread (`watch`) polls the `project` and publishes a `Snapshot` after each change. `http`
//! answers from the latest one, by the rules in `paths`, and `reload` keeps browsers up to date.

mod http;
mod listen;
mod loaded;
mod paths;
mod project;
mod reload;
mod stamps;
mod warnings;
mod watch;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::ListenerExt;

pub use listen::listen;
use loaded::Loaded;
pub use project::Project;

use crate::diagnostic::{self, Diagnostic, Result};

/// What the user should hear of.
pub enum Event<'a> {
    Listening {
        url: &'a str,
    },
    /// An edit changed the base path.
    Moved {
        url: &'a str,
    },
    Loaded {
        time: Duration,
        warnings: &'a [Diagnostic],
        changed_warnings: bool,
    },
    Failed(&'a [Diagnostic]),
}

type Tell = Arc<dyn Fn(Event<'_>) + Send + Sync>;

/// What is served from one change to the next.
#[derive(Clone, Default)]
struct Snapshot {
    /// It differs for each snapshot, and from one run of the server to another.
    revision: String,
    /// The last good site.
    site: Option<Arc<Loaded>>,
    /// Why the latest change gave no site.
    error: Option<Arc<str>>,
    /// What the latest change that gave a site warned of.
    warnings: Arc<warnings::Shown>,
    /// The path that the site is served under, which starts and ends with a slash.
    base: String,
}

impl Snapshot {
    fn is_ready(&self) -> bool {
        self.site.is_some() || self.error.is_some()
    }

    fn site_revision(&self) -> &str {
        self.site.as_ref().map_or("", |site| &site.revision)
    }
}

/// Serves until Ctrl-C. Threads that load or render get stacks of `stack_bytes`.
pub fn run(
    project: Project,
    listener: TcpListener,
    stack_bytes: usize,
    tell: impl Fn(Event<'_>) + Send + Sync + 'static,
) -> Result<()> {
    let failed = |error| Diagnostic::error("serve", format!("cannot serve: {error}"));
    let tell: Tell = Arc::new(tell);
    let address = listener.local_addr().map_err(failed)?;
    let origin = listen::origin(address);
    let base = paths::base(project.settings());
    let url = format!("{origin}{base}");
    let (sender, snapshots) = tokio::sync::watch::channel(Snapshot { base, ..Snapshot::default() });
    let watcher = watch::Watcher::new(project, sender, origin, tell.clone());
    let router = http::router(snapshots, address.ip().is_loopback(), tell.clone());

    // Requests beyond these wait their turn, which bounds memory, yet a slow page holds up no other.
    let renderers = rayon::current_num_threads() * 2 + 2;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(renderers)
        .thread_stack_size(stack_bytes)
        .enable_all()
        .build()
        .map_err(failed)?;
    let serve = async {
        listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
            // A connection that refuses this is only slower.
            let _ = stream.set_nodelay(true);
        });
        tell(Event::Listening { url: &url });
        std::thread::Builder::new().stack_size(stack_bytes).spawn(|| watcher.run())?;
        axum::serve(listener, router).await
    };
    let outcome = runtime.block_on(async {
        // In this order, Ctrl-C is handled from before the address is told.
        tokio::select! {
            biased;
            stopped = tokio::signal::ctrl_c() => stopped,
            stopped = serve => stopped,
        }
    });
    // Nothing is being written, so no open connection or unfinished page is worth waiting for.
    runtime.shutdown_background();
    outcome.map_err(failed)
}

/// Diagnostics as a terminal shows them, without colours.
fn plain_text(diagnostics: &[Diagnostic]) -> String {
    let texts = diagnostic::render_all(diagnostics.iter());
    anstream::adapter::strip_str(&texts.join("\n\n")).to_string()
}

/// Runs a step whose panic must show in the browser, not end the server.
fn guarded<T>(step: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(step)).unwrap_or_else(|_| {
        Err(Diagnostic::error("internal", "provdoc has a fault, which its terminal describes"))
    })
}
