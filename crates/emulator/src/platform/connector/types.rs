//! The types of connector, and what the server does to the `spec` of each.

use self::Category::*;

pub(super) struct ConnectorType {
    pub name: &'static str,
    pub category: Category,
    /// Properties of `spec` that must be there.
    pub required: &'static [&'static str],
    /// Properties, at any depth, that name a secret though they do not end in `Ref`.
    pub secrets: &'static [&'static str],
    /// The address that is given a final slash.
    pub slashed: Option<&'static str>,
    /// Whether an absent `executeOnDelegate` comes back as true.
    pub prefers_delegate: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Category {
    Artifactory,
    CloudCost,
    CloudProvider,
    CodeRepo,
    Database,
    Monitoring,
    SecretManager,
    Ticketing,
}

impl Category {
    pub fn name(self) -> &'static str {
        match self {
            Artifactory => "ARTIFACTORY",
            CloudCost => "CLOUD_COST",
            CloudProvider => "CLOUD_PROVIDER",
            CodeRepo => "CODE_REPO",
            Database => "DATABASE",
            Monitoring => "MONITORING",
            SecretManager => "SECRET_MANAGER",
            Ticketing => "TICKETING",
        }
    }
}

const fn row(
    name: &'static str,
    category: Category,
    required: &'static [&'static str],
) -> ConnectorType {
    ConnectorType {
        name,
        category,
        required,
        secrets: &[],
        slashed: None,
        prefers_delegate: false,
    }
}

impl ConnectorType {
    pub fn named(name: &str) -> Option<&'static Self> {
        TYPES.iter().find(|known| known.name == name)
    }

    const fn secrets(self, secrets: &'static [&'static str]) -> Self {
        Self { secrets, ..self }
    }

    const fn slashed(self, address: &'static str) -> Self {
        Self {
            slashed: Some(address),
            ..self
        }
    }

    const fn prefers_delegate(self) -> Self {
        Self {
            prefers_delegate: true,
            ..self
        }
    }
}

static TYPES: [ConnectorType; 45] = [
    row("Artifactory", Artifactory, &["artifactoryServerUrl"]).prefers_delegate(),
    row(
        "AzureArtifacts",
        Artifactory,
        &["azureArtifactsUrl", "auth"],
    ),
    row(
        "DockerRegistry",
        Artifactory,
        &["dockerRegistryUrl", "providerType"],
    )
    .prefers_delegate(),
    row("HttpHelmRepo", Artifactory, &["helmRepoUrl"]),
    row("Jenkins", Artifactory, &["jenkinsUrl"]),
    row("Nexus", Artifactory, &["nexusServerUrl", "version"]),
    row("OciHelmRepo", Artifactory, &["helmRepoUrl"]),
    row("CEAws", CloudCost, &["crossAccountAccess"]),
    row("CEAzure", CloudCost, &["tenantId", "subscriptionId"]),
    row("CEK8sCluster", CloudCost, &["connectorRef"]),
    row(
        "GcpCloudCost",
        CloudCost,
        &["projectId", "serviceAccountEmail"],
    ),
    row("Aws", CloudProvider, &["credential"]).prefers_delegate(),
    row("Azure", CloudProvider, &["credential"]).prefers_delegate(),
    row("Gcp", CloudProvider, &["credential"]).prefers_delegate(),
    row("K8sCluster", CloudProvider, &["credential"]),
    row("Pdc", CloudProvider, &[]),
    row("Rancher", CloudProvider, &[]),
    row("Spot", CloudProvider, &["credential"]),
    row("Tas", CloudProvider, &["credential"]),
    row(
        "TerraformCloud",
        CloudProvider,
        &["terraformCloudUrl", "credential"],
    )
    .secrets(&["apiToken"]),
    row("AzureRepo", CodeRepo, &["url", "type", "authentication"]).prefers_delegate(),
    row("Bitbucket", CodeRepo, &["url", "type", "authentication"]),
    row("Git", CodeRepo, &["url", "type", "connectionType", "spec"]).prefers_delegate(),
    row("Github", CodeRepo, &["url", "type", "authentication"]).prefers_delegate(),
    row("Gitlab", CodeRepo, &["url", "type", "authentication"]).prefers_delegate(),
    row("JDBC", Database, &["url"]),
    row("AppDynamics", Monitoring, &["accountname", "controllerUrl"]).slashed("controllerUrl"),
    row("CustomHealth", Monitoring, &["baseURL", "method"]).slashed("baseURL"),
    row(
        "Datadog",
        Monitoring,
        &["url", "applicationKeyRef", "apiKeyRef"],
    ),
    row("Dynatrace", Monitoring, &["url", "apiTokenRef"]).slashed("url"),
    row("ElasticSearch", Monitoring, &["url"]).slashed("url"),
    row(
        "NewRelic",
        Monitoring,
        &["newRelicAccountId", "url", "apiKeyRef"],
    ),
    row("PagerDuty", Monitoring, &["apiTokenRef"]),
    row("Prometheus", Monitoring, &["url"]).slashed("url"),
    row("Splunk", Monitoring, &["splunkUrl"]).slashed("splunkUrl"),
    row(
        "SumoLogic",
        Monitoring,
        &["url", "accessIdRef", "accessKeyRef"],
    ),
    row("AwsKms", SecretManager, &["credential", "region"]).secrets(&[
        "accessKey",
        "secretKey",
        "kmsArn",
    ]),
    row("AwsSecretManager", SecretManager, &["credential", "region"])
        .secrets(&["accessKey", "secretKey"]),
    row(
        "AzureKeyVault",
        SecretManager,
        &["vaultName", "subscription"],
    )
    .secrets(&["secretKey"]),
    row("CustomSecretManager", SecretManager, &["template"]),
    row(
        "GcpKms",
        SecretManager,
        &["projectId", "region", "keyRing", "keyName"],
    )
    .secrets(&["credentials"]),
    row("GcpSecretManager", SecretManager, &[]),
    row("Vault", SecretManager, &["vaultUrl"]).secrets(&["authToken", "secretId"]),
    row("Jira", Ticketing, &["jiraUrl"]),
    row("ServiceNow", Ticketing, &["serviceNowUrl"]).slashed("serviceNowUrl"),
];
