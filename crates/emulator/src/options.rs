use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use crate::{Fault, YamlSchema};

/// How an emulator behaves. By default it is quick, unlimited and never fails.
#[derive(Clone, Debug)]
pub struct Options {
    /// Read once, at the start. Port 0 takes any free port.
    pub listen: SocketAddr,
    /// Added to every request.
    pub latency: Duration,
    /// How long a new object stays invisible to reads and to references.
    pub visibility_delay: Duration,
    /// NextGen calls. Harness allows 1,000.
    pub platform_per_minute: Option<u32>,
    /// NextGen invitations. Harness allows 10.
    pub invitations_per_minute: Option<u32>,
    /// The length of a minute for the two NextGen limits, which a test may shorten.
    pub platform_minute: Duration,
    /// FirstGen GraphQL calls. Harness allows 30.
    pub graphql_per_minute: Option<u32>,
    /// FirstGen REST calls. Harness allows 50.
    pub rest_per_minute: Option<u32>,
    /// Tried in order; the first that fires decides the reply.
    pub faults: Vec<Fault>,
    /// What pipelines are held to. Without it, any layout passes.
    pub yaml_schema: Option<YamlSchema>,
    /// Whether to keep every [`Exchange`](crate::Exchange) in memory.
    pub record: bool,
    /// Whether to print a line on standard error for each request.
    pub log: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, 0).into(),
            latency: Duration::ZERO,
            visibility_delay: Duration::ZERO,
            platform_per_minute: None,
            invitations_per_minute: None,
            platform_minute: Duration::from_secs(60),
            graphql_per_minute: None,
            rest_per_minute: None,
            faults: Vec::new(),
            yaml_schema: None,
            record: true,
            log: false,
        }
    }
}
