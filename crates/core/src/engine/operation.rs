//! One operation on one object: its calls, its log span and its error messages.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;
use tracing::Instrument;

use super::{Engine, ResourceType, form, locked, tags, write_only};
use crate::catalog::Api;
use crate::document::decode;
use crate::schema::Block;
use crate::wait::Patience;
use crate::{Diagnostic, Document, Error, Path, Result, Value};

/// Where a decoded object carries its stamp. No field can have this name.
pub(super) const STAMP: &str = "#stamp";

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
        let patience = Patience {
            timeout,
            started: Instant::now(),
            stop: self.stop.clone(),
        };
        let span = tracing::error_span!("operation", tf_operation = verb, tf_type = type_name);
        let work = redact::with_sensitive_names(block.sensitive_names(), work);
        patience.during(work).instrument(span).await
    }

    /// Runs `work`, which may change the server, so that no earlier list is served after it.
    pub(super) async fn writing<T>(&self, work: impl Future<Output = T>) -> T {
        locked(&self.shelves).clear();
        let outcome = work.await;
        locked(&self.shelves).clear();
        outcome
    }

    pub(super) fn advised<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| error.advised(self.advise))
    }
}

impl Operation<'_> {
    /// The one door for reading an object. `None` means that it does not exist.
    pub async fn find(&self, object: &Value) -> Result<Option<Value>> {
        let found = self.kind.calls.find(self.api, object).await;
        let found = self.engine.advised(found)?;
        found.map(|found| self.decode(&found, object)).transpose()
    }

    /// A reply as a value. `known` is what we hold of the object, to tell its own tags by.
    pub fn decode(&self, document: &Document, known: &Value) -> Result<Value> {
        let block = &self.kind.block;
        let mut remote = decode(block, document)?;
        tags::remove_defaults(block, self.engine.default_tags(), known, &mut remote);
        write_only::forget(block, known, &mut remote);
        if let Some(stamp) = self.kind.stamp(document) {
            remote.set(STAMP, stamp.into());
        }
        Ok(remote)
    }

    /// Waits until no other write that collides with this one is under way.
    pub async fn take_turn(&self, object: &Value) -> Option<OwnedMutexGuard<()>> {
        let key = self.kind.calls.lock(object)?;
        let lock = Arc::clone(locked(&self.engine.locks).entry(key).or_default());
        Some(lock.lock_owned().await)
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
        let name = object.get("name").text();
        let is_named_by_id = object.get("identifier").is_zero() && !name.is_empty();
        let label = match self.import_id(object) {
            Some(id) if !is_named_by_id => id,
            _ => name.to_owned(),
        };
        match label.as_str() {
            "" => self.name.to_owned(),
            label => format!("{} {label:?}", self.name),
        }
    }

    /// The fullest import id that `object` has all the parts of.
    pub fn import_id(&self, object: &Value) -> Option<String> {
        let has = |name| !object.at(name).known_part().is_zero();
        let forms = self.import_forms.iter();
        let complete = forms.filter(|form| form::placeholders(form).all(has));
        let fullest = complete.max_by_key(|form| form::placeholders(form).count())?;
        Some(form::fill(fullest, object))
    }
}
