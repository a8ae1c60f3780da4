use harness_platform_api::{Address, Operations, operations};
use provider_core::{Layout, Resource, Yaml};

use crate::common::{AnyScope, ForceDelete, IDENTIFIER, Identifier, ORG, PROJECT, Scoped};
use crate::rest::Rest;
use crate::review;
use crate::to;

/// An environment group lets a pipeline deploy to several environments, and a role cover them, as
/// one. Its tags come from its YAML alone, so the provider's `default_tags` do not apply.
#[derive(Resource)]
#[tf(name = "harness_environment_group", data_source)]
pub struct EnvironmentGroup {
    /// The id by which other objects refer to it, unique within its scope.
    #[tf(key)]
    identifier: Identifier,
    #[tf(flatten)]
    place: AnyScope,
    /// Its definition: its name, description, tags and `envIdentifiers`.
    #[tf(mentions = to::in_yaml)]
    #[tf(layout = LAYOUT)]
    yaml: Yaml,
    /// The colour of its label in Harness, such as `#0063F7`.
    #[tf(server_default, lookup)]
    color: Option<String>,
    #[tf(flatten)]
    force: ForceDelete,
}

const ROOT: &str = "environmentGroup";

const LAYOUT: Layout = Layout {
    names: &[IDENTIFIER, ORG, PROJECT],
    review: |document, _| review::root(document, ROOT),
    ..Layout::new(ROOT)
};

impl Rest for EnvironmentGroup {
    const OPERATIONS: Operations = operations::ENVIRONMENT_GROUP;

    fn address(&self) -> Address {
        let address = self.place.address().identifier(&self.identifier);
        address.force_delete(self.force.parameter())
    }
}
