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
    /// Estimates the cost of each plan. The default is the template's, or else off.
    #[tf(server_default, volatile)]
    cost_estimation_enabled: Option<bool>,
    /// The pipeline for each of `plan`, `apply`, `destroy` and `drift`, in place of the project's.
    #[tf(with = OWN_PIPELINES, always)]
    default_pipelines: BTreeMap<String, String>,
    /// The workspace template that supplies what is left out here. Use this or a
    /// `harness_iacm_workspace_template`, not both.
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

impl Workspace {
    fn check(&self) -> Result<()> {
        Connector::check_all(&self.connector)
    }

    fn client(&self, api: &Platform) -> Client {
        api.at(&self.entity.scope())
    }

    /// Gives `body` the values that were once written and are now left out.
    fn carry_into(&self, body: &mut Document) {
        let held = self.code.location().into_iter();
        for (name, value) in
            held.chain([("provisioner_version", &self.provisioner.provisioner_version)])
        {
            if let Some(value) = value {
                body.entry(name).or_insert_with(|| value.as_str().into());
            }
        }
    }
}

impl Lifecycle for Workspace {
    type Api = Platform;
    const IMPORT: &[&str] = InProject::IMPORT;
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
            found.remove("provider_connectors");
        }
        // A link that is not written here may be another resource's.
        if self.associated_template.is_none() && !is_import {
            found.remove("associated_template");
        }
        Ok(Some(found))
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        Ok(self
            .client(api)
            .get_workspace(&self.entity.identifier)
            .data()
            .await
            .found()?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let listed = self
            .client(api)
            .only(page)
            .list_workspaces(None)
            .data()
            .await?;
        Ok(placed(&self.entity.scope(), listed))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        self.client(api)
            .create_workspace(&unscoped(body))
            .data()
            .await?;
        Ok(Document::new())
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
        // A template may lock the values that it supplies, and then refuses to be sent them.
        if self.associated_template.is_none() {
            prior.carry_into(&mut body);
        }
        api.update_workspace(identifier, &body).data().await?;
        if self.associated_template != prior.associated_template {
            template_link::relink(&api, identifier, self.associated_template.as_ref()).await?;
        }
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        Ok(self
            .client(api)
            .delete_workspace(&self.entity.identifier)
            .data()
            .await?)
    }
}
