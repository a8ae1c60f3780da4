use harness_platform_api::{Address, Api, Found, Operations, operations};
use provider_core::{Creation, Dependents, Document, Listing, Resource, Result};

use super::{BY_ENVIRONMENT, SegmentInEnvironment};
use crate::common::wrapped;
use crate::rest::Rest;

/// Turns an FME segment on in one environment. Destroying it drops the segment's keys there.
#[derive(Resource)]
#[tf(name = "harness_fme_segment_environment_association")]
pub struct SegmentAssociation {
    #[tf(flatten)]
    segment: SegmentInEnvironment,
}

impl Rest for SegmentAssociation {
    const OPERATIONS: Operations = operations::FME_SEGMENT_ASSOCIATION;
    const IMPORT: &[&str] = &[Self::ID];
    const ID: &str = SegmentInEnvironment::ID;
    const LIST: Option<Listing> = BY_ENVIRONMENT;
    const CREATION: Creation = Creation::Overwrites;

    fn address(&self) -> Address {
        self.segment.address()
    }

    /// It has no read, but its keys can be listed only where it is on.
    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let name = self.segment.segment_name.as_str();
        let keys = api.page(0, 1).list_fme_segment_keys().identifier(name);
        let keys = keys.environment(&self.segment.environment_id);
        Ok(keys.await.found()?.map(|_| wrapped("name", name)))
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("the segment's keys in the environment", []))
    }
}
