use std::collections::HashSet;

use harness_platform_api::{Address, Api, Found, Operations};
use provider_core::{Creation, Diagnostic, Document, Error, Failure, Resource, Result, Set, warn};
use serde::Deserialize;

use super::SegmentInEnvironment;
use crate::common::wrapped;
use crate::rest::Rest;

/// All the keys of an FME segment in one environment, where the segment must be on. Any other key
/// is removed, and a destroy leaves the segment empty.
///
/// A create fails if the segment has keys there that are not in `keys`. Import it instead, and the
/// plan shows which would go.
#[derive(Resource)]
#[tf(name = "harness_fme_environment_segment_keys")]
pub struct SegmentKeys {
    #[tf(flatten)]
    segment: SegmentInEnvironment,
    /// The keys, such as the ids of users.
    #[tf(required)]
    keys: Set<String>,
}

#[derive(Deserialize)]
struct Member {
    key: String,
}

impl Rest for SegmentKeys {
    const OPERATIONS: Operations = Operations::NONE;
    const IMPORT: &[&str] = &[Self::ID];
    const ID: &str = SegmentInEnvironment::ID;
    const CREATION: Creation = Creation::Idempotent;

    fn address(&self) -> Address {
        self.segment.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        Ok(self.current(api).await?.map(|keys| wrapped("keys", keys)))
    }

    async fn create(&self, api: &Api, _: Document) -> Result<Document> {
        let existing = self.current(api).await?.unwrap_or_default();
        let own = HashSet::<&String>::from_iter(self.keys.iter());
        if existing.iter().any(|key| !own.contains(key)) {
            let error = Error::new("The segment has other keys there, which this would remove.");
            return Err(error.of_kind(Failure::AlreadyExists));
        }
        self.replace(api).await?;
        if !existing.is_empty() {
            warn(Diagnostic::warning(
                format!("Took over the keys of {:?}", self.segment.segment_name),
                "The segment had some or all of them already. Destroying this resource removes \
                 those too.",
            ));
        }
        Ok(Document::new())
    }

    async fn update(&self, api: &Api, _: Document, _: &Self) -> Result<Option<Document>> {
        self.replace(api).await.map(|()| None)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        let Some(keys) = self.current(api).await?.filter(|keys| !keys.is_empty()) else {
            return Ok(());
        };
        let remove = (api.remove_fme_segment_keys())
            .environment(&self.segment.environment_id)
            .identifier(&self.segment.segment_name);
        Ok(remove.body(&wrapped("keys", keys)).await?)
    }
}

impl SegmentKeys {
    async fn replace(&self, api: &Api) -> Result<()> {
        let replace = (api.replace_fme_segment_keys())
            .environment(&self.segment.environment_id)
            .identifier(&self.segment.segment_name);
        Ok(replace.body(&wrapped("keys", self.keys.to_vec())).await?)
    }

    /// `None` if the segment is not on in the environment.
    async fn current(&self, api: &Api) -> Result<Option<Vec<String>>> {
        let list = (api.list_fme_segment_keys())
            .environment(&self.segment.environment_id)
            .identifier(&self.segment.segment_name);
        let members = list.parse::<Vec<Member>>().await.found()?;
        Ok(members.map(|members| members.into_iter().map(|it| it.key).collect()))
    }
}
