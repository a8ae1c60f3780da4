//! Gathered reads: many refreshes of one kind in one place are answered from one list.
//!
//! The CLI asks for one object at a time and never says how many will follow, so every page is a
//! bet. A page that holds the object costs nothing, as it replaces that read. One that lacks it is
//! wasted, and waste is allowed only out of what earlier pages have saved, plus a tenth of the
//! single reads. So the first ten reads are single, and gathering never costs much more than not.

use std::any::TypeId;
use std::collections::HashMap;
use std::sync::Arc;

use super::operation::Operation;
use super::{ResourceType, Stored, locked};
use crate::{Document, DocumentExt, Items, Value};

/// How many single reads pay for one page that may be wasted.
const READS_PER_BET: usize = 10;

/// What has been listed since the last write.
#[derive(Default)]
pub(super) struct Shelves {
    by_place: HashMap<(TypeId, String), Arc<tokio::sync::Mutex<Shelf>>>,
    tally: Tally,
}

/// The part of one list that has been read.
#[derive(Default)]
struct Shelf {
    /// By address. An item is served once, and then `None`.
    items: HashMap<String, Option<Document>>,
    pages: usize,
    is_exhausted: bool,
    tally: Tally,
}

/// In requests.
#[derive(Default)]
struct Tally {
    saved: usize,
    wasted: usize,
    single: usize,
}

/// What a list says of an object.
pub(super) enum Gathered {
    Remote(Value),
    /// Nothing has been saved to it since the state last matched it.
    Unchanged,
}

impl Shelves {
    /// Called before and after each write, so that nothing read before it is served after it.
    pub fn clear(&mut self) {
        self.by_place.clear();
    }
}

impl Tally {
    fn affords_a_page(&self) -> bool {
        self.wasted < self.saved + self.single / READS_PER_BET
    }

    fn count(&mut self, read_a_page: bool, is_answered: bool) {
        self.saved += usize::from(is_answered && !read_a_page);
        self.wasted += usize::from(!is_answered && read_a_page);
        self.single += usize::from(!is_answered);
    }
}

impl Operation<'_> {
    /// `None` means that the object must be read itself. A list never says that one is gone.
    pub async fn gather(&self, prior: &Stored) -> Option<Gathered> {
        let (kind, object) = (self.kind, &prior.value);
        let listing = kind.listing.filter(|_| self.engine.gathers_reads())?;
        match listing.items {
            Items::Whole => {}
            Items::Stamped(_) if prior.private.stamp.is_some() => {}
            Items::Stamped(_) | Items::Summaries => return None,
        }
        let place = (kind.calls_id, key(listing.by.iter().copied(), object));
        let shelf = Arc::clone(
            locked(&self.engine.shelves)
                .by_place
                .entry(place)
                .or_default(),
        );
        // Held while a page is on its way, so that the reads which it will answer wait for it.
        let mut shelf = shelf.lock().await;

        let address = key(kind.address_paths(), object);
        let reads_a_page = !shelf.items.contains_key(&address)
            && !shelf.is_exhausted
            && (shelf.pages == 0 || shelf.tally.affords_a_page())
            && locked(&self.engine.shelves).tally.affords_a_page();
        if reads_a_page {
            self.read_page(&mut shelf, object).await;
        }
        let item = shelf.items.get_mut(&address).and_then(Option::take);
        let gathered = item.and_then(|item| self.judge(listing.items, prior, item));
        shelf.tally.count(reads_a_page, gathered.is_some());
        locked(&self.engine.shelves)
            .tally
            .count(reads_a_page, gathered.is_some());
        gathered
    }

    async fn read_page(&self, shelf: &mut Shelf, place: &Value) {
        let page = self
            .kind
            .calls
            .list(self.api, place, Some(shelf.pages))
            .await;
        let items = page.unwrap_or_else(|error| {
            tracing::debug!("reading one object at a time, as the list failed: {error}");
            Vec::new()
        });
        let known = shelf.items.len();
        for item in items {
            if let Some(address) = self.kind.address_in(place, &item) {
                let address = key(self.kind.address_paths(), &address);
                shelf.items.entry(address).or_insert(Some(item));
            }
        }
        shelf.pages += 1;
        shelf.is_exhausted = shelf.items.len() == known;
    }

    fn judge(&self, items: Items, prior: &Stored, item: Document) -> Option<Gathered> {
        if !self.kind.calls.is_complete(&prior.value, &item) {
            None
        } else if items == Items::Whole {
            let item = self.kind.calls.normalize(&prior.value, item);
            self.decode(&item, &prior.value).ok().map(Gathered::Remote)
        } else {
            (self.kind.stamp(&item) == prior.private.stamp).then_some(Gathered::Unchanged)
        }
    }
}

impl ResourceType {
    /// What tells this save of an object from every other. It names our release and the
    /// number of the type's fields too, since another build may read more of the object.
    pub(super) fn stamp(&self, document: &Document) -> Option<String> {
        let Items::Stamped(paths) = self.listing?.items else {
            return None;
        };
        let parts = paths
            .iter()
            .map(|path| Some(format!(" {}", document.at(path)?)));
        let build = format!("{} {}", env!("CARGO_PKG_VERSION"), self.block.fields.len());
        Some(build + &parts.collect::<Option<String>>()?)
    }
}

/// The values at `paths`, as one text. Null and empty are the same.
fn key(paths: impl Iterator<Item = &'static str>, object: &Value) -> String {
    let parts = paths.map(|path| Some(object.at(path)).filter(|part| !part.is_zero()));
    format!("{:?}", Vec::from_iter(parts))
}
