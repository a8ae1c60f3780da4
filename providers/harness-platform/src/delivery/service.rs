use super::header::{Defined, Header};
use crate::common::*;
use crate::git::{Client, GitArguments, GitAware, ImportBesideDetails, Routes};

/// A service is what a pipeline deploys: its manifests, artifacts and variables. Once its YAML has
/// a deployment type or `gitOpsEnabled`, a change to either replaces it.
#[derive(Resource)]
#[tf(name = "harness_service", calls = GitAware::<Self>, data_source)]
pub struct Service {
    #[tf(flatten)]
    header: Header<Service>,
    /// Tags, each `key:value` or `key`. The default is those in `yaml`.
    #[tf(derived = Self::tags_in_yaml, follows(yaml, git_details))]
    tags: Tags,
    /// Reads an omitted `yaml` with the templates that it refers to filled in.
    #[tf(local)]
    fetch_resolved_yaml: Option<bool>,
}

const KEY: &str = "service";

impl Defined for Service {
    type Storage = ImportBesideDetails;
    const ROOT: &str = KEY;
    const KEEPS_DESCRIPTION: bool = false;

    fn needs_replacing(old: &Definition, new: &Definition) -> bool {
        let changes = |path| {
            old.text(path)
                .zip(new.text(path))
                .is_some_and(|(a, b)| a != b)
        };
        changes("serviceDefinition.type") || changes("gitOpsEnabled")
    }
}

impl Service {
    fn tags_in_yaml(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        self.header.tags_in_yaml(prior)
    }

    async fn read(&self, api: &Client, resolved: Option<bool>) -> Result<Option<Document>> {
        let reply = api
            .get_service()
            .identifier(self.header.identifier()?)
            .fetch_resolved_yaml(resolved);
        let reply = reply.await.found()?;
        reply.map(|reply| unwrapped(KEY, reply)).transpose()
    }
}

impl Routes for Service {
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const LIST: Option<Listing> = BY_SCOPE;

    fn scope(&self) -> Scope {
        self.header.place.scope()
    }

    fn storage(&self) -> &impl GitArguments {
        &self.header.storage
    }

    async fn get(&self, api: &Client) -> Result<Option<Document>> {
        self.read(api, None).await
    }

    async fn refresh(&self, api: &Client) -> Result<Option<Document>> {
        if !self.is_expanded() {
            return self.get(api).await;
        }
        // Templates that are filled in are no drift from the text that refers to them.
        if let Ok(own) = self.header.definition()
            && self.header.yaml.is_some()
        {
            let stored = self.get(api).await?;
            let text = stored.as_ref().and_then(|service| service.text_at("yaml"));
            if Definition::read(text, KEY).is_ok_and(|held| own.is_same_as(&held)) {
                return Ok(stored);
            }
        }
        self.read(api, Some(true)).await
    }

    async fn list(&self, api: &Client) -> Result<Vec<Document>> {
        each_unwrapped(KEY, api.list_services().await?)
    }

    fn is_expanded(&self) -> bool {
        self.fetch_resolved_yaml == Some(true)
    }

    async fn post(&self, api: &Client, body: Document) -> Result<Document> {
        unwrapped(KEY, api.create_service().body(&body).await?)
    }

    async fn import(&self, api: &Client, _: Document) -> Result<Document> {
        Ok(api
            .import_service()
            .service_identifier(self.header.identifier()?)
            .await?)
    }

    fn carry_yaml(&self, held: &Document, body: &mut Document) -> Result<()> {
        self.header
            .carry_yaml(held, body, &["name", "description", "tags"])
    }

    async fn put(&self, api: &Client, body: &Document) -> Result<()> {
        Ok(api.update_service().body(body).await.map(drop)?)
    }

    async fn relocate(&self, api: &Client) -> Result<()> {
        let reply = api
            .update_service_git_metadata()
            .identifier(self.header.identifier()?);
        Ok(reply.await?)
    }

    async fn move_to_git(&self, api: &Client) -> Result<()> {
        let reply = api.move_service().identifier(self.header.identifier()?);
        Ok(reply.await?)
    }

    fn dependents(&self) -> Option<Dependents> {
        let (place, id) = (&self.header.place, self.header.identifier().ok()?);
        let overrides = place.children("harness_overrides", "service_id", id);
        Some(Dependents::new(
            "its overrides, in every environment",
            [overrides],
        ))
    }

    async fn delete(&self, api: &Client) -> Result<()> {
        let reply = api
            .delete_service()
            .identifier(self.header.identifier()?)
            .force_delete(self.header.force.parameter());
        Ok(reply.await?)
    }
}
