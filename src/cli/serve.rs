//! `provdoc serve`.

use std::net::{IpAddr, Ipv4Addr};
use std::process::ExitCode;

use super::options::{Content, Global};
use super::summary::{count, duration, line};
use crate::config::{Config, values};
use crate::diagnostic::{self, Diagnostic, Result};
use crate::pages::Latest;
use crate::serve::{self, Event, Project};

/// Preview the site, and reload it as its sources change
#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on; 0 takes any [default: the first free one from 4000]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The address to listen on [default: 127.0.0.1]
    #[arg(long, value_name = "ADDR", value_parser = values::host)]
    host: Option<IpAddr>,
    /// Open the site in a browser
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    content: Content,
}

pub fn run(args: Args, global: &Global) -> Result<ExitCode> {
    let config = global.config.clone();
    let project = Project::open(Box::new(move |files, warnings| {
        let mut settings =
            args.content.settings(Config::load(config.as_deref(), files)?, warnings)?;
        // What is being edited needs pages, beside the latest release.
        if settings.site.latest == Latest::Release {
            settings.site.max_versions = settings.site.max_versions.map(|limit| limit.max(2));
        }
        Ok(settings)
    }))?;
    let settings = project.settings();
    let host = args.host.or(settings.serve.host).unwrap_or(Ipv4Addr::LOCALHOST.into());
    let listener = serve::listen(host, args.port.or(settings.serve.port))?;
    let open = args.open || settings.serve.open;
    let global = global.clone();
    serve::run(project, listener, super::STACK_BYTES, move |event| tell(event, open, &global))?;
    Ok(ExitCode::SUCCESS)
}

fn tell(event: Event<'_>, open: bool, global: &Global) {
    match event {
        Event::Listening { url } => {
            announce(url);
            global.say(line("Serving", "and watching for changes; press Ctrl-C to stop"));
            if open && let Err(error) = open::that_detached(url) {
                let message = format!("cannot open a browser: {error}");
                diagnostic::report(&[Diagnostic::warning("browser", message)]);
            }
        }
        Event::Moved { url } => announce(url),
        Event::Loaded { time, warnings, changed_warnings } => {
            if changed_warnings {
                diagnostic::report(warnings);
            }
            let warnings = count(warnings.len() as u64, "warning");
            global.say(line("Loaded", format!("in {}, with {warnings}", duration(time))));
        }
        Event::Failed(diagnostics) => diagnostic::report(diagnostics),
    }
}

/// The site is served even if its address cannot be printed.
fn announce(url: &str) {
    if let Err(error) = super::print(&format!("{url}\n")) {
        diagnostic::report(&[error]);
    }
}
