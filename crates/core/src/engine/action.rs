//! Actions: one-off operations that say how far they have got.

use tokio::sync::mpsc::UnboundedSender;

use super::builtin::own_timeout;
use super::create::may_exist;
use super::validate::validate;
use super::{ActionType, Engine, action_write_only};
use crate::document::encode;
use crate::{Diagnostic, Failure, Path, Result, Value, progress};

impl ActionType {
    pub fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        validate(&self.block, config)
    }

    fn failure(&self, error: &crate::Error) -> Diagnostic {
        Diagnostic::failed(format!("{} failed", self.name), error, &Path::default())
    }
}

impl Engine {
    /// A missing key is better reported now than half way through an apply.
    pub fn plan_action(&self, kind: &ActionType) -> Result<(), Diagnostic> {
        match self.api() {
            Err(error) if !self.is_pending() => Err(kind.failure(&error)),
            _ => Ok(()),
        }
    }

    pub async fn invoke(
        &self,
        kind: &ActionType,
        config: &Value,
        messages: UnboundedSender<String>,
    ) -> Result<(), Diagnostic> {
        kind.block.register_secrets(config);
        let config =
            &action_write_only::substituted(&kind.block, self.conventions.public_keys, config);
        let work = self.writing(async {
            let (api, body) = (self.api()?, encode(&kind.block, config)?);
            // An action is never retried, so any new object that it acts on must be visible first.
            self.wait_for_consistency().await;
            self.advised((kind.invoke)(api, config, body).await)
        });
        let work = progress::sent_to(messages, work);
        let done = self
            .run("invoke", kind.name, &kind.block, own_timeout(config), work)
            .await;
        done.map_err(|error| match error.is(Failure::Uncertain) {
            true => kind.failure(&may_exist(error)),
            false => kind.failure(&error),
        })
    }
}
