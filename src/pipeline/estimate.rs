//! Tells how large a site will be from a sample of its tasks, before any file is written.
//!
//! A task is as likely to be drawn as it is heavy, and stands for as many as were passed over.

use std::collections::BTreeMap;
use std::ops::{Add, AddAssign};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::batch::Batch;
use crate::diagnostic::Result;
use crate::pages::{Site, Task};
use crate::theme::Theme;

/// How many of a view's tasks are drawn: of those for an item or symbols, and of the others.
const SMALL_DRAWS: u64 = 96;
const LARGE_DRAWS: u64 = 4;
/// So much of the sample is kept for the build, which then need not make it again.
const MAX_KEPT_BYTES: usize = 24 << 20;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Size {
    pub files: f64,
    pub bytes: f64,
}

impl Add for Size {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { files: self.files + other.files, bytes: self.bytes + other.bytes }
    }
}

impl AddAssign for Size {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// The size of each view, the neutral one first. The search index and the front pages are left out.
#[derive(Debug, Clone, Default)]
pub struct Estimate(pub Vec<(&'static str, Size)>);

impl Estimate {
    pub fn total(&self) -> Size {
        self.0.iter().fold(Size::default(), |sum, (_, size)| sum + *size)
    }
}

/// The files of the tasks that were drawn and kept, by each task's position.
pub type Rendered = BTreeMap<usize, Batch>;

pub fn of(site: &Site, theme: &Theme, tasks: &[Task]) -> Result<(Estimate, Rendered)> {
    let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (position, task) in tasks.iter().enumerate() {
        if let Some(view) = site.view_of(*task) {
            groups.entry((view, task.is_small())).or_default().push(position);
        }
    }
    let drawn: Vec<_> = groups
        .into_par_iter()
        .flat_map_iter(|((view, is_small), positions)| {
            let weights: Vec<_> = positions.iter().map(|at| site.weight(tasks[*at])).collect();
            let found = draw(&weights, if is_small { SMALL_DRAWS } else { LARGE_DRAWS });
            found.into_iter().map(move |(index, count)| (view, positions[index], count))
        })
        .collect();

    let kept_bytes = AtomicUsize::new(0);
    let render = |&(_, position, _): &(_, usize, f64)| {
        let mut batch = Batch::default();
        batch.render(site, theme, tasks[position], |_| Ok(()))?;
        let (files, bytes) = batch.size();
        let fits = kept_bytes.fetch_add(bytes, Relaxed) + bytes <= MAX_KEPT_BYTES;
        Ok((files as f64, bytes as f64, fits.then_some(batch)))
    };
    let measured: Vec<_> = drawn.par_iter().with_max_len(1).map(render).collect::<Result<_>>()?;

    let (mut views, mut rendered) = (BTreeMap::<_, Size>::new(), Rendered::new());
    for ((view, position, count), (files, bytes, batch)) in drawn.into_iter().zip(measured) {
        *views.entry(view).or_default() += Size { files: files * count, bytes: bytes * count };
        rendered.extend(batch.map(|batch| (position, batch)));
    }
    Ok((Estimate(views.into_iter().map(|((_, id), size)| (id, size)).collect()), rendered))
}

/// About `draws` positions at even steps of weight, each with how many like it it stands for.
fn draw(weights: &[u64], draws: u64) -> Vec<(usize, f64)> {
    if weights.len() as u64 <= draws {
        return (0..weights.len()).map(|index| (index, 1.0)).collect();
    }
    let step = weights.iter().sum::<u64>() as f64 / draws as f64;
    let (mut drawn, mut ahead) = (Vec::new(), step / 2.0);
    for (index, weight) in weights.iter().map(|weight| *weight as f64).enumerate() {
        if weight >= step {
            drawn.push((index, 1.0));
            continue;
        }
        ahead -= weight;
        if ahead <= 0.0 {
            drawn.push((index, step / weight));
            ahead += step;
        }
    }
    drawn
}

#[cfg(test)]
mod tests {
    use super::draw;

    #[test]
    fn a_sample_stands_for_the_whole_weight() {
        let mut weights: Vec<u64> = (0..5000).map(|n| 1 + n * 7 % 31).collect();
        weights[123] = 40_000;
        let drawn = draw(&weights, 50);
        assert!(drawn.len() <= 50 && drawn.contains(&(123, 1.0)));
        let estimated: f64 = drawn.iter().map(|(at, count)| weights[*at] as f64 * count).sum();
        let total = weights.iter().sum::<u64>() as f64;
        assert!((estimated / total - 1.0).abs() < 0.02, "{estimated} for {total}");
    }
}
