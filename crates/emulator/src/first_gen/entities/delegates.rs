//! Delegates, which are stored under their host names, and delegate scopes.

use serde_json::{Value, json};

use crate::first_gen::account::{Account, Object};
use crate::first_gen::failure::{Failure, Outcome, refuse_if};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;
use crate::first_gen::outside::Delegate;

const VERSION: &str = "1.0.81803";
const SCOPE_LISTS: [&str; 7] = [
    "taskTypes",
    "environmentTypes",
    "applications",
    "environments",
    "services",
    "serviceInfrastructures",
    "infrastructureDefinitions",
];

pub fn register(account: &mut Account, delegate: &Delegate) -> String {
    let host_name = delegate
        .host_name
        .clone()
        .unwrap_or_else(|| format!("{}-0", delegate.name));
    let known = account.named(Kind::Delegate, None, &host_name).cloned();
    let mut object = known.unwrap_or_else(|| account.draft(Kind::Delegate, None, &host_name));
    object.visible_at = 0;
    object.fields.merge(json!({
        "delegateName": delegate.name,
        "hostName": host_name,
        "ip": delegate.ip.as_deref().unwrap_or("192.0.2.1"),
        "description": delegate.description,
        "delegateType": delegate.kind,
        "status": delegate.status,
        "tags": delegate.tags,
    }));
    account.put(object)
}

pub fn approve_or_reject(account: &mut Account, input: &Value) -> Outcome<String> {
    let mut delegate = account
        .get(Kind::Delegate, input.string("delegateId"))?
        .clone();
    let status = delegate.fields.string("status");
    refuse_if(
        status != "WAITING_FOR_APPROVAL",
        format!("Delegate is already in state {status}"),
    )?;
    delegate.fields.set(
        "status",
        if input.string("delegateApproval") == "ACTIVATE" {
            "ENABLED"
        } else {
            "DELETED"
        },
    );
    Ok(account.put(delegate))
}

pub fn delete(account: &mut Account, id: &str) -> Outcome<&'static str> {
    account.get(Kind::Delegate, id)?;
    account.remove(id);
    Ok("Delegate deleted")
}

pub fn view(account: &Account, delegate: &Object) -> Value {
    json!({
        "accountId": account.id,
        "version": VERSION,
        "disconnected": false,
        "polllingModeEnabled": false,
        "connections": [{"version": VERSION, "disconnected": false}],
        "lastHeartbeat": delegate.created_at,
        "lastHeartBeat": delegate.created_at,
        "includeScopes": delegate.fields.list("includeScopes"),
        "excludeScopes": delegate.fields.list("excludeScopes"),
    })
}

pub fn add_scope(account: &mut Account, input: &Value) -> Outcome<String> {
    let lists = json!({
        "name": input.at("name"),
        "taskTypes": input.present("taskGroup").as_slice(),
        "environmentTypes": input.at("environmentTypes"),
        "applications": input.at("application.values"),
        "environments": input.at("environment.values"),
        "services": input.at("service.values"),
        "infrastructureDefinitions": input.at("infrastructureDefinition.values"),
    });
    write_scope(account, None, &lists)
}

/// Creates a scope from a REST body, or replaces the one with this id.
pub fn write_scope(account: &mut Account, id: Option<&str>, body: &Value) -> Outcome<String> {
    let name = body.string("name");
    let mut scope = match id {
        Some(id) => Object {
            name: name.to_owned(),
            ..account.get(Kind::DelegateScope, id)?.clone()
        },
        None => account.draft(Kind::DelegateScope, None, name),
    };
    if SCOPE_LISTS.iter().all(|key| body.list(key).is_empty()) {
        return Err(Failure::invalid_argument("Delegate scope cannot be empty."));
    }
    scope.fields = body.pick(&SCOPE_LISTS);
    account.save(scope)
}

/// Appends scopes by name. Only the message tells of an unknown delegate.
pub fn attach_scopes(account: &mut Account, input: &Value) -> String {
    edit_scopes(account, input, |account, delegate| {
        for key in ["includeScopes", "excludeScopes"] {
            let mut ids = delegate.list(key).to_vec();
            for name in input.at(key).strings("values") {
                let scope = account
                    .named(Kind::DelegateScope, None, name)
                    .map(|scope| json!(scope.id));
                ids.extend(scope.filter(|id| !ids.contains(id)));
            }
            delegate.set(key, ids);
        }
    })
}

pub fn attach_all_scopes(account: &mut Account, input: &Value) -> String {
    edit_scopes(account, input, |account, delegate| {
        delegate.set(
            "includeScopes",
            crate::first_gen::account::ids(account.all(Kind::DelegateScope)),
        );
    })
}

fn edit_scopes(
    account: &mut Account,
    input: &Value,
    edit: impl FnOnce(&Account, &mut Value),
) -> String {
    let id = input.string("delegateId");
    let Some(mut delegate) = account.find(Kind::Delegate, id).cloned() else {
        return format!("Unable to fetch delegate with delegate id {id}");
    };
    edit(account, &mut delegate.fields);
    account.put(delegate);
    "Scopes updated for the delegate".to_owned()
}

/// Replaces both lists, which is the only way to detach a scope.
pub fn replace_scopes(account: &mut Account, id: &str, body: &Value) -> Outcome<String> {
    let mut delegate = account.get(Kind::Delegate, id)?.clone();
    for (stored, sent) in [
        ("includeScopes", "includeScopeIds"),
        ("excludeScopes", "excludeScopeIds"),
    ] {
        let mut ids = body.strings(sent);
        ids.retain(|id| account.find(Kind::DelegateScope, id).is_some());
        delegate.fields.set(stored, ids);
    }
    Ok(account.put(delegate))
}
