//! What to run, and with which inputs.

use std::collections::BTreeMap;

use provider_core::{Block, Set};

use super::service_input::ServiceInput;
use super::variable_inputs;
use crate::to;

#[derive(Block)]
#[tf(exactly_one_of(workflow_id, pipeline_id))]
pub struct Launch {
    /// The application that has the workflow or the pipeline.
    #[tf(key, unread, at = "applicationId", refers_to = to::APPLICATION)]
    pub app_id: String,
    /// The workflow to run.
    #[tf(replace, unread, at = "entityId", when = "executionType = WORKFLOW")]
    workflow_id: Option<String>,
    /// The pipeline to run.
    #[tf(replace, unread, at = "entityId", when = "executionType = PIPELINE")]
    pipeline_id: Option<String>,
    /// Values for the variables of the workflow or the pipeline. Give an environment, a service or
    /// an infrastructure definition by its id.
    #[tf(replace, unread, at = "variableInputs", with = variable_inputs::LITERAL)]
    variables: BTreeMap<String, String>,
    /// What to deploy for a service. Each service with an artifact source needs one.
    #[tf(replace, unread, at = "serviceInputs")]
    service_input: Set<ServiceInput>,
    /// Deploys to these hosts only.
    #[tf(replace, unread, when = "targetToSpecificHosts = true")]
    specific_hosts: Set<String>,
    /// Skips hosts that already have the artifact.
    #[tf(replace, unread)]
    exclude_hosts_with_same_artifact: Option<bool>,
    /// Gives a pipeline's runtime inputs their defaults, in place of pausing for them.
    #[tf(replace, unread, requires = "pipeline_id")]
    continue_with_default_values: Option<bool>,
    /// Shown on the run's page.
    #[tf(suppress_diff, unread)]
    notes: Option<String>,
}
