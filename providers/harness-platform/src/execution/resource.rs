use std::collections::BTreeMap;

use super::launch::Launch;
use super::run::Run;
use crate::common::*;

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

impl Lifecycle for Execution {
    type Api = Platform;
    const IMPORT: &[&str] = &[];
    const CREATION: Creation = Creation::Unrepeatable;

    /// Never `None`, which would plan a second run.
    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let (status, failure) = match self.run(api, &self.id).standing().await? {
            Some(standing) => (standing.status, standing.failure.unwrap_or_default()),
            None => (self.status.clone(), self.failure_details.clone()),
        };
        let mut run = Document::new();
        run.put("id", self.id.as_str());
        run.put("status", status);
        run.put("failureDetails", failure);
        Ok(Some(run))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let id = self.launch.start(api, body).await?;
        let mut run = Document::new();
        run.put("url", self.run(api, &id).url());
        run.put("status", "Running");
        run.put("id", id);
        Ok(run)
    }

    async fn after_create(&self, api: &Platform, _: Document) -> Result<()> {
        if !self.wait_for_completion {
            return Ok(());
        }
        let advice = "The next apply starts another, unless you `untaint` the resource. \
                      `timeouts.create` sets how long to wait.";
        self.run(api, &self.id).await_success(advice).await
    }

    /// Every argument that Harness is sent replaces the run, or goes with the next one.
    async fn update(&self, _: &Platform, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        match self.abort_on_destroy {
            true => self.run(api, &self.id).abort().await,
            false => Ok(()),
        }
    }
}

impl Execution {
    fn run<'a>(&'a self, api: &'a Platform, id: &'a str) -> Run<'a> {
        let launch = &self.launch;
        Run { api, launch, id }
    }
}
