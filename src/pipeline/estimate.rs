//! Tells how large a site will be from a sample of its tasks.
//!
//! A task is as likely to be drawn as it is heavy, and stands for as many as were passed over.

use std::collections::BTreeMap;
use std::ops::{Add, AddAssign};

use rayon::prelude::*;

use crate::pages::{File, Site, Task};
use crate::schema::{Item, ItemModel};
use crate::theme::Theme;

/// How many of a view's tasks are drawn: of those for an item or symbols, and of the others.
const SMALL_DRAWS: u64 = 96;
const LARGE_DRAWS: u64 = 4;
/// A page shares repeated branches, so more fields than this hardly make it larger.
const MAX_WEIGHT: usize = 4000;

/// A number of files, and of their bytes.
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

/// How large a site will be.
#[derive(Debug, Clone, Default)]
pub struct Estimate {
    /// Reference comes first.
    pub views: Vec<(&'static str, Size)>,
    /// Front pages, guides, images, the theme's files and the search index.
    pub other: Size,
}

impl Estimate {
    pub fn total(&self) -> Size {
        self.views.iter().fold(self.other, |sum, (_, size)| sum + *size)
    }
}

/// A task of the sample.
pub struct Drawn {
    /// Its position among the site's tasks.
    pub position: usize,
    view: Option<(usize, &'static str)>,
    /// How many tasks it stands for.
    count: f64,
}

/// The tasks whose sizes tell that of the whole site.
pub fn sample(site: &Site, tasks: &[Task]) -> Vec<Drawn> {
    let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (position, task) in tasks.iter().enumerate() {
        if task.can_be_sampled() {
            groups.entry((site.view_of(*task), task.is_small())).or_default().push(position);
        }
    }
    let of_group = |((view, is_small), positions): ((_, bool), Vec<usize>)| {
        let weights: Vec<_> = positions.iter().map(|at| weight(site, tasks[*at])).collect();
        let drawn = draw(&weights, if is_small { SMALL_DRAWS } else { LARGE_DRAWS });
        drawn.into_iter().map(move |(index, count)| Drawn {
            position: positions[index],
            view,
            count,
        })
    };
    groups.into_par_iter().flat_map_iter(of_group).collect()
}

/// `sizes` are those of the sample's tasks.
pub fn estimate(
    site: &Site,
    theme: &Theme,
    sample: &[Drawn],
    sizes: impl IntoIterator<Item = Size>,
) -> Estimate {
    let mut views: BTreeMap<_, Size> = BTreeMap::new();
    let mut other = Size::default();
    for (Drawn { view, count, .. }, size) in sample.iter().zip(sizes) {
        let sum = view.map_or(&mut other, |view| views.entry(view).or_default());
        *sum += Size { files: size.files * count, bytes: size.bytes * count };
    }
    let reference = views.values().next().copied().unwrap_or_default();
    other += search_index(reference + other);
    for file in site.images().iter().chain(&theme.assets) {
        let bytes = match file {
            File::Copy { asset, .. } => asset.size() as f64,
            File::Data { bytes, .. } => bytes.len() as f64,
            _ => 0.0,
        };
        other += Size { files: 1.0, bytes };
    }
    Estimate { views: views.into_iter().map(|((_, id), size)| (id, size)).collect(), other }
}

/// The index is made in one piece, so there is no sample of it. In real providers it has between a
/// twentieth and a quarter of the bytes of the pages that it is made of.
fn search_index(indexed: Size) -> Size {
    Size { files: 10.0 + indexed.files / 3.0, bytes: indexed.bytes / 8.0 }
}

/// A cheap guess at the size of a task's files, to compare with that of others in its view.
fn weight(site: &Site, task: Task) -> u64 {
    let items = site.items_of(task);
    if !task.is_small() {
        return 3 + items.len() as u64;
    }
    3 + items.into_iter().map(|id| field_count(site.catalog.item(id)) as u64).sum::<u64>()
}

fn field_count(item: Item<'_>) -> usize {
    match item.model {
        ItemModel::Pulumi(item) => item.property_count() + item.head().description.len() / 200,
        ItemModel::Kubernetes(kind) => {
            kind.schema().map_or(0, |schema| schema.field_count()).min(MAX_WEIGHT)
        }
        ItemModel::Terraform(definition) => definition.distinct_field_count().min(MAX_WEIGHT),
    }
}

/// About `draws` positions at even steps of weight, each with how many like it it stands for.
fn draw(weights: &[u64], draws: u64) -> Vec<(usize, f64)> {
    if weights.len() as u64 <= draws {
        return (0..weights.len()).map(|index| (index, 1.0)).collect();
    }
    let step = weights.iter().sum::<u64>() as f64 / draws as f64;
    let mut drawn = Vec::new();
    let mut ahead = step / 2.0;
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
