use super::contents::{ForceDeleteContents, contents};
use crate::common::*;

/// An organization groups projects, and holds what they share.
///
/// Harness deletes an organization with all that is in it. So a destroy or a replacement fails, and
/// names what it found, while it holds any of these that the run does not delete: projects,
/// services, environments and their groups, connectors, secrets, templates, variables, files,
/// freezes, user groups, service accounts, roles, resource groups, policies and their sets,
/// repositories, registries, GitOps agents, Git webhooks, catalog entities and variable sets. What
/// Harness makes by itself does not count, nor does a module that is not licensed or not installed.
/// It also fails if the key may not list one of them. `force_delete` lifts this guard, and so does
/// the provider's `force_delete_non_empty`.
#[derive(Resource)]
#[tf(name = "harness_organization", data_source(identifier))]
pub struct Organization {
    #[tf(flatten)]
    entity: Entity<InAccount>,
    #[tf(flatten)]
    force: ForceDeleteContents,
}

const KEY: &str = "organization";

impl Lifecycle for Organization {
    type Api = Platform;
    const IMPORT: &[&str] = InAccount::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const LIST: Option<Listing> = Some(Listing {
        by: &[],
        items: Items::Whole,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&Scope::ACCOUNT);
        let reply = api
            .get_organization()
            .identifier(&self.entity.identifier)
            .await;
        reply
            .found()?
            .map(|reply| unwrapped(KEY, reply))
            .transpose()
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        if !self.entity.identifier.is_empty() {
            return self.find(api).await;
        }
        let api = api.at(&Scope::ACCOUNT);
        let listed = api.list_organizations().await?;
        self.entity.with_this_name(each_unwrapped(KEY, listed)?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&Scope::ACCOUNT).only(page);
        let listed = api.list_organizations().await?;
        each_unwrapped(KEY, not_built_in(listed))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&Scope::ACCOUNT), wrapped(KEY, body));
        unwrapped(KEY, api.create_organization().body(&body).await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (api, body) = (api.at(&Scope::ACCOUNT), wrapped(KEY, body));
        let reply = api
            .update_organization()
            .identifier(&self.entity.identifier)
            .body(&body);
        Ok(reply.await?.take_object(KEY))
    }

    fn dependents(&self, api: &Platform) -> Option<Dependents> {
        Some(contents(api, &self.entity.identifier, None))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        Ok(api
            .delete_organization()
            .identifier(&self.entity.identifier)
            .await?)
    }
}
