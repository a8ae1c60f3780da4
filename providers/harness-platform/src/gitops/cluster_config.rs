//! How an agent reaches a cluster, and what it finds there.

use std::collections::BTreeMap;

use provider_core::{Block, Document, Result, codec};

use super::credential::Masked;

#[derive(Block)]
#[tf(on_send = Self::drop_unused_secrets)]
pub struct Config {
    /// The way of signing in, such as `IN_CLUSTER`, `SERVICE_ACCOUNT`, `USERNAME_PASSWORD`,
    /// `CLIENT_KEY_CERTIFICATE`, `IRSA` or `EXEC_PROVIDER`.
    cluster_connection_type: Option<String>,
    /// The user, for basic authentication.
    username: Option<String>,
    /// That user's password.
    #[tf(kept)]
    password: Option<Masked>,
    /// The token of a service account.
    #[tf(kept)]
    bearer_token: Option<Masked>,
    /// The IAM role to assume, with `IRSA`.
    #[tf(at = "roleARN")]
    role_a_r_n: Option<String>,
    /// The cluster's name in EKS, with `IRSA`.
    aws_cluster_name: Option<String>,
    /// A command that prints credentials.
    exec_provider_config: Option<Command>,
    /// The certificates of both sides.
    tls_client_config: Option<Tls>,
    /// The proxy through which the agent reaches the cluster.
    proxy_url: Option<String>,
    /// Asks the cluster not to compress its replies.
    disable_compression: Option<bool>,
}

impl Config {
    /// Where a reply has only a mask.
    pub const MASKED: [&str; 4] = [
        "password",
        "bearerToken",
        "tlsClientConfig.certData",
        "tlsClientConfig.keyData",
    ];

    /// A role takes the place of these, and a state may still hold them from before.
    fn drop_unused_secrets(&self, config: &mut Document) -> Result<()> {
        if self.cluster_connection_type.as_deref() == Some("IRSA") {
            config.remove("password");
            config.remove("bearerToken");
        }
        Ok(())
    }
}

#[derive(Block)]
struct Command {
    /// The program, which must be in the agent's image.
    command: Option<String>,
    /// Its arguments. `[]` removes them.
    #[tf(server_default)]
    args: Vec<String>,
    /// Its environment variables.
    #[tf(kept)]
    env: BTreeMap<String, String>,
    /// The version of the `ExecCredential` that it prints.
    api_version: Option<String>,
    /// What to show if the program is missing.
    install_hint: Option<String>,
}

#[derive(Block)]
struct Tls {
    /// Accepts any certificate from the cluster.
    insecure: Option<bool>,
    /// The name to expect in the cluster's certificate, if it is not the host's.
    server_name: Option<String>,
    /// The certificate authorities to trust, in PEM form and then base64.
    #[tf(with = codec::PLAIN)]
    ca_data: Option<Masked>,
    /// The client certificate, in PEM form and then base64.
    #[tf(kept)]
    cert_data: Option<Masked>,
    /// The key of the client certificate, in PEM form and then base64.
    #[tf(kept)]
    key_data: Option<Masked>,
}

#[derive(Block)]
pub struct Time {
    /// Whole seconds since 1970.
    seconds: Option<String>,
    /// Nanoseconds after that second.
    nanos: Option<i64>,
}

#[derive(Block)]
pub struct Info {
    /// The version of Kubernetes.
    server_version: String,
    /// The API versions that the cluster serves.
    api_versions: Vec<String>,
    /// How many applications deploy to it.
    applications_count: String,
    /// How the last attempt to connect went.
    connection_state: Option<Connection>,
    /// What Argo CD has cached of it.
    cache_info: Option<Cache>,
}

#[derive(Block)]
struct Connection {
    /// `Successful`, `Failed` or `Unknown`.
    status: String,
    /// Why it failed.
    message: String,
    /// When it was made.
    attempted_at: Option<Time>,
}

#[derive(Block)]
struct Cache {
    /// How many resources it holds.
    resources_count: String,
    /// How many APIs it watches.
    apis_count: String,
    /// When it was last rebuilt, in seconds since 1970.
    #[tf(at = "lastCacheSyncTime.seconds")]
    last_cache_sync_time: String,
}
