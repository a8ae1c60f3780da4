//! How traffic reaches a rule's resources, and so wakes them.

use provider_core::{Block, Declared, Unordered};

use crate::to;

/// Web traffic. `H` is what can be said beyond the proxy.
#[derive(Block)]
#[tf(under = "service", rename_all = "snake_case")]
pub(super) struct Web<H: Declared> {
    /// The host names under which the resources are reached.
    #[tf(lookup)]
    custom_domains: Unordered<String>,
    /// HTTP traffic that keeps the resources up.
    #[tf(merged, lookup, at = "routing.http")]
    http: Vec<Through<H>>,
}

#[derive(Block)]
pub(super) struct Through<T: Declared> {
    /// The id of the proxy or load balancer that the traffic goes through.
    #[tf(at = "proxy.id", refers_to = to::PROXY)]
    proxy_id: String,
    #[tf(flatten)]
    details: T,
}

#[derive(Block)]
pub(super) struct Routes {
    /// Where each port of the proxy leads.
    #[tf(at = "ports")]
    routing: Vec<Route>,
    /// How to tell that a started machine is ready.
    #[tf(merged)]
    health: Vec<HealthCheck>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Route {
    /// What the proxy listens for: `http` or `https`.
    #[tf(at = "protocol")]
    source_protocol: String,
    /// What the machine speaks: `http` or `https`.
    target_protocol: String,
    /// The port on the proxy.
    #[tf(at = "port")]
    source_port: Option<i64>,
    /// The port on the machine.
    target_port: Option<i64>,
    /// What the proxy does with a request, such as `forward`.
    action: Option<String>,
    /// The only path that the route takes.
    #[tf(always, at = "routing_rules.0.path_match")]
    path: Option<String>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct HealthCheck {
    /// `http` or `https`.
    protocol: String,
    /// The port that is probed.
    port: i64,
    /// The path that is asked for.
    path: Option<String>,
    /// How many seconds to wait for an answer.
    timeout: Option<i64>,
    /// The lowest status that counts as ready.
    status_code_from: Option<i64>,
    /// The highest status that counts as ready.
    status_code_to: Option<i64>,
}

#[derive(Block)]
pub(super) struct Forwarding {
    /// The ports that the proxy passes on.
    #[tf(at = "custom_ports")]
    forward_rule: Vec<Forward>,
}

#[derive(Block)]
struct Forward {
    #[tf(flatten)]
    source: ProxyPort,
    /// The port that the traffic goes to.
    #[tf(at = "target")]
    port: i64,
}

#[derive(Block)]
pub(super) struct ProxyPort {
    /// The port on the proxy. Harness chooses one if it is left out.
    #[tf(server_default, at = "source")]
    connect_on: Option<i64>,
}
