//! The store: every object of the account, and which of them a request can see.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::entities::usage_scope::UsageScope;
use super::failure::{Failure, Outcome, refuse_if};
use super::json::mentions;
use super::kind::Kind;
use super::outside::{Conditions, FeatureFlag};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Account {
    pub id: String,
    pub conditions: Conditions,
    #[serde(skip)]
    pub moment: Moment,
    /// Deleted applications, and when each leaves the permissions that name it.
    pub clean_ups: Vec<(Millis, String)>,
    objects: BTreeMap<String, Object>,
    /// How often each key has been created, so that a name used again gets a new id.
    made: BTreeMap<String, u32>,
    sequence: u64,
}

/// Milliseconds: since the Unix epoch for a time.
pub type Millis = u64;

/// What the store must know of the request in hand.
#[derive(Clone, Default)]
pub struct Moment {
    pub now: Millis,
    pub visibility_delay: Millis,
    pub base_url: String,
    /// Reads miss new objects and those of forbidden applications. Writes see all.
    pub reading: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Object {
    pub id: String,
    pub kind: Kind,
    pub name: String,
    pub parent: Option<String>,
    /// The application that this is, or is in.
    pub application: Option<String>,
    /// Its settings. Other objects appear by id.
    pub fields: Value,
    pub tags: BTreeMap<String, String>,
    pub scope: UsageScope,
    pub created_at: Millis,
    pub visible_at: Millis,
    /// Its place in the order of creation.
    pub sequence: u64,
}

impl Account {
    pub fn new(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            ..Self::default()
        }
    }

    /// Every object, seen or not.
    pub fn everything(&self) -> impl Iterator<Item = &Object> {
        self.objects.values()
    }

    /// The object that a stored reference names, seen or not.
    pub fn referent(&self, id: &str) -> Option<&Object> {
        self.objects.get(id)
    }

    pub fn name_of(&self, id: &str) -> Option<&str> {
        self.referent(id).map(|object| object.name.as_str())
    }

    /// The objects of a kind, newest first.
    pub fn all(&self, kind: Kind) -> Vec<&Object> {
        let mut all: Vec<_> = self
            .everything()
            .filter(|object| object.kind == kind && self.sees(object))
            .collect();
        all.sort_by_key(|object| std::cmp::Reverse(object.sequence));
        all
    }

    pub fn children(&self, kind: Kind, parent: &str) -> Vec<&Object> {
        let mut children = self.all(kind);
        children.retain(|object| object.parent.as_deref() == Some(parent));
        children
    }

    /// The objects of a kind whose settings refer to `id`.
    pub fn referrers(&self, kind: Kind, id: &str) -> Vec<&Object> {
        let mut referrers = self.all(kind);
        referrers.retain(|object| mentions(&object.fields, id));
        referrers
    }

    pub fn find(&self, kind: Kind, id: &str) -> Option<&Object> {
        self.referent(id)
            .filter(|object| object.kind == kind && self.sees(object))
    }

    pub fn find_in(&self, kind: Kind, application: &str, id: &str) -> Option<&Object> {
        self.find(kind, id)
            .filter(|object| object.application.as_deref() == Some(application))
    }

    pub fn named(&self, kind: Kind, parent: Option<&str>, name: &str) -> Option<&Object> {
        self.everything().find(|object| {
            object.kind == kind
                && object.name == name
                && object.parent.as_deref() == parent
                && self.sees(object)
        })
    }

    /// The object, or the error that GraphQL gives for it.
    pub fn get(&self, kind: Kind, id: &str) -> Outcome<&Object> {
        match self.referent(id) {
            Some(object) if self.forbids(object) && kind == Kind::Application => {
                Err(kind.missing(id))
            }
            Some(object) if self.forbids(object) => Err(Failure::access_denied("Not authorized")),
            _ => self.find(kind, id).ok_or_else(|| kind.missing(id)),
        }
    }

    pub fn check_ids(&self, kind: Kind, ids: &[&str]) -> Outcome {
        let unknown: Vec<_> = ids
            .iter()
            .copied()
            .filter(|id| self.find(kind, id).is_none())
            .collect();
        refuse_if(
            !unknown.is_empty(),
            format!(
                "Invalid id/s {} provided in the request",
                unknown.join(", ")
            ),
        )
    }

    pub fn forbids(&self, object: &Object) -> bool {
        let application = object
            .application
            .as_deref()
            .and_then(|id| self.name_of(id));
        application.is_some_and(|name| self.conditions.forbidden_applications.contains(name))
    }

    pub fn sees(&self, object: &Object) -> bool {
        !self.moment.reading || (object.visible_at <= self.moment.now && !self.forbids(object))
    }

    pub fn has_flag(&self, flag: FeatureFlag) -> bool {
        self.conditions.flags.contains(&flag)
    }

    /// A new object, not yet saved. Its id does not depend on what else was created before it.
    pub fn draft(&self, kind: Kind, parent: Option<&str>, name: &str) -> Object {
        let key = self.key_of(kind, parent, name);
        let id = token(&format!("{key}#{}", self.made.get(&key).unwrap_or(&0)), 22);
        Object {
            application: match kind {
                Kind::Application => Some(id.clone()),
                _ => parent.and_then(|parent| self.referent(parent)?.application.clone()),
            },
            id,
            kind,
            name: name.to_owned(),
            parent: parent.map(str::to_owned),
            fields: json!({}),
            tags: BTreeMap::new(),
            scope: UsageScope::default(),
            created_at: self.moment.now,
            visible_at: self.moment.now.saturating_add(self.moment.visibility_delay),
            sequence: self.sequence,
        }
    }

    /// Stores the object if its name is valid and free, and returns its id.
    pub fn save(&mut self, object: Object) -> Outcome<String> {
        if let Some(failure) = object.kind.bad_name(&object.name) {
            return Err(failure);
        }
        let shares_names = |kind: Kind| {
            kind == object.kind
                || (kind.category().is_some() && kind.category() == object.kind.category())
        };
        let taken = self.everything().any(|other| {
            other.name == object.name
                && other.id != object.id
                && other.parent == object.parent
                && shares_names(other.kind)
        });
        if taken {
            return Err(object.kind.duplicate(&object.name));
        }
        Ok(self.put(object))
    }

    /// Stores the object with no checks, and returns its id.
    pub fn put(&mut self, object: Object) -> String {
        let id = object.id.clone();
        if !self.objects.contains_key(&id) {
            let key = self.key(&object);
            *self.made.entry(key).or_default() += 1;
            self.sequence += 1;
        }
        self.objects.insert(id.clone(), object);
        id
    }

    /// Stores a new object that reads see at once.
    pub fn seed(&mut self, kind: Kind, parent: Option<&str>, name: &str, fields: Value) -> String {
        let object = Object {
            fields,
            visible_at: 0,
            ..self.draft(kind, parent, name)
        };
        self.put(object)
    }

    pub fn edit_all(&mut self, kind: Kind, edit: impl FnMut(&mut Object)) {
        self.objects
            .values_mut()
            .filter(|object| object.kind == kind)
            .for_each(edit);
    }

    /// Removes the object with all under it, whatever refers to them.
    pub fn remove(&mut self, id: &str) {
        let children = self
            .everything()
            .filter(|object| object.parent.as_deref() == Some(id));
        let children: BTreeSet<_> = children.map(|child| child.id.clone()).collect();
        children.iter().for_each(|child| self.remove(child));
        self.objects.remove(id);
        self.objects
            .values_mut()
            .for_each(|object| object.scope.forget(id));
    }

    /// The kind and names of an object, such as `service/shop/web`.
    pub fn key(&self, object: &Object) -> String {
        self.key_of(object.kind, object.parent.as_deref(), &object.name)
    }

    fn key_of(&self, kind: Kind, parent: Option<&str>, name: &str) -> String {
        let ancestor = |id: Option<&str>| self.referent(id?);
        let ancestors = std::iter::successors(ancestor(parent), |object| {
            ancestor(object.parent.as_deref())
        });
        let slug = kind.slug();
        let mut names = vec![name];
        names.extend(ancestors.map(|object| object.name.as_str()));
        names.push(&slug);
        names.retain(|name| !name.is_empty());
        names.reverse();
        names.join("/")
    }
}

/// Up to 43 random-looking characters, always the same for one seed.
pub fn token(seed: &str, length: usize) -> String {
    URL_SAFE_NO_PAD
        .encode(Sha256::digest(seed))
        .chars()
        .take(length)
        .collect()
}

pub fn ids<'a>(objects: impl IntoIterator<Item = &'a Object>) -> Value {
    objects
        .into_iter()
        .map(|object| object.id.as_str())
        .collect()
}
