use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Dependents, Document, DocumentExt, Resource, Result};

use super::{IMPORT_BY_NAME, OfTrafficType, find_listed};
use crate::rest::Rest;

/// An FME segment whose keys are those that match its rules.
/// `harness_fme_rule_based_segment_environment_association` gives it rules in an environment.
#[derive(Resource)]
#[tf(name = "harness_fme_rule_based_segment")]
pub struct RuleBasedSegment {
    #[tf(flatten)]
    segment: OfTrafficType,
}

impl Rest for RuleBasedSegment {
    const OPERATIONS: Operations = operations::FME_RULE_BASED_SEGMENT;
    const IMPORT: &[&str] = IMPORT_BY_NAME;
    const ID: &str = "{name}";

    fn address(&self) -> Address {
        self.segment.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        // Only the list is known to tell the traffic type, which an import needs.
        let found = match self.segment.traffic_type_id.is_empty() {
            true => find_listed(api, "name", &self.segment.name).await?,
            false => api.get().await?,
        };
        Ok(found.map(|segment| self.normalize(segment)))
    }

    /// A reply has the traffic type in either of two places.
    fn normalize(&self, mut segment: Document) -> Document {
        let id = segment.text_at("trafficTypeId").filter(|id| !id.is_empty());
        if let Some(id) = id.map(str::to_owned) {
            segment.put("trafficType.id", id);
        }
        segment
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        let summary = "its association with each environment, and its rules there";
        Some(Dependents::new(summary, []))
    }
}
