use harness_platform_api::ErrorKind;

use crate::common::*;

/// A project holds a team's pipelines, services and environments. Destroying it deletes all that
/// is in it.
#[derive(Resource)]
#[tf(name = "harness_project", data_source(identifier))]
pub struct Project {
    #[tf(flatten)]
    entity: Entity<InOrg>,
    /// The colour of its card in Harness, such as `#0063F7`.
    #[tf(server_default)]
    color: Option<String>,
    /// The modules that it can use.
    #[tf(computed)]
    modules: Set<String>,
}

pub(super) const KEY: &str = "project";

impl Lifecycle for Project {
    type Api = Platform;
    const IMPORT: &[&str] = InOrg::IMPORT;
    const WHOLE_REPLY: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id"],
        items: Items::Whole,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.entity.scope());
        let reply = api.get_project(&self.entity.identifier).data().await;
        // For a project whose organization is gone, Harness has only a server error.
        if reply
            .as_ref()
            .is_err_and(|e| e.kind == ErrorKind::Uncertain)
        {
            let organization = api.get_organization(&self.entity.place.org_id).data().await;
            if let Ok(None) = organization.found() {
                return Ok(None);
            }
        }
        reply
            .found()?
            .map(|reply| unwrapped(KEY, reply))
            .transpose()
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        if !self.entity.identifier.is_empty() {
            return self.find(api).await;
        }
        self.entity.with_this_name(self.list(api, None).await?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.entity.scope()).only(page);
        each_unwrapped(KEY, api.list_projects(None, None).data().await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.entity.scope()), wrapped(KEY, body));
        unwrapped(KEY, api.create_project(&body).data().await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (api, body) = (api.at(&self.entity.scope()), wrapped(KEY, body));
        let reply = api.update_project(&self.entity.identifier, &body);
        Ok(reply.data().await?.take_object(KEY))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.entity.scope());
        Ok(api.delete_project(&self.entity.identifier).data().await?)
    }
}
