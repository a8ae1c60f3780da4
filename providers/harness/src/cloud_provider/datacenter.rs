use provider_core::Resource;

use super::{Calls, CloudProvider, CloudProviderType, Identity};
use crate::common::{Scoped, SecretName};

/// Stands for hosts of your own. It holds no credentials: each infrastructure definition names its
/// hosts and how to reach them.
#[derive(Resource)]
#[tf(name = "harness_cloudprovider_datacenter", calls = Calls::<Self>)]
#[tf(is = "type = PHYSICAL_DATA_CENTER", data_source)]
pub struct DataCenter {
    #[tf(flatten)]
    identity: Identity,
    #[tf(flatten)]
    scope: Scoped,
}

impl CloudProvider for DataCenter {
    const TYPE: CloudProviderType = CloudProviderType::DataCenter;

    fn secrets(&self) -> Vec<Option<&SecretName>> {
        Vec::new()
    }
}
