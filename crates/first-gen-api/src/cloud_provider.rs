//! What config as code cannot do for a cloud provider. Its settings are read and written as YAML.

use harness_transport::{Error, ErrorKind};
use serde_json::{Value, json};

use crate::graphql::operations;
use crate::{Document, FirstGen, Named};

/// The kinds of cloud provider.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloudProviderType {
    Aws,
    Azure,
    DataCenter,
    Gcp,
    Kubernetes,
    Spot,
    Tanzu,
}

impl CloudProviderType {
    /// The `type` in YAML and in GraphQL.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Aws => "AWS",
            Self::Azure => "AZURE",
            Self::DataCenter => "PHYSICAL_DATA_CENTER",
            Self::Gcp => "GCP",
            Self::Kubernetes => "KUBERNETES_CLUSTER",
            Self::Spot => "SPOT_INST",
            Self::Tanzu => "PCF",
        }
    }

    fn input_key(self) -> &'static str {
        match self {
            Self::Aws => "awsCloudProvider",
            Self::Azure => "azureCloudProvider",
            Self::DataCenter => "physicalDataCenterCloudProvider",
            Self::Gcp => "gcpCloudProvider",
            Self::Kubernetes => "k8sCloudProvider",
            Self::Spot => "spotInstCloudProvider",
            Self::Tanzu => "pcfCloudProvider",
        }
    }
}

impl FirstGen {
    /// Finds a cloud provider of any type. An upsert does not return its id.
    pub async fn cloud_provider_by_name(&self, name: &str) -> Result<Option<Named>, Error> {
        let variables = cloud_provider_by_name::Variables { name: name.into() };
        self.find::<CloudProviderByName, _>(variables).await
    }

    /// Renames in place. An upsert under the new name would make a second cloud provider.
    pub async fn rename_cloud_provider(
        &self,
        kind: CloudProviderType,
        id: &str,
        name: &str,
    ) -> Result<(), Error> {
        self.update_cloud_provider(kind, id, json!({ "name": name }))
            .await
    }

    /// Removes the usage scope, which an upsert without one keeps.
    ///
    /// `stored` is the YAML as it reads now. Nothing is sent if it has no scope of its own.
    pub async fn clear_cloud_provider_usage_scope(
        &self,
        kind: CloudProviderType,
        id: &str,
        stored: &Document,
    ) -> Result<(), Error> {
        let scopes = (stored.get("usageRestrictions"))
            .and_then(|restrictions| restrictions.get("appEnvRestrictions")?.as_array());
        if scopes.is_none_or(Vec::is_empty) {
            return Ok(());
        }
        let settings = without_usage_scope(kind, stored).ok_or_else(|| {
            let message = "Harness's API cannot remove the usage scope of this cloud provider";
            Error::new(ErrorKind::Refused, message)
                .with_hint("Keep at least one scope, or replace the cloud provider.")
        })?;
        self.update_cloud_provider(kind, id, settings).await
    }

    pub async fn delete_cloud_provider(&self, id: &str) -> Result<(), Error> {
        let input = delete_cloud_provider::DeleteCloudProviderInput {
            cloud_provider_id: id.into(),
        };
        self.remove::<DeleteCloudProvider>(delete_cloud_provider::Variables { input })
            .await
    }

    async fn update_cloud_provider(
        &self,
        kind: CloudProviderType,
        id: &str,
        settings: Value,
    ) -> Result<(), Error> {
        let input = json!({
            "cloudProviderId": id,
            "cloudProviderType": kind.as_str(),
            kind.input_key(): settings,
        });
        self.perform::<UpdateCloudProvider>(update_cloud_provider::Variables { input })
            .await
    }
}

/// GraphQL nests the scope under the way of authenticating, and switches to the way that is named.
fn without_usage_scope(kind: CloudProviderType, stored: &Document) -> Option<Value> {
    let empty = json!({ "usageScope": { "appEnvScopes": [] } });
    let uses = |key| stored.get(key) == Some(&Value::Bool(true));
    Some(match kind {
        CloudProviderType::DataCenter => empty,
        CloudProviderType::Kubernetes if uses("useKubernetesDelegate") => {
            json!({ "clusterDetailsType": "INHERIT_CLUSTER_DETAILS", "inheritClusterDetails": empty })
        }
        CloudProviderType::Kubernetes => {
            json!({ "clusterDetailsType": "MANUAL_CLUSTER_DETAILS", "manualClusterDetails": empty })
        }
        CloudProviderType::Aws if uses("useIRSA") => {
            json!({ "credentialsType": "IRSA", "irsaCredentials": empty })
        }
        CloudProviderType::Aws if uses("useEc2IamCredentials") => {
            json!({ "credentialsType": "EC2_IAM", "ec2IamCredentials": empty })
        }
        _ => return None,
    })
}

type UpdateCloudProviderInput = Value;

operations! {
    "graphql/cloud_provider/schema.graphql", "graphql/cloud_provider/operations.graphql":
    CloudProviderByName, UpdateCloudProvider, DeleteCloudProvider,
}
