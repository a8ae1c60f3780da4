use super::place::{OnAgent, by_agent};
use super::wire::holding;
use crate::common::*;

/// Shows what an Argo CD project holds in a Harness project.
#[derive(Resource)]
#[tf(name = "harness_gitops_app_project_mapping", data_source)]
pub struct AppProjectMapping {
    #[tf(flatten)]
    on: OnAgent<InProject>,
    /// The name of the Argo CD project.
    #[tf(key)]
    argo_project_name: String,
    /// Has Harness create the services and environments that its applications' labels name.
    #[tf(default = false)]
    auto_create_service_env: bool,
    /// The id that Harness gave the mapping.
    #[tf(computed, kept)]
    identifier: String,
}

impl Lifecycle for AppProjectMapping {
    type Api = Platform;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{agent_id}/{argo_project_name}"];
    const LIST: Option<Listing> = by_agent(Items::Whole);

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let name = self.argo_project_name.as_str();
        if self.identifier.is_empty() {
            let mut listed = self.list(api, None).await?.into_iter();
            return Ok(listed.find(|item| item.text_at("argoProjectName") == Some(name)));
        }
        let api = self.on.client(api);
        let reply = api
            .get_gitops_mapping()
            .agent(&self.on.agent_id)
            .identifier(&self.identifier)
            .argo_project_name(name);
        let found = reply.await.found()?;
        found.map(|found| holding("identifier", found)).transpose()
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let reply = self
            .on
            .client(api)
            .list_gitops_mappings()
            .agent(&self.on.agent_id)
            .await?;
        let mappings = objects_at(&reply, "appProjectMappings");
        Ok(self.on.own(mappings.cloned().collect()))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (body, api) = (self.on.named_in(api, body), self.on.client(api));
        Ok(api
            .create_gitops_mapping()
            .agent(&self.on.agent_id)
            .body(&body)
            .await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (body, api) = (self.on.named_in(api, body), self.on.client(api));
        let reply = api
            .update_gitops_mapping()
            .agent(&self.on.agent_id)
            .identifier(&self.identifier)
            .body(&body);
        Ok(Some(reply.await?))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = self.on.client(api);
        Ok(api
            .delete_gitops_mapping()
            .agent(&self.on.agent_id)
            .identifier(&self.identifier)
            .await?)
    }
}
