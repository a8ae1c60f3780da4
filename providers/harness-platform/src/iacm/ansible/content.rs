//! What an inventory holds, for each of its types.

use provider_core::{Block, Set, Unordered, Yaml};

use super::{Repository, Variable};
use crate::to;

#[derive(Block)]
pub struct GroupHeader {
    /// The name by which playbooks address the group.
    pub identifier: String,
    /// The name shown in Harness, which does not return it: an import gives the identifier.
    pub name: String,
    /// A variable of each host in the group.
    #[tf(always)]
    pub(super) vars: Set<Variable>,
}

#[derive(Block)]
pub struct Group {
    #[tf(flatten)]
    pub header: GroupHeader,
    /// The names or addresses of its hosts.
    #[tf(always)]
    hosts: Unordered<String>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct DynamicGroup {
    #[tf(flatten)]
    pub header: GroupHeader,
    /// What its hosts are found in, such as `workspace`.
    connector_type: String,
    /// The identifier of that workspace or connector.
    #[tf(refers_to = to::WORKSPACE_OF_HOSTS)]
    connector_identifier: String,
    /// Which resources there are its hosts.
    configuration: Option<Selection>,
    /// A variable whose `value` names an attribute of each host's resource.
    pub(super) dynamic_vars: Set<Variable>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Selection {
    /// The type of the resources, such as `aws_instance`.
    resource_type: Option<String>,
    /// The attribute that holds a host's address, such as `private_ip`.
    host_address_attribute: Option<String>,
    /// A condition that a resource must meet.
    selectors: Vec<Selector>,
}

#[derive(Block)]
struct Selector {
    /// The attribute to compare, such as `tags.role`.
    attribute: String,
    /// How to compare it, such as `equals`.
    operator: String,
    /// What to compare it with.
    #[tf(always)]
    value: String,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct PluginOptions {
    /// Where the plugin's configuration is: `inline` or `git`.
    source_type: Option<String>,
    /// The configuration, if it is `inline`.
    inline_yaml: Option<Yaml>,
    #[tf(flatten)]
    repository: Repository,
    /// The path of the configuration, if it is in `git`.
    repository_path: Option<String>,
    /// The connector whose credentials the plugin gets.
    #[tf(refers_to = to::CONNECTOR)]
    provider_connector_identifier: Option<String>,
    /// What that connects to, such as `aws`.
    provider_connector_type: Option<String>,
}
