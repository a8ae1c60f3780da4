//! Refresh, and the read that completes an import.

use std::time::Duration;

use super::builtin::set_id;
use super::gather::Gathered;
use super::{Engine, Outcome, ResourceType, Stored};
use crate::diff::{adopt, refresh};
use crate::{Result, Value};

/// How long a read's own waits may take. No `timeouts` block governs reads.
pub(super) const READ_TIMEOUT: Duration = Duration::from_secs(60);

impl Engine {
    /// The object as the server has it now, or null if it is gone. A failure keeps the state.
    pub async fn read(&self, kind: &ResourceType, prior: Stored) -> Outcome<Stored> {
        kind.block.register_secrets(&prior.value);
        if self.is_pending() && !prior.private.importing {
            tracing::warn!("not refreshed: the provider's settings are not known yet");
            return Outcome::ok(prior);
        }
        let work = self.try_read(kind, &prior);
        match self
            .run("read", kind.name, &kind.block, READ_TIMEOUT, work)
            .await
        {
            Ok(current) => Outcome::ok(current),
            Err(error) => {
                let diagnostic = kind.failure("read", &prior.value, &error);
                Outcome::with(prior, diagnostic)
            }
        }
    }

    async fn try_read(&self, kind: &ResourceType, prior: &Stored) -> Result<Stored> {
        let operation = self.operation(kind)?;
        let remote = match operation.gather(prior).await {
            Some(Gathered::Unchanged) => return Ok(prior.clone()),
            Some(Gathered::Remote(remote)) => Some(remote),
            None => operation.find_stored(prior).await?,
        };
        Ok(remote.map_or_else(Stored::default, |remote| kind.refreshed(prior, remote)))
    }
}

impl ResourceType {
    pub(super) fn refreshed(&self, prior: &Stored, mut remote: Value) -> Stored {
        let mut private = prior.private.clone();
        private.agree_with(&remote);
        let mut value = if private.importing {
            adopt(&self.block, &prior.value, &remote)
        } else {
            private.undo_reprints(&self.block, &prior.value, &mut remote);
            refresh(&self.block, &prior.value, &remote)
        };
        set_id(&self.block, self.id_form, &mut value);
        if private.importing || private.is_ours(&prior.value) {
            private.claim(&value);
        } else {
            private.disown();
        }
        Stored { value, private }
    }
}
