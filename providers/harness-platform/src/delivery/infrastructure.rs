use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Dependents, Document, Error, Items, Layout, Listing, Prior, Resource, Result, Tags, Value,
};

use super::header::{Defined, Header};
use super::{keep_prefix, unprefixed, was_set};
use crate::common::{IDENTIFIER, NAME, ORG, PROJECT, listed_by, preserve_yaml};
use crate::review;

use crate::git::{GitArguments, GitAware, GitStored, ImportInDetails};
use crate::to;

/// An infrastructure is a place within an environment that services run on, such as a namespace of
/// a cluster. It needs `yaml`, unless it is imported from Git. Tags in the YAML win over the
/// argument, so the provider's `default_tags` do not apply.
#[derive(Resource)]
#[tf(name = "harness_infrastructure", calls = GitAware::<Self>, data_source, check(Self::check, needs()))]
pub struct Infrastructure {
    #[tf(flatten)]
    header: Header<Infrastructure>,
    /// The environment that holds it.
    #[tf(key, at = "environmentRef", refers_to = to::ENVIRONMENT)]
    env_id: String,
    /// The kind of place, such as `KubernetesDirect` or `ECS`. The default is the type in `yaml`.
    #[tf(replace, derived = Self::type_in_yaml, follows(yaml))]
    r#type: Option<String>,
    /// The kind of service that it runs, such as `Kubernetes`. Harness takes it from `yaml` alone.
    #[tf(unsent, derived = Self::deployment_type_in_yaml, follows(yaml), replace_when = was_set)]
    deployment_type: Option<String>,
    /// Tags, each `key:value` or `key`. The default is those in `yaml`.
    #[tf(no_default_tags, derived = Self::tags_in_yaml)]
    #[tf(follows(yaml, git_details))]
    tags: Tags,
}

const ROOT: &str = "infrastructureDefinition";

impl Defined for Infrastructure {
    type Storage = ImportInDetails;
    const LAYOUT: Layout = Layout {
        names: &[IDENTIFIER, NAME, ORG, PROJECT],
        review: |document, _| review::entity(document, ROOT),
        ..Layout::new(ROOT)
    };
}

impl Infrastructure {
    fn check(&self) -> Result<()> {
        let definition = self.header.definition()?;
        definition.agrees("type", "type", self.r#type.as_deref())?;
        let description = self.header.description.as_deref();
        definition.agrees("description", "description", description)?;
        let deployment_type = self.deployment_type.as_deref();
        definition.agrees("deploymentType", "deployment_type", deployment_type)?;
        let environment = definition.text("environmentRef");
        if environment.as_deref().map(unprefixed) != Some(unprefixed(&self.env_id)) {
            definition.agrees("environmentRef", "env_id", Some(&self.env_id))?;
        }
        Ok(())
    }

    fn with_own_prefix(&self, mut infrastructure: Document) -> Document {
        keep_prefix(&mut infrastructure, "environmentRef", &self.env_id);
        infrastructure
    }

    fn type_in_yaml(&self, _: &Prior<'_>) -> Result<Option<String>> {
        Ok(self.header.definition()?.text("type"))
    }

    fn deployment_type_in_yaml(&self, _: &Prior<'_>) -> Result<Option<String>> {
        Ok(self.header.definition()?.text("deploymentType"))
    }

    fn tags_in_yaml(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        self.header.tags_in_yaml(prior)
    }
}

impl GitStored for Infrastructure {
    const OPERATIONS: Operations = operations::INFRASTRUCTURE;
    const IMPORT: &[&str] = &[
        "{env_id}/{identifier}",
        "{org_id}/{env_id}/{identifier}",
        "{org_id}/{project_id}/{env_id}/{identifier}",
    ];
    const LIST: Option<Listing> = listed_by(&["org_id", "project_id", "env_id"], Items::Whole);

    fn address(&self) -> Address {
        self.header.address().environment_identifier(&self.env_id)
    }

    fn storage(&self) -> &impl GitArguments {
        &self.header.storage
    }

    async fn get(&self, api: &Api) -> Result<Option<Document>> {
        Ok(api.get().await?.map(|it| self.with_own_prefix(it)))
    }

    async fn list(&self, api: &Api, page: Option<usize>) -> Result<Vec<Document>> {
        let listed = api.list(page).await?.into_iter();
        Ok(listed.map(|it| self.with_own_prefix(it)).collect())
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        if self.header.yaml.is_none() {
            return Err(Error::new("Give `yaml`, or import it from Git.").at("yaml"));
        }
        Ok(self.with_own_prefix(api.create(body).await?))
    }

    fn preserve_yaml(&self, current: &Document, body: &mut Document) -> Result<()> {
        preserve_yaml(ROOT, current, body, &["name", "description", "tags"])
    }

    fn dependents(&self) -> Option<Dependents> {
        Some(Dependents::new("its overrides", []))
    }
}
