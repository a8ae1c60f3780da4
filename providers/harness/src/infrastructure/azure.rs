use provider_core::Block;

use super::rules::{CloudProviderType, DeploymentType, Kind, Rules};
use crate::to;

#[derive(Block)]
pub struct ScaleSet {
    /// The Azure cloud provider to deploy with.
    #[tf(refers_to = to::CLOUD_PROVIDER_NAME)]
    cloud_provider_name: String,
    /// The subscription that has the resource group.
    subscription_id: String,
    /// The resource group that has the scale set.
    resource_group_name: String,
    /// The scale set whose settings each new one copies.
    #[tf(at = "baseVMSSName")]
    base_name: String,
    /// The kind of deployment. Harness has one, `NATIVE_VMSS`.
    #[tf(at = "vmssDeploymentType")]
    deployment_type: String,
    /// The administrator of the new machines.
    #[tf(at = "userName")]
    username: String,
    /// How that user signs in: `SSH_PUBLIC_KEY` or `PASSWORD`.
    #[tf(at = "vmssAuthType")]
    auth_type: String,
    /// The SSH credential that has the key, for `SSH_PUBLIC_KEY`.
    #[tf(at = "hostConnectionAttrs", kept)]
    #[tf(refers_to = to::SSH_CREDENTIAL_NAME)]
    host_connection_attrs_name: Option<String>,
    /// The encrypted text that has the password, for `PASSWORD`.
    #[tf(at = "passwordSecretTextName", refers_to = to::SECRET)]
    password_secret_name: Option<String>,
}

impl Kind for ScaleSet {
    fn rules(&self) -> Rules {
        Rules::new(CloudProviderType::Azure, &[DeploymentType::AzureVmss])
    }
}

#[derive(Block)]
pub struct WebApp {
    /// The Azure cloud provider to deploy with.
    #[tf(refers_to = to::CLOUD_PROVIDER_NAME)]
    cloud_provider_name: String,
    /// The subscription that has the resource group.
    subscription_id: String,
    /// The resource group that has the web apps.
    resource_group: String,
}

impl Kind for WebApp {
    fn rules(&self) -> Rules {
        Rules::new(CloudProviderType::Azure, &[DeploymentType::AzureWebapp])
    }
}
