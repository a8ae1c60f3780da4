//! What Harness checks, fills in and keeps when a document is written.

use serde_json::{Value, json};

use super::{infrastructure, stored_settings};
use crate::first_gen::account::{Account, Object};
use crate::first_gen::entities::{applications, cloud_providers, git_connectors};
use crate::first_gen::failure::{Outcome, refuse_if, refuse_padded};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

pub fn apply(account: &Account, object: &mut Object, old: Option<&Object>) -> Outcome {
    let old = old.map(|old| &old.fields);
    let fields = &mut object.fields;
    if object.kind == Kind::ValuesOverride {
        return values_override(fields, &object.name);
    }
    refuse_if(
        old.is_some_and(|old| old.at("type") != fields.at("type")),
        "The type cannot be changed",
    )?;
    match object.kind {
        Kind::Application => fields.merge(
            old.map(|old| old.pick(applications::GRAPHQL_ONLY))
                .unwrap_or_default(),
        ),
        Kind::CloudProvider => cloud_providers::check(account, fields)?,
        Kind::GitConnector => {
            fields.merge(
                old.map(|old| old.pick(&["generateWebhookUrl", "webhookToken"]))
                    .unwrap_or_default(),
            );
            git_connectors::settle(object)?;
        }
        Kind::Service => service(fields, old)?,
        Kind::Environment => {
            fields.set_default("environmentType", "NON_PROD");
            variables(fields, old, "variableOverrides")?;
        }
        Kind::InfrastructureDefinition => infrastructure::check(account, fields, old)?,
        Kind::Provisioner => provisioner(account, fields)?,
        Kind::Workflow => {
            let dotted = fields
                .list("phases")
                .iter()
                .any(|phase| phase.string("name").contains('.'));
            refuse_if(dotted, "Phase name cannot contain a dot")?;
        }
        _ => {}
    }
    Ok(())
}

pub fn add_default_children(account: &mut Account, id: &str) {
    let Some(object) = account.referent(id) else {
        return;
    };
    match (object.kind, object.fields.string("deploymentType")) {
        (Kind::Application, _) => {
            account.seed(
                Kind::Defaults,
                Some(id),
                "",
                stored_settings(Kind::Defaults),
            );
        }
        (Kind::Service, "KUBERNETES") => {
            account.seed(
                Kind::Manifest,
                Some(id),
                "",
                json!({"type": "APPLICATION_MANIFEST", "storeType": "Local"}),
            );
        }
        _ => {}
    }
}

fn service(fields: &mut Value, old: Option<&Value>) -> Outcome {
    if let Some(old) = old {
        for key in ["artifactType", "deploymentType", "applicationStack"] {
            let message =
                format!("The '{key}' can not be updated when a Service is already created.");
            refuse_if(old.string(key) != fields.string(key), message)?;
        }
        fields.set_default("helmVersion", old.at("helmVersion").clone());
    }
    refuse_if(
        fields.present("artifactType").is_none(),
        "The 'artifactType' is required",
    )?;
    let deployment = fields.string("deploymentType").to_owned();
    let needed = match deployment.as_str() {
        "KUBERNETES" | "HELM" | "ECS" => "DOCKER",
        "AMI" | "AWS_CODEDEPLOY" | "AWS_LAMBDA" | "PCF" => &deployment,
        _ => fields.string("artifactType"),
    };
    let message = format!("Only {needed} artifactType allowed for {deployment} Deployment Type");
    refuse_if(fields.string("artifactType") != needed, message)?;
    match deployment.as_str() {
        "KUBERNETES" | "HELM" => fields.set_default("helmVersion", "V2"),
        _ => refuse_if(
            fields.present("helmVersion").is_some(),
            "helmVersion is only supported with Helm and Kubernetes type of services",
        )?,
    }
    if deployment == "PCF" {
        fields.set_default("cfCliVersion", "V6");
    }
    variables(fields, old, "configVariables")
}

fn variables(fields: &mut Value, old: Option<&Value>, key: &str) -> Outcome {
    let same = |a: &Value, b: &Value| {
        a.at("name") == b.at("name") && a.at("serviceName") == b.at("serviceName")
    };
    let before = old.map(|old| old.list(key)).unwrap_or_default();
    let mut kept: Vec<Value> = Vec::new();
    for mut variable in fields.list(key).iter().cloned() {
        let name = variable.string("name");
        let valid = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        refuse_if(
            !valid,
            format!("Service Variable name [{name}] can only have a-z, A-Z, 0-9 and _"),
        )?;
        refuse_if(
            kept.iter().any(|other| same(other, &variable)),
            format!("Duplicate name {name}"),
        )?;
        let existing = before.iter().find(|existing| same(existing, &variable));
        let is_empty = variable.string("value").is_empty();
        refuse_if(
            is_empty && existing.is_none(),
            format!("Service Variable [{name}] value cannot be empty"),
        )?;
        // An existing variable keeps its type whatever is sent, and its value if none is.
        if let Some(existing) = existing {
            variable.merge(existing.pick(&["valueType"]));
            if is_empty {
                variable.merge(existing.pick(&["value"]));
            }
        }
        variable.set_default("valueType", "TEXT");
        kept.push(variable);
    }
    fields.set(key, kept);
    Ok(())
}

fn values_override(fields: &mut Value, service: &str) -> Outcome {
    let reach = if service.is_empty() {
        "ENV"
    } else {
        "ENV_SERVICE"
    };
    fields.set(
        "type",
        format!("APPLICATION_MANIFEST_VALUES_{reach}_OVERRIDE"),
    );
    match fields.string("storeType") {
        "Local" => refuse_if(
            fields.present("gitFileConfig").is_some(),
            "gitFileConfig cannot be used with Local storeType",
        ),
        "Remote" => git_file(fields.at("gitFileConfig"), "connectorName"),
        _ => refuse_if(true, "The 'storeType' is required"),
    }
}

fn git_file(file: &Value, connector_key: &str) -> Outcome {
    refuse_if(
        file.text(connector_key).is_none(),
        "Connector id cannot be empty.",
    )?;
    match file.flag("useBranch") {
        true => refuse_if(
            file.text("branch").is_none(),
            "Branch cannot be empty if useBranch is selected.",
        ),
        false => refuse_if(
            file.text("commitId").is_none(),
            "CommitId cannot be empty if useBranch is not selected.",
        ),
    }
}

fn provisioner(account: &Account, fields: &mut Value) -> Outcome {
    let mut variables = fields.list("variables").to_vec();
    variables.sort_by(|a, b| a.string("name").cmp(b.string("name")));
    fields.set("variables", variables);
    if fields.string("type") == "ARM" {
        arm(fields)?;
    } else if let Some(file) = fields.get_mut("gitFileConfig") {
        let connector = file.unset("connectorName");
        file.set_default("connectorId", connector);
    }
    for key in ["templateBody", "templateFilePath", "repoName"] {
        refuse_padded(key, fields.string(key))?;
    }
    let needs = |key, message| refuse_if(fields.text(key).is_none(), message);
    match (fields.string("type"), fields.string("sourceType")) {
        ("TERRAFORM" | "TERRAGRUNT", _) => terraform(account, fields),
        ("SHELL_SCRIPT", _) => needs("scriptBody", "Script Body can not be empty"),
        (_, "TEMPLATE_BODY") => needs("templateBody", "Template Body can not be empty"),
        (_, "TEMPLATE_URL") => needs("templateFilePath", "Template File Path can not be empty"),
        (_, "GIT") => git_file(fields.at("gitFileConfig"), "connectorId"),
        _ => refuse_if(true, "The 'sourceType' is required"),
    }
}

/// Unlike CloudFormation, it does not take a connector's name for its id.
fn arm(fields: &mut Value) -> Outcome {
    let trimmed = fields.string("templateBody").trim().to_owned();
    fields.set("templateBody", trimmed);
    for (key, value, title) in [
        ("sourceType", "TEMPLATE_BODY", "Template Body"),
        ("scopeType", "TENANT", "Tenant scope"),
        ("scopeType", "RESOURCE_GROUP", "ResourceGroup scope"),
    ] {
        refuse_if(
            fields.string("resourceType") == "BLUEPRINT" && fields.string(key) == value,
            format!("{title} is not supported for Blueprint"),
        )?;
    }
    Ok(())
}

fn terraform(account: &Account, fields: &mut Value) -> Outcome {
    for dropped in ["backendConfigs", "environmentVariables"] {
        fields.unset(dropped);
    }
    if fields.string("type") == "TERRAFORM" {
        fields.unset("variables");
        fields.set_default("sourceType", "GIT");
    }
    if fields.string("sourceType") == "S3" {
        let incomplete =
            fields.text("awsSourceConfigName").is_none() || fields.text("s3URI").is_none();
        return refuse_if(
            incomplete,
            "An S3 source needs awsSourceConfigName and s3URI",
        );
    }
    let connector = account.find(Kind::GitConnector, fields.string("sourceRepoSettingName"));
    refuse_if(connector.is_none(), "Provisioner should have a source repo")?;
    let for_account =
        connector.is_some_and(|connector| connector.fields.string("urlType") == "ACCOUNT");
    refuse_if(
        for_account && fields.text("repoName").is_none(),
        "Repo name cannot be empty for account level git connector",
    )?;
    let (branch, commit) = (
        fields.text("sourceRepoBranch").is_some(),
        fields.text("commitId").is_some(),
    );
    refuse_if(
        !branch && !commit,
        "Either sourceRepoBranch or commitId should be specified",
    )?;
    refuse_if(
        branch && commit,
        "Cannot specify both sourceRepoBranch and commitId",
    )
}
