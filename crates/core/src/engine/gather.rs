//! Gathered reads: many refreshes of one kind in one place are answered from one list.
//!
//! The CLI asks for one object at a time and never says how many will follow, so fetching a page
//! may or may not pay off. A page that has the object replaces its read, and is cached for later
//! reads. A page that lacks it is a wasted request. The budget for those is the requests that the
//! cache has saved, plus a tenth of the single reads. So the first ten reads are single, and at
//! worst gathering adds about a tenth to the requests.

use std::any::TypeId;
use std::collections::HashMap;
use std::sync::Arc;

use super::operation::Operation;
use super::{ResourceType, Stored, locked};
use crate::{Document, DocumentExt, Items, Value};

/// How many single reads add one page to the budget.
const READS_PER_SPARE_PAGE: usize = 10;

/// What has been listed since the last write.
#[derive(Default)]
pub(super) struct ListCache {
    by_place: HashMap<(TypeId, String), Arc<tokio::sync::Mutex<CachedList>>>,
    budget: Budget,
}

/// The part of one list that has been read.
#[derive(Default)]
struct CachedList {
    /// By address. An item is served once, and then `None`.
    items: HashMap<String, Option<Document>>,
    pages: usize,
    is_exhausted: bool,
    budget: Budget,
}

/// Counts of requests, which decide whether another page may be fetched.
#[derive(Default)]
struct Budget {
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

impl ListCache {
    /// Called before and after each write, so that nothing read before it is served after it.
    pub fn clear(&mut self) {
        self.by_place.clear();
    }
}

impl Budget {
    fn affords_a_page(&self) -> bool {
        self.wasted < self.saved + self.single / READS_PER_SPARE_PAGE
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
        let list = Arc::clone(
            locked(&self.engine.list_cache)
                .by_place
                .entry(place)
                .or_default(),
        );
        // Held while a page is on its way, so that the reads which it will answer wait for it.
        let mut list = list.lock().await;

        let address = key(kind.address_paths(), object);
        let reads_a_page = !list.items.contains_key(&address)
            && !list.is_exhausted
            && (list.pages == 0 || list.budget.affords_a_page())
            && locked(&self.engine.list_cache).budget.affords_a_page();
        if reads_a_page {
            self.read_page(&mut list, object).await;
        }
        let item = list.items.get_mut(&address).and_then(Option::take);
        let gathered = item.and_then(|item| self.answer_from(listing.items, prior, item));
        list.budget.count(reads_a_page, gathered.is_some());
        locked(&self.engine.list_cache)
            .budget
            .count(reads_a_page, gathered.is_some());
        gathered
    }

    async fn read_page(&self, list: &mut CachedList, place: &Value) {
        let page = self
            .kind
            .calls
            .list(self.api, place, Some(list.pages))
            .await;
        let items = page.unwrap_or_else(|error| {
            tracing::debug!("reading one object at a time, as the list failed: {error}");
            Vec::new()
        });
        let known = list.items.len();
        for item in items {
            if let Some(address) = self.kind.address_in(place, &item) {
                let address = key(self.kind.address_paths(), &address);
                list.items.entry(address).or_insert(Some(item));
            }
        }
        list.pages += 1;
        list.is_exhausted = list.items.len() == known;
    }

    fn answer_from(&self, items: Items, prior: &Stored, item: Document) -> Option<Gathered> {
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
