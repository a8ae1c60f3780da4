use provider_core::{Block, Resource};

use super::{Calls, CloudProvider, CloudProviderType, Identity};
use crate::common::{SECRET_NAME, Scoped, SecretName};

/// A connection to an AWS account. Harness tries the credentials each time it is saved.
///
/// One that uses a secret takes its usage scope from that secret, and can have none of its own.
#[derive(Resource)]
#[tf(name = "harness_cloudprovider_aws", calls = Calls::<Self>)]
#[tf(is = "type = AWS", data_source)]
#[tf(at_most_one_of(access_key_id, access_key_id_secret_name))]
#[tf(at_most_one_of(usage_scope, access_key_id_secret_name))]
#[tf(at_most_one_of(usage_scope, secret_access_key_secret_name))]
pub struct Aws {
    #[tf(flatten)]
    identity: Identity,
    /// The id of an access key.
    #[tf(at = "accessKey")]
    access_key_id: Option<String>,
    /// The secret that holds the id of an access key.
    #[tf(at = "accessKeySecretId", with = SECRET_NAME)]
    access_key_id_secret_name: Option<SecretName>,
    /// The secret that holds the secret access key.
    #[tf(at = "secretKey", with = SECRET_NAME)]
    secret_access_key_secret_name: Option<SecretName>,
    /// Uses the IAM role of the EC2 instance that the delegate runs on.
    #[tf(at = "useEc2IamCredentials", requires = "delegate_selector")]
    use_ec2_iam_credentials: Option<bool>,
    /// Uses the IAM role of the delegate's service account in EKS.
    #[tf(at = "useIRSA", requires = "delegate_selector")]
    use_irsa: Option<bool>,
    /// The tag of the delegates whose role is used.
    #[tf(at = "tag")]
    delegate_selector: Option<String>,
    /// A role to assume after signing in, usually in another account.
    #[tf(at = "crossAccountAttributes", when = "assumeCrossAccountRole = true")]
    assume_cross_account_role: Option<CrossAccountRole>,
    #[tf(flatten)]
    scope: Scoped,
}

#[derive(Block)]
struct CrossAccountRole {
    /// The role's ARN.
    #[tf(at = "crossAccountRoleArn")]
    role_arn: String,
    /// The external id that the role's trust policy asks for.
    external_id: Option<String>,
}

impl CloudProvider for Aws {
    const TYPE: CloudProviderType = CloudProviderType::Aws;

    fn secrets(&self) -> Vec<Option<&SecretName>> {
        vec![
            self.access_key_id_secret_name.as_ref(),
            self.secret_access_key_secret_name.as_ref(),
        ]
    }
}
