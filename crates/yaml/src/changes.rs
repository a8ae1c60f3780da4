//! The differences between two documents as a person would list them.
//!
//! A list's elements go by their identifier or name, so one that is added moves no other.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use crate::{Key, Meaning, Moment, Path, Printer, Step};

/// The keys by which Harness tells the elements of a list apart, the surest first.
const NAMING_KEYS: [&str; 6] = [
    "identifier",
    "id",
    "name",
    "key",
    "serviceRef",
    "environmentRef",
];

/// Keys that a path leaves out on its way to a named element.
const CONNECTING_KEYS: [&str; 2] = ["spec", "execution"];

/// The key of an element that only groups others.
const GROUP: &str = "parallel";

#[derive(Clone, Debug)]
pub struct Change<'a> {
    /// Such as `stages[deploy].steps[smoke].timeout`. It is empty for the whole document.
    pub path: String,
    /// The mappings that enclose the place in either document, each with the key that leads on.
    pub within: Vec<(&'a Meaning, &'a str)>,
    pub what: Changed<'a>,
}

#[derive(Clone, Debug)]
pub enum Changed<'a> {
    /// A key's value, before and after. `None` where there is no such key.
    Entry([Option<&'a Meaning>; 2]),
    /// The same for an element of a list.
    Element([Option<&'a Meaning>; 2]),
    /// The elements that both lists have, as in `build, (test | scan)`.
    Order([String; 2]),
}

impl Meaning {
    /// What leads from this to `after`. A root key that the two share is in no path.
    pub fn changes<'a>(&'a self, after: &'a Self) -> Vec<Change<'a>> {
        let mut walk = Walk::default();
        match (unwrapped(self), unwrapped(after)) {
            (Some((root, before)), Some((other, inner))) if root == other => {
                walk.within.push((self, root));
                walk.pair([Some(before), Some(inner)], Changed::Entry);
            }
            _ => walk.pair([Some(self), Some(after)], Changed::Entry),
        }
        walk.found
    }
}

impl Printer {
    /// Whether the server may make this change merely by printing a document anew.
    pub fn may_make(&self, change: &Change<'_>, moment: Moment) -> bool {
        let as_entry = |value: Option<&Meaning>| {
            let [key, _] = Key::spellings("");
            Meaning::Map(BTreeMap::from_iter(value.map(|it| (key, it.clone()))))
        };
        match change.what {
            Changed::Entry([before, after])
            | Changed::Element([before @ Some(_), after @ Some(_)]) => {
                self.prints(&as_entry(before), &as_entry(after), moment)
            }
            _ => false,
        }
    }
}

#[derive(Default)]
struct Walk<'a> {
    path: Vec<Part<'a>>,
    within: Vec<(&'a Meaning, &'a str)>,
    found: Vec<Change<'a>>,
}

#[derive(Clone, Copy)]
enum Part<'a> {
    Key(&'a str),
    Name(&'a str),
    Position(usize),
}

struct Element<'a> {
    label: Part<'a>,
    /// What it has in common with its counterpart: its kind and name, or else all of it.
    identity: String,
    value: &'a Meaning,
    /// Its position in the list, which the members of a group share.
    position: usize,
}

type Pair<'a> = [Option<&'a Meaning>; 2];

impl<'a> Walk<'a> {
    fn pair(&mut self, pair: Pair<'a>, changed: fn(Pair<'a>) -> Changed<'a>) {
        use Meaning::{List, Map, Set};
        match pair {
            [before, after] if before == after => {}
            [Some(before @ Map(old)), Some(after @ Map(new))] => {
                let mut keys: Vec<_> = old.keys().chain(new.keys()).map(|it| &*it.text).collect();
                keys.sort_unstable();
                keys.dedup();
                for key in keys {
                    self.within.extend([(before, key), (after, key)]);
                    self.at(Part::Key(key), [before.get(key), after.get(key)]);
                    self.within.truncate(self.within.len().saturating_sub(2));
                }
            }
            [Some(List(before)), Some(List(after))] => self.lists(before, after, true),
            [Some(Set(before)), Some(Set(after))] => self.lists(before, after, false),
            _ => {
                let has_names = |it: &&Meaning| matches!(it, List(items) if elements(items).iter().any(Element::is_named));
                self.note(changed(pair), pair.iter().flatten().any(has_names));
            }
        }
    }

    fn at(&mut self, part: Part<'a>, pair: Pair<'a>) {
        self.path.push(part);
        match part {
            Part::Key(_) => self.pair(pair, Changed::Entry),
            _ => self.pair(pair, Changed::Element),
        }
        self.path.pop();
    }

    fn lists(&mut self, before: &'a [Meaning], after: &'a [Meaning], is_ordered: bool) {
        let (before, after) = (elements(before), elements(after));
        let mut unclaimed: HashMap<&str, VecDeque<usize>> = HashMap::new();
        for (at, element) in after.iter().enumerate() {
            (unclaimed.entry(&element.identity).or_default()).push_back(at);
        }
        let claim = |old: &Element| unclaimed.get_mut(&*old.identity)?.pop_front();
        let counterparts: Vec<_> = before.iter().map(claim).collect();
        let claimed: HashSet<_> = counterparts.iter().flatten().copied().collect();
        let others = (after.iter().enumerate()).filter(|(at, _)| !claimed.contains(at));
        let (named, mut unnamed): (VecDeque<_>, _) =
            others.map(|(_, it)| it).partition(|it| it.is_named());

        let mut kept = Vec::new();
        for (old, counterpart) in before.iter().zip(counterparts) {
            let mut new = counterpart.and_then(|at| after.get(at));
            kept.extend(new.map(|_| old));
            // With no name to go by, an element that has gone was edited into one that has come.
            if new.is_none() && !old.is_named() {
                new = unnamed.pop_front();
            }
            self.at(old.label, [Some(old.value), new.map(|it| it.value)]);
        }
        for new in named.into_iter().chain(unnamed) {
            self.at(new.label, [None, Some(new.value)]);
        }

        let now = (after.iter().enumerate()).filter(|(at, _)| claimed.contains(at));
        let now: Vec<_> = now.map(|(_, element)| element).collect();
        let has_moved = (kept.iter().zip(&now)).any(|(old, new)| old.identity != new.identity);
        let [old, new] = [&kept, &now].map(|elements| order(elements));
        if is_ordered && (has_moved || old != new) {
            let has_names = kept.iter().any(|it| it.is_named());
            self.note(Changed::Order([old, new]), has_names);
        }
    }

    /// `has_names` for a list of named elements, whose path is the start of theirs.
    fn note(&mut self, what: Changed<'a>, has_names: bool) {
        let is_name = |part: &Part| matches!(part, Part::Name(_));
        let last_name = match has_names {
            true => self.path.len(),
            false => self.path.iter().rposition(is_name).unwrap_or(0),
        };
        let mut path = String::new();
        for (at, part) in self.path.iter().enumerate() {
            let leads_on = at + 1 < last_name;
            match part {
                Part::Key(key) if leads_on && CONNECTING_KEYS.contains(key) => {}
                Part::Key(key) => {
                    let key = Path::from_iter([Step::Key((*key).to_owned())]).to_string();
                    let is_apart = path.is_empty() || key.starts_with('[');
                    path.extend([if is_apart { "" } else { "." }, &key]);
                }
                Part::Name(name) => path += &format!("[{}]", name.escape_debug()),
                Part::Position(position) => path += &format!("[{position}]"),
            }
        }
        let within = self.within.clone();
        self.found.push(Change { path, within, what });
    }
}

impl Element<'_> {
    fn is_named(&self) -> bool {
        matches!(self.label, Part::Name(_))
    }
}

/// A list's elements, with the members of each group in its place.
fn elements(list: &[Meaning]) -> Vec<Element<'_>> {
    let mut elements = Vec::new();
    for (position, item) in list.iter().enumerate() {
        let members = match (only_entry(item), item) {
            (Some((GROUP, Meaning::List(members))), _) if !members.is_empty() => members.as_slice(),
            (_, item) => std::slice::from_ref(item),
        };
        for member in members {
            let (kind, inner) = unwrapped(member).unwrap_or(("", member));
            let name = NAMING_KEYS.iter().find_map(|key| inner.get(key)?.text());
            let (label, identity, value) = match name {
                Some(name) => (Part::Name(name), format!("{kind}={name}"), inner),
                None => (Part::Position(position), member.to_string(), member),
            };
            elements.push(Element {
                label,
                identity,
                value,
                position,
            });
        }
    }
    elements
}

fn order(elements: &[&Element<'_>]) -> String {
    let name = |element: &&Element| match element.label {
        Part::Name(name) => name.escape_debug().to_string(),
        _ => "...".to_owned(),
    };
    let groups = elements.chunk_by(|a, b| a.position == b.position);
    let groups = groups.map(|group| match group {
        [one] => name(one),
        _ => format!("({})", Vec::from_iter(group.iter().map(name)).join(" | ")),
    });
    Vec::from_iter(groups).join(", ")
}

/// The key and the content of a mapping that only wraps another, as `step` does.
fn unwrapped(node: &Meaning) -> Option<(&str, &Meaning)> {
    only_entry(node).filter(|(_, inner)| matches!(inner, Meaning::Map(_)))
}

fn only_entry(node: &Meaning) -> Option<(&str, &Meaning)> {
    match node {
        Meaning::Map(entries) if entries.len() == 1 => {
            (entries.iter().next()).map(|(key, value)| (&*key.text, value))
        }
        _ => None,
    }
}
