use provider_core::{Block, Choice, Resource, Result, Url};

use super::OldLogin;
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, UsernamePassword, selects};

/// A connection to ServiceNow, to create and update tickets and to wait on them for approval.
#[derive(Resource)]
#[tf(name = "harness_connector_service_now", calls = Connector, data_source)]
#[tf(is = "type = ServiceNow", under = "spec")]
pub struct ServiceNow {
    #[tf(flatten)]
    connector: Connector,
    /// The instance's address, such as `https://example.service-now.com`.
    service_now_url: Url,
    /// How Harness signs in.
    auth: Auth,
    #[tf(flatten, at = "spec")]
    old_login: OldLogin,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}

#[derive(Block)]
#[tf(
    exactly_one_of(username_password, adfs, refresh_token),
    check(Self::check, needs(auth_type))
)]
struct Auth {
    /// Which of the blocks beside it is used.
    #[tf(at = "type")]
    auth_type: Method,
    /// Signs in with a user name and a password.
    #[tf(at = "spec", when = "type = UsernamePassword")]
    username_password: Option<UsernamePassword>,
    /// Signs in through Active Directory Federation Services, with a certificate.
    #[tf(at = "spec", when = "type = AdfsClientCredentialsWithCertificate")]
    adfs: Option<Adfs>,
    /// Signs in with an OAuth refresh token.
    #[tf(at = "spec", when = "type = RefreshTokenGrantType")]
    refresh_token: Option<RefreshToken>,
}

impl Auth {
    fn check(&self) -> Result<()> {
        let blocks = [
            (Method::UsernamePassword, self.username_password.is_some()),
            (
                Method::AdfsClientCredentialsWithCertificate,
                self.adfs.is_some(),
            ),
            (Method::RefreshTokenGrantType, self.refresh_token.is_some()),
        ];
        selects("auth_type", &self.auth_type, &blocks)
    }
}

#[derive(Choice, PartialEq)]
enum Method {
    UsernamePassword,
    AdfsClientCredentialsWithCertificate,
    RefreshTokenGrantType,
}

#[derive(Block)]
struct Adfs {
    /// The address of the federation server.
    adfs_url: String,
    /// The secret that holds the client's id.
    client_id_ref: SecretRef,
    /// The secret that holds the id of the resource to ask a token for.
    resource_id_ref: SecretRef,
    /// The secret that holds the client's certificate.
    certificate_ref: SecretRef,
    /// The secret that holds the certificate's private key.
    private_key_ref: SecretRef,
}

#[derive(Block)]
struct RefreshToken {
    /// The address that issues access tokens.
    token_url: String,
    /// The secret that holds the refresh token.
    refresh_token_ref: SecretRef,
    /// The secret that holds the client's id.
    client_id_ref: SecretRef,
    /// The secret that holds the client's secret.
    client_secret_ref: Option<SecretRef>,
    /// The scopes to ask for, with spaces between them.
    scope: Option<String>,
}
