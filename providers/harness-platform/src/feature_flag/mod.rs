//! Feature Flags: flags, the targets that they are served to, and the keys of their SDKs.

mod api_key;
mod environment;
mod flag;
mod target;
mod target_group;

use harness_platform_api::{Address, Platform};
use provider_core::{Block, Codec, Json, Types, codec};

use crate::common::{InProject, Scoped};
use crate::rest::RestTypes;
use crate::to;

pub fn types(types: &mut Types<Platform>) {
    types.family("Feature Flags");
    types.rest::<flag::Flag>();
    types.rest::<target::Target>();
    types.rest::<target_group::TargetGroup>();
    types.rest::<api_key::SdkKey>();
}

/// What targets and their groups have.
#[derive(Block)]
struct InEnvironment {
    /// The id by which flags and SDKs refer to it, unique within the environment.
    #[tf(key)]
    identifier: String,
    /// The name shown in Harness.
    name: String,
    /// The environment that it belongs to.
    #[tf(key, refers_to = to::ENVIRONMENT)]
    environment: String,
    #[tf(flatten)]
    place: InProject,
    /// The provider's account. Any other value is ignored, with a warning.
    #[tf(account, at = "account")]
    account_id: Option<String>,
}

impl InEnvironment {
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{environment}/{identifier}"];
    const BY: &[&str] = &["org_id", "project_id", "environment"];

    fn address(&self) -> Address {
        let address = self.place.address().environment(&self.environment);
        address.identifier(&self.identifier)
    }
}

/// Targets, which a request names and a reply gives whole.
const TARGETS: Codec = Codec {
    encode: Ok,
    decode: |json| match json {
        Json::Array(targets) => Ok((targets.iter())
            .filter_map(|target| target.get("identifier").cloned())
            .collect()),
        other => codec::unchanged(other),
    },
};
