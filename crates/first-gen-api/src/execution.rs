//! Runs of a workflow or a pipeline.

use harness_transport::{Error, Method};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::graphql::operations;
use crate::{Document, FirstGen};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Execution {
    pub id: String,
    pub status: Option<ExecutionStatus>,
    /// The run's page in Harness.
    pub execution_url: Option<String>,
    pub failure_details: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StartedExecution {
    pub execution: Execution,
    /// Names the variables that Harness did not know, and ignored.
    pub warning_message: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum ExecutionStatus {
    Queued,
    Running,
    Paused,
    Waiting,
    Resumed,
    Success,
    Failed,
    Error,
    Aborted,
    Rejected,
    Expired,
    Skipped,
}

impl ExecutionStatus {
    pub fn has_ended(self) -> bool {
        !matches!(
            self,
            Self::Queued | Self::Running | Self::Paused | Self::Waiting | Self::Resumed
        )
    }
}

impl FirstGen {
    /// Starts a run from a `StartExecutionInput`, and returns at once. Every call starts another.
    pub async fn start_execution(&self, input: Document) -> Result<StartedExecution, Error> {
        self.mutate::<StartExecution, _>(start_execution::Variables { input }, "")
            .await
    }

    /// `None` is no reason to run again: Harness also gives it for a run that the key may not see.
    pub async fn execution(&self, id: &str) -> Result<Option<Execution>, Error> {
        self.find::<ExecutionById, _>(execution_by_id::Variables { id: id.into() })
            .await
    }

    pub async fn abort_execution(&self, app_id: &str, id: &str) -> Result<(), Error> {
        let request = self
            .request(Method::PUT, &["executions", id])
            .query("appId", app_id);
        self.command(request.json(&json!({ "executionInterruptType": "ABORT_ALL" })))
            .await
    }
}

type StartExecutionInput = Document;

operations! {
    "graphql/execution/schema.graphql", "graphql/execution/operations.graphql":
    ExecutionById, StartExecution,
}
