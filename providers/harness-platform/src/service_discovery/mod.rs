//! Service discovery: the agents that find what runs in a cluster, and their settings.

mod agent;
mod agent_config;
mod installation;
mod setting;

use harness_platform_api::{Address, Platform, Scope};
use provider_core::{Block, Types};

use crate::rest::RestTypes;
use crate::to;

pub fn types(types: &mut Types<Platform>) {
    types.family("Service Discovery");
    types.rest::<agent::Agent>();
    types.rest::<setting::Setting>();
}

/// Any scope, under the names that these types have for it.
#[derive(Block)]
struct Place {
    /// The organization that holds it. Leave it out for an object of the account.
    #[tf(key, scope, refers_to = to::ORGANIZATION)]
    org_identifier: Option<String>,
    /// The project that holds it. Leave it out for an object of the account or the organization.
    #[tf(key, scope, requires = "org_identifier", refers_to = to::PROJECT)]
    project_identifier: Option<String>,
}

impl Place {
    fn address(&self) -> Address {
        Address::new(Scope {
            org: self.org_identifier.clone(),
            project: self.project_identifier.clone(),
        })
    }
}
