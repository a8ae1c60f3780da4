//! What the server refuses in the `spec` of particular types of connector, once it is adjusted.

use serde_json::Value;

use crate::platform::error::{Error, Result};
use crate::platform::store::{at, items};

pub(super) type Rule = fn(&Value) -> Result<()>;

const INHERITED: [&str; 2] = ["InheritFromDelegate", "Irsa"];

fn refuse_if(is_wrong: bool, message: impl Into<String>) -> Result<()> {
    match is_wrong {
        true => Err(Error::invalid(message)),
        false => Ok(()),
    }
}

fn text<'a>(spec: &'a Value, path: &str) -> &'a str {
    at(spec, path).as_str().unwrap_or_default().trim()
}

fn lacks_selectors(spec: &Value) -> bool {
    items(spec, "delegateSelectors").is_empty()
}

/// A delegate's identity needs the delegate to be named.
pub(super) fn lender(spec: &Value) -> Result<()> {
    refuse_if(
        INHERITED.contains(&text(spec, "credential/type")) && lacks_selectors(spec),
        "Delegate Selector cannot be null for inherit from delegate credential type",
    )
}

/// A way of signing in that has no properties takes no `spec`, not even an empty one.
fn bare(spec: &Value, login: &str, ways: &[&str]) -> Result<()> {
    let (login, way) = (at(spec, login), text(at(spec, login), "type"));
    refuse_if(
        ways.contains(&way) && !at(login, "spec").is_null(),
        format!("The type {way} takes no spec"),
    )
}

pub(super) fn bare_if_anonymous(spec: &Value) -> Result<()> {
    bare(spec, "auth", &["Anonymous"])
}

pub(super) fn bare_if_inherited(spec: &Value) -> Result<()> {
    bare(spec, "credential", &INHERITED)
}

fn assumes_role(spec: &Value) -> bool {
    ["AssumeIAMRole", "AssumeSTSRole"].contains(&text(spec, "credential/type"))
}

/// It looks for the selectors in the credential, and not beside it.
pub(super) fn aws_kms(spec: &Value) -> Result<()> {
    match assumes_role(spec) && lacks_selectors(at(spec, "credential/spec")) {
        true => Err(Error::field(
            "delegateSelectors",
            "Delegate Selectors cannot be empty.",
        )),
        false => Ok(()),
    }
}

pub(super) fn aws_secret_manager(spec: &Value) -> Result<()> {
    bare(spec, "credential", &["AssumeIAMRole"])?;
    refuse_if(
        assumes_role(spec) && lacks_selectors(spec),
        "Assuming a role needs delegate selectors",
    )
}

pub(super) fn aws_cost(spec: &Value) -> Result<()> {
    let role = text(spec, "crossAccountAccess/crossAccountRoleArn");
    let owner = role.split(':').nth(4).unwrap_or_default();
    refuse_if(
        !owner.is_empty() && owner != text(spec, "awsAccountId"),
        "The role belongs to another account than awsAccountId",
    )
}

pub(super) fn bitbucket(spec: &Value) -> Result<()> {
    let is_secret = |login| !at(at(spec, login), "usernameRef").is_null();
    refuse_if(
        text(spec, "authentication/spec/type") == "UsernamePassword"
            && text(spec, "apiAccess/type") == "UsernameToken"
            && is_secret("authentication/spec/spec") != is_secret("apiAccess/spec"),
        "The two user names must both be secrets, or both be plain text",
    )
}

pub(super) fn vault(spec: &Value) -> Result<()> {
    refuse_if(
        at(spec, "secretEngineVersion").as_i64() < Some(1),
        "Invalid value for secret engine version",
    )?;
    let access = text(spec, "accessType");
    let (needed, needs_delegate): (&[&str], _) = match access {
        "APP_ROLE" => (&["secretId"], false),
        "VAULT_AGENT" => (&["sinkPath"], true),
        "AWS_IAM" => (&["vaultAwsIamRole", "awsRegion"], true),
        "K8s_AUTH" => (&["vaultK8sAuthRole", "serviceAccountTokenPath"], true),
        _ => (&[], false),
    };
    for name in needed {
        refuse_if(
            text(spec, name).is_empty(),
            format!("{access} needs {name}"),
        )?;
    }
    refuse_if(
        needs_delegate && lacks_selectors(spec),
        format!("{access} needs delegate selectors"),
    )
}
