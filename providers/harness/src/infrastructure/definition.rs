use harness_first_gen_api::{FirstGen, YamlKind};
use provider_core::{Creation, Document, DocumentExt, Lifecycle, Listing, Resource, Result, Set};

use super::target::Target;
use crate::common::{AppEntity, AppFile, listed_by};
use crate::to;

/// An infrastructure definition says where in an environment services are deployed: a cluster, a
/// set of hosts or a cloud service. It has exactly one block, for its kind.
///
/// Harness refuses a GCP cloud provider that takes its credentials from a delegate.
#[derive(Resource)]
#[tf(name = "harness_infrastructure_definition", data_source)]
#[tf(is = "type = INFRA_DEFINITION")]
pub struct InfrastructureDefinition {
    #[tf(flatten)]
    entity: AppEntity,
    /// The environment that it is part of.
    #[tf(key, unsent, refers_to = to::ENVIRONMENT)]
    env_id: String,
    /// The names of the only services that may be deployed to it. With none, any may.
    #[tf(refers_to = to::SERVICE_NAME)]
    scoped_services: Set<String>,
    /// The deployment template of a `custom` definition, as a path in the template library.
    #[tf(at = "deploymentTypeTemplateUri")]
    deployment_template_uri: Option<String>,
    #[tf(flatten)]
    target: Target,
}

impl Lifecycle for InfrastructureDefinition {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{app_id}/{env_id}/{id}"];
    const LIST: Option<Listing> = listed_by(&["app_id", "env_id"]);
    const CREATION: Creation = Creation::Overwrites;

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        let found = self.file().find(api).await?;
        // The file does not name its environment, so an id alone has to be checked against it.
        if self.entity.name.is_empty()
            && let Some(name) = found.as_ref().and_then(|found| found.text_at("name"))
        {
            let namesake = api.infrastructure_definition_by_name(&self.env_id, name);
            let is_it = namesake.await?.is_some_and(|it| it.id == self.entity.id);
            return Ok(found.filter(|_| is_it));
        }
        Ok(found)
    }

    async fn list(&self, api: &FirstGen, _: Option<usize>) -> Result<Vec<Document>> {
        self.file().list_infrastructure(api).await
    }

    /// The reply has no id. The read that follows finds it by name.
    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        self.file().create(api, body).await
    }

    async fn update(&self, api: &FirstGen, body: Document, _: &Self) -> Result<Option<Document>> {
        self.file().update(api, body, |_| false).await
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        self.file().delete(api).await
    }
}

impl InfrastructureDefinition {
    fn file(&self) -> AppFile<'_> {
        AppFile {
            env_id: &self.env_id,
            ..self.entity.file(YamlKind::InfrastructureDefinition)
        }
    }
}
