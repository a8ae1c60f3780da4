use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Creation, Dependents, Document, Listing, Resource, Result};

use super::{BY_ENVIRONMENT, SegmentInEnvironment, find_listed};
use crate::rest::Rest;

/// Turns a large FME segment on in one environment. Destroying it drops the segment's keys there.
#[derive(Resource)]
#[tf(name = "harness_fme_large_segment_environment_association")]
pub struct LargeSegmentAssociation {
    #[tf(flatten)]
    segment: SegmentInEnvironment,
}

impl Rest for LargeSegmentAssociation {
    const OPERATIONS: Operations = operations::FME_LARGE_SEGMENT_ASSOCIATION;
    const IMPORT: &[&str] = &[Self::ID];
    const ID: &str = SegmentInEnvironment::ID;
    const LIST: Option<Listing> = BY_ENVIRONMENT;
    const CREATION: Creation = Creation::Overwrites;

    fn address(&self) -> Address {
        self.segment.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        find_listed(api, "name", &self.segment.segment_name).await
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("the segment's keys in the environment", []))
    }
}
