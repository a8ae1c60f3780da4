//! Connectors to the services that store or encrypt secrets.

mod aws_credentials;
mod aws_kms;
mod aws_secret_manager;
mod azure_key_vault;
mod custom;
mod gcp_kms;
mod gcp_secret_manager;
mod vault;

use harness_platform_api::Platform;
use provider_core::{Block, Types};

use self::aws_credentials::AwsCredentials;
use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: secret managers");
    types.rest::<aws_kms::AwsKms>();
    types.rest::<aws_secret_manager::AwsSecretManager>();
    types.rest::<azure_key_vault::AzureKeyVault>();
    types.rest::<custom::Custom>();
    types.rest::<gcp_kms::GcpKms>();
    types.rest::<gcp_secret_manager::GcpSecretManager>();
    types.rest::<vault::Vault>();
}

#[derive(Block)]
struct MayBeDefault {
    /// Makes it the secret manager that Harness offers first in its scope.
    #[tf(default = false)]
    default: bool,
}
