mod code;
mod default_pipeline;
mod list;
mod output;
mod provisioner;
mod template;

use std::collections::BTreeMap;

use harness_platform_api::{Address, Api, Operations, Parse, Platform, operations};
use provider_core::{
    Codec, Dependents, Document, DocumentExt, Listing, Resource, Result, Set, Types, Undeclared,
};
use serde::{Deserialize, Serialize};

use self::code::Code;
use self::provisioner::Provisioner;
use self::template::AssociatedTemplate;
use super::inputs::{Connector, Inputs};
use crate::common::{Entity, InProject, SUMMARIES_BY_SCOPE, Scoped};
use crate::rest::{Rest, RestTypes};
use crate::to;

pub fn types(types: &mut Types<Platform>) {
    types.rest::<Workspace>();
    types.rest::<template::TemplateLink>();
    types.rest::<default_pipeline::DefaultPipeline>();
    types.data_source::<list::Workspaces>();
    types.data_source::<output::Outputs>();
}

/// A workspace joins infrastructure code in Git with its variables, its credentials and its state.
/// Harness deletes only one that is inactive, so destroy its infrastructure first.
#[derive(Resource)]
#[tf(
    name = "harness_workspace",
    rename_all = "snake_case",
    check(Self::check, needs(connector)),
    data_source(
        description,
        tags,
        repository_branch,
        repository_commit,
        repository_sha,
        connector,
        environment_variable,
        terraform_variable,
        terraform_variable_file,
        variable_sets
    )
)]
pub struct Workspace {
    #[tf(flatten)]
    entity: Entity<InProject>,
    #[tf(flatten)]
    provisioner: Provisioner,
    #[tf(flatten)]
    code: Code,
    #[tf(flatten)]
    inputs: Inputs,
    /// The variable sets that it uses, such as `account.aws_defaults`.
    #[tf(refers_to = to::VARIABLE_SET)]
    variable_sets: Vec<String>,
    /// The connector to the cloud. For several, use `connector`.
    #[tf(always, refers_to = to::CONNECTOR)]
    provider_connector: Option<String>,
    /// Credentials for a cloud or for Vault.
    #[tf(at = "provider_connectors", always)]
    connector: Set<Connector>,
    /// Estimates the cost of each plan. The default is off. With a template, an update that omits
    /// it goes back to the template's, since Harness does not say whose a value is.
    #[tf(server_default, follows(associated_template))]
    cost_estimation_enabled: Option<bool>,
    /// The pipeline for each of `plan`, `apply`, `destroy` and `drift`, in place of the project's.
    #[tf(with = WORKSPACE_PIPELINES, always, refers_to = to::PIPELINE)]
    default_pipelines: BTreeMap<String, String>,
    /// The workspace template that supplies what is left out here. Use this or a
    /// `harness_iacm_workspace_template`, not both. An update of a workspace that has a template
    /// gives it the template's value for each of those arguments, even one that was set in Harness.
    #[tf(resource_only)]
    associated_template: Option<AssociatedTemplate>,
}

/// Harness shows the project's pipeline for an operation beside the workspace's own.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct Pipelines {
    project_pipeline: String,
    workspace_pipeline: Option<String>,
}

const WORKSPACE_PIPELINES: Codec = Codec {
    encode: |json| {
        let operations = json.as_object().into_iter().flatten();
        let pairs = operations.map(|(operation, pipeline)| {
            let pair = Pipelines {
                project_pipeline: String::new(),
                workspace_pipeline: pipeline.as_str().map(str::to_owned),
            };
            Ok((operation, serde_json::to_value(pair)?))
        });
        pairs.collect()
    },
    decode: |json| {
        let pairs = json.as_object().into_iter().flatten();
        let pipelines = pairs.filter_map(|(operation, pair)| {
            let pair: Pipelines = pair.as_object()?.parse().ok()?;
            Some((operation, pair.workspace_pipeline?))
        });
        Ok(pipelines.collect())
    },
};

/// The arguments that a template supplies. It may lock them, and then refuses to be sent them.
const SUPPLIED: &[&str] = &[
    "cost_estimation_enabled",
    "provisioner_version",
    "repository",
    "repository_branch",
    "repository_commit",
    "repository_connector",
    "repository_path",
    "repository_sha",
];

/// Those of them that a workspace cannot do without when it leaves its template.
const NEEDED: [&str; 4] = [
    "provisioner_version",
    "repository",
    "repository_connector",
    "repository_path",
];

/// It also needs exactly one of these.
const REVISIONS: [&str; 3] = ["repository_branch", "repository_commit", "repository_sha"];

/// Where `find` puts the connectors and the link that this resource does not manage.
const OTHER_CONNECTORS: &str = "unwritten.provider_connectors";
const OTHER_LINK: &str = "unwritten.associated_template";

/// A workspace as it was just read.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Current {
    provider_connector: Option<String>,
    associated_template: CurrentTemplate,
    unwritten: Unwritten,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Unwritten {
    associated_template: CurrentTemplate,
}

#[derive(Default, Deserialize)]
struct CurrentTemplate {
    template_id: Option<String>,
}

impl Workspace {
    fn check(&self) -> Result<()> {
        Connector::check_all(&self.connector)
    }
}

impl Rest for Workspace {
    const OPERATIONS: Operations = operations::WORKSPACE;
    const IMPORT: &[&str] = InProject::IMPORT;
    const UNDECLARED: Undeclared = Undeclared::within(&[
        "budget",
        "ccm_cost_enabled",
        "prune_sensitive_data",
        "repository_submodules",
        "sparse_checkout",
    ]);
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    fn address(&self) -> Address {
        self.entity.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let Some(mut found) = api.get().await? else {
            return Ok(None);
        };
        let is_import = self.entity.name.is_empty();
        // Harness may fill the connectors in from `provider_connector` or from the template, and
        // state from the Go provider lacks any that are not written.
        let is_adopted = is_import && found.parse::<Current>()?.provider_connector.is_none();
        if self.connector.is_empty() && !is_adopted {
            let connectors = found.take("provider_connectors");
            found.put(OTHER_CONNECTORS, connectors);
        }
        // A link that is not written here may be another resource's.
        if self.associated_template.is_none() && !is_import {
            let link = found.take("associated_template");
            found.put(OTHER_LINK, link);
        }
        Ok(Some(found))
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        Ok(api.get().await?)
    }

    fn filled_by_server(&self, current: &Document) -> &'static [&'static str] {
        let Current { unwritten, .. } = current.parse().unwrap_or_default();
        let is_linked_elsewhere = unwritten.associated_template.template_id.is_some();
        match self.associated_template.is_some() || is_linked_elsewhere {
            true => SUPPLIED,
            false => &[],
        }
    }

    fn preserve(&self, current: &Document, body: &mut Document) {
        if !self.filled_by_server(current).is_empty() {
            return;
        }
        let has_revision = REVISIONS.iter().any(|name| body.text_at(name).is_some());
        let revisions = REVISIONS.into_iter().filter(|_| !has_revision);
        for name in NEEDED.into_iter().chain(revisions) {
            if let Some(value) = current.text_at(name) {
                body.entry(name).or_insert_with(|| value.into());
            }
        }
        // They may have been filled in from a `provider_connector` that is now another.
        let is_same = |current: Current| current.provider_connector == self.provider_connector;
        if let Some(connectors) = current.at(OTHER_CONNECTORS)
            && current.parse().is_ok_and(is_same)
            && self.connector.is_empty()
        {
            body.put("provider_connectors", connectors.clone());
        }
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        // First, since the template decides what an update must have and what it may not.
        if self.associated_template != prior.associated_template {
            let planned = self.associated_template.as_ref();
            template::relink(api, &self.entity.identifier, planned).await?;
        }
        Ok(api.update(body).await?)
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("its state and its link to a template", []))
    }
}
