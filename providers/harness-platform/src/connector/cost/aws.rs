use provider_core::{Block, Resource, Set};

use crate::connector::Connector;

/// Gives Cloud Cost Management the bill and the resources of an AWS account.
#[derive(Resource)]
#[tf(name = "harness_connector_awscc", calls = Connector, data_source)]
#[tf(is = "type = CEAws", under = "spec")]
pub struct AwsCost {
    #[tf(flatten)]
    connector: Connector,
    /// The twelve digits of the AWS account, which must be the one that has the role.
    #[tf(at = "awsAccountId")]
    account_id: String,
    /// What Harness does with the account, such as `BILLING`, `VISIBILITY`, `OPTIMIZATION` or
    /// `GOVERNANCE`.
    #[tf(required)]
    features_enabled: Set<String>,
    /// The role that Harness assumes in that account.
    cross_account_access: CrossAccount,
    /// The name of the Cost and Usage Report. Harness stores it only with `BILLING`.
    #[tf(kept, at = "curAttributes.reportName")]
    report_name: Option<String>,
    /// The bucket that receives the report. Harness stores it only with `BILLING`.
    #[tf(kept, at = "curAttributes.s3BucketName")]
    s3_bucket: Option<String>,
}

#[derive(Block)]
struct CrossAccount {
    /// The role's ARN.
    #[tf(at = "crossAccountRoleArn")]
    role_arn: String,
    /// The external id that the role's trust policy asks for.
    external_id: String,
}
