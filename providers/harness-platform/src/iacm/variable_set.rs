use harness_platform_api::{Address, Operations, operations};
use provider_core::{Listing, Resource, Result, Set, Tags};

use super::Named;
use super::inputs::{Connector, Inputs};
use crate::common::{AnyScope, NoTags, SUMMARIES_BY_SCOPE};
use crate::rest::Rest;

/// Variables, variable files and connectors that several workspaces share. A workspace names a set
/// of the account as `account.<identifier>`, and one of its organization as `org.<identifier>`.
#[derive(Resource)]
#[tf(
    name = "harness_infra_variable_set",
    data_source,
    check(Self::check, needs(connector))
)]
pub struct VariableSet {
    #[tf(flatten)]
    named: Named<AnyScope>,
    /// What it is for.
    description: Option<String>,
    /// Credentials for a cloud.
    #[tf(at = "connectors")]
    connector: Set<Connector>,
    #[tf(flatten)]
    inputs: Inputs,
    /// Harness has no place for these, so only the state holds them.
    #[tf(no_effect, resource_only)]
    #[tf(warning = "Harness keeps no tags on variable sets.")]
    tags: Tags,
    #[tf(flatten)]
    looked_up: NoTags,
}

impl VariableSet {
    fn check(&self) -> Result<()> {
        Connector::check_all(&self.connector)
    }
}

impl Rest for VariableSet {
    const OPERATIONS: Operations = operations::VARIABLE_SET;
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    fn address(&self) -> Address {
        self.named.address()
    }
}
