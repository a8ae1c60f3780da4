use provider_core::{Block, Declared, Resource, Set, codec};

use crate::connector::{Connector, SecretRef};

use crate::connector::parts::UsernamePassword;

/// A connection to a Kubernetes cluster.
#[derive(Resource)]
#[tf(name = "harness_connector_kubernetes", calls = Connector, data_source)]
#[tf(is = "type = K8sCluster", under = "spec.credential")]
#[tf(exactly_one_of(
    inherit_from_delegate,
    username_password,
    service_account,
    openid_connect,
    client_key_cert
))]
#[tf(at_most_one_of(inherit_from_delegate, delegate_selectors))]
pub struct Kubernetes {
    #[tf(flatten)]
    connector: Connector,
    /// Only delegates with all of these tags use the connector.
    #[tf(at = "/spec.delegateSelectors", unless = "type = InheritFromDelegate")]
    delegate_selectors: Set<String>,
    /// Uses the service account of a delegate that runs in the cluster.
    #[tf(at = "/spec", when = "type = InheritFromDelegate")]
    #[tf(otherwise = "type = ManualConfig")]
    inherit_from_delegate: Option<InheritFromDelegate>,
    /// Signs in with a user name and a password.
    #[tf(at = "spec", when = "spec.auth.type = UsernamePassword")]
    username_password: Option<Cluster<UsernamePassword>>,
    /// Signs in with a service account's token.
    #[tf(at = "spec", when = "spec.auth.type = ServiceAccount")]
    service_account: Option<Cluster<ServiceAccount>>,
    /// Signs in through an OpenID Connect provider.
    #[tf(at = "spec", when = "spec.auth.type = OpenIdConnect")]
    openid_connect: Option<Cluster<OpenIdConnect>>,
    /// Signs in with a client certificate.
    #[tf(at = "spec", when = "spec.auth.type = ClientKeyCert")]
    client_key_cert: Option<Cluster<ClientKeyCert>>,
}

#[derive(Block)]
struct InheritFromDelegate {
    /// The tags of the delegates that run in the cluster.
    #[tf(required)]
    delegate_selectors: Set<String>,
}

#[derive(Block)]
struct Cluster<Auth: Declared> {
    /// The address of the cluster's API server.
    master_url: String,
    #[tf(flatten, at = "auth.spec")]
    auth: Auth,
}

#[derive(Block)]
struct ServiceAccount {
    /// The secret that holds the token.
    service_account_token_ref: SecretRef,
    /// The secret that holds the cluster's CA certificate.
    ca_cert_ref: Option<SecretRef>,
}

#[derive(Block)]
#[tf(exactly_one_of(username, username_ref))]
struct OpenIdConnect {
    /// The address of the identity provider.
    #[tf(at = "oidcIssuerUrl")]
    issuer_url: String,
    /// The user name.
    #[tf(at = "oidcUsername")]
    username: Option<String>,
    /// The secret that holds the user name.
    #[tf(at = "oidcUsernameRef")]
    username_ref: Option<SecretRef>,
    /// The secret that holds the password.
    #[tf(at = "oidcPasswordRef")]
    password_ref: SecretRef,
    /// The secret that holds the client's id.
    #[tf(at = "oidcClientIdRef")]
    client_id_ref: SecretRef,
    /// The secret that holds the client's secret.
    #[tf(at = "oidcSecretRef")]
    secret_ref: Option<SecretRef>,
    /// The scopes to ask for.
    #[tf(at = "oidcScopes", with = codec::COMMA_SEPARATED)]
    scopes: Vec<String>,
}

#[derive(Block)]
struct ClientKeyCert {
    /// The secret that holds the client's certificate.
    client_cert_ref: SecretRef,
    /// The secret that holds the client's private key.
    client_key_ref: SecretRef,
    /// The secret that holds the key's passphrase.
    client_key_passphrase_ref: Option<SecretRef>,
    /// The key's algorithm, such as `RSA` or `EC`.
    #[tf(at = "clientKeyAlgo")]
    client_key_algorithm: String,
    /// The secret that holds the cluster's CA certificate.
    ca_cert_ref: Option<SecretRef>,
}
