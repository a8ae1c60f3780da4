//! Chaos Engineering: hubs and their templates, experiments, and where those may run.

mod action_template;
mod experiment;
mod experiment_run;
mod experiment_template;
mod fault_template;
mod graphql;
mod guard;
mod hub_v2;
mod infrastructure;
mod infrastructure_v2;
mod pod;
mod probe_template;
mod security_governance_condition_v3;
mod security_governance_rule_v3;
mod template;

use harness_platform_api::Platform;
use provider_core::Types;

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Chaos Engineering");
    types.rest::<hub_v2::Hub>();
    types.rest::<action_template::ActionTemplate>();
    types.rest::<fault_template::FaultTemplate>();
    types.rest::<probe_template::ProbeTemplate>();
    types.rest::<experiment_template::ExperimentTemplate>();
    types.rest::<experiment::Experiment>();
    types.action::<experiment_run::RunExperiment>();
    types.rest::<infrastructure::Infrastructure>();
    types.rest::<infrastructure_v2::InfrastructureV2>();
    types.rest::<security_governance_condition_v3::Condition>();
    types.rest::<security_governance_rule_v3::Rule>();
    graphql::types(types);
}

/// The import ids of an object that its scope and `identity` name.
const BY_IDENTITY: &[&str] = &[
    "{identity}",
    "{org_id}/{identity}",
    "{org_id}/{project_id}/{identity}",
];
