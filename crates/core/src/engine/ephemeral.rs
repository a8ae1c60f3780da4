//! Ephemeral resources: made for one plan or apply, and ended after it.

use super::read::READ_TIMEOUT;
use super::validate::validate;
use super::{Engine, EphemeralType};
use crate::diff::adopt;
use crate::document::{decode, encode};
use crate::{Diagnostic, Error, Failure, Path, Result, Value};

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
    pub async fn open(&self, kind: &EphemeralType, config: &Value) -> Result<Value, Diagnostic> {
        kind.block.register_secrets(config);
        let work = self.writing(self.try_open(kind, config));
        let opened = self.run("open", kind.name, READ_TIMEOUT, work).await;
        opened.map_err(|error| kind.failure("open", &error))
    }

    async fn try_open(&self, kind: &EphemeralType, config: &Value) -> Result<Value> {
        let (api, body) = (self.api()?, encode(&kind.block, config)?);
        let open = async || self.advised((kind.open)(api, config, body.clone()).await);
        let reply = match open().await {
            Err(error) if error.is_refusal() && self.await_newcomers().await => open().await?,
            outcome => outcome?,
        };
        let mut object = adopt(&kind.block, config, &decode(&kind.block, &reply)?);
        // The CLI wants the arguments back as they were written.
        for (name, written) in config.entries().iter().filter(|(_, v)| !v.is_null()) {
            object.set(name, written.clone());
        }
        Ok(object)
    }

    pub async fn close(&self, kind: &EphemeralType, object: &Value) -> Result<(), Diagnostic> {
        let work = self.writing(async { self.advised((kind.close)(self.api()?, object).await) });
        match self.run("close", kind.name, READ_TIMEOUT, work).await {
            Err(error) if !error.is(Failure::NotFound) => Err(kind.failure("close", &error)),
            _ => Ok(()),
        }
    }
}
