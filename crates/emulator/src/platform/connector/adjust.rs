//! What the server does to the `spec` of particular types of connector.

use serde_json::{Map, Value};

use crate::platform::error::{Error, Result};
use crate::platform::store::at;

type Spec = Map<String, Value>;
pub(super) type Adjustment = fn(&mut Spec) -> Result<()>;

fn field<'a>(spec: &'a Spec, name: &str) -> &'a Value {
    spec.get(name).unwrap_or(&Value::Null)
}

fn has_text(spec: &Spec, name: &str) -> bool {
    (field(spec, name).as_str()).is_some_and(|text| !text.is_empty())
}

fn fill_in(spec: &mut Spec, name: &str, default: &str) {
    if !has_text(spec, name) {
        spec.insert(name.into(), default.into());
    }
}

/// The first of `exports` is needed for billing. Without billing, none is stored.
pub(super) fn billing(spec: &mut Spec, exports: &[&str]) -> Result<()> {
    let features = field(spec, "featuresEnabled").as_array();
    if !features.is_some_and(|features| features.contains(&"BILLING".into())) {
        spec.retain(|name, _| !exports.contains(&name.as_str()));
    } else if let Some(export) = exports.first().filter(|name| field(spec, name).is_null()) {
        return Err(Error::invalid(format!(
            "{export} should be provided when the features 'BILLING' is enabled."
        )));
    }
    Ok(())
}

pub(super) fn aws_cost(spec: &mut Spec) -> Result<()> {
    let report = field(spec, "curAttributes");
    let mut names = ["reportName", "s3BucketName"].into_iter();
    match names.find(|name| report.is_object() && at(report, name).is_null()) {
        Some(name) => Err(Error::field(name, "must not be null")),
        None => billing(spec, &["curAttributes"]),
    }
}

pub(super) fn azure_environment(spec: &mut Spec) -> Result<()> {
    spec.entry("azureEnvironmentType").or_insert("AZURE".into());
    Ok(())
}

pub(super) fn azure_key_vault(spec: &mut Spec) -> Result<()> {
    flag(spec, "default", "isDefault");
    azure_environment(spec)
}

/// A flag is always in the reply, and the name of its Java field is not one of its names.
fn flag(spec: &mut Spec, name: &str, ignored: &str) {
    spec.remove(ignored);
    spec.entry(name).or_insert(false.into());
}

/// `accessType` follows from the other properties, whatever was sent.
pub(super) fn vault(spec: &mut Spec) -> Result<()> {
    flag(spec, "default", "isDefault");
    flag(spec, "readOnly", "isReadOnly");
    spec.entry("renewAppRoleToken").or_insert(false.into());
    spec.entry("enableCache").or_insert(true.into());
    let switched = [
        ("useVaultAgent", "VAULT_AGENT"),
        ("useAwsIam", "AWS_IAM"),
        ("useK8sAuth", "K8s_AUTH"),
        ("useJwtAuth", "JWT"),
    ];
    let mut on = switched
        .iter()
        .filter(|(name, _)| field(spec, name) == true);
    let access: &str = match (on.next(), on.next()) {
        (Some((one, _)), Some((other, _))) => {
            return Err(Error::invalid(format!(
                "{one} and {other} can not be used together"
            )));
        }
        (Some((_, access)), None) => access,
        _ if field(spec, "appRoleId").is_string() => "APP_ROLE",
        _ if field(spec, "authToken").is_string() => "TOKEN",
        _ => {
            return Err(Error::invalid(
                "You must provide a Auth Token if you are using Token Authentication for Vault",
            ));
        }
    };
    spec.insert("accessType".into(), access.into());
    fill_in(spec, "basePath", "/harness");
    if access == "K8s_AUTH" {
        fill_in(spec, "k8sAuthEndpoint", "kubernetes");
    } else {
        spec.remove("k8sAuthEndpoint");
    }
    if access == "APP_ROLE" {
        spec.insert("renewAppRoleToken".into(), false.into());
    }
    Ok(())
}

/// A password in `auth` is copied over the older properties beside it.
pub(super) fn old_login(spec: &mut Spec) -> Result<()> {
    let auth = field(spec, "auth").clone();
    if at(&auth, "type") == "UsernamePassword" {
        for name in ["username", "usernameRef", "passwordRef"] {
            spec.insert(name.into(), at(at(&auth, "spec"), name).clone());
        }
    }
    Ok(())
}

pub(super) fn trim(spec: &mut Spec, name: &str) -> Result<()> {
    if let Some(Value::String(text)) = spec.get_mut(name) {
        *text = text.trim().to_owned();
    }
    Ok(())
}

/// The path is added to an address that ends in a slash.
pub(super) fn custom_health(spec: &mut Spec) -> Result<()> {
    if let Some(Value::String(path)) = spec.get_mut("validationPath")
        && path.starts_with('/')
    {
        path.remove(0);
    }
    Ok(())
}

/// Half of a login is never returned.
pub(super) fn prometheus(spec: &mut Spec) -> Result<()> {
    let login = ["username", "passwordRef"];
    if !login.iter().all(|name| has_text(spec, name)) {
        spec.retain(|name, _| !login.contains(&name.as_str()));
    }
    Ok(())
}

pub(super) fn splunk(spec: &mut Spec) -> Result<()> {
    fill_in(spec, "type", "UsernamePassword");
    Ok(())
}
