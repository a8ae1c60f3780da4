use super::target::{Target, cannot, carry, import_request};
use crate::common::*;
use crate::git::{Client, GitArguments, GitAware, Routes};

/// What differs in an environment, an infrastructure or a cluster, for one service or for all.
/// Harness prints the YAML anew when it is read, so an import has none of its comments. An override
/// that Harness stores cannot be moved to Git.
#[derive(Resource)]
#[tf(name = "harness_service_overrides_v2", calls = GitAware::<Self>, data_source)]
pub struct ServiceOverridesV2 {
    #[tf(flatten)]
    target: Target,
    /// The `variables`, `manifests` and `configFiles` to override. Leave it out to edit them in
    /// Harness or in Git.
    #[tf(server_default, reprinted, at = "yamlInternal")]
    yaml: Option<Text<Spec>>,
}

struct Spec;

impl Printed for Spec {
    const PRINTER: yaml::Printer = yaml::Printer::new(yaml::Reading::Classes);
}

impl Routes for ServiceOverridesV2 {
    const IMPORT: &[&str] = AnyScope::IMPORT;
    /// A read prints the YAML anew, and the list does not.
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    fn scope(&self) -> Scope {
        self.target.place.scope()
    }

    fn storage(&self) -> &impl GitArguments {
        &self.target.storage
    }

    async fn get(&self, api: &Client) -> Result<Option<Document>> {
        let reply = api
            .get_service_override()
            .identifier(&self.target.identifier()?)
            .await;
        Ok(reply
            .found()?
            .map(|found| self.target.with_own_prefixes(found)))
    }

    async fn list(&self, api: &Client) -> Result<Vec<Document>> {
        Ok(api.list_service_overrides().await?)
    }

    async fn post(&self, api: &Client, body: Document) -> Result<Document> {
        Ok(api.create_service_override().body(&body).await?)
    }

    async fn import(&self, api: &Client, body: Document) -> Result<Document> {
        Ok(api
            .import_service_override()
            .body(&import_request(body))
            .await?)
    }

    fn carry_yaml(&self, held: &Document, body: &mut Document) -> Result<()> {
        carry("yamlInternal", held, body);
        Ok(())
    }

    async fn put(&self, api: &Client, body: &Document) -> Result<()> {
        Ok(api.update_service_override().body(body).await.map(drop)?)
    }

    async fn relocate(&self, api: &Client) -> Result<()> {
        let (target, identifier) = (&self.target, self.target.identifier()?);
        let reply = api
            .update_service_override_git_metadata()
            .environment_ref(&target.env_id)
            .identifier(&identifier)
            .infra_identifier(target.infra_id.as_deref())
            .service_overrides_type(&target.r#type)
            .service_ref(target.service_id.as_deref());
        Ok(reply.await?)
    }

    async fn move_to_git(&self, _: &Client) -> Result<()> {
        Err(cannot("move an override from Harness to Git"))
    }

    async fn delete(&self, api: &Client) -> Result<()> {
        Ok(api
            .delete_service_override()
            .identifier(&self.target.identifier()?)
            .await?)
    }
}
