//! Refresh, and the read that completes an import.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use super::builtin::set_id;
use super::gather::Gathered;
use super::operation::Operation;
use super::{Engine, Outcome, ResourceType, Stored, locked, tags, write_only};
use crate::diff::{adopt, refresh};
use crate::schema::Block;
use crate::{Result, Value};

/// How long a read's own waits may take. No `timeouts` block governs reads.
pub(super) const READ_TIMEOUT: Duration = Duration::from_secs(60);

impl Engine {
    /// The object as the server has it now, or null if it is gone. A failure keeps the state.
    pub async fn read(&self, kind: &ResourceType, prior: Stored) -> Outcome<Stored> {
        kind.block.register_secrets(&prior.value);
        let read = if self.is_pending() && !prior.private.importing {
            tracing::warn!("not refreshed: the provider's settings are not known yet");
            Ok(prior.clone())
        } else {
            let work = self.try_read(kind, &prior);
            (self.run("read", kind.name, &kind.block, READ_TIMEOUT, work)).await
        };
        match read {
            Ok(mut current) => {
                locked(&self.refreshed).insert(kind.fingerprint(&current.value));
                current.private.awaits_apply = kind.may_replace_late();
                // An import, or the Go provider's state, has no other record of its account.
                match self.warn_of_account(&kind.block, &prior.value) {
                    Some(other) if prior.private.account.is_none() => Outcome::with(current, other),
                    _ => Outcome::ok(current),
                }
            }
            Err(error) => {
                let diagnostic = kind.failure("read", &prior.value, &error);
                Outcome::with(prior, diagnostic)
            }
        }
    }

    async fn try_read(&self, kind: &ResourceType, prior: &Stored) -> Result<Stored> {
        let operation = self.operation(kind)?;
        operation.check_account(prior)?;
        match operation.gather(prior).await {
            Some(Gathered::Unchanged) => {
                let mut current = prior.clone();
                current.private.account = operation.account();
                return Ok(current);
            }
            // A list may lag, so a difference is believed only from a read.
            Some(Gathered::Remote(remote)) => {
                let current = operation.refreshed(prior, remote);
                if prior.private.importing
                    || only_fills_in(&kind.block, &prior.value, &current.value)
                {
                    return Ok(current);
                }
            }
            None => {}
        }
        let remote = operation.find_stored(prior).await?;
        Ok(remote.map_or_else(Stored::default, |remote| operation.refreshed(prior, remote)))
    }
}

/// Whether `current` differs only by values that the provider or the server sets, and that an
/// older state lacks.
fn only_fills_in(block: &Block, prior: &Value, current: &Value) -> bool {
    block.fields.iter().all(|field| {
        let (prior, current) = (prior.get(field.name), current.get(field.name));
        match field.shape.block() {
            _ if prior == current => true,
            Some(nested) if !prior.is_zero() => {
                prior.objects().count() == current.objects().count()
                    && (prior.objects().zip(current.objects()))
                        .all(|(prior, current)| only_fills_in(nested, prior, current))
            }
            _ => prior.is_null() && (!field.is_empty_if_omitted() || current.is_zero()),
        }
    })
}

impl Operation<'_> {
    pub fn refreshed(&self, prior: &Stored, mut remote: Value) -> Stored {
        let block = &*self.kind.block;
        let mut private = prior.private.clone();
        private.agree_with(&remote);
        private.account = self.account();
        let written = prior.private.written_in(&prior.value);
        let mut value = if private.importing {
            private.was_imported = true;
            adopt(block, &prior.value, &remote)
        } else {
            write_only::forget(block, written, &prior.value, &mut remote);
            private.reprints.undo(block, &prior.value, &mut remote);
            self.engine.keep_emptied(block, prior, &mut remote);
            refresh(block, &prior.value, &remote)
        };
        if let Some(written) = written {
            written.hide_unmanaged(block, &prior.value, &mut value);
            tags::hide_unmanaged(block, &prior.value, &mut value);
        }
        set_id(block, self.kind.id_form, &mut value);
        if private.importing || private.is_ours(&prior.value) {
            private.claim(&value);
        } else {
            private.disown();
        }
        Stored { value, private }
    }
}

impl ResourceType {
    /// Tells one object from the others that a process reads.
    pub(super) fn fingerprint(&self, object: &Value) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.address_key(object), object.get("id").text()).hash(&mut hasher);
        hasher.finish()
    }
}
