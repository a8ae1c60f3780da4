use harness_platform_api::{Address, Operations, operations};
use provider_core::{Resource, Result, Yaml};

use crate::common::{AnyScope, Definition, ForceDelete, Identifier, Scoped};
use crate::rest::Rest;
use crate::to;

/// An environment group lets a pipeline deploy to several environments, and a role cover them, as
/// one. Its tags come from its YAML alone, so the provider's `default_tags` do not apply.
#[derive(Resource)]
#[tf(name = "harness_environment_group", data_source, check = Self::check)]
pub struct EnvironmentGroup {
    /// The id by which other objects refer to it, unique within its scope.
    #[tf(key)]
    identifier: Identifier,
    #[tf(flatten)]
    place: AnyScope,
    /// Its definition: its name, description, tags and `envIdentifiers`.
    #[tf(mentions = to::in_yaml)]
    yaml: Yaml,
    /// The colour of its label in Harness, such as `#0063F7`.
    #[tf(server_default, lookup)]
    color: Option<String>,
    #[tf(flatten)]
    force: ForceDelete,
}

impl EnvironmentGroup {
    fn check(&self) -> Result<()> {
        let definition = Definition::read(Some(&self.yaml), "environmentGroup")?;
        definition.agrees("identifier", "identifier", Some(&self.identifier))?;
        definition.agrees_with_scope(&self.place.scope())
    }
}

impl Rest for EnvironmentGroup {
    const OPERATIONS: Operations = operations::ENVIRONMENT_GROUP;

    fn address(&self) -> Address {
        let address = self.place.address().identifier(&self.identifier);
        address.force_delete(self.force.parameter())
    }
}
