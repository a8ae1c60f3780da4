//! The ways of signing in to a database.

use provider_core::{Block, Choice, Result};

use crate::connector::parts::{Username, UsernamePassword, WorkloadIdentity, selects};

use crate::connector::SecretRef;

/// A password can be written in two ways. An import reads both, so neither is a change when omitted.
#[derive(Block)]
#[tf(under = "spec", check(Self::check, needs(auth_type)))]
#[tf(exactly_one_of(
    password_ref,
    username_password,
    service_account,
    key_pair,
    inherit_from_delegate,
    oidc
))]
#[tf(exactly_one_of(
    username,
    username_ref,
    username_password,
    service_account,
    key_pair,
    inherit_from_delegate,
    oidc
))]
pub struct Credentials {
    /// Which of the blocks beside it is used.
    #[tf(at = "/type", default = "UsernamePassword")]
    auth_type: Method,
    /// The user name, for a password that is given without the `username_password` block.
    #[tf(unstored_server_default, when = "/type = UsernamePassword")]
    #[tf(follows(auth_type, username, username_ref, username_password))]
    username: Option<String>,
    /// The secret that holds that user name.
    #[tf(unstored_server_default, when = "/type = UsernamePassword")]
    #[tf(follows(auth_type, username, username_ref, username_password))]
    username_ref: Option<SecretRef>,
    /// The secret that holds that password.
    #[tf(unstored_server_default, when = "/type = UsernamePassword")]
    #[tf(follows(auth_type, username, username_ref, username_password))]
    password_ref: Option<SecretRef>,
    /// Signs in with a user name and a password.
    #[tf(inline, server_default, when = "/type = UsernamePassword")]
    username_password: Option<UsernamePassword>,
    /// Signs in with a service account's token.
    #[tf(inline, when = "/type = ServiceAccount")]
    service_account: Option<ServiceAccount>,
    /// Signs in with a private key, as Snowflake allows.
    #[tf(inline, when = "/type = KeyPair")]
    key_pair: Option<KeyPair>,
    /// Uses the cloud identity of the delegate.
    #[tf(inline, when = "/type = InheritFromDelegate")]
    inherit_from_delegate: Option<Inherited>,
    /// Signs in with a token that Harness issues.
    #[tf(inline, when = "/type = Oidc")]
    oidc: Option<Oidc>,
}

impl Credentials {
    fn check(&self) -> Result<()> {
        let has_password = self.password_ref.is_some() || self.username_password.is_some();
        let blocks = [
            (Method::UsernamePassword, has_password),
            (Method::ServiceAccount, self.service_account.is_some()),
            (Method::KeyPair, self.key_pair.is_some()),
            (
                Method::InheritFromDelegate,
                self.inherit_from_delegate.is_some(),
            ),
            (Method::Oidc, self.oidc.is_some()),
        ];
        selects("auth_type", &self.auth_type, &blocks)
    }
}

#[derive(Choice, PartialEq)]
enum Method {
    UsernamePassword,
    ServiceAccount,
    KeyPair,
    InheritFromDelegate,
    Oidc,
}

#[derive(Block)]
struct ServiceAccount {
    /// The secret that holds the token.
    #[tf(at = "serviceAccountTokenRef")]
    token_ref: SecretRef,
}

#[derive(Block)]
struct KeyPair {
    #[tf(flatten)]
    username: Username,
    /// The file secret that holds the private key.
    private_key_file_ref: SecretRef,
    /// The secret that holds the key's passphrase.
    private_key_passphrase_ref: Option<SecretRef>,
}

#[derive(Block)]
#[tf(at_most_one_of(username, username_ref))]
struct Inherited {
    /// The user name.
    username: Option<String>,
    /// The secret that holds the user name.
    username_ref: Option<SecretRef>,
}

#[derive(Block)]
struct Oidc {
    /// The cloud that accepts the token.
    #[tf(at = "type")]
    provider_type: Cloud,
    /// The workload identity federation that trusts Harness.
    #[tf(at = "spec")]
    gcp_oidc: Option<Federation>,
}

#[derive(Choice)]
enum Cloud {
    Gcp,
}

#[derive(Block)]
struct Federation {
    /// The number of the Google Cloud project that holds the pool.
    project_number: String,
    #[tf(flatten)]
    identity: WorkloadIdentity,
}
