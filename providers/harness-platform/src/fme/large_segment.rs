use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Dependents, Document, Resource, Result};

use super::{IMPORT_BY_NAME, KEYS_AND_ASSOCIATIONS, OfTrafficType, despite_lag};
use crate::common::cleared;
use crate::rest::Rest;

/// An FME segment for very many keys, which are uploaded outside Terraform.
/// `harness_fme_large_segment_environment_association` turns it on in an environment. The data
/// source waits a while for a new one to show.
///
/// Harness cannot change its description, so a new one replaces it, which turns it off and empties
/// it in each environment. With `replace_triggered_by`, as in the association's example, the same
/// apply turns it on again. Its keys must be uploaded again.
#[derive(Resource)]
#[tf(name = "harness_fme_large_segment", data_source)]
pub struct LargeSegment {
    /// The id that Harness gives it.
    #[tf(set_by_server, data_source_only)]
    id: String,
    #[tf(flatten)]
    segment: OfTrafficType,
    /// What it is for.
    #[tf(replace)]
    description: Option<String>,
    /// The id that Harness gives it.
    #[tf(computed, at = "id")]
    large_segment_id: String,
}

impl Rest for LargeSegment {
    const OPERATIONS: Operations = operations::FME_LARGE_SEGMENT;
    const IMPORT: &[&str] = IMPORT_BY_NAME;
    const ID: &str = "{name}";

    fn address(&self) -> Address {
        self.segment.address()
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        despite_lag(|| self.find(api)).await
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        Ok(api.create(cleared(body, [("description", true)])).await?)
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new(KEYS_AND_ASSOCIATIONS, []))
    }
}
