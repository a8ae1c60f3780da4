//! Waiting until a connector can reach what it points at.

use std::sync::{Mutex, PoisonError};

use harness_transport::ErrorKind;

use super::Connector;
use crate::common::*;

enum Outcome {
    Passed,
    Failed(String),
}

impl Connector {
    /// Its errors are of no particular kind, lest the engine take them for those of the write.
    pub(super) async fn await_connection(&self, api: &Platform) -> Result<()> {
        if self.wait_for_connection != Some(true) {
            return Ok(());
        }
        let last_reason = Mutex::new(None);
        let waited = wait_until("the connection test to pass", || async {
            let Outcome::Failed(reason) = self.test_connection(api).await? else {
                return Ok(Some(()));
            };
            *last_reason.lock().unwrap_or_else(PoisonError::into_inner) = Some(reason);
            Ok(None)
        });
        let Err(error) = waited.await else {
            return Ok(());
        };
        let reason = last_reason
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        let explained = Error::new(match reason {
            Some(reason) => format!("{error}\nThe last test failed: {reason}"),
            None => format!("It was saved, but its connection cannot be tested: {error}"),
        });
        let hint = error.advice().hint.iter();
        Err(hint
            .fold(explained, Error::with_hint)
            .at("wait_for_connection"))
    }

    async fn test_connection(&self, api: &Platform) -> Result<Outcome> {
        let api = api.at(&self.entity.scope());
        let result = match api.test_connector(&self.entity.identifier).data().await {
            // Harness refuses the test while it has no delegate, or cannot see the connector yet.
            Err(error) if matches!(error.kind, ErrorKind::Refused | ErrorKind::NotFound) => {
                return Ok(Outcome::Failed(error.to_string()));
            }
            reply => reply?,
        };
        match result.text_at("status") {
            Some("SUCCESS") => Ok(Outcome::Passed),
            Some(status) => {
                let reason =
                    (result.text_at("errorSummary")).or(result.text_at("errors.0.message"));
                Ok(Outcome::Failed(reason.unwrap_or(status).to_owned()))
            }
            None => Err(Error::new("Harness's reply holds no `status`.")),
        }
    }
}
