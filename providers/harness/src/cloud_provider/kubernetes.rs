use provider_core::{Block, Codec, Json, Resource, Unordered};

use super::{Calls, CloudProvider, CloudProviderType, Identity};
use crate::common::{SECRET_NAME, Scoped, SecretName};

/// A connection to a Kubernetes cluster.
///
/// One that uses a secret takes its usage scope from that secret, and can have none of its own.
#[derive(Resource)]
#[tf(name = "harness_cloudprovider_kubernetes", calls = Calls::<Self>)]
#[tf(is = "type = KUBERNETES_CLUSTER", data_source)]
#[tf(at_most_one_of("authentication.username_password", usage_scope))]
#[tf(at_most_one_of("authentication.service_account", usage_scope))]
#[tf(at_most_one_of("authentication.oidc", usage_scope))]
pub struct Kubernetes {
    #[tf(flatten)]
    identity: Identity,
    /// How Harness signs in to the cluster.
    #[tf(inline)]
    authentication: Authentication,
    /// Saves it without trying the credentials.
    #[tf(default = false)]
    skip_validation: bool,
    #[tf(flatten)]
    scope: Scoped,
}

#[derive(Block)]
#[tf(exactly_one_of(delegate_selectors, username_password, service_account, oidc))]
struct Authentication {
    /// Uses the service account of the delegates that have all of these tags. They must run in the
    /// cluster.
    #[tf(when = "useKubernetesDelegate = true")]
    delegate_selectors: Unordered<String>,
    /// Signs in with a user name and a password.
    #[tf(inline, when = "authType = USER_PASSWORD")]
    #[tf(unless = "useKubernetesDelegate = true")]
    username_password: Option<UsernamePassword>,
    /// Signs in with a service account's token.
    #[tf(inline, when = "authType = SERVICE_ACCOUNT")]
    #[tf(unless = "useKubernetesDelegate = true")]
    service_account: Option<ServiceAccount>,
    /// Signs in through an OpenID Connect provider.
    #[tf(
        inline,
        when = "authType = OIDC",
        unless = "useKubernetesDelegate = true"
    )]
    oidc: Option<Oidc>,
}

#[derive(Block)]
#[tf(at_most_one_of(username, username_secret_name))]
struct UsernamePassword {
    /// The address of the cluster's API server.
    master_url: String,
    /// The user to sign in as.
    username: Option<String>,
    /// The secret that holds the user's name.
    #[tf(at = "usernameSecretId", with = SECRET_NAME)]
    username_secret_name: Option<SecretName>,
    /// The secret that holds the user's password.
    #[tf(at = "password", with = SECRET_NAME)]
    password_secret_name: SecretName,
}

#[derive(Block)]
struct ServiceAccount {
    /// The address of the cluster's API server.
    master_url: String,
    /// The secret that holds the token.
    #[tf(at = "serviceAccountToken", with = SECRET_NAME)]
    service_account_token_secret_name: SecretName,
    /// The secret that holds the cluster's CA certificate.
    #[tf(at = "caCert", with = SECRET_NAME)]
    ca_certificate_secret_name: Option<SecretName>,
}

#[derive(Block)]
struct Oidc {
    /// The address of the cluster's API server.
    master_url: String,
    /// The address of the identity provider.
    #[tf(at = "oidcIdentityProviderUrl")]
    identity_provider_url: String,
    /// The user to sign in as.
    #[tf(at = "oidcUsername")]
    username: String,
    /// The secret that holds the user's password.
    #[tf(at = "oidcPassword", with = SECRET_NAME)]
    password_secret_name: SecretName,
    /// The secret that holds the client's id.
    #[tf(at = "oidcClientId", with = SECRET_NAME)]
    client_id_secret_name: SecretName,
    /// The secret that holds the client's secret.
    #[tf(at = "oidcSecret", with = SECRET_NAME)]
    client_secret_secret_name: Option<SecretName>,
    /// The scopes to ask for.
    #[tf(at = "oidcScopes", with = SPACE_SEPARATED)]
    scopes: Vec<String>,
}

const SPACE_SEPARATED: Codec = Codec {
    encode: |json| {
        let items = json.as_array().into_iter().flatten();
        let words: Vec<_> = items.filter_map(Json::as_str).collect();
        Ok(words.join(" ").into())
    },
    decode: |json| {
        Ok(json
            .as_str()
            .unwrap_or_default()
            .split_whitespace()
            .collect())
    },
};

impl CloudProvider for Kubernetes {
    const TYPE: CloudProviderType = CloudProviderType::Kubernetes;

    fn secrets(&self) -> Vec<Option<&SecretName>> {
        let mut secrets = Vec::new();
        if let Some(user) = &self.authentication.username_password {
            secrets.push(user.username_secret_name.as_ref());
            secrets.push(Some(&user.password_secret_name));
        }
        if let Some(account) = &self.authentication.service_account {
            secrets.push(Some(&account.service_account_token_secret_name));
            secrets.push(account.ca_certificate_secret_name.as_ref());
        }
        if let Some(oidc) = &self.authentication.oidc {
            secrets.push(Some(&oidc.password_secret_name));
            secrets.push(Some(&oidc.client_id_secret_name));
            secrets.push(oidc.client_secret_secret_name.as_ref());
        }
        secrets
    }
}
