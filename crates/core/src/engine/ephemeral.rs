//! Ephemeral resources: made for one plan or apply, and ended after it.

use futures_util::future::join_all;

use super::read::READ_TIMEOUT;
use super::validate::validate;
use super::{Engine, EphemeralType, locked};
use crate::diff::adopt;
use crate::document::{decode, encode};
use crate::{Diagnostic, Error, Failure, Path, Result, Value};

/// Every object that has been opened, with its type's name, until it is closed. Its place here is
/// the number of its lease.
pub(super) type Leases = Vec<Option<(&'static str, Value)>>;

impl EphemeralType {
    pub fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        validate(&self.block, config)
    }

    fn failure(&self, verb: &str, error: &Error) -> Diagnostic {
        Diagnostic::failed(
            format!("Cannot {verb} {}", self.name),
            error,
            &Path::default(),
        )
    }
}

impl Engine {
    /// Gives the number to close it by, and the object.
    pub async fn open(
        &self,
        kind: &EphemeralType,
        config: &Value,
    ) -> Result<(usize, Value), Diagnostic> {
        kind.block.register_secrets(config);
        let work = self.writing(self.try_open(kind, config));
        let opened = self
            .run("open", kind.name, &kind.block, READ_TIMEOUT, work)
            .await;
        let object = opened.map_err(|error| kind.failure("open", &error))?;
        let mut leases = locked(&self.leases);
        leases.push(Some((kind.name, object.clone())));
        Ok((leases.len() - 1, object))
    }

    async fn try_open(&self, kind: &EphemeralType, config: &Value) -> Result<Value> {
        let (api, body) = (self.api()?, encode(&kind.block, config)?);
        let open = async || self.advised((kind.open)(api, config, body.clone()).await);
        let reply = match open().await {
            Err(error) if self.wait_if_inconsistent(&error).await => open().await?,
            outcome => outcome?,
        };
        let mut object = adopt(&kind.block, config, &decode(&kind.block, &reply)?);
        // The CLI wants the arguments back as they were written.
        for (name, written) in config.entries().iter().filter(|(_, v)| !v.is_null()) {
            object.set(name, written.clone());
        }
        Ok(object)
    }

    /// After a failure or an interrupt, the CLI ends the provider and closes nothing.
    pub async fn close_abandoned(&self) {
        let count = locked(&self.leases).len();
        let outcomes = join_all((0..count).map(|lease| self.close(lease))).await;
        for failure in outcomes.into_iter().filter_map(Result::err) {
            tracing::warn!("{}: {}", failure.summary, failure.detail);
        }
    }

    pub async fn close(&self, lease: usize) -> Result<(), Diagnostic> {
        let leased = locked(&self.leases).get_mut(lease).and_then(Option::take);
        let leased =
            leased.and_then(|(name, object)| Some((self.catalog.ephemerals.get(name)?, object)));
        let Some((kind, object)) = leased else {
            return Ok(());
        };
        let work = self.writing(async { self.advised((kind.close)(self.api()?, &object).await) });
        match self
            .run("close", kind.name, &kind.block, READ_TIMEOUT, work)
            .await
        {
            Err(error) if !error.is(Failure::NotFound) => Err(kind.failure("close", &error)),
            _ => Ok(()),
        }
    }
}
