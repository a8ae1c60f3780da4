use std::collections::BTreeMap;

use harness_platform_api::{Address, Api, Client, Operations, operations};
use provider_core::{Creation, Document, Resource, Result};
use serde::Serialize;

use super::launch::Launch;
use super::run::Run;
use crate::common::{Scoped, to_document};
use crate::rest::Rest;

/// Runs a pipeline once, and again whenever its inputs or `rerun_on` change. A change to `notes`
/// or `module` starts no run.
///
/// With `wait_for_completion`, a run that does not succeed within `timeouts.create` fails the
/// apply. The resource is then tainted, so the next apply starts another run.
///
/// A run that Harness no longer shows keeps its last known status, and is not started again.
/// A destroy only forgets the run, and a run cannot be imported.
#[derive(Resource)]
#[tf(name = "harness_pipeline_execution")]
pub struct Execution {
    /// The id that Harness gave the run.
    #[tf(computed)]
    id: String,
    #[tf(flatten)]
    launch: Launch,
    /// Any values at all. A change to one starts another run.
    #[tf(replace, unread, unsent)]
    rerun_on: BTreeMap<String, String>,
    /// Waits until the run has ended, through any pause for an approval, and fails unless it ends
    /// as `Success` or `IgnoreFailed`.
    #[tf(local, default = false)]
    wait_for_completion: bool,
    /// Aborts the run if it is still going when the resource is destroyed or replaced.
    #[tf(local, default = false)]
    abort_on_destroy: bool,
    /// Where the run stood at the last refresh, such as `Running`, `Success` or `Failed`.
    #[tf(computed)]
    status: String,
    /// The run's page in Harness.
    #[tf(computed, kept)]
    url: String,
    /// Why the run failed, if it did.
    #[tf(computed)]
    failure_details: String,
}

/// What Harness decides of the state.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Outputs<'a> {
    id: &'a str,
    status: &'a str,
    url: Option<String>,
    failure_details: Option<&'a str>,
}

impl Rest for Execution {
    const OPERATIONS: Operations = operations::EXECUTION;
    const IMPORT: &[&str] = &[];
    const CREATION: Creation = Creation::Unrepeatable;

    fn address(&self) -> Address {
        self.launch.place.address()
    }

    /// Never `None`, which would plan a second run.
    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let current = self.run(api, &self.id).standing().await?;
        let (status, failure) = match &current {
            Some(standing) => (&standing.status, standing.failure().unwrap_or_default()),
            None => (&self.status, self.failure_details.as_str()),
        };
        let outputs = Outputs {
            id: &self.id,
            status,
            url: None,
            failure_details: Some(failure),
        };
        to_document(&outputs).map(Some)
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        let id = &self.launch.start(api, body).await?;
        to_document(&Outputs {
            id,
            status: "Running",
            url: Some(self.run(api, id).url()),
            failure_details: None,
        })
    }

    async fn after_create(&self, api: &Api, _: Document) -> Result<()> {
        if !self.wait_for_completion {
            return Ok(());
        }
        let advice = "The next apply starts another, unless you `untaint` the resource. \
                      `timeouts.create` sets how long to wait.";
        self.run(api, &self.id).await_success(advice).await
    }

    /// Every argument that Harness is sent replaces the run, or goes with the next one.
    async fn update(&self, _: &Api, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        match self.abort_on_destroy {
            true => self.run(api, &self.id).abort().await,
            false => Ok(()),
        }
    }
}

impl Execution {
    fn run<'a>(&'a self, api: &'a Client, id: &'a str) -> Run<'a> {
        let launch = &self.launch;
        Run { api, launch, id }
    }
}
