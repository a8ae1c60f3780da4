//! The names of resources and of files. They hold only letters, digits, `_` and `-`, whatever the
//! account's own words hold.

use std::collections::{HashMap, HashSet};

use provider_core::Value;

use super::object::Object;
use crate::inventory::Entry;
use crate::layout::AccountLayout;

/// As long as an identifier can be.
const LONGEST_WORD: usize = 128;

/// Well within what file systems take, and Git on Windows.
const LONGEST_STEM: usize = 120;

const ACCOUNT: &str = "account";

/// A name for each object: its scope, its parents, and last its identifier.
pub fn of_resources(
    layout: &AccountLayout,
    entries: &[Entry],
    objects: &[Object<'_>],
) -> Vec<String> {
    let all_words = objects.iter().map(|object| {
        let entry = object.entry;
        let parent = |entry: &Entry| entries.get(entry.parent?);
        let mut words = own_words(layout, entry, |name| object.state.get(name).clone());
        for ancestor in std::iter::successors(parent(entry), |it| parent(it)) {
            words.splice(..0, own_words(layout, ancestor, |name| ancestor.get(name)));
        }
        words.splice(..0, entry.scope.labels.iter().map(|label| word(label)));
        if entry.scope.labels.is_empty() && !layout.is_level(&entry.kind) {
            words.insert(0, ACCOUNT.to_owned());
        }
        words
    });
    let all_words = Vec::from_iter(all_words);

    // Names become those of files too, and some file systems ignore letter case.
    let key = |object: &Object<'_>, name: &str| (object.entry.kind.name, name.to_lowercase());
    let mut counts = HashMap::<_, usize>::new();
    for (object, words) in objects.iter().zip(&all_words) {
        *counts.entry(key(object, &joined(words))).or_default() += 1;
    }
    let mut taken: HashSet<_> = counts.keys().cloned().collect();
    let name = |(object, mut words): (&Object<'_>, Vec<String>)| {
        let mut is_free = counts.get(&key(object, &joined(&words))) == Some(&1);
        // A digest of its own id, unlike a count, stays the same when other objects come and go.
        while !is_free {
            words.insert(words.len().saturating_sub(1), digest(&object.entry.id));
            is_free = taken.insert(key(object, &joined(&words)));
        }
        joined(&words)
    };
    objects.iter().zip(all_words).map(name).collect()
}

/// The parts of its id that a user has chosen, or else its name.
fn own_words(layout: &AccountLayout, entry: &Entry, get: impl Fn(&str) -> Value) -> Vec<String> {
    let kind = &entry.kind;
    let is_place = |name: &&str| {
        let is_listed_by = kind.listing.is_some_and(|it| it.by.contains(name));
        layout.is_scope(name) || (is_listed_by && *name != "identifier")
    };
    let is_chosen = |name: &&str| kind.block.field(name).is_some_and(|it| it.is_argument());
    let parts = kind.identity().block.fields.iter().map(|field| field.name);
    let mut parts = Vec::from_iter(parts.filter(|it| !is_place(it)).filter(is_chosen));
    parts.sort_by_key(|name| ["identifier", "identity"].contains(name));

    let text = |name: &str| Some(get(name).text().to_owned()).filter(|it| !it.is_empty());
    let mut texts = Vec::from_iter(parts.into_iter().filter_map(text));
    if texts.is_empty() {
        let id = || entry.id.rsplit('/').next().unwrap_or_default().to_owned();
        texts.push(text("name").unwrap_or_else(id));
    }
    (texts.iter().map(|text| word(within_scope(entry, text)))).collect()
}

/// Of a file's path, the part after its scope's folder and before its extension.
fn within_scope<'a>(entry: &Entry, text: &'a str) -> &'a str {
    let Some(path) = text.strip_suffix(".yaml") else {
        return text;
    };
    let folder = (entry.scope.labels.last()).map_or("/".to_owned(), |label| format!("/{label}/"));
    path.split_once(&folder).map_or(path, |(_, rest)| rest)
}

/// Each run of other characters becomes one `_`. Of a long text, the end is kept.
pub fn word(text: &str) -> String {
    let pieces = text.split(|it: char| !it.is_ascii_alphanumeric() && it != '_' && it != '-');
    let word = Vec::from_iter(pieces.filter(|piece| !piece.is_empty())).join("_");
    match word.get(word.len().saturating_sub(LONGEST_WORD)..) {
        Some("") | None => digest(text),
        Some(end) => end.to_owned(),
    }
}

fn joined(words: &[String]) -> String {
    let name = words.join("_");
    match name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_') {
        true => name,
        false => format!("_{name}"),
    }
}

/// The file for an object's scope and family. A scope's own object is with what it holds.
pub fn of_file(layout: &AccountLayout, object: &Object<'_>) -> String {
    let (entry, mut labels) = (object.entry, object.entry.scope.labels.clone());
    // A family such as `Connectors: monitoring` is one part of a larger one.
    let mut family = entry.kind.family.split(':').next().unwrap_or_default();
    if let Some(level) = (layout.levels.iter()).find(|it| it.type_name == entry.kind.name) {
        labels.extend(own_words(layout, entry, |it| object.state.get(it).clone()));
        family = level.noun;
    } else if labels.is_empty() {
        labels.push(ACCOUNT.to_owned());
    }
    let scope = joined(&[Vec::from_iter(labels.iter().map(|it| word(it))).join("-")]);
    format!("{}-{}.tf", stem(&scope), word(family)).to_lowercase()
}

/// `name`, or as much of its end as a file's name has room for.
pub fn stem(name: &str) -> String {
    match name.len().checked_sub(LONGEST_STEM) {
        Some(excess) => format!("{}_{}", digest(name), name.get(excess..).unwrap_or(name)),
        None => name.to_owned(),
    }
}

fn digest(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}
