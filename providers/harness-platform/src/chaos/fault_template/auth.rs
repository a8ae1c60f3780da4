//! How a fault signs in to its target.
//!
//! The Go provider's schema has arguments for a cloud's keys, for which the API has no place.

use provider_core::{Block, Error, Result, Secret};

use crate::to;

/// Where a template has each `Secret` of this file.
pub const SECRETS: [&str; 5] = [
    "spec.chaos.auth.redis.password",
    "spec.chaos.auth.ssh.password",
    "spec.chaos.auth.ssh.key",
    "spec.chaos.auth.vmware.vCenterPassword",
    "spec.chaos.tls.keyFile",
];

#[derive(Block)]
pub struct Auth {
    /// For AWS.
    aws: Option<Aws>,
    /// For Azure.
    azure: Option<Azure>,
    /// For Google Cloud.
    gcp: Option<Gcp>,
    /// For Redis.
    redis: Option<Redis>,
    /// For SSH.
    ssh: Option<Ssh>,
    /// For VMware.
    vmware: Option<Vmware>,
}

#[derive(Block)]
#[tf(check = Self::check)]
struct Stored {
    /// The Harness secret that holds the cloud's credentials. It must be set.
    #[tf(refers_to = to::SECRET)]
    identifier: Option<String>,
}

impl Stored {
    fn check(&self) -> Result<()> {
        match self.identifier {
            Some(_) => Ok(()),
            None => Err(Error::new("`identifier` must be set.")
                .with_hint("Harness takes a cloud's credentials only from one of its secrets.")),
        }
    }
}

#[derive(Block)]
struct Aws {
    #[tf(flatten)]
    stored: Stored,
    /// It has no effect.
    #[tf(no_effect, warning = "Put it in the secret that `identifier` names.")]
    access_key_id: Option<String>,
    /// It has no effect.
    #[tf(no_effect, sensitive)]
    #[tf(warning = "Put it in the secret that `identifier` names.")]
    secret_access_key: Option<String>,
    /// It has no effect.
    #[tf(no_effect, warning = "Give the region in `params`.")]
    region: Option<String>,
}

#[derive(Block)]
struct Azure {
    #[tf(flatten)]
    stored: Stored,
    /// It has no effect.
    #[tf(no_effect, warning = "Put it in the secret that `identifier` names.")]
    client_id: Option<String>,
    /// It has no effect.
    #[tf(no_effect, sensitive)]
    #[tf(warning = "Put it in the secret that `identifier` names.")]
    client_secret: Option<String>,
    /// It has no effect.
    #[tf(no_effect, warning = "Put it in the secret that `identifier` names.")]
    tenant_id: Option<String>,
    /// It has no effect.
    #[tf(no_effect, warning = "Put it in the secret that `identifier` names.")]
    subscription_id: Option<String>,
}

#[derive(Block)]
struct Gcp {
    #[tf(flatten)]
    stored: Stored,
    /// It has no effect.
    #[tf(no_effect, sensitive)]
    #[tf(warning = "Put it in the secret that `identifier` names.")]
    service_account_key: Option<String>,
    /// It has no effect.
    #[tf(no_effect, warning = "Give the project in `params`.")]
    project_id: Option<String>,
}

#[derive(Block)]
struct UnsentUser {
    /// It has no effect.
    #[tf(no_effect, warning = "Give the user in `params`.")]
    username: Option<String>,
}

#[derive(Block)]
struct Redis {
    #[tf(flatten)]
    user: UnsentUser,
    /// The password for Redis.
    password: Secret,
}

#[derive(Block)]
struct Ssh {
    #[tf(flatten)]
    user: UnsentUser,
    /// The password for SSH.
    password: Option<Secret>,
    /// A private key.
    #[tf(at = "key")]
    private_key: Option<Secret>,
}

#[derive(Block)]
struct Vmware {
    /// The address of the vCenter server.
    #[tf(at = "vCenterServer")]
    vcenter_server: String,
    /// The user of that server.
    #[tf(at = "vCenterUsername")]
    username: String,
    /// That user's password.
    #[tf(at = "vCenterPassword")]
    password: Secret,
}

#[derive(Block)]
pub struct Tls {
    /// The certificate of the authority to trust.
    #[tf(at = "caFile")]
    ca_certificate: Option<String>,
    /// The fault's own certificate.
    #[tf(at = "clientCertFile")]
    client_certificate: Option<String>,
    /// The private key of that certificate.
    #[tf(at = "keyFile")]
    client_key: Option<Secret>,
}
