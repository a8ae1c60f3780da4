use std::collections::BTreeMap;

use harness_platform_api::{Address, Operations, operations};
use provider_core::{Codec, Document, Items, Listing, Resource, Undeclared};

use super::InEnvironment;
use crate::common::listed_by;
use crate::rest::Rest;

/// A target is a user, a device or anything else that feature flags are served to.
#[derive(Resource)]
#[tf(name = "harness_feature_flag_target")]
pub struct Target {
    #[tf(flatten)]
    key: InEnvironment,
    /// Facts for the rules of target groups to test. Without this, those that SDKs report stay.
    #[tf(server_default, with = ATTRIBUTES)]
    attributes: BTreeMap<String, String>,
}

/// An SDK may report a list or an object, which shows as its JSON.
const ATTRIBUTES: Codec = Codec {
    encode: Ok,
    decode: |json| {
        let mut json = json.clone();
        let values = json
            .as_object_mut()
            .into_iter()
            .flat_map(Document::values_mut);
        for value in values.filter(|value| value.is_array() || value.is_object()) {
            *value = value.to_string().into();
        }
        Ok(json)
    },
};

impl Rest for Target {
    const OPERATIONS: Operations = operations::FLAG_TARGET;
    const IMPORT: &[&str] = InEnvironment::IMPORT;
    const UNDECLARED: Undeclared = Undeclared::within(&["anonymous"]);
    const LIST: Option<Listing> = listed_by(InEnvironment::BY, Items::Whole);

    fn address(&self) -> Address {
        self.key.address()
    }
}
