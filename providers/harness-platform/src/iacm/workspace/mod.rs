mod code;
mod default_pipeline;
mod list;
mod output;
mod provisioner;
mod template_link;

use std::collections::BTreeMap;

use self::code::Code;
use self::provisioner::Provisioner;
use self::template_link::AssociatedTemplate;
use super::inputs::{Connector, Inputs};
use super::*;

pub fn types(types: &mut Types<Platform>) {
    types.resource::<Workspace>();
    types.resource::<template_link::TemplateLink>();
    types.resource::<default_pipeline::DefaultPipeline>();
    types.data_source::<list::Workspaces>();
    types.data_source::<output::Outputs>();
}

/// A workspace joins infrastructure code in Git with its variables, its credentials and its state.
/// Harness deletes only one that is inactive, so destroy its infrastructure first.
#[derive(Resource)]
#[tf(
    name = "harness_workspace",
    rename_all = "snake_case",
    check = Self::check,
    data_source(
        description, tags, repository_branch, repository_commit, repository_sha, connector,
        environment_variable, terraform_variable, terraform_variable_file, variable_sets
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
    variable_sets: Vec<String>,
    /// The connector to the cloud. For several, use `connector`.
    #[tf(always)]
    provider_connector: Option<String>,
    /// Credentials for a cloud or for Vault.
    #[tf(at = "provider_connectors", always)]
    connector: Set<Connector>,
    /// Estimates the cost of each plan. The default is off. With a template, an update that omits
    /// it goes back to the template's, since Harness does not say whose a value is.
    #[tf(server_default, follows(associated_template))]
    cost_estimation_enabled: Option<bool>,
    /// The pipeline for each of `plan`, `apply`, `destroy` and `drift`, in place of the project's.
    #[tf(with = OWN_PIPELINES, always)]
    default_pipelines: BTreeMap<String, String>,
    /// The workspace template that supplies what is left out here. Use this or a
    /// `harness_iacm_workspace_template`, not both. An update of a workspace that has a template
    /// gives it the template's value for each of those arguments, even one that was set in Harness.
    #[tf(resource_only)]
    associated_template: Option<AssociatedTemplate>,
}

/// Harness shows the project's pipeline for an operation beside the workspace's own.
const OWN_PIPELINES: Codec = Codec {
    encode: |json| {
        let pair = |own: &Json| {
            document([
                ("project_pipeline", "".into()),
                ("workspace_pipeline", own.clone()),
            ])
        };
        let pipelines = json.as_object().into_iter().flatten();
        Ok(pipelines
            .map(|(operation, own)| (operation, pair(own)))
            .collect())
    },
    decode: |json| {
        let pairs = json.as_object().into_iter().flatten();
        let own = pairs.filter_map(|(operation, pair)| {
            Some((operation, pair.as_object()?.text_at("workspace_pipeline")?))
        });
        Ok(own.collect())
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

/// Where `find` puts what this resource has not written.
const OTHER_CONNECTORS: &str = "unwritten.provider_connectors";
const OTHER_LINK: &str = "unwritten.associated_template";

impl Workspace {
    fn check(&self) -> Result<()> {
        Connector::check_all(&self.connector)
    }

    fn client(&self, api: &Platform) -> Client {
        api.at(&self.entity.scope())
    }
}

impl Lifecycle for Workspace {
    type Api = Platform;
    const IMPORT: &[&str] = InProject::IMPORT;
    const UNDECLARED: Undeclared = Undeclared::within(&[
        "budget",
        "ccm_cost_enabled",
        "prune_sensitive_data",
        "repository_submodules",
        "sparse_checkout",
    ]);
    const LIST: Option<Listing> = SUMMARIES;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let Some(mut found) = self.look_up(api).await? else {
            return Ok(None);
        };
        let is_import = self.entity.name.is_empty();
        // Harness may fill the connectors in from `provider_connector` or from the template, and
        // state from the Go provider lacks any that are not written.
        let is_adopted = is_import && found.text_at("provider_connector").is_none();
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

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        Ok(self
            .client(api)
            .get_workspace()
            .identifier(&self.entity.identifier)
            .await
            .found()?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let listed = self.client(api).only(page).list_workspaces().await?;
        Ok(placed(&self.entity.scope(), listed))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        self.client(api)
            .create_workspace()
            .body(&unscoped(body))
            .await?;
        Ok(Document::new())
    }

    fn filled_by_server(&self, current: &Document) -> &'static [&'static str] {
        let is_linked_elsewhere = current
            .text_at(&format!("{OTHER_LINK}.template_id"))
            .is_some();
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
        let is_same = current.text_at("provider_connector") == self.provider_connector.as_deref();
        if let Some(connectors) = current.at(OTHER_CONNECTORS)
            && is_same
            && self.connector.is_empty()
        {
            body.put("provider_connectors", connectors.clone());
        }
    }

    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let (api, identifier, mut body) =
            (self.client(api), &self.entity.identifier, as_update(body));
        body.remove("associated_template");
        // First, since the template decides what an update must have and what it may not.
        if self.associated_template != prior.associated_template {
            template_link::relink(&api, identifier, self.associated_template.as_ref()).await?;
        }
        api.update_workspace()
            .identifier(identifier)
            .body(&body)
            .await?;
        Ok(None)
    }

    fn dependents(&self, _: &Platform) -> Option<Dependents> {
        Some(Dependents::new("its state and its link to a template", []))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        Ok(self
            .client(api)
            .delete_workspace()
            .identifier(&self.entity.identifier)
            .await?)
    }
}
