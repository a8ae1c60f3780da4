//! Deleting an object: what blocks it, and what goes with it.

use serde_json::Value;

use super::account::{Account, Object};
use super::entities::executions;
use super::failure::{Outcome, fail_if, refuse_if};
use super::json::{Json, mentions};
use super::kind::Kind;

/// The kind being deleted, the kind that blocks it, that kind's noun, and the refusal.
#[rustfmt::skip]
const BLOCKERS: &[(Kind, Kind, &str, &str)] = &[
    (Kind::CloudProvider, Kind::InfrastructureDefinition, INFRASTRUCTURE, "Cloud provider [{name}] is referenced by {users}."),
    (Kind::CloudProvider, Kind::ArtifactSource, "Artifact Source", "Cloud provider [{name}] is referenced by {users}."),
    (Kind::ArtifactServer, Kind::ArtifactSource, "Artifact Source", "Connector [{name}] is referenced by {users}."),
    (Kind::SshCredential, Kind::InfrastructureDefinition, INFRASTRUCTURE, "Attribute [{name}] is referenced by {users}."),
    (Kind::WinrmCredential, Kind::InfrastructureDefinition, INFRASTRUCTURE, "Attribute [{name}] is referenced by {users}."),
    (Kind::UserGroup, Kind::Workflow, "workflow", "This userGroup is being referenced in {users}"),
    (Kind::UserGroup, Kind::Pipeline, "pipeline", "This userGroup is being referenced in {users}"),
    (Kind::DelegateScope, Kind::Delegate, "delegate", "Delegate scope [{name}] could not be deleted because it's used by these delegates [{names}]"),
    (Kind::Service, Kind::Workflow, "workflow", "Service {name} is referenced by {users}."),
    (Kind::Service, Kind::InfrastructureDefinition, INFRASTRUCTURE, "Service {name} is referenced by {users}."),
    (Kind::Service, Kind::Pipeline, "pipeline", "Service {name} is referenced by {users}."),
    (Kind::Service, Kind::Trigger, "trigger", "Service {name} is referenced by {users}."),
    (Kind::Environment, Kind::Workflow, "workflow", "Environment is referenced by {users}."),
    (Kind::Environment, Kind::Pipeline, "pipeline", "Environment is referenced by {users}."),
    (Kind::Environment, Kind::Trigger, "trigger", "Environment is referenced by {users}."),
    (Kind::InfrastructureDefinition, Kind::Workflow, "workflow", "Infrastructure Definition {name} is referenced by {users}."),
    (Kind::Provisioner, Kind::InfrastructureDefinition, INFRASTRUCTURE, "Infrastructure provisioner [{name}] is not safe to delete.Referenced by {users}."),
    (Kind::Workflow, Kind::Pipeline, "pipeline", "Workflow is referenced by {users}."),
    (Kind::Workflow, Kind::Trigger, "trigger", "Workflow associated as a trigger action to triggers [{names}]"),
    (Kind::Pipeline, Kind::Trigger, "trigger", "Pipeline associated as a trigger action to triggers [{names}]"),
];

const INFRASTRUCTURE: &str = "Infrastructure Definition";

/// Deletes the object unless something still needs it. A missing object is no error.
pub fn delete(account: &mut Account, kind: Kind, id: &str) -> Outcome {
    let Some(object) = account.find(kind, id).cloned() else {
        return Ok(());
    };
    check_unused(account, &object)?;
    account.remove(id);
    match kind {
        Kind::Application => {
            let due = account
                .moment
                .now
                .saturating_add(account.moment.visibility_delay);
            account.clean_ups.push((due, object.id));
        }
        Kind::Service => remove_overrides(account, &object),
        Kind::ValuesOverride | Kind::ValuesFile => {
            remove_values(account, object.parent.as_deref(), &object.name)
        }
        _ => {}
    }
    Ok(())
}

fn check_unused(account: &Account, object: &Object) -> Outcome {
    for (_, blocker, noun, refusal) in BLOCKERS.iter().filter(|(kind, ..)| *kind == object.kind) {
        let users = account.referrers(*blocker, &object.id);
        let (count, names) = (users.len(), names(&users));
        let plural = if count > 1 { "s" } else { "" };
        let message = refusal.replace("{users}", &format!("{count} {noun}{plural} [{names}]"));
        refuse_if(
            count > 0,
            message
                .replace("{names}", &names)
                .replace("{name}", &object.name),
        )?;
    }
    match object.kind {
        Kind::Application => {
            let mut runs = account.children(Kind::Execution, &object.id);
            runs.retain(|run| executions::is_running(account, run));
            let names: Vec<_> = runs
                .iter()
                .map(|run| run.fields.string("entityName"))
                .collect();
            let (name, count, names) = (&object.name, names.len(), names.join(", "));
            refuse_if(
                count > 0,
                format!(
                    "Application:[{name}] couldn't be deleted. [{count}] Running executions present: [{names}]"
                ),
            )
        }
        Kind::GitConnector => {
            let applications = account.referrers(Kind::Application, &object.id);
            let ids: Vec<_> = applications
                .iter()
                .map(|application| application.id.as_str())
                .collect();
            refuse_if(
                !ids.is_empty(),
                format!(
                    "Connector is referenced for git sync in apps [{}]",
                    ids.join(", ")
                ),
            )
        }
        Kind::EncryptedText => fail_if(
            account
                .everything()
                .any(|other| mentions(&other.fields, &object.id)),
            "Can not delete secret because it is still being used. See setup usage(s) of the secret.",
        ),
        _ => Ok(()),
    }
}

fn names(objects: &[&Object]) -> String {
    let mut names: Vec<_> = objects.iter().map(|object| object.name.as_str()).collect();
    names.sort_unstable();
    names.join(", ")
}

/// Removes what environments override for a service that is gone.
fn remove_overrides(account: &mut Account, service: &Object) {
    let mut environments = Vec::new();
    account.edit_all(Kind::Environment, |environment| {
        if environment.application == service.application {
            if let Some(Value::Array(overrides)) = environment.fields.get_mut("variableOverrides") {
                overrides.retain(|entry| entry.string("serviceName") != service.id);
            }
            environments.push(environment.id.clone());
        }
    });
    environments
        .iter()
        .for_each(|environment| remove_values(account, Some(environment), &service.name));
}

fn remove_values(account: &mut Account, environment: Option<&str>, service: &str) {
    for kind in [Kind::ValuesOverride, Kind::ValuesFile] {
        if let Some(id) = account
            .named(kind, environment, service)
            .map(|file| file.id.clone())
        {
            account.remove(&id);
        }
    }
}
