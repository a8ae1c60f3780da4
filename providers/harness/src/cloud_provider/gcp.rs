use provider_core::{Resource, Set, Unordered};

use super::{Calls, CloudProvider, CloudProviderType, Identity};
use crate::common::{SECRET_NAME, SecretName, UsageScope};

/// A connection to Google Cloud, by a service account's key or through delegates that run there.
///
/// The API cannot empty the usage scope of this kind of cloud provider, so removing the last
/// `usage_scope` replaces it.
#[derive(Resource)]
#[tf(name = "harness_cloudprovider_gcp", calls = Calls::<Self>)]
#[tf(is = "type = GCP", data_source)]
#[tf(at_most_one_of(secret_file_id, delegate_selectors))]
#[tf(at_most_one_of(secret_file_id, skip_validation))]
#[tf(at_most_one_of(secret_file_id, usage_scope))]
pub struct Gcp {
    #[tf(flatten)]
    identity: Identity,
    /// The id or the name of the secret file that holds a service account's key. The cloud
    /// provider may then be used wherever that secret may.
    #[tf(at = "serviceAccountKeyFileContent", with = SECRET_NAME)]
    secret_file_id: Option<SecretName>,
    /// Uses the credentials of the delegates that have all of these tags.
    #[tf(when = "useDelegateSelectors = true")]
    delegate_selectors: Unordered<String>,
    /// Saves it without trying the delegates' credentials.
    #[tf(default = false)]
    skip_validation: bool,
    /// Where it may be used. Each block adds some environments of some applications.
    #[tf(at = "usageScope.appEnvScopes", replace_when = is_emptied)]
    usage_scope: Set<UsageScope>,
}

fn is_emptied(old: &Set<UsageScope>, new: &Set<UsageScope>) -> bool {
    new.is_empty() && !old.is_empty()
}

impl CloudProvider for Gcp {
    const TYPE: CloudProviderType = CloudProviderType::Gcp;

    fn secrets(&self) -> Vec<Option<&SecretName>> {
        vec![self.secret_file_id.as_ref()]
    }
}
