//! What the three proxies share: each is a machine that Harness starts in the cloud account.

use provider_core::{Block, Secret, Unordered};

#[derive(Block)]
#[tf(
    under = "metadata",
    rename_all = "snake_case",
    is = "kind = autostopping_proxy"
)]
pub(super) struct Machine {
    /// The size of its machine, by the cloud's name for it.
    #[tf(kept, lookup)]
    machine_type: String,
    /// The NextGen API key with which the proxy calls Harness. Every update sends it.
    #[tf(unread, lookup, at = "api-key")]
    api_key: Secret,
    /// Whether it gets a public address that does not change.
    #[tf(default = false, kept, lookup)]
    allocate_static_ip: bool,
    #[tf(flatten)]
    firewall: Firewall,
    /// The certificate that it serves HTTPS with.
    #[tf(lookup, at = "certificates.0")]
    certificates: Option<Certificate>,
    /// Its address inside the network.
    #[tf(computed, at = "privateIP")]
    private_ip: String,
    /// Its public address.
    #[tf(
        computed,
        follows(allocate_static_ip, machine_type, region, vpc),
        at = "externalIP"
    )]
    public_ip: String,
}

#[derive(Block)]
pub(super) struct Firewall {
    /// The security groups that decide what may reach it.
    #[tf(lookup, at = "metadata.security_groups")]
    security_groups: Unordered<String>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Certificate {
    /// The secret that holds the certificate, in the cloud's own secret store.
    cert_secret_id: String,
    /// The secret there that holds its private key.
    key_secret_id: String,
}
