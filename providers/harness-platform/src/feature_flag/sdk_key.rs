use crate::common::*;

/// An SDK key lets an application read the feature flags of one environment. Any change replaces it.
///
/// Harness never tells a key's `api_key`, `description` or `expired_at` again, so an import lacks
/// them. Leave the last two out of an imported key's configuration, or it is replaced.
#[derive(Resource)]
#[tf(name = "harness_ff_api_key")]
pub struct SdkKey {
    /// Its id, unique within the environment.
    #[tf(key)]
    identifier: String,
    /// The environment whose flags it reads.
    #[tf(key, unsent)]
    env_id: String,
    #[tf(flatten)]
    place: InProject,
    /// The name shown in Harness.
    #[tf(replace)]
    name: String,
    /// `Server` for a key that stays on your servers, or `Client` for one in a browser or an app.
    #[tf(replace)]
    r#type: AnyCase,
    /// What it is for.
    #[tf(replace, unread)]
    description: Option<String>,
    /// When it stops working, as a Unix time.
    #[tf(replace, unread)]
    expired_at: Option<i64>,
    /// The key to give the SDK.
    #[tf(computed, kept)]
    api_key: Secret,
}

/// After the reply to a create, these are masked or hashed.
const MASKED: &[&str] = &["apiKey", "key"];

impl Lifecycle for SdkKey {
    type Api = Platform;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{env_id}/{identifier}"];
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id", "project_id", "env_id"],
        items: Items::Whole,
    });
    const CREATE_RETURNS_OBJECT: bool = true;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.place.scope());
        let reply = api
            .get_sdk_key()
            .identifier(&self.identifier)
            .environment_identifier(&self.env_id);
        Ok(reply.await.found()?.map(|key| without(MASKED, key)))
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.place.scope();
        let api = api.at(&scope).only(page);
        let listed = api
            .list_sdk_keys()
            .environment_identifier(&self.env_id)
            .await?;
        let listed = listed.into_iter().map(|key| without(MASKED, key)).collect();
        Ok(each_with("envId", &self.env_id, placed_in(&scope, listed)))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.place.scope()), unscoped(body));
        Ok(api
            .create_sdk_key()
            .environment_identifier(&self.env_id)
            .body(&body)
            .await?)
    }

    async fn update(&self, _: &Platform, _: Document, _: &Self) -> Result<Option<Document>> {
        Err(Error::new("An SDK key cannot be changed, only replaced."))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.place.scope());
        Ok(api
            .delete_sdk_key()
            .identifier(&self.identifier)
            .environment_identifier(&self.env_id)
            .await?)
    }
}
