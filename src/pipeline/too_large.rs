//! Warns of a site that GitHub Pages or the disk has no room for, and finds options that fit.

use indicatif::DecimalBytes;
use rayon::prelude::*;

use super::batch::Batch;
use super::estimate::{self, Drawn, Estimate, Size};
use crate::diagnostic::{Diagnostic, Result};
use crate::output::{PAGES_LIMIT, Summary, over_pages_limit};
use crate::pages::{Level, Site};
use crate::theme::Theme;

const LIMIT: f64 = PAGES_LIMIT as f64;
/// How far an estimate may be off.
const MARGIN: f64 = 1.15;
/// A disk gives space in blocks, of which each file wastes half on average and a folder takes one.
const BYTES_PER_FILE: f64 = 3000.0;

/// The most that a site may take.
#[derive(Clone, Copy)]
pub struct Room {
    /// Free bytes on the disk, where that is known.
    pub on_disk: Option<u64>,
}

impl Room {
    fn lacks(self, size: Size) -> Option<String> {
        self.lacks_on_disk(size).or_else(|| over_limit(size))
    }

    fn lacks_on_disk(self, size: Size) -> Option<String> {
        let needed = size.bytes + size.files * BYTES_PER_FILE;
        let free = self.on_disk.filter(|free| needed > *free as f64)?;
        Some(format!(
            "the site takes about {} on disk, and {} are free",
            bytes(needed),
            DecimalBytes(free)
        ))
    }

    /// Near the limit of Pages only the finished site can tell, while for the disk that is too late.
    fn lacks_by_estimate(self, size: Size) -> Option<String> {
        self.lacks_on_disk(size)
            .or_else(|| over_limit(size).filter(|_| size.bytes / MARGIN > LIMIT))
    }

    fn holds(self, size: Size) -> bool {
        self.lacks(Size { files: size.files * MARGIN, bytes: size.bytes * MARGIN }).is_none()
    }

    /// A warning if there is no room for the site.
    pub fn warning(
        self,
        site: &Site,
        theme: &Theme,
        estimate: &Estimate,
    ) -> Result<Option<Diagnostic>> {
        let lack = self.lacks_by_estimate(estimate.total());
        lack.map(|message| self.with_advice(message, site, theme, estimate)).transpose()
    }

    fn with_advice(
        self,
        message: String,
        site: &Site,
        theme: &Theme,
        estimate: &Estimate,
    ) -> Result<Diagnostic> {
        // Each coarser level is tried in turn, as what it saves depends on the schema.
        let mut coarsest = (None, estimate.clone());
        for level in [Level::Type, Level::Item].into_iter().filter(|it| site.is_finer_than(*it)) {
            let other = site.at_level(level);
            other.plan();
            coarsest = (Some(level), estimate_without_writing(&other, theme)?);
            if self.holds(coarsest.1.total()) {
                break;
            }
        }
        let hint = self.advice(coarsest.0, &coarsest.1);
        Ok(Diagnostic::warning("site-too-large", message).hint(hint))
    }

    /// `estimate` is for `level`, or without one for a site that is as coarse as can be already.
    fn advice(self, level: Option<Level>, estimate: &Estimate) -> String {
        if let Some(level) = level.filter(|_| self.holds(estimate.total())) {
            return format!(
                "`--pages {}` gives about {}",
                level.name(),
                bytes(estimate.total().bytes)
            );
        }
        let Some(((_, reference), languages)) = estimate.views.split_first() else {
            return String::new();
        };
        let mut size = *reference + estimate.other;
        if !self.holds(size) {
            return format!(
                "even `--pages item --lang none` gives about {}, so document fewer versions with \
                 `max-versions` or fewer modules with `include-modules`",
                bytes(size.bytes)
            );
        }
        let mut chosen = Vec::new();
        for (id, of_view) in languages {
            if self.holds(size + *of_view) {
                size += *of_view;
                chosen.push(*id);
            }
        }
        let chosen = if chosen.is_empty() { "none".into() } else { chosen.join(",") };
        format!("`--pages item --lang {chosen}` gives about {}", bytes(size.bytes))
    }
}

fn over_limit(size: Size) -> Option<String> {
    (size.bytes > LIMIT)
        .then(|| format!("the site is about {}", over_pages_limit(size.bytes as u64)))
}

/// A warning if a finished site is too large, though it was not expected to be.
pub fn once_built(site: &Site, theme: &Theme, built: &Summary) -> Result<Option<Diagnostic>> {
    let room = Room { on_disk: None };
    let size = Size { files: 0.0, bytes: built.bytes as f64 };
    let Some(message) = room.lacks(size) else { return Ok(None) };
    let mut estimate = estimate_without_writing(site, theme)?;
    let correction = size.bytes / estimate.total().bytes;
    estimate.views.iter_mut().for_each(|(_, view)| view.bytes *= correction);
    estimate.other.bytes *= correction;
    room.with_advice(message, site, theme, &estimate).map(Some)
}

fn estimate_without_writing(site: &Site, theme: &Theme) -> Result<Estimate> {
    let tasks = site.tasks();
    let sample = estimate::sample(site, &tasks);
    let measure = |drawn: &Drawn| {
        let mut batch = Batch::default();
        batch.render(site, theme, tasks[drawn.position], |_| Ok(()))?;
        Ok(batch.size)
    };
    let sizes: Vec<_> = sample.par_iter().with_max_len(1).map(measure).collect::<Result<_>>()?;
    Ok(estimate::estimate(site, theme, &sample, sizes))
}

fn bytes(count: f64) -> DecimalBytes {
    DecimalBytes(count as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANY_DISK: Room = Room { on_disk: None };

    fn megabytes(views: &[(&'static str, f64)]) -> Estimate {
        let views = views.iter().map(|(id, it)| (*id, Size { files: 0.0, bytes: it * 1e6 }));
        Estimate { views: views.collect(), other: Size::default() }
    }

    #[test]
    fn the_first_byte_over_a_limit_counts() {
        let size = |files, bytes| Size { files, bytes };
        assert_eq!(ANY_DISK.lacks(size(1e6, 1e9)), None);
        assert_eq!(
            ANY_DISK.lacks(size(1.0, 1e9 + 1.0)).unwrap(),
            "the site is about 1.01 GB, and GitHub Pages allows 1 GB"
        );
        assert_eq!(
            Room { on_disk: Some(5_000_000) }.lacks(size(1000.0, 3e6)).unwrap(),
            "the site takes about 6.00 MB on disk, and 5.00 MB are free"
        );
    }

    #[test]
    fn an_estimate_near_the_limit_warns_only_of_the_disk() {
        let size = |bytes| Size { files: 0.0, bytes };
        assert_eq!(ANY_DISK.lacks_by_estimate(size(1.1e9)), None);
        assert!(ANY_DISK.lacks_by_estimate(size(1.2e9)).unwrap().contains("GitHub Pages"));
        let small_disk = Room { on_disk: Some(1_090_000_000) };
        assert!(small_disk.lacks_by_estimate(size(1.1e9)).unwrap().contains("on disk"));
    }

    #[test]
    fn advice_keeps_the_languages_that_fit() {
        let advice = |level, views| ANY_DISK.advice(level, &megabytes(views));
        assert_eq!(
            advice(Some(Level::Type), &[("reference", 100.0), ("go", 500.0)]),
            "`--pages type` gives about 600.00 MB"
        );
        assert_eq!(
            advice(
                None,
                &[("reference", 100.0), ("python", 300.0), ("go", 900.0), ("java", 200.0)]
            ),
            "`--pages item --lang python,java` gives about 600.00 MB"
        );
        assert_eq!(
            advice(None, &[("reference", 300.0), ("go", 900.0)]),
            "`--pages item --lang none` gives about 300.00 MB"
        );
        assert!(advice(None, &[("reference", 1300.0)]).contains("`max-versions`"));
    }
}
