//! Cloud providers. They are stored under their YAML keys, onto which the mutations are mapped.

use serde_json::{Value, json};

use crate::first_gen::account::{Account, Object};
use crate::first_gen::failure::{Failure, Outcome, refuse_if};
use crate::first_gen::json::{Json, unordered};
use crate::first_gen::kind::Kind;
use crate::first_gen::outside::FeatureFlag;

/// The type, its key in a mutation's input, and its GraphQL type.
const TYPES: &[(&str, &str, &str)] = &[
    ("AWS", "awsCloudProvider", "AwsCloudProvider"),
    ("AZURE", "azureCloudProvider", "AzureCloudProvider"),
    ("GCP", "gcpCloudProvider", "GcpCloudProvider"),
    (
        "KUBERNETES_CLUSTER",
        "k8sCloudProvider",
        "KubernetesCloudProvider",
    ),
    ("PCF", "pcfCloudProvider", "PcfCloudProvider"),
    (
        "PHYSICAL_DATA_CENTER",
        "physicalDataCenterCloudProvider",
        "PhysicalDataCenterCloudProvider",
    ),
    (
        "SPOT_INST",
        "spotInstCloudProvider",
        "SpotInstCloudProvider",
    ),
];

/// A key anywhere in a mutation's input, and the YAML key that it sets.
const SETTINGS: &[(&str, &str)] = &[
    ("accessKey", "accessKey"),
    ("accessKeySecretId", "accessKeySecretId"),
    ("secretKeySecretId", "secretKey"),
    ("delegateSelector", "tag"),
    ("assumeCrossAccountRole", "assumeCrossAccountRole"),
    ("defaultRegion", "defaultRegion"),
    ("clientId", "clientId"),
    ("tenantId", "tenantId"),
    ("keySecretId", "key"),
    ("serviceAccountKeySecretId", "serviceAccountKeyFileContent"),
    ("useDelegateSelectors", "useDelegateSelectors"),
    ("delegateSelectors", "delegateSelectors"),
    ("skipValidation", "skipValidation"),
    ("masterUrl", "masterUrl"),
    ("userName", "username"),
    ("userNameSecretId", "usernameSecretId"),
    ("passwordSecretId", "password"),
    ("serviceAccountTokenSecretId", "serviceAccountToken"),
    ("caCertificateSecretId", "caCert"),
    ("clientCertificateSecretId", "clientCert"),
    ("clientKeySecretId", "clientKey"),
    ("clientKeyPassphraseSecretId", "clientKeyPassphrase"),
    ("clientKeyAlgorithm", "clientKeyAlgo"),
    ("endpointUrl", "endpointUrl"),
    ("accountId", "spotInstAccountId"),
    ("tokenSecretId", "spotInstToken"),
];

/// The same inside `oidcToken`.
const OIDC_SETTINGS: &[(&str, &str)] = &[
    ("identityProviderUrl", "oidcIdentityProviderUrl"),
    ("userName", "oidcUsername"),
    ("passwordSecretId", "oidcPassword"),
    ("clientIdSecretId", "oidcClientId"),
    ("clientSecretSecretId", "oidcSecret"),
    ("scopes", "oidcScopes"),
];

pub fn create(account: &mut Account, input: &Value) -> Outcome<String> {
    let details = details(input)?;
    let mut provider = account.draft(Kind::CloudProvider, None, details.string("name"));
    provider
        .fields
        .set("type", input.string("cloudProviderType"));
    write(account, provider, details)
}

pub fn update(account: &mut Account, input: &Value) -> Outcome<String> {
    let mut provider = account
        .get(Kind::CloudProvider, input.string("cloudProviderId"))?
        .clone();
    refuse_if(
        provider.fields.at("type") != input.at("cloudProviderType"),
        "The type cannot be changed",
    )?;
    let details = details(input)?;
    if let Some(name) = details.at("name").as_str() {
        name.clone_into(&mut provider.name);
    }
    write(account, provider, details)
}

fn details(input: &Value) -> Outcome<&Value> {
    let kind = input.string("cloudProviderType");
    let details = TYPES
        .iter()
        .find(|(name, ..)| *name == kind)
        .and_then(|(_, key, _)| input.present(key));
    details.ok_or_else(|| {
        Failure::invalid_request(format!(
            "No input provided with the request for {kind} cloud provider"
        ))
    })
}

fn write(account: &mut Account, mut provider: Object, details: &Value) -> Outcome<String> {
    copy_settings(account, &mut provider, details, SETTINGS)?;
    let fields = &mut provider.fields;
    if let Some(credentials) = details.text("credentialsType") {
        fields.merge(json!({"useEc2IamCredentials": credentials == "EC2_IAM", "useIRSA": credentials == "IRSA"}));
    }
    if let Some(role) = details.present("crossAccountAttributes") {
        let mut attributes = fields.unset("crossAccountAttributes");
        attributes.merge(role.pick(&["crossAccountRoleArn", "externalId"]));
        fields.set("crossAccountAttributes", attributes);
    }
    if let Some(cluster) = details.text("clusterDetailsType") {
        fields.set(
            "useKubernetesDelegate",
            cluster == "INHERIT_CLUSTER_DETAILS",
        );
    }
    if let Some(authentication) = details.text("manualClusterDetails.type") {
        let stored = match authentication {
            "USERNAME_AND_PASSWORD" => "USER_PASSWORD",
            "SERVICE_ACCOUNT_TOKEN" => "SERVICE_ACCOUNT",
            "OIDC_TOKEN" => "OIDC",
            "CLIENT_KEY_AND_CERTIFICATE" => "CLIENT_KEY_CERT",
            _ => "NONE",
        };
        fields.set("authType", stored);
    }
    check(account, fields)?;
    account.save(provider)
}

fn copy_settings(
    account: &Account,
    provider: &mut Object,
    block: &Value,
    settings: &[(&str, &str)],
) -> Outcome {
    provider.scope.update(account, block)?;
    for (key, value) in block.as_object().into_iter().flatten() {
        if let Some((_, stored)) = settings.iter().find(|(sent, _)| sent == key) {
            if key.ends_with("SecretId") {
                account.check_ids(Kind::EncryptedText, block.text(key).as_slice())?;
            }
            provider.fields.set(stored, value.clone());
        } else if value.is_object() {
            copy_settings(
                account,
                provider,
                value,
                if key == "oidcToken" {
                    OIDC_SETTINGS
                } else {
                    SETTINGS
                },
            )?;
        }
    }
    Ok(())
}

/// The checks that hold however a cloud provider is written. Credentials are taken to work.
pub fn check(account: &Account, fields: &mut Value) -> Outcome {
    for key in ["username", "accessKey"] {
        let both = fields.text(key).is_some() && fields.text(&format!("{key}SecretId")).is_some();
        refuse_if(
            both,
            format!("Cannot set both value and secret reference for {key} field"),
        )?;
    }
    refuse_if(
        fields.text("defaultRegion").is_some() && !account.has_flag(FeatureFlag::AwsOverrideRegion),
        "AWS Override region support is not enabled",
    )?;
    let has_selector = fields
        .strings("delegateSelectors")
        .iter()
        .any(|selector| !selector.trim().is_empty());
    let by_delegate = fields.flag("useKubernetesDelegate") || fields.flag("useDelegateSelectors");
    refuse_if(
        by_delegate && !has_selector,
        "No Delegate Selector Provided.",
    )?;
    match fields.string("type") {
        "GCP" => refuse_if(
            fields.flag("skipValidation") && !by_delegate,
            "Validation can be skipped only if inherit from delegate option is selected.",
        ),
        "KUBERNETES_CLUSTER" => {
            let selectors = unordered(fields.strings("delegateSelectors"));
            fields.set("delegateSelectors", selectors);
            Ok(())
        }
        _ => Ok(()),
    }
}

/// Whether this is a cloud provider that takes its usage scope from a secret.
pub fn uses_secret(account: &Account, object: &Object) -> bool {
    let mut settings = object
        .fields
        .as_object()
        .into_iter()
        .flatten()
        .filter_map(|(_, value)| account.referent(value.as_str()?));
    object.kind == Kind::CloudProvider
        && settings.any(|referent| referent.kind == Kind::EncryptedText)
}

pub fn view(provider: &Object) -> Value {
    let type_name = TYPES
        .iter()
        .find(|(name, ..)| *name == provider.fields.string("type"))
        .map(|(.., type_name)| type_name);
    json!({"__typename": type_name, "isContinuousEfficiencyEnabled": false})
}
