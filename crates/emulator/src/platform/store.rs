//! The objects of every kind, in one map.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Instant, UNIX_EPOCH};

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};

use super::credential::Credential;
use super::git::GitFile;
use super::kind::Kind;
use super::scope::Scope;
use crate::http::Context;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Store {
    #[serde(with = "crate::saved::pairs")]
    objects: BTreeMap<Key, Object>,
    /// References whose holder has gone, and when the server will notice.
    #[serde(skip)]
    stale_references: Vec<(Key, Instant)>,
    writes: u64,
}

impl Store {
    /// Everything, visible yet or not.
    pub fn iter(&self) -> impl Iterator<Item = &Object> {
        self.objects.values()
    }

    /// Those of one kind, at a cost that does not grow with the others.
    pub fn of_kind(&self, kind: &Kind) -> impl Iterator<Item = &Object> + use<'_> {
        let (name, first) = (kind.name, Key::new(kind, &Scope::ACCOUNT, ""));
        let objects = self.objects.range(first..).map(|(_, object)| object);
        objects.take_while(move |object| object.key.kind == name)
    }

    pub fn get(&self, key: &Key) -> Option<&Object> {
        self.objects.get(key)
    }

    /// For a change that leaves the timestamps and the version as they are.
    pub fn get_mut(&mut self, key: &Key) -> Option<&mut Object> {
        self.objects.get_mut(key)
    }

    /// A number that grows with each use and not with the clock, so that runs repeat.
    pub fn tick(&mut self) -> u64 {
        self.writes += 1;
        1_700_000_000_000 + self.writes * 1000
    }

    /// Stamps and stores an object, with no checks, in place of any under its key.
    pub fn put(&mut self, mut object: Object) -> Object {
        object.created = now();
        object.updated = object.created;
        object.last_write = self.tick();
        object.first_write = object.last_write;
        if let Some(old) = self.objects.get(&object.key) {
            (object.created, object.first_write) = (old.created, old.first_write);
            // No two saves of a real object fall in one millisecond.
            object.updated = object.updated.max(old.updated + 1);
            object.version = old.version + 1;
            object.visible_at = old.visible_at;
        }
        let git = object.git.as_ref().map(GitFile::unread);
        self.objects.insert(
            object.key.clone(),
            Object {
                git,
                ..object.clone()
            },
        );
        object
    }

    /// Removes the objects picked, and everything that they own.
    pub fn remove(&mut self, context: &Context, pick: impl Fn(&Object) -> bool) {
        let mut gone: Vec<_> = self
            .objects
            .extract_if(.., |_, object| pick(object))
            .collect();
        while let Some((key, object)) = gone.pop() {
            gone.extend(
                self.objects
                    .extract_if(.., |_, object| object.owners.contains(&key)),
            );
            self.release(context, object.references);
        }
    }

    /// Drops references as Harness does: through a queue, and so a little late.
    pub fn release(&mut self, context: &Context, references: Vec<Key>) {
        self.stale_references
            .retain(|(_, until)| *until > context.now);
        let until = context.now + context.visibility_delay;
        self.stale_references
            .extend(references.into_iter().map(|key| (key, until)));
    }

    /// How many objects the server believes to refer to this one.
    pub fn users(&self, context: &Context, key: &Key) -> usize {
        let stale = self
            .stale_references
            .iter()
            .filter(|(target, until)| target == key && is_pending(context, *until));
        self.iter()
            .filter(|object| object.key != *key && object.references.contains(key))
            .count()
            + stale.count()
    }
}

/// The time in milliseconds.
pub(super) fn now() -> u64 {
    let millis = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    millis.try_into().unwrap_or(u64::MAX)
}

/// A caller with no visibility delay sees the account as it really is.
fn is_pending(context: &Context, until: Instant) -> bool {
    !context.visibility_delay.is_zero() && context.now < until
}

/// What tells one object from all others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Key {
    #[serde(deserialize_with = "known_kind")]
    pub kind: KindName,
    pub scope: Scope,
    /// For a kind whose identifiers are unique only within another object.
    pub parent: Option<String>,
    pub id: String,
}

/// Under an alias, serde does not try to borrow it from the input.
type KindName = &'static str;

fn known_kind<'de, D: Deserializer<'de>>(deserializer: D) -> Result<KindName, D::Error> {
    let name = String::deserialize(deserializer)?;
    let kind = super::KINDS.iter().find(|kind| kind.name == name);
    kind.map(|kind| kind.name)
        .ok_or_else(|| D::Error::custom("unknown kind"))
}

impl Key {
    pub fn new(kind: &Kind, scope: &Scope, id: &str) -> Self {
        Self {
            kind: kind.name,
            scope: scope.clone(),
            parent: None,
            id: id.to_owned(),
        }
    }

    pub fn under(self, parent: &str) -> Self {
        Self {
            parent: Some(parent.to_owned()),
            ..self
        }
    }

    /// What a reference such as `org.ID` names, seen from a scope.
    pub fn resolve(kind: &Kind, from: &Scope, reference: &str) -> Option<Self> {
        from.resolve(reference)
            .map(|(scope, id)| Self::new(kind, &scope, id))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.kind)?;
        for part in [&self.scope.org, &self.scope.project, &self.parent]
            .into_iter()
            .flatten()
        {
            write!(formatter, "/{part}")?;
        }
        write!(formatter, "/{}", self.id)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Object {
    pub key: Key,
    /// A JSON object, with secret values in the clear. The kind's `view` masks them.
    pub fields: Value,
    /// The bytes of an uploaded file.
    pub content: Option<Vec<u8>>,
    /// Objects that cannot be deleted while this one names them.
    pub references: Vec<Key>,
    /// Objects that take this one with them when deleted.
    pub owners: Vec<Key>,
    pub git: Option<GitFile>,
    /// For a token.
    pub credential: Option<Credential>,
    /// Built in.
    pub managed: bool,
    pub created: u64,
    pub updated: u64,
    /// Tie-breakers for objects whose times are the same.
    pub first_write: u64,
    pub last_write: u64,
    pub version: u64,
    #[serde(skip)]
    pub visible_at: Option<Instant>,
}

impl Object {
    pub fn new(key: Key, fields: Value) -> Self {
        Self {
            key,
            fields,
            content: None,
            references: Vec::new(),
            owners: Vec::new(),
            git: None,
            credential: None,
            managed: false,
            created: 0,
            updated: 0,
            first_write: 0,
            last_write: 0,
            version: 0,
            visible_at: None,
        }
    }

    pub fn built_in(key: Key, fields: Value) -> Self {
        Self {
            managed: true,
            ..Self::new(key, fields)
        }
    }

    /// A field by name, or by a path such as `spec/value`. Null when absent.
    pub fn get(&self, path: &str) -> &Value {
        at(&self.fields, path)
    }

    /// A string field. Empty when absent.
    pub fn text(&self, path: &str) -> &str {
        self.get(path).as_str().unwrap_or_default()
    }

    /// Sets the top-level fields that `fields` has.
    pub fn set(&mut self, fields: Value) {
        self.fields = merged(self.fields.take(), fields);
    }

    pub fn with(mut self, fields: Value) -> Self {
        self.set(fields);
        self
    }

    /// With those of the fields `names` that `body` has. The others stay as they are.
    pub fn with_present(self, body: &Value, names: &[&str]) -> Self {
        let fields = names.iter().map(|name| (*name, at(body, name).clone()));
        self.with(fields.filter(|(_, value)| !value.is_null()).collect())
    }

    /// Just these fields.
    pub fn pick(&self, names: &[&str]) -> Value {
        names
            .iter()
            .map(|name| (*name, self.get(name).clone()))
            .collect()
    }

    pub fn is_visible(&self, context: &Context) -> bool {
        !self
            .visible_at
            .is_some_and(|until| is_pending(context, until))
    }

    /// All that is stored, but for the stamps.
    pub fn describe(&self) -> Value {
        let mut described = self.fields.clone();
        if let Some(content) = &self.content {
            described = merged(
                described,
                json!({"content": String::from_utf8_lossy(content)}),
            );
        }
        if let Some(file) = &self.git {
            let git = json!({"connectorRef": file.connector, "repoName": file.repository, "filePath": file.path});
            described = merged(described, json!({"git": git}));
        }
        described
    }
}

/// The value at a path such as `spec/value`. Null when absent.
pub(super) fn at<'a>(value: &'a Value, path: &str) -> &'a Value {
    path.split('/')
        .try_fold(value, |value, name| value.get(name))
        .unwrap_or(&Value::Null)
}

/// The items of the array at a path. None when it is absent.
pub(super) fn items<'a>(value: &'a Value, path: &str) -> &'a [Value] {
    at(value, path).as_array().map_or(&[], Vec::as_slice)
}

/// The properties of both JSON objects. Those of the second win.
pub(super) fn merged(mut base: Value, extra: Value) -> Value {
    if let (Some(base), Value::Object(extra)) = (base.as_object_mut(), extra) {
        base.extend(extra);
    }
    base
}
