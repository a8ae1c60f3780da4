use provider_core::{Error, Resource, Result};

use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{AzureCloud, Delegates, ManagedIdentity};

/// Keeps secrets in an Azure key vault.
#[derive(Resource)]
#[tf(name = "harness_connector_azure_key_vault", calls = Connector, data_source)]
#[tf(is = "type = AzureKeyVault", under = "spec")]
#[tf(check(
    Self::check,
    needs(
        use_managed_identity,
        client_id,
        tenant_id,
        secret_key,
        azure_managed_identity_type,
        managed_client_id
    )
))]
pub struct AzureKeyVault {
    #[tf(flatten)]
    connector: Connector,
    /// The vault's name.
    vault_name: String,
    /// The id of the subscription that holds the vault.
    subscription: String,
    /// The application (client) id of the app registration to sign in as.
    client_id: Option<String>,
    /// The id of the app's directory (tenant).
    tenant_id: Option<String>,
    /// The secret that holds the app's client secret.
    secret_key: Option<SecretRef>,
    /// Uses a managed identity of a delegate's machine, and not an app registration.
    #[tf(default = false)]
    use_managed_identity: bool,
    /// Whether that is the machine's own identity, or one assigned to it.
    azure_managed_identity_type: Option<ManagedIdentity>,
    /// The client id of an assigned identity.
    managed_client_id: Option<String>,
    /// Purges the secrets that Harness deletes, so that their names can be used again.
    #[tf(default = false)]
    enable_purge: bool,
    /// Makes it the secret manager that Harness offers first in its scope. Left out, it stays as it
    /// is.
    #[tf(server_default, at = "default")]
    is_default: Option<bool>,
    #[tf(flatten, at = "spec")]
    cloud: AzureCloud,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}

impl AzureKeyVault {
    fn check(&self) -> Result<()> {
        let app = [
            self.client_id.as_deref(),
            self.tenant_id.as_deref(),
            self.secret_key.as_deref(),
        ];
        let lack = match (self.use_managed_identity, &self.azure_managed_identity_type) {
            (false, _) if app.contains(&None) => {
                "Give `client_id`, `tenant_id` and `secret_key`, or set `use_managed_identity`."
            }
            (true, None) => "A managed identity needs `azure_managed_identity_type`.",
            (true, Some(ManagedIdentity::UserAssigned)) if self.managed_client_id.is_none() => {
                "An assigned identity needs `managed_client_id`."
            }
            _ => return Ok(()),
        };
        Err(Error::new(lack))
    }
}
