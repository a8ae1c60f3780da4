//! The types of connector, and what the server does to the `spec` of each.

use self::Category::*;
use super::adjust::{self, Adjustment};
use super::rules::{self, Rule};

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
    pub adjust: Adjustment,
    pub rule: Rule,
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
        adjust: |_| Ok(()),
        rule: |_| Ok(()),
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

    const fn adjusted(self, adjust: Adjustment) -> Self {
        Self { adjust, ..self }
    }

    const fn ruled(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    const fn prefers_delegate(self) -> Self {
        Self {
            prefers_delegate: true,
            ..self
        }
    }
}

static TYPES: [ConnectorType; 45] = [
    row("Artifactory", Artifactory, &["artifactoryServerUrl"])
        .ruled(rules::bare_if_anonymous)
        .adjusted(|spec| adjust::trim(spec, "artifactoryServerUrl"))
        .prefers_delegate(),
    row(
        "AzureArtifacts",
        Artifactory,
        &["azureArtifactsUrl", "auth"],
    )
    .prefers_delegate(),
    row(
        "DockerRegistry",
        Artifactory,
        &["dockerRegistryUrl", "providerType"],
    )
    .ruled(rules::bare_if_anonymous)
    .adjusted(|spec| adjust::trim(spec, "dockerRegistryUrl"))
    .prefers_delegate(),
    row("HttpHelmRepo", Artifactory, &["helmRepoUrl"]).ruled(rules::bare_if_anonymous),
    row("Jenkins", Artifactory, &["jenkinsUrl", "auth"])
        .ruled(rules::bare_if_anonymous)
        .adjusted(|spec| adjust::trim(spec, "jenkinsUrl")),
    row("Nexus", Artifactory, &["nexusServerUrl", "version"])
        .ruled(rules::bare_if_anonymous)
        .adjusted(|spec| adjust::trim(spec, "nexusServerUrl")),
    row("OciHelmRepo", Artifactory, &["helmRepoUrl"]).ruled(rules::bare_if_anonymous),
    row("CEAws", CloudCost, &["crossAccountAccess"])
        .ruled(rules::aws_cost)
        .adjusted(adjust::aws_cost),
    row("CEAzure", CloudCost, &["tenantId", "subscriptionId"])
        .adjusted(|spec| adjust::billing(spec, &["billingExportSpec", "billingExportSpec2"])),
    row("CEK8sCluster", CloudCost, &["connectorRef"]),
    row(
        "GcpCloudCost",
        CloudCost,
        &["projectId", "serviceAccountEmail"],
    )
    .adjusted(|spec| adjust::billing(spec, &["billingExportSpec"])),
    row("Aws", CloudProvider, &["credential"])
        .ruled(rules::bare_if_inherited)
        .prefers_delegate(),
    row("Azure", CloudProvider, &["credential"])
        .adjusted(adjust::azure_environment)
        .prefers_delegate(),
    row("Gcp", CloudProvider, &["credential"])
        .ruled(rules::bare_if_inherited)
        .prefers_delegate(),
    row("K8sCluster", CloudProvider, &["credential"]).ruled(rules::bare_if_inherited),
    row("Pdc", CloudProvider, &[]),
    row("Rancher", CloudProvider, &[]),
    row("Spot", CloudProvider, &["credential"]).prefers_delegate(),
    row("Tas", CloudProvider, &["credential"]).prefers_delegate(),
    row(
        "TerraformCloud",
        CloudProvider,
        &["terraformCloudUrl", "credential"],
    )
    .prefers_delegate()
    .secrets(&["apiToken"]),
    row("AzureRepo", CodeRepo, &["url", "type", "authentication"]).prefers_delegate(),
    row("Bitbucket", CodeRepo, &["url", "type", "authentication"])
        .ruled(rules::bitbucket)
        .prefers_delegate(),
    row("Git", CodeRepo, &["url", "type", "connectionType", "spec"]).prefers_delegate(),
    row("Github", CodeRepo, &["url", "type", "authentication"]).prefers_delegate(),
    row("Gitlab", CodeRepo, &["url", "type", "authentication"]).prefers_delegate(),
    row("JDBC", Database, &["url"]),
    row("AppDynamics", Monitoring, &["accountname", "controllerUrl"]).slashed("controllerUrl"),
    row("CustomHealth", Monitoring, &["baseURL", "method"])
        .adjusted(adjust::custom_health)
        .slashed("baseURL"),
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
    row("Prometheus", Monitoring, &["url"])
        .adjusted(adjust::prometheus)
        .slashed("url"),
    row("Splunk", Monitoring, &["splunkUrl", "accountId"])
        .adjusted(adjust::splunk)
        .slashed("splunkUrl"),
    row(
        "SumoLogic",
        Monitoring,
        &["url", "accessIdRef", "accessKeyRef"],
    ),
    row("AwsKms", SecretManager, &["credential", "region"])
        .ruled(rules::aws_kms)
        .secrets(&["accessKey", "secretKey", "kmsArn"]),
    row("AwsSecretManager", SecretManager, &["credential", "region"])
        .ruled(rules::aws_secret_manager)
        .secrets(&["accessKey", "secretKey"]),
    row(
        "AzureKeyVault",
        SecretManager,
        &["vaultName", "subscription"],
    )
    .adjusted(adjust::azure_key_vault)
    .secrets(&["secretKey"]),
    row("CustomSecretManager", SecretManager, &["template"]).secrets(&["connectorRef"]),
    row(
        "GcpKms",
        SecretManager,
        &["projectId", "region", "keyRing", "keyName"],
    )
    .secrets(&["credentials"]),
    row("GcpSecretManager", SecretManager, &[]),
    row("Vault", SecretManager, &["vaultUrl"])
        .ruled(rules::vault)
        .adjusted(adjust::vault)
        .secrets(&["authToken", "secretId", "xvaultAwsIamServerId"]),
    row("Jira", Ticketing, &["jiraUrl", "auth"]).adjusted(adjust::old_login),
    row("ServiceNow", Ticketing, &["serviceNowUrl", "auth"])
        .adjusted(adjust::old_login)
        .slashed("serviceNowUrl"),
];
