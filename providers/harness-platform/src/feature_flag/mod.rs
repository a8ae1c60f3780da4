//! Feature Flags: flags, the targets that they are served to, and the keys of their SDKs.

mod environment;
mod flag;
mod sdk_key;
mod target;
mod target_group;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Feature Flags");
    types.resource::<flag::Flag>();
    types.resource::<target::Target>();
    types.resource::<target_group::TargetGroup>();
    types.resource::<sdk_key::SdkKey>();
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
    #[tf(key)]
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
}

/// The body for this service, which takes the organization in the query and calls the rest `project`.
fn in_project(place: &InProject, body: Document) -> Document {
    let mut body = unscoped(body);
    body.put("project", place.project_id.clone());
    body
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
