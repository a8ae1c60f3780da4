use provider_core::{Choice, Resource};

use super::{Calls, CloudProvider, CloudProviderType, Identity};
use crate::common::{SECRET_NAME, SecretName};

/// A connection to Microsoft Azure, as an app registration. Harness tries the credentials each
/// time it is saved. It may be used wherever its secret may.
#[derive(Resource)]
#[tf(name = "harness_cloudprovider_azure", calls = Calls::<Self>)]
#[tf(is = "type = AZURE", data_source)]
pub struct Azure {
    #[tf(flatten)]
    identity: Identity,
    /// The registration's application (client) id.
    client_id: String,
    /// The directory (tenant) that it is registered in.
    tenant_id: String,
    /// The name of the secret that holds its client secret.
    #[tf(with = SECRET_NAME)]
    key: SecretName,
    /// The Azure cloud that the tenant is in.
    #[tf(default = "AZURE", at = "azureEnvironmentType")]
    environment_type: Cloud,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Cloud {
    Azure,
    AzureUsGovernment,
}

impl CloudProvider for Azure {
    const TYPE: CloudProviderType = CloudProviderType::Azure;

    fn secrets(&self) -> Vec<Option<&SecretName>> {
        vec![Some(&self.key)]
    }
}
