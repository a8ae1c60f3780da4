//! The keys that Harness knows in each type of YAML document. It drops any other.

use serde_json::Value;

use super::shape::Shape::{
    Any, Choice, Flag, Infrastructure, List, Map, Name, Secret, Set, Text, Variable,
};
use super::shape::{Keys, OTHERS};
use crate::first_gen::failure::{Failure, Outcome};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

/// The kind, its `type` values, and their keys. A type has the keys of every row that lists it.
#[rustfmt::skip]
const DOCUMENTS: &[(Kind, &str, &[Keys])] = &[
    (Kind::Application, "APPLICATION", &[("description", Text)]),
    (Kind::Defaults, "APPLICATION_DEFAULTS", &[("defaults", List(&Map(&[("name type value", Text)])))]),
    (Kind::Tags, "TAG", &[("tag", List(&Map(&[("name", Text), ("allowedValues", Set(&Text))])))]),
    (Kind::Template, "HTTP SHELL_SCRIPT SSH ARTIFACT_SOURCE PCF_PLUGIN CUSTOM_DEPLOYMENT_TYPE", &[OTHERS]),

    (Kind::CloudProvider, "AWS", &[
        ("accessKey tag defaultRegion", Text),
        ("accessKeySecretId secretKey", Secret),
        ("useEc2IamCredentials useIRSA assumeCrossAccountRole", Flag),
        ("crossAccountAttributes", Map(&[("crossAccountRoleArn externalId", Text)])),
    ]),
    (Kind::CloudProvider, "AZURE", &[
        ("clientId tenantId", Text), ("key", Secret), ("azureEnvironmentType", Choice("AZURE AZURE_US_GOVERNMENT")),
    ]),
    (Kind::CloudProvider, "GCP", &[
        ("serviceAccountKeyFileContent", Secret), ("useDelegateSelectors skipValidation", Flag), ("delegateSelectors", List(&Text)),
    ]),
    (Kind::CloudProvider, "KUBERNETES_CLUSTER", &[
        ("useKubernetesDelegate skipValidation", Flag),
        ("delegateSelectors", Set(&Text)),
        ("authType", Choice("USER_PASSWORD SERVICE_ACCOUNT OIDC CLIENT_KEY_CERT NONE")),
        ("masterUrl username clientKeyAlgo oidcIdentityProviderUrl oidcUsername oidcScopes oidcGrantType", Text),
        ("usernameSecretId password serviceAccountToken caCert clientCert clientKey clientKeyPassphrase", Secret),
        ("oidcPassword oidcClientId oidcSecret", Secret),
    ]),
    (Kind::CloudProvider, "PCF", &[("endpointUrl username", Text), ("usernameSecretId password", Secret), ("skipValidation", Flag)]),
    (Kind::CloudProvider, "SPOT_INST", &[("spotInstAccountId", Text), ("spotInstToken", Secret)]),
    (Kind::CloudProvider, "PHYSICAL_DATA_CENTER", &[]),

    (Kind::GitConnector, "GIT", &[
        ("url branch username description authorName authorEmailId commitMessage", Text),
        ("password", Secret),
        ("sshKeyName", Name(Kind::SshCredential)),
        ("urlType", Choice("REPO ACCOUNT")),
        ("providerType", Choice("GIT GITHUB GITLAB BITBUCKET")),
        ("delegateSelectors", List(&Text)),
    ]),
    (Kind::ArtifactServer, "DOCKER NEXUS ARTIFACTORY JENKINS BAMBOO SFTP SMB", CONNECTOR),
    (Kind::ArtifactServer, "HTTP_HELM_REPO OCI_HELM_REPO AMAZON_S3_HELM_REPO GCS_HELM_REPO", CONNECTOR),
    (Kind::CollaborationProvider, "JIRA SERVICENOW SMTP", CONNECTOR),
    (Kind::VerificationProvider, "PROMETHEUS APP_DYNAMICS NEW_RELIC DATA_DOG DYNA_TRACE ELK SPLUNK SUMO BUG_SNAG LOGZ APM_VERIFICATION", CONNECTOR),

    (Kind::Service, "SERVICE", &[
        ("description configMapYaml applicationStack deploymentTypeTemplateUri", Text),
        ("artifactType", Choice("DOCKER JAR WAR RPM TAR ZIP OTHER NUGET AMI AWS_CODEDEPLOY AWS_LAMBDA PCF IIS IIS_APP IIS_VirtualDirectory AZURE_MACHINE_IMAGE AZURE_WEBAPP")),
        DEPLOYMENT_TYPE,
        ("helmVersion", Choice("V2 V3 V380")),
        ("cfCliVersion", Choice("V6 V7")),
        ("configVariables", Set(&Variable(VARIABLE))),
    ]),
    (Kind::ArtifactSource, "DOCKER NEXUS ARTIFACTORY JENKINS", &[("serverName", Name(Kind::ArtifactServer)), OTHERS]),
    (Kind::ArtifactSource, "ECR GCR ACR AMAZON_S3 GCS AMI", &[("serverName", Name(Kind::CloudProvider)), OTHERS]),
    (Kind::ArtifactSource, "CUSTOM", &[OTHERS]),
    (Kind::Manifest, "APPLICATION_MANIFEST", &[GIT_FILE, OTHERS]),

    (Kind::Environment, "ENVIRONMENT", &[
        ("description configMapYaml", Text),
        ("environmentType", Choice("PROD NON_PROD")),
        ("variableOverrides", Set(&Variable(&[("name value", Text), VALUE_TYPE, ("serviceName", Name(Kind::Service))]))),
    ]),
    (Kind::ValuesOverride, "APPLICATION_MANIFEST_VALUES_ENV_OVERRIDE APPLICATION_MANIFEST_VALUES_ENV_SERVICE_OVERRIDE", &[
        ("storeType", Choice("Local Remote")), GIT_FILE,
    ]),
    (Kind::InfrastructureDefinition, "INFRA_DEFINITION", &[
        ("cloudProviderType", Choice("AWS AZURE GCP KUBERNETES_CLUSTER PCF PHYSICAL_DATA_CENTER CUSTOM")),
        DEPLOYMENT_TYPE,
        ("deploymentTypeTemplateUri", Text),
        ("scopedServices", List(&Name(Kind::Service))),
        ("provisioner", Name(Kind::Provisioner)),
        ("infrastructure", List(&Infrastructure)),
    ]),

    (Kind::Provisioner, "TERRAFORM TERRAGRUNT CLOUD_FORMATION SHELL_SCRIPT ARM", &[
        ("description", Text), ("variables", List(&Variable(VARIABLE))),
    ]),
    (Kind::Provisioner, "TERRAFORM TERRAGRUNT", &[
        ("sourceRepoSettingName", Name(Kind::GitConnector)),
        ("secretMangerName", Name(Kind::SecretManager)),
        ("repoName path sourceRepoBranch commitId", Text),
        ("skipRefreshBeforeApplyingPlan", Flag),
        ("backendConfigs environmentVariables", Any),
    ]),
    (Kind::Provisioner, "TERRAFORM", &[
        ("sourceType", Choice("GIT S3")), ("awsSourceConfigName", Name(Kind::CloudProvider)), ("s3URI", Text),
    ]),
    (Kind::Provisioner, "CLOUD_FORMATION", &[
        ("sourceType", Choice("TEMPLATE_BODY TEMPLATE_URL GIT")), ("templateBody templateFilePath", Text), GIT_FILE,
    ]),
    (Kind::Provisioner, "SHELL_SCRIPT", &[("scriptBody", Text)]),
    (Kind::Provisioner, "ARM", &[
        ("resourceType", Choice("ARM BLUEPRINT")),
        ("scopeType", Choice("RESOURCE_GROUP SUBSCRIPTION MANAGEMENT_GROUP TENANT")),
        ("sourceType", Choice("TEMPLATE_BODY GIT")),
        ("templateBody", Text),
        GIT_FILE,
    ]),

    (Kind::Workflow, "BASIC ROLLING BLUE_GREEN CANARY MULTI_SERVICE BUILD", &[
        ("description concurrencyStrategy", Text),
        ("envName", Name(Kind::Environment)),
        ("templatized", Flag),
        ("phases rollbackPhases", List(&Map(&[
            ("serviceName", Name(Kind::Service)), ("infraDefinitionName", Name(Kind::InfrastructureDefinition)), OTHERS,
        ]))),
        ("templateExpressions userVariables preDeploymentSteps postDeploymentSteps failureStrategies notificationRules", List(&Any)),
    ]),
    (Kind::Pipeline, "PIPELINE", &[
        ("description", Text),
        ("failureStrategies", List(&Any)),
        ("pipelineStages", List(&Map(&[("workflowName", Name(Kind::Workflow)), OTHERS]))),
    ]),
];

const CONNECTOR: &[Keys] = &[("password token apiKey", Secret), OTHERS];
const VALUE_TYPE: Keys = ("valueType", Choice("TEXT ENCRYPTED_TEXT"));
const VARIABLE: &[Keys] = &[("name value", Text), VALUE_TYPE];
const DEPLOYMENT_TYPE: Keys = (
    "deploymentType",
    Choice(
        "KUBERNETES HELM ECS AMI AWS_CODEDEPLOY AWS_LAMBDA PCF SSH WINRM AZURE_VMSS AZURE_WEBAPP CUSTOM",
    ),
);
const GIT_FILE: Keys = (
    "gitFileConfig",
    Map(&[
        ("connectorName", Name(Kind::GitConnector)),
        ("connectorId repoName filePath branch commitId", Text),
        ("useBranch", Flag),
    ]),
);

pub fn keys(kind: Kind, type_name: &str) -> Outcome<Vec<Keys>> {
    let rows = DOCUMENTS
        .iter()
        .filter(|(of, types, _)| *of == kind && types.split(' ').any(|known| known == type_name));
    let rows: Vec<_> = rows.map(|(.., keys)| *keys).collect();
    match rows.is_empty() {
        true => Err(Failure::invalid_request(format!(
            "Unknown yaml type '{type_name}' for a {}",
            kind.slug()
        ))),
        false => Ok(rows.concat()),
    }
}

/// The `type` of a document. The path alone decides it for a kind that has only one.
pub fn type_name(kind: Kind, document: &Value) -> Outcome<&str> {
    let mut types = DOCUMENTS
        .iter()
        .filter(|(of, ..)| *of == kind)
        .flat_map(|(_, types, _)| types.split(' '));
    match (types.next(), types.next()) {
        (Some(only), None) => Ok(only),
        _ => document
            .text("type")
            .ok_or_else(|| Failure::invalid_request("'type' field missing")),
    }
}

/// The settings of an object that was given nothing but its type.
pub fn stored_settings(kind: Kind) -> Value {
    serde_json::json!({"type": type_name(kind, &Value::Null).ok()})
}
