use super::header::{Defined, Header};
use super::{keep_prefix, unprefixed, was_set};
use crate::common::*;
use crate::git::{Client, GitArguments, GitAware, ImportInDetails, Routes};

/// An infrastructure is a place within an environment that services run on, such as a namespace of
/// a cluster. It needs `yaml`, unless it is imported from Git. Tags in the YAML win over the
/// argument, so the provider's `default_tags` do not apply.
#[derive(Resource)]
#[tf(name = "harness_infrastructure", calls = GitAware::<Self>, data_source, check = Self::check)]
pub struct Infrastructure {
    #[tf(flatten)]
    header: Header<Infrastructure>,
    /// The environment that holds it.
    #[tf(key, at = "environmentRef")]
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

const KEY: &str = "infrastructure";

impl Defined for Infrastructure {
    type Storage = ImportInDetails;
    const ROOT: &str = "infrastructureDefinition";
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
        definition.agrees_with_scope(&self.scope())
    }

    fn opened(&self, reply: Document) -> Result<Document> {
        let mut infrastructure = unwrapped(KEY, reply)?;
        keep_prefix(&mut infrastructure, "environmentRef", &self.env_id);
        Ok(infrastructure)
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

impl Routes for Infrastructure {
    const IMPORT: &[&str] = &[
        "{env_id}/{identifier}",
        "{org_id}/{env_id}/{identifier}",
        "{org_id}/{project_id}/{env_id}/{identifier}",
    ];
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id", "project_id", "env_id"],
        items: Items::Whole,
    });

    fn scope(&self) -> Scope {
        self.header.place.scope()
    }

    fn storage(&self) -> &impl GitArguments {
        &self.header.storage
    }

    async fn get(&self, api: &Client) -> Result<Option<Document>> {
        let reply = api
            .get_infrastructure()
            .identifier(self.header.identifier()?)
            .environment_identifier(&self.env_id);
        let reply = reply.await.found()?;
        reply.map(|reply| self.opened(reply)).transpose()
    }

    async fn list(&self, api: &Client) -> Result<Vec<Document>> {
        let listed = api
            .list_infrastructures()
            .environment_identifier(&self.env_id)
            .await?;
        listed.into_iter().map(|reply| self.opened(reply)).collect()
    }

    async fn post(&self, api: &Client, body: Document) -> Result<Document> {
        if self.header.yaml.is_none() {
            return Err(Error::new("Give `yaml`, or import it from Git.").at("yaml"));
        }
        self.opened(api.create_infrastructure().body(&body).await?)
    }

    async fn import(&self, api: &Client, _: Document) -> Result<Document> {
        let reply = api
            .import_infrastructure()
            .environment_identifier(&self.env_id)
            .infra_identifier(self.header.identifier()?);
        Ok(reply.await?)
    }

    fn carry_yaml(&self, held: &Document, body: &mut Document) -> Result<()> {
        self.header
            .carry_yaml(held, body, &["name", "description", "tags"])
    }

    async fn put(&self, api: &Client, body: &Document) -> Result<()> {
        Ok(api.update_infrastructure().body(body).await.map(drop)?)
    }

    async fn relocate(&self, api: &Client) -> Result<()> {
        let reply = api
            .update_infrastructure_git_metadata()
            .identifier(self.header.identifier()?)
            .environment_identifier(&self.env_id);
        Ok(reply.await?)
    }

    async fn move_to_git(&self, api: &Client) -> Result<()> {
        let reply = api
            .move_infrastructure()
            .identifier(self.header.identifier()?)
            .environment_identifier(&self.env_id);
        Ok(reply.await?)
    }

    fn dependents(&self) -> Option<Dependents> {
        Some(Dependents::new("its overrides", []))
    }

    async fn delete(&self, api: &Client) -> Result<()> {
        let (identifier, force) = (self.header.identifier()?, self.header.force.parameter());
        let reply = api
            .delete_infrastructure()
            .identifier(identifier)
            .environment_identifier(&self.env_id)
            .force_delete(force);
        Ok(reply.await?)
    }
}
