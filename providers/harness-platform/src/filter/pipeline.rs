use std::collections::BTreeMap;

use harness_platform_api::{Operations, operations};
use provider_core::{Block, Codec, Document, DocumentExt, Json, Resource, Set, TextKind, codec};

use super::{Filter, Service};
use crate::to;

/// A saved filter for the list of pipelines (`PipelineSetup`) or of their runs
/// (`PipelineExecution`).
#[derive(Resource)]
#[tf(name = "harness_pipeline_filters", calls = Filter::<Pipelines>, data_source)]
pub(super) struct PipelineFilters {
    #[tf(flatten)]
    filter: Filter<Pipelines>,
}

#[derive(Block)]
pub(super) struct Pipelines {
    /// The name of the pipeline, in a filter of pipelines.
    name: Option<String>,
    /// The name of the pipeline, in a filter of runs.
    pipeline_name: Option<String>,
    /// The description of the pipeline.
    description: Option<String>,
    /// The identifiers of the pipelines.
    #[tf(refers_to = to::FILTERED_PIPELINE)]
    pipeline_identifiers: Vec<String>,
    /// The tags of the pipeline, each a map with a `key` and perhaps a `value`.
    pipeline_tags: Vec<BTreeMap<String, String>>,
    /// What the pipeline builds or deploys.
    module_properties: Option<Modules>,
}

#[derive(Block)]
struct Modules {
    /// Criteria for deployment stages.
    cd: Option<Deployments>,
    /// Criteria for build stages.
    ci: Option<Builds>,
}

#[derive(Block)]
struct Deployments {
    /// The type of deployment, such as `Kubernetes`, in a filter of pipelines.
    #[tf(with = ONE)]
    deployment_types: Option<String>,
    /// The type of deployment, in a filter of runs.
    #[tf(with = ONE)]
    service_definition_types: Option<String>,
    /// The services, by name.
    service_names: Set<String>,
    /// The services, by identifier.
    #[tf(refers_to = to::FILTERED_SERVICE)]
    service_identifiers: Set<String>,
    /// The environments, by name.
    environment_names: Set<String>,
    /// The environments, by identifier.
    #[tf(at = "envIdentifiers", refers_to = to::FILTERED_ENVIRONMENT)]
    environment_identifiers: Set<String>,
    /// The artifacts, as Harness shows them.
    artifact_display_names: Set<String>,
}

#[derive(Block)]
#[tf(
    at_most_one_of(branch, tag, ci_execution_info),
    all_or_none_of(build_type, branch)
)]
struct Builds {
    /// The repository that is built.
    #[tf(with = ONE)]
    repo_names: Option<String>,
    /// `branch`, to match the builds of a branch.
    build_type: Option<String>,
    /// The branch that is built.
    branch: Option<String>,
    /// The Git tag that is built.
    tag: Option<String>,
    /// Matches the builds of pull requests.
    #[tf(at = "ciExecutionInfoDTO")]
    ci_execution_info: Option<Cause>,
}

#[derive(Block)]
struct Cause {
    /// The event that started the build: `pullRequest`.
    event: Option<String>,
    /// The branches of the pull request.
    pull_request: Option<PullRequest>,
}

#[derive(Block)]
struct PullRequest {
    /// The branch that it comes from.
    source_branch: Option<String>,
    /// The branch that it goes into.
    target_branch: Option<String>,
}

/// A string that Harness may return as a list of one.
const ONE: Codec = Codec {
    encode: Ok,
    decode: |json| match json {
        Json::Array(items) => Ok(items.first().cloned().into()),
        other => codec::unchanged(other),
    },
};

impl TextKind for Pipelines {
    const ALLOWED: &[&str] = &[
        "PipelineSetup",
        "PipelineExecution",
        "Deployment",
        "Template",
        "EnvironmentGroup",
        "Environment",
    ];
}

impl Service for Pipelines {
    const OPERATIONS: Operations = operations::PIPELINE_FILTER;

    /// A tag with no value comes back with a null one, or an empty one if the Go provider sent it.
    fn respell(&self, filter: &mut Document) {
        let properties = filter.get_mut("filterProperties");
        let tags = properties.and_then(|it| it.get_mut("pipelineTags")?.as_array_mut());
        let tags = tags.into_iter().flatten().filter_map(Json::as_object_mut);
        for (at, tag) in tags.enumerate() {
            if tag.at("value").is_none_or(|value| value == "") {
                tag.remove("value");
                let configured = self.pipeline_tags.get(at).and_then(|tag| tag.get("value"));
                if configured.is_some_and(String::is_empty) {
                    tag.put("value", "");
                }
            }
        }
    }
}
