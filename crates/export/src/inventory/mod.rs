//! What the account holds, by its lists alone: first the scopes, then each list of each scope, then
//! the lists that belong to a parent.

mod entry;
mod places;
mod scopes;

use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use provider_core::{Document, Error, Failure, Value};

pub use self::entry::Entry;
pub use self::scopes::Scope;
use crate::layout::Filler;
use crate::problem::{Call, Fault, Problem, failed, status};
use crate::session::{Kind, Session, each};

pub struct Inventory<'a> {
    session: &'a Session,
    wanted: &'a BTreeSet<&'static str>,
    most: Most,
    /// Each comes after its parent.
    pub entries: Vec<Entry>,
    pub problems: Vec<Problem>,
    /// The scopes that were looked into.
    pub scopes: Vec<Rc<Scope>>,
    /// How many others there are, as far as is known.
    pub passed_over: usize,
    /// The nouns of the levels that have scopes which could not be listed, and so not looked into.
    pub hidden: Vec<&'static str>,
    /// The types whose list has answered somewhere.
    answered: HashSet<&'static str>,
    /// Positions in `entries`, by the keys of their scope.
    by_scope: HashMap<Vec<String>, Vec<usize>>,
    /// Types and import ids. Pages may overlap, and so may the lists of two places.
    seen: HashSet<(&'static str, String)>,
}

/// How far to look.
#[derive(Clone, Copy)]
pub struct Most {
    /// Of each level.
    pub scopes: usize,
    /// Of each kind in each scope.
    pub parents: usize,
}

impl Most {
    pub const ALL: Self = Self {
        scopes: usize::MAX,
        parents: usize::MAX,
    };
}

/// Why there is no inventory.
pub enum Halt {
    /// The key is refused, or no request gets through.
    NoAccess(Error),
    /// The account lacks the scope that the user has named. The sentence says which.
    NoSuchScope(String),
}

/// One list to read, for all the types that share it.
struct Job<'a> {
    kinds: &'a [Kind],
    scope: Rc<Scope>,
    place: Value,
    parent: Option<usize>,
    is_inside: bool,
}

impl<'a> Inventory<'a> {
    pub async fn take(
        session: &'a Session,
        wanted: &'a BTreeSet<&'static str>,
        most: Most,
    ) -> Result<Self, Halt> {
        let mut inventory = Self {
            session,
            wanted,
            most,
            entries: Vec::new(),
            problems: Vec::new(),
            scopes: Vec::new(),
            passed_over: 0,
            hidden: Vec::new(),
            answered: HashSet::new(),
            by_scope: HashMap::new(),
            seen: HashSet::new(),
        };
        let above = inventory.find_scopes().await?;
        let inherited = inventory.inherited();
        for groups in inventory.generations() {
            let mut jobs = Vec::new();
            for kinds in &groups {
                let is_inherited = kinds.iter().any(|kind| inherited.contains(kind.name));
                for scope in above.iter().filter(|_| is_inherited) {
                    jobs.extend(inventory.jobs(kinds, scope, false));
                }
                for scope in inventory.scopes.clone() {
                    jobs.extend(inventory.jobs(kinds, &scope, true));
                }
            }
            let lists = read(session, "Listing", &jobs).await;
            let answered = jobs.iter().zip(&lists).filter(|(_, list)| list.is_ok());
            let answered = answered.flat_map(|(job, _)| job.kinds);
            inventory.answered.extend(answered.map(|kind| kind.name));
            for (job, list) in jobs.iter().zip(lists) {
                let items = list.unwrap_or_else(|error| inventory.note_failure(job, &error));
                inventory.add_all(job, items);
            }
        }
        Ok(inventory)
    }

    fn parents_of(&self, kind: &Kind) -> impl Iterator<Item = &'a Kind> + use<'a> {
        let parent = self.session.layout.parent_of(kind);
        let kinds = self.session.listable.values();
        kinds.filter(move |it| parent.is_some_and(|parent| parent.may_be(it)))
    }

    /// The wanted types and their ancestors, in groups that share a list. Parents come first.
    fn generations(&self) -> Vec<Vec<Vec<Kind>>> {
        let session = self.session;
        let mut needed = BTreeMap::new();
        let mut pending =
            Vec::from_iter(self.wanted.iter().flat_map(|it| session.listable.get(it)));
        while let Some(kind) = pending.pop() {
            if !session.layout.is_level(kind) && needed.insert(kind.name, kind).is_none() {
                pending.extend(self.parents_of(kind));
            }
        }
        let mut generations = BTreeMap::<usize, Vec<Vec<Kind>>>::new();
        let mut positions = HashMap::<TypeId, usize>::new();
        for kind in needed.into_values() {
            let ancestors = std::iter::successors(Some(kind), |it| self.parents_of(it).next());
            let groups = generations.entry(ancestors.count()).or_default();
            let at = *positions.entry(kind.list_key()).or_insert(groups.len());
            match groups.get_mut(at) {
                Some(group) => group.push(kind.clone()),
                None => groups.push(vec![kind.clone()]),
            }
        }
        generations.into_values().collect()
    }

    /// The types that must be listed above the user's scope too, since they have children within it.
    fn inherited(&self) -> BTreeSet<&'static str> {
        let (layout, listable) = (self.session.layout, &self.session.listable);
        let children = (self.wanted.iter().filter_map(|name| listable.get(name)))
            .filter(|kind| layout.parent_of(kind).is_some_and(|it| it.may_be_above));
        let parents = children.flat_map(|kind| self.parents_of(kind));
        parents.map(|kind| kind.name).collect()
    }

    /// It gives the items that there are to go on with, which are none.
    fn note_failure(&mut self, job: &Job<'_>, error: &Error) -> Vec<Document> {
        let layout = self.session.layout;
        // Only a service that is there can say that it lacks the scope or the parent.
        let advice = error.advice();
        let is_unserved = advice.is_unserved && advice.failure != Failure::NotFound;
        for kind in job.kinds {
            let is_essential = (layout.essential.iter()).any(|it| kind.family.starts_with(it));
            let has_answered = status(error) == Some(404) && self.answered.contains(kind.name);
            let (fault, detail) = match is_unserved && !is_essential && !has_answered {
                true => (Fault::Unserved, String::new()),
                false => failed(Call::List, error),
            };
            self.problems.push(Problem {
                type_name: kind.name,
                subject: job.scope.to_string(),
                fault,
                detail,
            });
        }
        Vec::new()
    }

    fn add_all(&mut self, job: &Job<'_>, items: Vec<Document>) {
        for item in items.into_iter().map(Rc::new) {
            for kind in job.kinds {
                let entry = self.entry(job, kind, &item);
                entry.into_iter().for_each(|entry| self.add(entry));
            }
        }
    }

    /// `None` for an item of another type or another place.
    fn entry(&mut self, job: &Job<'_>, kind: &Kind, item: &Rc<Document>) -> Option<Entry> {
        let mut place = job.place.clone();
        for &name in kind.listing?.by {
            if self.session.layout.filler(kind, name) == Some(Filler::Nothing) {
                place.set(name, kind.field_of(item, name));
            }
        }
        let listed = kind.address_of(&place, item)?;
        let is_wanted = job.is_inside && self.wanted.contains(kind.name);
        let Some((id, address)) = entry::import_of(kind, &listed) else {
            self.problems.push(Problem {
                type_name: kind.name,
                subject: job.scope.to_string(),
                fault: Fault::NoImportId,
                detail: kind.import_id(&listed).unwrap_or_default(),
            });
            return None;
        };
        Some(Entry {
            kind: kind.clone(),
            scope: Rc::clone(&job.scope),
            parent: job.parent,
            is_wanted,
            id,
            address,
            item: Rc::clone(item),
        })
    }

    fn add(&mut self, entry: Entry) {
        if self.seen.insert((entry.kind.name, entry.id.clone())) {
            let positions = self.by_scope.entry(entry.scope.keys.clone());
            positions.or_default().push(self.entries.len());
            self.entries.push(entry);
        }
    }
}

async fn read(
    session: &Session,
    what: &str,
    jobs: &[Job<'_>],
) -> Vec<Result<Vec<Document>, Error>> {
    let lists = jobs.iter().map(|job| async {
        match job.kinds.first() {
            Some(kind) => session.engine.items(kind, &job.place).await,
            None => Ok(Vec::new()),
        }
    });
    each(what, lists).await
}
