use provider_core::Resource;

use super::{Calls, CloudProvider, CloudProviderType, Identity};
use crate::common::{SECRET_NAME, SecretName};

/// A connection to Tanzu Application Service, formerly Pivotal Cloud Foundry. It may be used
/// wherever its secrets may.
#[derive(Resource)]
#[tf(name = "harness_cloudprovider_tanzu", calls = Calls::<Self>)]
#[tf(is = "type = PCF", data_source)]
#[tf(at_most_one_of(username, username_secret_name))]
pub struct Tanzu {
    #[tf(flatten)]
    identity: Identity,
    /// The foundation's API endpoint, such as `api.sys.example.com`.
    #[tf(at = "endpointUrl")]
    endpoint: String,
    /// The user to sign in as.
    username: Option<String>,
    /// The secret that holds the user's name.
    #[tf(at = "usernameSecretId", with = SECRET_NAME)]
    username_secret_name: Option<SecretName>,
    /// The secret that holds the user's password.
    #[tf(at = "password", with = SECRET_NAME)]
    password_secret_name: SecretName,
    /// Saves it without trying the credentials.
    #[tf(default = false)]
    skip_validation: bool,
}

impl CloudProvider for Tanzu {
    const TYPE: CloudProviderType = CloudProviderType::Tanzu;

    fn secrets(&self) -> Vec<Option<&SecretName>> {
        vec![
            self.username_secret_name.as_ref(),
            Some(&self.password_secret_name),
        ]
    }
}
