use provider_core::Resource;

use super::{Calls, CloudProvider, CloudProviderType, Identity};
use crate::common::{SECRET_NAME, SecretName};

/// A connection to a Spot account, for deploying to Elastigroups. Harness tries the token each
/// time it is saved. It may be used wherever its secret may.
#[derive(Resource)]
#[tf(name = "harness_cloudprovider_spot", calls = Calls::<Self>)]
#[tf(is = "type = SPOT_INST", data_source)]
pub struct Spot {
    #[tf(flatten)]
    identity: Identity,
    /// The Spot account, such as `act-12ab34cd`.
    #[tf(at = "spotInstAccountId")]
    account_id: String,
    /// The secret that holds its API token.
    #[tf(at = "spotInstToken", with = SECRET_NAME)]
    token_secret_name: SecretName,
}

impl CloudProvider for Spot {
    const TYPE: CloudProviderType = CloudProviderType::Spot;

    fn secrets(&self) -> Vec<Option<&SecretName>> {
        vec![Some(&self.token_secret_name)]
    }
}
