use super::parts::KeyOwner;
use crate::common::*;

/// An API key holds the tokens of a user or a service account, which are deleted with it. It is
/// no credential itself: see `harness_token`. By default an owner can have five keys.
#[derive(Resource)]
#[tf(name = "harness_apikey", data_source)]
pub struct ApiKey {
    #[tf(flatten)]
    entity: Entity,
    #[tf(flatten)]
    account: Account,
    #[tf(flatten)]
    owner: KeyOwner,
    /// How long a token with no `valid_to` lasts, in milliseconds. Harness's default is 30 days.
    #[tf(server_default, lookup)]
    default_time_to_expire_token: Option<i64>,
}

impl Lifecycle for ApiKey {
    type Api = Platform;
    const IMPORT: &[&str] = &[
        "{parent_id}/{identifier}/{apikey_type}",
        "{org_id}/{parent_id}/{identifier}/{apikey_type}",
        "{org_id}/{project_id}/{parent_id}/{identifier}/{apikey_type}",
    ];
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;

    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id", "project_id", "apikey_type", "parent_id"],
        items: Items::Whole,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let (api, kind) = (
            api.at(&self.entity.scope()),
            self.owner.apikey_type.to_string(),
        );
        let reply = api
            .get_api_key()
            .identifier(&self.entity.identifier)
            .api_key_type(&kind)
            .parent_identifier(&self.owner.parent_id);
        let reply = reply.await.found()?;
        reply.map(|reply| unwrapped("apiKey", reply)).transpose()
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let (api, kind) = (
            api.at(&self.entity.scope()),
            self.owner.apikey_type.to_string(),
        );
        Ok(api
            .list_api_keys()
            .api_key_type(&kind)
            .parent_identifier(&self.owner.parent_id)
            .await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (body, api) = (in_account(body, api), api.at(&self.entity.scope()));
        Ok(api.create_api_key().body(&body).await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (body, api) = (in_account(body, api), api.at(&self.entity.scope()));
        let reply = api
            .update_api_key()
            .identifier(&self.entity.identifier)
            .body(&body);
        Ok(Some(reply.await?))
    }

    fn dependents(&self, _: &Platform) -> Option<Dependents> {
        Some(Dependents::new("its tokens", []))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let (api, kind) = (
            api.at(&self.entity.scope()),
            self.owner.apikey_type.to_string(),
        );
        let reply = api
            .delete_api_key()
            .identifier(&self.entity.identifier)
            .api_key_type(&kind)
            .parent_identifier(&self.owner.parent_id);
        Ok(reply.await?)
    }
}
