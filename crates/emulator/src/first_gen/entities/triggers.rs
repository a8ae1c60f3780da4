//! Triggers. They are kept and checked, but never fire.

use serde_json::{Value, json};

use super::{trigger_actions, trigger_conditions};
use crate::first_gen::account::{Account, Object};
use crate::first_gen::failure::{Failure, Outcome, fail_if, refuse_if};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

/// Null, with no error, when there is no such trigger.
pub fn by_id(account: &Account, id: &str) -> Outcome<Value> {
    if account
        .referent(id)
        .is_some_and(|trigger| account.forbids(trigger))
    {
        return Err(Failure::access_denied("Not authorized"));
    }
    Ok(account
        .find(Kind::Trigger, id)
        .map(|trigger| trigger.id.as_str())
        .into())
}

pub fn by_name<'a>(account: &'a Account, application: &str, name: &str) -> Outcome<&'a Object> {
    let missing = || {
        Failure::invalid_request(format!(
            "Trigger {name} does not exist in given application {application}"
        ))
    };
    account
        .named(Kind::Trigger, Some(application), name)
        .ok_or_else(missing)
}

pub fn create(account: &mut Account, input: &Value) -> Outcome<String> {
    let application = account.get(Kind::Application, input.string("applicationId"))?;
    let trigger = account.draft(
        Kind::Trigger,
        Some(&application.id),
        input.string("name").trim(),
    );
    write(account, trigger, input)
}

pub fn update(account: &mut Account, input: &Value) -> Outcome<String> {
    let application = account.get(Kind::Application, input.string("applicationId"))?;
    let id = input.string("triggerId");
    let trigger = account
        .find_in(Kind::Trigger, &application.id, id)
        .ok_or_else(|| Kind::Trigger.missing(id))?;
    refuse_if(
        trigger.fields.at("action.executionType") != input.at("action.executionType"),
        "Execution Type cannot be modified",
    )?;
    let trigger = Object {
        name: input.string("name").trim().to_owned(),
        ..trigger.clone()
    };
    write(account, trigger, input)
}

pub fn delete(account: &mut Account, input: &Value) -> Outcome {
    let application = account.get(Kind::Application, input.string("applicationId"))?;
    let id = input.string("triggerId");
    fail_if(
        account
            .find_in(Kind::Trigger, &application.id, id)
            .is_none(),
        "Trigger does not exist in the application",
    )?;
    account.remove(id);
    Ok(())
}

fn write(account: &mut Account, mut trigger: Object, input: &Value) -> Outcome<String> {
    let application = input.string("applicationId");
    let owner = account.get(Kind::Application, application)?;
    refuse_if(
        owner.fields.flag("disableTriggers"),
        format!("Triggers are disabled for the application {}", owner.name),
    )?;
    let condition = trigger_conditions::read(
        account,
        application,
        input.at("condition"),
        trigger.fields.at("condition"),
    )?;
    let action = trigger_actions::read(
        account,
        application,
        input.at("action"),
        condition.string("conditionType"),
    )?;
    trigger.fields =
        json!({"description": input.at("description"), "condition": condition, "action": action});
    account.save(trigger)
}

pub fn view(account: &Account, trigger: &Object) -> Value {
    json!({
        "condition": trigger_conditions::view(account, trigger),
        "action": trigger_actions::view(account, trigger.fields.at("action")),
        "excludeHostsWithSameArtifact": trigger.fields.flag("action.excludeHostsWithSameArtifact"),
    })
}

/// A copy in which each id, such as `pipelineId`, has its current name beside it, as `pipelineName`.
pub(super) fn with_names(account: &Account, fields: &Value) -> Value {
    let mut named = fields.clone();
    for (key, id) in fields.as_object().into_iter().flatten() {
        if let (Some(stem), Some(id)) = (key.strip_suffix("Id"), id.as_str()) {
            named.set(&format!("{stem}Name"), account.name_of(id));
        }
    }
    named
}
