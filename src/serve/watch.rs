//! The thread that loads the site, and loads it again after each change.

use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::watch::Sender;

use super::warnings::{MOST_IN_PAGE, Shown, Warnings};
use super::{Event, Loaded, Project, Snapshot, Tell, guarded, paths, plain_text};
use crate::diagnostic::Diagnostic;
use crate::pipeline::Preview;

const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// In a large tree, polling rests this many times as long as it works.
const REST_RATIO: u32 = 10;
/// It rests less for so long after a load, since an author who has saved will soon save again.
const EDITING_TIME: Duration = Duration::from_secs(60);
const EDITING_REST_RATIO: u32 = 3;
/// How long a broken file may take to turn out half saved.
const SAVE_GRACE: Duration = Duration::from_millis(60);

/// Follows a project's files for the server.
pub struct Watcher {
    project: Project,
    sender: Sender<Snapshot>,
    origin: String,
    tell: Tell,
    /// Replaced sites, kept until no request uses them, so that no request has to free one.
    retired: Vec<Arc<Loaded>>,
    warnings: Warnings,
}

impl Watcher {
    pub fn new(project: Project, sender: Sender<Snapshot>, origin: String, tell: Tell) -> Self {
        Self { project, sender, origin, tell, retired: Vec::new(), warnings: Warnings::default() }
    }

    pub fn run(mut self) {
        let run_id = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        for number in 0u64.. {
            self.load(format!("{run_id:x}-{number}"));
            self.wait_for_change();
        }
    }

    fn wait_for_change(&mut self) {
        let loaded = Instant::now();
        loop {
            self.retired.retain(|site| Arc::strong_count(site) > 1);
            let started = Instant::now();
            if self.project.has_changed() {
                return;
            }
            let ratio =
                if loaded.elapsed() < EDITING_TIME { EDITING_REST_RATIO } else { REST_RATIO };
            sleep(POLL_INTERVAL.max(started.elapsed() * ratio));
        }
    }

    fn load(&mut self, revision: String) {
        let started = Instant::now();
        let mut diagnostics = Vec::new();
        let has_new_config = self.project.config_has_changed();
        match guarded(|| self.project.load(&mut diagnostics)) {
            Ok(preview) => {
                // The first half of a configuration may be sound, and describe another site.
                if has_new_config {
                    sleep(SAVE_GRACE.saturating_sub(started.elapsed()));
                    if self.project.config_has_changed() {
                        return;
                    }
                }
                let changed_warnings = self.warnings.differ_from(&diagnostics);
                let shown = self.warnings.replace(&diagnostics);
                self.show_site(preview, shown, revision);
                let time = started.elapsed();
                (self.tell)(Event::Loaded { time, warnings: &diagnostics, changed_warnings });
            }
            Err(error) => {
                sleep(SAVE_GRACE);
                if !self.project.has_changed() {
                    self.show_error(error, diagnostics, revision);
                }
            }
        }
    }

    fn show_site(&mut self, preview: Preview, warnings: Shown, revision: String) {
        let site = Some(Arc::new(Loaded::new(preview, revision.clone())));
        let base = paths::base(self.project.settings());
        let warnings = warnings.into();
        let snapshot = Snapshot { revision, site, error: None, warnings, base: base.clone() };
        let old = self.sender.send_replace(snapshot);
        self.retired.extend(old.site);
        if old.base != base {
            (self.tell)(Event::Moved { url: &format!("{}{base}", self.origin) });
        }
    }

    fn show_error(&mut self, error: Diagnostic, warnings: Vec<Diagnostic>, revision: String) {
        // Warnings matter here only if they may be the error's cause.
        let is_strict = self.project.settings().strict;
        let mut diagnostics = vec![error];
        diagnostics.extend(warnings.into_iter().filter(|it| is_strict || self.warnings.is_new(it)));
        let error = plain_text(&diagnostics[..diagnostics.len().min(MOST_IN_PAGE)]);
        self.sender.send_modify(|snapshot| {
            snapshot.revision = revision;
            snapshot.error = Some(error.into());
        });
        (self.tell)(Event::Failed(&diagnostics));
    }
}
