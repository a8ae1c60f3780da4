use provider_core::{Block, Choice, Prior, Resource, Result, Text, TextKind};

use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, OnDelegate};

/// Keeps secrets in a key-value engine of HashiCorp Vault.
#[derive(Resource)]
#[tf(name = "harness_connector_vault", calls = Connector, data_source)]
#[tf(is = "type = Vault", under = "spec")]
pub struct Vault {
    #[tf(flatten)]
    connector: Connector,
    /// The server's address.
    vault_url: String,
    /// The namespace, on Vault Enterprise.
    namespace: Option<String>,
    /// The path in the engine under which Harness stores secrets. The default is `/harness`.
    base_path: Option<Text<BasePath>>,
    /// Takes the engine's name and version as given, and does not ask Vault for them.
    secret_engine_manually_configured: Option<bool>,
    /// The path at which the engine is mounted.
    secret_engine_name: Option<String>,
    /// The engine's version: 1 or 2. Harness needs it.
    secret_engine_version: Option<i64>,
    /// How often Harness renews its token. With 0 it never does.
    renewal_interval_minutes: i64,
    /// Makes it the secret manager that Harness offers first in its scope.
    #[tf(derived = Self::default_by_alias, follows(is_default))]
    default: Option<bool>,
    /// Another name for `default`.
    #[tf(server_default, suppress_diff, unsent, at = "default")]
    #[tf(follows(default))]
    is_default: Option<bool>,
    /// Lets Harness read secrets that exist, but not write any.
    #[tf(derived = Self::read_only_by_alias, follows(is_read_only))]
    read_only: Option<bool>,
    /// Another name for `read_only`.
    #[tf(server_default, suppress_diff, unsent, at = "readOnly")]
    #[tf(follows(read_only))]
    is_read_only: Option<bool>,
    #[tf(flatten, at = "spec")]
    sign_in: SignIn,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    on_delegate: OnDelegate,
}

impl Vault {
    fn default_by_alias(&self, _: &Prior<'_>) -> Result<Option<bool>> {
        Ok(Some(self.is_default.unwrap_or_default()))
    }

    fn read_only_by_alias(&self, _: &Prior<'_>) -> Result<Option<bool>> {
        Ok(Some(self.is_read_only.unwrap_or_default()))
    }
}

#[derive(Block)]
struct SignIn {
    /// The way of signing in. Harness works it out from the other arguments.
    #[tf(server_default)]
    #[tf(follows(app_role_id, use_vault_agent, use_aws_iam, use_k8s_auth, use_jwt_auth))]
    access_type: Option<AccessType>,
    /// The secret that holds a token to sign in with. Left out, it stays until the way of signing
    /// in changes.
    #[tf(server_default)]
    #[tf(follows(app_role_id, use_vault_agent, use_aws_iam, use_k8s_auth, use_jwt_auth))]
    auth_token: Option<SecretRef>,
    /// The id of an AppRole to sign in with.
    app_role_id: Option<String>,
    /// The secret that holds the AppRole's secret id.
    secret_id: Option<SecretRef>,
    /// Renews the AppRole's token, and does not sign in anew for each use. Harness turns it off
    /// whenever it saves a connector that has an AppRole.
    #[tf(server_default, kept)]
    #[tf(warning = "Harness turns it off, and signs in anew with the AppRole.")]
    renew_app_role_token: Option<bool>,
    /// Takes the token from a Vault Agent that runs beside the delegate.
    use_vault_agent: Option<bool>,
    /// The file to which the agent writes the token.
    sink_path: Option<String>,
    /// Signs in with the delegate's AWS identity.
    use_aws_iam: Option<bool>,
    /// The AWS region to sign in through.
    aws_region: Option<String>,
    /// The Vault role that is bound to that identity.
    vault_aws_iam_role: Option<String>,
    /// The secret that holds the value of the `X-Vault-AWS-IAM-Server-ID` header.
    xvault_aws_iam_server_id: Option<SecretRef>,
    /// Signs in with the delegate's Kubernetes service account.
    #[tf(at = "useK8sAuth")]
    use_k8s_auth: Option<bool>,
    /// The Vault role that is bound to that service account.
    #[tf(at = "vaultK8sAuthRole")]
    vault_k8s_auth_role: Option<String>,
    /// The file on the delegate that holds the service account's token.
    service_account_token_path: Option<String>,
    /// The path at which Vault's Kubernetes method is mounted. The default is `kubernetes`. Harness
    /// returns it only with `use_k8s_auth`.
    #[tf(kept, at = "k8sAuthEndpoint")]
    k8s_auth_endpoint: Option<Text<KubernetesPath>>,
    /// Signs in with a token that Harness issues.
    use_jwt_auth: Option<bool>,
    /// The Vault role that accepts that token.
    #[tf(at = "jwtAuthRole")]
    vault_jwt_auth_role: Option<String>,
    /// The path at which Vault's JWT method is mounted.
    #[tf(at = "jwtAuthPath")]
    vault_jwt_auth_path: Option<String>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum AccessType {
    Token,
    AppRole,
    VaultAgent,
    AwsIam,
    #[tf(name = "K8s_AUTH")]
    Kubernetes,
    Jwt,
}

struct BasePath;

impl TextKind for BasePath {
    fn canonical(text: &str) -> String {
        or_chosen(text, "/harness")
    }
}

struct KubernetesPath;

impl TextKind for KubernetesPath {
    fn canonical(text: &str) -> String {
        or_chosen(text, "kubernetes")
    }
}

/// No path means the same as the one that Harness then returns.
fn or_chosen(path: &str, chosen: &str) -> String {
    if path.is_empty() { chosen } else { path }.to_owned()
}
