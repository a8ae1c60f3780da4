use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{AnyCase, Document, Error, Items, Listing, Resource, Result, Secret};

use crate::common::{InProject, Scoped, listed_by, without};
use crate::rest::Rest;
use crate::to;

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
    #[tf(key, unsent, refers_to = to::ENVIRONMENT)]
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

impl Rest for SdkKey {
    const OPERATIONS: Operations = operations::SDK_KEY;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{env_id}/{identifier}"];
    const LIST: Option<Listing> = listed_by(&["org_id", "project_id", "env_id"], Items::Whole);
    const CREATED_AT: Option<&str> = None;

    fn address(&self) -> Address {
        let address = self.place.address().environment(&self.env_id);
        address.identifier(&self.identifier)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        Ok(api.get().await?.map(|key| without(MASKED, key)))
    }

    async fn list(&self, api: &Api, page: Option<usize>) -> Result<Vec<Document>> {
        let listed = api.list(page).await?.into_iter();
        Ok(listed.map(|key| without(MASKED, key)).collect())
    }

    async fn update(&self, _: &Api, _: Document, _: &Self) -> Result<Option<Document>> {
        Err(Error::new("An SDK key cannot be changed, only replaced."))
    }
}
