//! Applications, their Git sync and their tags.

use serde_json::{Value, json};

use crate::first_gen::account::{Account, Object};
use crate::first_gen::failure::{Failure, Outcome, fail_if, refuse_if};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;
use crate::first_gen::outside::FeatureFlag;
use crate::first_gen::{deletion, yaml};

/// The settings that an application's YAML neither shows nor replaces.
pub const GRAPHQL_ONLY: &[&str] = &[
    "isManualTriggerAuthorized",
    "areWebHookSecretsMandated",
    "disableTriggers",
    "gitSyncConfig",
];

pub const TAGGED: &[(&str, Kind)] = &[
    ("APPLICATION", Kind::Application),
    ("SERVICE", Kind::Service),
    ("ENVIRONMENT", Kind::Environment),
    ("PROVISIONER", Kind::Provisioner),
    ("WORKFLOW", Kind::Workflow),
    ("PIPELINE", Kind::Pipeline),
];

const SWITCHES: &[(&str, FeatureFlag, &str)] = &[
    (
        "isManualTriggerAuthorized",
        FeatureFlag::WebhookTriggerAuthorization,
        "authorize manual triggers",
    ),
    (
        "areWebHookSecretsMandated",
        FeatureFlag::GithubWebhookAuthentication,
        "mandate webhook secrets",
    ),
    (
        "disableTriggers",
        FeatureFlag::SpgAllowDisableTriggers,
        "disable triggers",
    ),
];

/// Refuses to touch an application, or anything in it, that the caller has no permission on.
pub fn check_access(account: &Account, object: &Object) -> Outcome {
    match (account.forbids(object), object.kind) {
        (false, _) => Ok(()),
        (true, Kind::Application) => {
            Err(Failure::access_denied("Not authorized to access the app"))
        }
        (true, _) => Err(Failure::access_denied("Not authorized")),
    }
}

pub fn by_name<'a>(account: &'a Account, name: &str) -> Outcome<&'a Object> {
    let mut named = account
        .everything()
        .filter(|object| object.kind == Kind::Application && object.name == name);
    named.try_for_each(|application| check_access(account, application))?;
    account
        .named(Kind::Application, None, name)
        .ok_or_else(|| Failure::invalid_request("Application does not exist"))
}

pub fn create(account: &mut Account, input: &Value) -> Outcome<String> {
    let mut application = account.draft(Kind::Application, None, input.string("name"));
    application.fields = yaml::stored_settings(Kind::Application);
    let id = write(account, application, input)?;
    yaml::add_default_children(account, &id);
    Ok(id)
}

pub fn update(account: &mut Account, input: &Value) -> Outcome<String> {
    let id = input.string("applicationId");
    let application = account.find(Kind::Application, id).cloned();
    let mut application = application
        .ok_or_else(|| Failure::invalid_argument(format!("Application {id} doesn't exist")))?;
    check_access(account, &application)?;
    if input.has("name") {
        application.name = input.string("name").trim().to_owned();
    }
    write(account, application, input)
}

fn write(account: &mut Account, mut application: Object, input: &Value) -> Outcome<String> {
    if input.has("description") {
        application
            .fields
            .set("description", input.at("description").clone());
    }
    for (key, flag, purpose) in SWITCHES {
        refuse_if(
            input.flag(key) && !account.has_flag(*flag),
            format!("Please enable feature flag to {purpose}"),
        )?;
        if input.present(key).is_some() || application.fields.has(key) {
            application.fields.set(key, input.flag(key));
        }
    }
    account.save(application)
}

pub fn delete(account: &mut Account, input: &Value) -> Outcome {
    let id = input.string("applicationId");
    account
        .find(Kind::Application, id)
        .map_or(Ok(()), |application| check_access(account, application))?;
    deletion::delete(account, Kind::Application, id)
}

pub fn set_git_sync(account: &mut Account, input: &Value) -> Outcome<Value> {
    let mut application = account
        .get(Kind::Application, input.string("applicationId"))?
        .clone();
    let connector = account.get(Kind::GitConnector, input.string("gitConnectorId"))?;
    let repository = input.text("repositoryName");
    match connector.fields.string("urlType") {
        "ACCOUNT" => fail_if(
            repository.is_none(),
            "Account level git connector must have repository name set",
        )?,
        _ => fail_if(
            repository.is_some(),
            "Repository level git connector must not have repository name set",
        )?,
    }
    refuse_if(
        input.text("branch").is_none(),
        "Branch name cannot be empty",
    )?;
    let mut config = json!({"gitConnector": connector.id, "repositoryName": repository});
    config.merge(input.pick(&["branch", "syncEnabled"]));
    // Only the first save trims.
    if application.fields.present("gitSyncConfig").is_none() {
        config.set("branch", input.string("branch").trim());
        config.set("repositoryName", repository.map(str::trim));
    }
    application.fields.set("gitSyncConfig", config.clone());
    account.put(application);
    Ok(config)
}

pub fn switch_git_sync(account: &mut Account, input: &Value) -> Outcome<Value> {
    let mut application = account
        .get(Kind::Application, input.string("applicationId"))?
        .clone();
    let mut config = application.fields.unset("gitSyncConfig");
    refuse_if(
        config.is_null(),
        format!("Git not configured for application Id {}", application.id),
    )?;
    config.merge(input.pick(&["syncEnabled"]));
    application.fields.set("gitSyncConfig", config.clone());
    account.put(application);
    Ok(config)
}

pub fn remove_git_sync(account: &mut Account, input: &Value) -> Outcome<String> {
    let mut application = account
        .get(Kind::Application, input.string("applicationId"))?
        .clone();
    application.fields.unset("gitSyncConfig");
    Ok(account.put(application))
}

pub fn attach_tag(account: &mut Account, input: &Value) -> Outcome<Value> {
    let mut object = tagged(account, input)?;
    refuse_if(input.text("name").is_none(), "Tag name cannot be blank")?;
    object.tags.insert(
        input.string("name").trim().to_owned(),
        input.string("value").trim().to_owned(),
    );
    let mut link = json!({"appId": object.application, "value": input.string("value")});
    link.merge(input.pick(&["name", "entityId", "entityType"]));
    account.put(object);
    Ok(link)
}

pub fn detach_tag(account: &mut Account, input: &Value) -> Outcome {
    let mut object = tagged(account, input)?;
    object.tags.remove(input.string("name").trim());
    account.put(object);
    Ok(())
}

fn tagged(account: &Account, input: &Value) -> Outcome<Object> {
    let kind = TAGGED
        .iter()
        .find(|(name, _)| *name == input.string("entityType"));
    account
        .get(
            kind.ok_or_else(Failure::unexpected)?.1,
            input.string("entityId"),
        )
        .cloned()
}
