use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Dependents, Resource};

use super::{IMPORT_BY_NAME, KEYS_AND_ASSOCIATIONS, OfTrafficType};
use crate::rest::Rest;

/// An FME segment: a list of keys for flags to target. `harness_fme_segment_environment_association`
/// turns it on in an environment, and `harness_fme_environment_segment_keys` fills it there.
///
/// Harness cannot change its description, so a new one replaces it, which turns it off and empties
/// it in each environment. With `replace_triggered_by`, as in the association's example, the same
/// apply turns it on again.
#[derive(Resource)]
#[tf(name = "harness_fme_segment")]
pub struct Segment {
    #[tf(flatten)]
    segment: OfTrafficType,
    /// What it is for.
    #[tf(replace)]
    description: Option<String>,
}

impl Rest for Segment {
    const OPERATIONS: Operations = operations::FME_SEGMENT;
    const IMPORT: &[&str] = IMPORT_BY_NAME;
    const ID: &str = "{name}";

    fn address(&self) -> Address {
        self.segment.address()
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new(KEYS_AND_ASSOCIATIONS, []))
    }
}
