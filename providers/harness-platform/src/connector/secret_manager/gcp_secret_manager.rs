use provider_core::{Codec, Document, DocumentExt, Resource, Result};

use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, GcpOidc, OnDelegate};

/// Keeps secrets in Google Cloud's Secret Manager.
#[derive(Resource)]
#[tf(name = "harness_connector_gcp_secret_manager", calls = Connector, data_source)]
#[tf(is = "type = GcpSecretManager", under = "spec")]
#[tf(exactly_one_of(credentials_ref, inherit_from_delegate, oidc_authentication))]
#[tf(on_send = Self::repeat_key)]
pub struct GcpSecretManager {
    #[tf(flatten)]
    connector: Connector,
    /// The file secret that holds a service account's key.
    credentials_ref: Option<SecretRef>,
    /// Uses the service account of the machine that a delegate runs on.
    #[tf(at = "assumeCredentialsOnDelegate", read_at = "credential.type", with = CHOSEN)]
    #[tf(when = "credential.type = InheritFromDelegate")]
    inherit_from_delegate: Option<bool>,
    /// Signs in through workload identity federation, with a token that Harness issues.
    #[tf(
        at = "credential.spec",
        merged,
        when = "credential.type = OidcAuthentication"
    )]
    oidc_authentication: Vec<GcpOidc>,
    /// Makes it the secret manager that Harness offers first in its scope.
    #[tf(at = "default", default = false)]
    is_default: bool,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    on_delegate: OnDelegate,
}

/// A flag that is on whenever its variant is the one in the reply.
const CHOSEN: Codec = Codec {
    encode: Ok,
    decode: |_| Ok(true.into()),
};

impl GcpSecretManager {
    /// Harness has an older and a newer place for the key.
    fn repeat_key(&self, body: &mut Document) -> Result<()> {
        if let Some(key) = self.credentials_ref.as_deref() {
            body.put("spec.credential.type", "ManualConfig");
            body.put("spec.credential.spec.secretKeyRef", key);
        }
        Ok(())
    }
}
