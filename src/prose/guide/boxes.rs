//! Opens and closes the tabs and notes that a guide's edges stand for, however they are nested.

use super::regions::{Edge, Region};
use crate::prose::writer::{Handle, Writer};
use crate::prose::{elements, highlight};

/// A row of tabs, and the labels that it has so far.
struct Tabs {
    handle: Option<Handle>,
    labels: Vec<String>,
}

/// The tabs and notes that are open at some point of a guide.
#[derive(Default)]
pub struct Boxes {
    /// Those that are open, each choice with its row.
    regions: Vec<(Region, Option<Handle>, Option<Tabs>)>,
    /// The row whose last tab has just ended, and which the next may join.
    tabs: Option<Tabs>,
}

impl Boxes {
    pub fn is_in_example(&self) -> bool {
        self.regions.last().is_some_and(|(region, ..)| *region == Region::Example)
    }

    /// Whether a row of tabs is waiting for its next one.
    pub fn has_row(&self) -> bool {
        self.tabs.is_some()
    }

    pub fn edge(&mut self, writer: &mut Writer, Edge { region, opens }: &Edge) {
        let is_alike =
            |open: &Region| std::mem::discriminant(open) == std::mem::discriminant(region);
        // A tab that is never closed ends where the next begins.
        let follows_open_tab = match (region, self.regions.last()) {
            (Region::Choice { key, .. }, Some((Region::Choice { key: open, .. }, ..))) => {
                key == open
            }
            _ => false,
        };
        if !opens || follows_open_tab {
            self.end_tabs(writer);
            if let Some(depth) = self.regions.iter().rposition(|(open, ..)| is_alike(open)) {
                for (_, handle, tabs) in self.regions.split_off(depth).into_iter().rev() {
                    self.end_tabs(writer);
                    writer.close(handle);
                    self.tabs = tabs;
                }
            }
        }
        if *opens {
            self.open(writer, region);
        }
    }

    fn open(&mut self, writer: &mut Writer, region: &Region) {
        let Region::Choice { id, label, .. } = region else {
            self.end_tabs(writer);
            let element = match region {
                Region::Note("WARNING") => Some(&elements::WARNING),
                Region::Note("CAUTION") => Some(&elements::DANGER),
                Region::Note(_) => Some(&elements::NOTE),
                _ => None,
            };
            let handle = element.and_then(|element| writer.open(element, None));
            return self.regions.push((region.clone(), handle, None));
        };
        if self.tabs.as_ref().is_some_and(|tabs| tabs.labels.contains(label)) {
            self.end_tabs(writer);
        }
        let new = || Tabs { handle: writer.open(&elements::TABS, None), labels: Vec::new() };
        let mut tabs = self.tabs.take().unwrap_or_else(new);
        tabs.labels.push(label.clone());
        let handle = highlight::open_tab(writer, id, label);
        self.regions.push((region.clone(), handle, Some(tabs)));
    }

    pub fn end_tabs(&mut self, writer: &mut Writer) {
        if let Some(tabs) = self.tabs.take() {
            writer.close(tabs.handle);
        }
    }
}
