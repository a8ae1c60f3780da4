//! The account's scopes, found level by level.

use std::fmt;
use std::rc::Rc;

use provider_core::Failure;

use super::{Entry, Halt, Inventory, Job, read};
use crate::layout::Level;
use crate::session::{Kind, Session};

/// With no keys, it is the account.
#[derive(Clone, Default)]
pub struct Scope {
    /// One for each level, from the top.
    pub keys: Vec<String>,
    /// The same for people: a name in place of each key that the server has chosen.
    pub labels: Vec<String>,
}

impl Scope {
    fn child(&self, key: &str, label: &str) -> Rc<Self> {
        let mut child = self.clone();
        child.keys.push(key.to_owned());
        child.labels.push(label.to_owned());
        Rc::new(child)
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.labels.is_empty() {
            true => write!(f, "in the account"),
            false => write!(f, "in {:?}", self.labels.join("/")),
        }
    }
}

impl Inventory<'_> {
    /// Notes the user's scope and all below it, and gives those above it.
    pub(super) async fn find_scopes(&mut self) -> Result<Vec<Rc<Scope>>, Halt> {
        let session = self.session;
        let (mut above, mut scopes) = (Vec::new(), vec![Rc::new(Scope::default())]);
        let mut is_first = true;
        for (depth, level) in session.layout.levels.iter().enumerate() {
            let named = session.within.get(depth);
            match named {
                Some(_) => above.extend(scopes.iter().cloned()),
                None => self.scopes.extend(scopes.iter().cloned()),
            }
            scopes = match named {
                // A key for one project need not be allowed to see its organization.
                Some(key) if depth + 1 < session.within.len() => {
                    scopes.iter().map(|it| it.child(key, key)).collect()
                }
                _ => {
                    let is_first = std::mem::take(&mut is_first);
                    self.children(level, &scopes, named, is_first).await?
                }
            };
            self.passed_over += scopes.len().saturating_sub(self.most.scopes);
            scopes.truncate(self.most.scopes);
        }
        self.scopes.extend(scopes);
        Ok(above)
    }

    /// The scopes of `level` in each of `outer`, or only the one that is `named`.
    async fn children(
        &mut self,
        level: &Level,
        outer: &[Rc<Scope>],
        named: Option<&String>,
        is_first: bool,
    ) -> Result<Vec<Rc<Scope>>, Halt> {
        let session = self.session;
        let Some(kind) = session.listable.get(level.type_name) else {
            return Ok(Vec::new());
        };
        let kinds = std::slice::from_ref(kind);
        let jobs: Vec<Job<'_>> = (outer.iter().flat_map(|it| self.jobs(kinds, it, true))).collect();
        let lists = read(session, &format!("Finding each {}", level.noun), &jobs).await;

        let mut found = Vec::new();
        for (job, list) in jobs.iter().zip(lists) {
            let problems = self.problems.len();
            let items = match list {
                Err(error) if is_first && error.advice().failure == Failure::NoAccess => {
                    return Err(Halt::NoAccess(error));
                }
                // The user has named the outer scope too, and no list has shown that it exists.
                Err(error)
                    if named.is_some()
                        && !job.scope.keys.is_empty()
                        && error.advice().failure == Failure::NotFound =>
                {
                    Vec::new()
                }
                list => list.unwrap_or_else(|error| self.note_failure(job, &error)),
            };
            let is_blind = self.problems.len() > problems;
            if is_blind && named.is_none() && !self.hidden.contains(&level.noun) {
                self.hidden.push(level.noun);
            }
            let built_in = (level.built_in.iter().filter_map(|keys| keys.split_last()))
                .filter(|(_, outer)| job.scope.keys == *outer);
            let built_in = Vec::from_iter(built_in.map(|(key, _)| *key));

            let mut candidates: Vec<(String, String, Option<Entry>)> = Vec::new();
            let unlisted = built_in.iter().filter(|_| !level.lists_built_in);
            for &key in unlisted.filter(|key| named.is_none_or(|name| name == **key)) {
                if !is_deleted(session, kind, &job.scope.child(key, key)).await {
                    candidates.push((key.to_owned(), key.to_owned(), None));
                }
            }
            for item in items.into_iter().map(Rc::new) {
                let Some(entry) = self.entry(job, kind, &item) else {
                    continue;
                };
                let key = entry.get(level.key).text().to_owned();
                let is_users = kind.block.field(level.key).is_some_and(|f| f.is_argument());
                let label = entry.get(if is_users { level.key } else { "name" });
                let entry = Some(entry).filter(|_| !built_in.contains(&key.as_str()));
                candidates.push((key, label.text().to_owned(), entry));
            }
            // The server's own come first, and the rest in an order that does not change.
            candidates.sort_by_cached_key(|(key, _, entry)| (entry.is_some(), key.clone()));
            candidates.dedup_by(|one, other| one.0 == other.0);
            if let Some(name) = named {
                candidates.retain(|(key, label, _)| key == name || label == name);
                if candidates.is_empty() && !is_blind {
                    let (noun, place) = (level.noun, &job.scope);
                    let why = format!("there is no {noun} {name:?} {place} that the key may view");
                    return Err(Halt::NoSuchScope(why));
                }
                candidates.extend(is_blind.then(|| (name.clone(), name.clone(), None)));
                candidates.truncate(1);
            }
            for (key, label, entry) in candidates {
                found.push(job.scope.child(&key, &label));
                entry.into_iter().for_each(|entry| self.add(entry));
            }
        }
        Ok(found)
    }
}

/// Whether a read shows that a scope which no list has is gone, so that each of its lists would fail.
async fn is_deleted(session: &Session, kind: &Kind, scope: &Scope) -> bool {
    match kind.import(&scope.keys.join("/")) {
        Ok(address) => matches!(session.engine.reply(kind, &address.value).await, Ok(None)),
        Err(_) => false,
    }
}
