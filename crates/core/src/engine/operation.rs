//! One operation on one object: its calls, its log span and its error messages.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;
use tracing::Instrument;

use super::{Engine, ResourceType, address, completion, locked, tags};
use crate::catalog::{Api, id_form};
use crate::document::{decode, scalar};
use crate::schema::{Block, Kind};
use crate::wait::Deadline;
use crate::{Diagnostic, Document, DocumentExt, Error, Path, Result, Value};

/// Where a decoded object carries its stamp. No field can have this name.
pub(super) const STAMP: &str = "#stamp";

/// The same for its time of creation.
pub(super) const CREATED: &str = "#created";

/// A resource type, with the client that its calls need.
pub(super) struct Operation<'a> {
    pub engine: &'a Engine,
    pub kind: &'a ResourceType,
    pub api: &'a Api,
}

impl Engine {
    pub(super) fn operation<'a>(&'a self, kind: &'a ResourceType) -> Result<Operation<'a>> {
        Ok(Operation {
            engine: self,
            kind,
            api: if kind.is_offline { &() } else { self.api()? },
        })
    }

    /// Runs `work` so that its waits obey `timeout`, and its log lines say what they serve and show
    /// none of `block`'s sensitive fields.
    pub(super) async fn run<T>(
        &self,
        verb: &'static str,
        type_name: &'static str,
        block: &Block,
        timeout: Duration,
        work: impl Future<Output = T>,
    ) -> T {
        let deadline = Deadline {
            timeout,
            started: Instant::now(),
            stop: self.stop.clone(),
        };
        let span = tracing::error_span!("operation", tf_operation = verb, tf_type = type_name);
        let work = redact::with_sensitive_names(block.sensitive_names(), work);
        deadline.during(work).instrument(span).await
    }

    /// Runs `work`, which may change the server, so that no earlier list is served after it.
    pub(super) async fn writing<T>(&self, work: impl Future<Output = T>) -> T {
        locked(&self.list_cache).clear();
        let outcome = work.await;
        locked(&self.list_cache).clear();
        outcome
    }

    pub(super) async fn lock(&self, key: String) -> OwnedMutexGuard<()> {
        let lock = Arc::clone(locked(&self.locks).entry(key).or_default());
        lock.lock_owned().await
    }

    pub(super) fn advised<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| error.advised(self.advise))
    }
}

impl Operation<'_> {
    /// `None` means that the object does not exist.
    pub async fn find(&self, object: &Value) -> Result<Option<Value>> {
        let found = self.find_document(object).await?;
        found.map(|found| self.decode(&found, object)).transpose()
    }

    /// Every read of one object comes through here.
    pub async fn find_document(&self, object: &Value) -> Result<Option<Document>> {
        let found = self.kind.calls.find(self.api, object).await;
        let found = self.engine.advised(found)?;
        let (block, scope) = (&*self.kind.block, &self.kind.identity().paths);
        (found.iter()).try_for_each(|found| address::check(block, scope, object, found))?;
        Ok(found)
    }

    /// A reply as a value. `known` is the object's prior state or plan, which tells its own tags
    /// from the defaults.
    pub fn decode(&self, document: &Document, known: &Value) -> Result<Value> {
        let block = &self.kind.block;
        let mut remote = decode(block, document)?;
        tags::remove_defaults(block, self.engine.default_tags(), known, &mut remote);
        completion::take_out_additions(block, self.engine.yaml_tags(), known, &mut remote);
        if let Some(stamp) = self.kind.stamp(document) {
            remote.set(STAMP, stamp.into());
        }
        let created = self.kind.created_at.and_then(|path| document.at(path));
        if let Some(created) = created.and_then(|created| scalar(&Kind::Int, created)) {
            remote.set(CREATED, created);
        }
        Ok(remote)
    }

    /// `None` for a type that makes no request.
    pub fn account(&self) -> Option<String> {
        let account = (self.engine.account)(self.api);
        (!account.is_empty()).then(|| account.to_owned())
    }

    /// Waits until no other write is under way that the type says would collide with this one.
    pub async fn lock(&self, object: &Value) -> Option<OwnedMutexGuard<()>> {
        Some(self.engine.lock(self.kind.calls.lock(object)?).await)
    }

    /// The same for the fields that have a `lock`. These locks are taken last, and in sorted order,
    /// to rule out a deadlock.
    pub async fn lock_fields(&self, objects: &[&Value]) -> Vec<OwnedMutexGuard<()>> {
        let mut keys = BTreeSet::new();
        (objects.iter()).for_each(|object| lock_keys(&self.kind.block, object, &mut keys));
        let mut field_guards = Vec::new();
        for key in keys {
            field_guards.push(self.engine.lock(key).await);
        }
        field_guards
    }
}

fn lock_keys(block: &Block, object: &Value, keys: &mut BTreeSet<String>) {
    for field in &block.fields {
        let value = object.get(field.name);
        if let Some(nested) = field.shape.block() {
            (value.objects()).for_each(|inner| lock_keys(nested, inner, keys));
        } else if let Some(group) = field.lock.filter(|_| !value.text().is_empty()) {
            keys.insert(format!("field {group} {}", value.text().to_lowercase()));
        }
    }
}

impl ResourceType {
    /// The diagnostic for a failure to `verb` an object.
    pub(super) fn failure(&self, verb: &str, object: &Value, error: &Error) -> Diagnostic {
        let summary = format!("Cannot {verb} {}", self.describe(object));
        Diagnostic::failed(summary, error, &Path::default())
    }

    /// The type, and the object's name or else its address.
    pub(super) fn describe(&self, object: &Value) -> String {
        let name = object.get(self.conventions.display_name).text();
        let is_named_by_id = object.get(self.conventions.identifier).is_zero() && !name.is_empty();
        let mut label = match self.import_id(object) {
            Some(id) if !is_named_by_id => id,
            _ => name.to_owned(),
        };
        if self.import_forms.iter().any(|form| form.contains("{id}")) {
            // An id that the server chose can be a credential itself.
            let id = object.get("id").text();
            label = label.replace(id, &redact::scrub_own(id, ""));
        }
        match label.as_str() {
            "" => self.name.to_owned(),
            label => format!("{} {label:?}", self.name),
        }
    }

    /// The fullest import id that `object` has all the parts of.
    pub fn import_id(&self, object: &Value) -> Option<String> {
        let has = |name| !object.at(name).known_part().is_zero();
        let forms = self.import_forms.iter();
        let complete = forms.filter(|form| id_form::placeholders(form).all(has));
        let fullest = complete.max_by_key(|form| id_form::placeholders(form).count())?;
        Some(id_form::fill(fullest, object))
    }
}
