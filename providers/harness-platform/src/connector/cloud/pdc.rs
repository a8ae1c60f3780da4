use std::collections::BTreeMap;

use provider_core::{Block, Resource, Set};

use crate::connector::parts::Delegates;

use crate::connector::Connector;

/// A physical data center: a list of hosts to deploy to over SSH or WinRM.
#[derive(Resource)]
#[tf(name = "harness_connector_pdc", calls = Connector, data_source)]
#[tf(is = "type = Pdc", under = "spec")]
pub struct Pdc {
    #[tf(flatten)]
    connector: Connector,
    /// A machine of the data center.
    #[tf(required, at = "hosts")]
    host: Set<Host>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}

#[derive(Block)]
struct Host {
    /// Its name or its IP address.
    hostname: String,
    /// Labels by which an infrastructure can pick hosts.
    #[tf(at = "hostAttributes")]
    attributes: BTreeMap<String, String>,
}
