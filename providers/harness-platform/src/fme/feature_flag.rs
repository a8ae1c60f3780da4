use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Codec, Dependents, Document, Json, Resource, Result, Set, codec};

use super::{IMPORT_BY_NAME, OfTrafficType};
use crate::common::cleared;
use crate::rest::Rest;

/// An FME feature flag. `harness_fme_feature_flag_definition` says what it serves in an environment.
#[derive(Resource)]
#[tf(name = "harness_fme_feature_flag")]
pub struct FeatureFlag {
    #[tf(flatten)]
    flag: OfTrafficType,
    /// What it is for.
    description: Option<String>,
    /// Plain names to find it by. The provider's default tags do not apply.
    #[tf(with = NAMES)]
    tags: Set<String>,
    /// The id that Harness gives it.
    #[tf(computed, at = "id")]
    flag_id: String,
}

/// Tags, which a request names and a reply gives as objects.
const NAMES: Codec = Codec {
    encode: Ok,
    decode: |json| match json {
        Json::Array(tags) => Ok((tags.iter())
            .filter_map(|tag| tag.get("name").cloned())
            .collect()),
        other => codec::unchanged(other),
    },
};

impl Rest for FeatureFlag {
    const OPERATIONS: Operations = operations::FME_FLAG;
    const IMPORT: &[&str] = IMPORT_BY_NAME;
    const ID: &str = "{name}";
    const SET_AFTER_CREATE: &[&str] = &["tags"];

    fn address(&self) -> Address {
        self.flag.address()
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        Ok(api.create(cleared(body, [("description", true)])).await?)
    }

    async fn after_create(&self, api: &Api, _: Document) -> Result<()> {
        match self.tags.is_empty() {
            true => Ok(()),
            false => self.set_tags(api).await,
        }
    }

    async fn update(&self, api: &Api, _: Document, prior: &Self) -> Result<Option<Document>> {
        if self.description != prior.description {
            let text = self.description.clone().unwrap_or_default();
            let describe = api.describe_fme_flag().identifier(&self.flag.name);
            describe.body(text.into_bytes()).await?;
        }
        let has_all = |one: &Self, other: &Self| other.tags.iter().all(|it| one.tags.contains(it));
        if !(has_all(self, prior) && has_all(prior, self)) {
            self.set_tags(api).await?;
        }
        Ok(None)
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("its definition in each environment", []))
    }
}

impl FeatureFlag {
    async fn set_tags(&self, api: &Api) -> Result<()> {
        let tag = api.tag_fme_flag().identifier(&self.flag.name);
        Ok(tag.body(&*self.tags).await?)
    }
}
