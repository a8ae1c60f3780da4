//! The identities with which Harness can sign in to Azure.

use provider_core::{Block, Choice, Result};

use crate::connector::parts::{ManagedIdentity, selects};

use crate::connector::SecretRef;

#[derive(Block)]
struct App {
    /// The application (client) id of the app registration.
    application_id: Option<String>,
    /// The id of its directory (tenant).
    tenant_id: Option<String>,
}

#[derive(Block)]
pub struct Oidc {
    #[tf(flatten)]
    app: App,
    /// The audience that the app's federated credential expects.
    audience: Option<String>,
}

#[derive(Block)]
pub struct Manual {
    #[tf(flatten)]
    app: App,
    /// What the app signs in with.
    auth: Option<AppProof>,
}

#[derive(Block)]
#[tf(
    check(Self::check, needs(r#type)),
    at_most_one_of(azure_client_secret_key, azure_client_key_cert)
)]
struct AppProof {
    /// Which of the two it is. It follows from the block beside it.
    #[tf(
        server_default,
        follows(azure_client_secret_key, azure_client_key_cert)
    )]
    r#type: Option<ProofKind>,
    /// A client secret.
    #[tf(at = "spec", when = "type = Secret")]
    azure_client_secret_key: Option<ClientSecret>,
    /// A certificate.
    #[tf(at = "spec", when = "type = Certificate")]
    azure_client_key_cert: Option<Certificate>,
}

impl AppProof {
    fn check(&self) -> Result<()> {
        let blocks = [
            (ProofKind::Secret, self.azure_client_secret_key.is_some()),
            (ProofKind::Certificate, self.azure_client_key_cert.is_some()),
        ];
        (self.r#type.as_ref()).map_or(Ok(()), |kind| selects("type", kind, &blocks))
    }
}

#[derive(Choice, PartialEq)]
enum ProofKind {
    Secret,
    Certificate,
}

#[derive(Block)]
struct ClientSecret {
    /// The secret that holds the client secret.
    secret_ref: Option<SecretRef>,
}

#[derive(Block)]
struct Certificate {
    /// The file secret that holds the certificate and its private key.
    certificate_ref: Option<SecretRef>,
}

#[derive(Block)]
pub struct Inherited {
    /// The managed identity to use.
    auth: Option<Identity>,
}

#[derive(Block)]
#[tf(check(Self::check, needs(r#type)))]
struct Identity {
    /// Whether it is the machine's own identity, or one assigned to it.
    r#type: ManagedIdentity,
    /// Names an identity that is assigned to the machine.
    #[tf(at = "spec", when = "type = UserAssignedManagedIdentity")]
    azure_msi_auth_ua: Option<Assigned>,
}

impl Identity {
    fn check(&self) -> Result<()> {
        let blocks = [(
            ManagedIdentity::UserAssigned,
            self.azure_msi_auth_ua.is_some(),
        )];
        selects("type", &self.r#type, &blocks)
    }
}

#[derive(Block)]
struct Assigned {
    /// The identity's client id.
    client_id: Option<String>,
}
