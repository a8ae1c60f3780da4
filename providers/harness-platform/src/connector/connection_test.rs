//! Whether a connector can reach what it points at: the action, and the wait of a resource.

use std::sync::{Mutex, PoisonError};

use harness_platform_api::{Client, Platform};
use harness_transport::ErrorKind;
use provider_core::{Action, Document, Error, Invoke, Result, report, scrub, wait_until};
use serde::Deserialize;

use super::Connector;
use crate::common::{AnyScope, Identifier, Scoped};

/// Runs Harness's connection test on a connector of any kind. The apply fails with Harness's
/// reason unless the test passes.
///
/// Actions need Terraform 1.14 or later: on other CLIs, set the connector's `wait_for_connection`.
#[derive(Action)]
#[tf(name = "harness_connection_test")]
pub struct ConnectionTest {
    /// The connector's identifier.
    connector_id: Identifier,
    #[tf(flatten)]
    place: AnyScope,
    /// Repeats a test that fails until it passes or `timeout` ends, as for a delegate that is
    /// still starting.
    wait_for_connection: Option<bool>,
}

impl Invoke for ConnectionTest {
    type Api = Platform;

    async fn invoke(&self, api: &Platform, _: Document) -> Result<()> {
        let (api, identifier) = (api.at(&self.place.scope()), &self.connector_id);
        report(format!("Testing {identifier}"));
        if self.wait_for_connection == Some(true) {
            await_pass(&api, identifier, "The connection cannot be tested").await?;
        } else if let Outcome::Failed(reason) = test(&api, identifier).await? {
            return Err(Error::new(format!("The test failed: {reason}")));
        }
        report("Passed");
        Ok(())
    }
}

impl Connector {
    pub(super) async fn await_connection(&self, api: &Client) -> Result<()> {
        if self.wait_for_connection != Some(true) {
            return Ok(());
        }
        let untested = "It was saved, but its connection cannot be tested";
        await_pass(api, &self.entity.identifier, untested).await
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TestResult {
    status: String,
    error_summary: Option<String>,
    #[serde(default)]
    errors: Vec<TestError>,
}

#[derive(Deserialize)]
struct TestError {
    message: Option<String>,
}

enum Outcome {
    Passed,
    Failed(String),
}

/// Its errors are of no particular kind, lest the engine take them for those of a write.
/// `untested` opens the one for a test that never gave a result.
async fn await_pass(api: &Client, identifier: &str, untested: &str) -> Result<()> {
    let last_reason = Mutex::new(None);
    let waited = wait_until("the connection test to pass", || async {
        let Outcome::Failed(reason) = test(api, identifier).await? else {
            return Ok(Some(()));
        };
        report(format!("Failed, and will be tried again: {reason}"));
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
        None => format!("{untested}: {error}"),
    });
    let hint = error.advice().hint.iter();
    Err(hint
        .fold(explained, Error::with_hint)
        .at("wait_for_connection"))
}

async fn test(api: &Client, identifier: &str) -> Result<Outcome> {
    let result: TestResult = match api.test_connector().identifier(identifier).parse().await {
        // Harness refuses the test while it has no delegate, or cannot see the connector yet.
        Err(error) if matches!(error.kind, ErrorKind::Refused | ErrorKind::NotFound) => {
            return Ok(Outcome::Failed(error.to_string()));
        }
        reply => reply?,
    };
    let first_error = result.errors.into_iter().next().and_then(|it| it.message);
    let reason = result.error_summary.or(first_error);
    Ok(match result.status.as_str() {
        "SUCCESS" => Outcome::Passed,
        status => Outcome::Failed(scrub(reason.as_deref().unwrap_or(status))),
    })
}
