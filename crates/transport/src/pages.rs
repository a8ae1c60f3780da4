//! Collects a list a page at a time, and refuses one that goes round or has no end.

use std::collections::HashSet;
use std::hash::{BuildHasher, Hash, RandomState};

use crate::{Error, ErrorKind};

/// The longest list that is read. A page holds 100 objects.
pub const MAX_PAGES: usize = 500;

/// The pages of one list that have been read so far.
pub struct Pages<T> {
    items: Vec<T>,
    /// The hashes of all items, and of each page as a whole.
    seen: HashSet<u64>,
    hasher: RandomState,
    read: usize,
    first_count: Option<usize>,
}

impl<T: Hash> Pages<T> {
    /// Adds a page, without the items that an earlier one had: a write moves objects between pages.
    ///
    /// `has_more` says that another page will be asked for, and `count` how many the server says
    /// that there are in all.
    pub fn add(&mut self, page: Vec<T>, has_more: bool, count: Option<usize>) -> Result<(), Error> {
        let hashes: Vec<_> = page.iter().map(|item| self.hasher.hash_one(item)).collect();
        let is_repeat = !self.seen.insert(self.hasher.hash_one(&hashes));
        let before = self.items.len();
        let new = (page.into_iter().zip(&hashes)).filter(|(_, hash)| !self.seen.contains(hash));
        self.items.extend(new.map(|(item, _)| item));
        // A page can be empty because the objects that the key may not view are left out.
        if !hashes.is_empty() && (is_repeat || (has_more && self.items.len() == before)) {
            return Err(refusal(
                "Harness's list repeats a page, so it cannot be read to its end",
            ));
        }
        self.seen.extend(hashes);
        self.read += 1;
        self.first_count = self.first_count.or(count);
        // No account doubles while it is being listed.
        let recedes =
            (self.first_count).is_some_and(|first| self.read > first.saturating_mul(2).max(10));
        if has_more && recedes {
            return Err(refusal(
                "Harness's list has no end: each page says that there are more",
            ));
        }
        if has_more && (self.read >= MAX_PAGES || count > Some(MAX_PAGES)) {
            return Err(refusal(&format!(
                "Harness's list has no end within the limit of {MAX_PAGES} pages"
            )));
        }
        Ok(())
    }

    pub fn holds_only(&self, page: &[T]) -> bool
    where
        T: PartialEq,
    {
        self.items == page
    }

    pub fn into_items(self) -> Vec<T> {
        self.items
    }
}

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            seen: HashSet::new(),
            hasher: RandomState::new(),
            read: 0,
            first_count: None,
        }
    }
}

fn refusal(message: &str) -> Error {
    Error::new(ErrorKind::BadReply, message)
        .with_hint("A proxy that caches replies, or that drops the page's number, can cause this.")
}
