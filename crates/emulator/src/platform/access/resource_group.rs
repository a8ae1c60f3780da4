//! Resource groups. Like built-in roles, the built-in ones are not stored.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{level, require_account};
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{Common, DEFAULT_COLOR, non_empty, one_of};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{Filter, Paging};
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, items, merged};

const OWN_SCOPE: &str = "EXCLUDING_CHILD_SCOPES";
const WITH_CHILDREN: &str = "INCLUDING_CHILD_SCOPES";
pub(super) const EVERYTHING: &str = "_all_resources_including_child_scopes";

pub(in crate::platform) static RESOURCE_GROUP: Kind = Kind {
    name: "resource_group",
    routes: &[
        ("GET /resourcegroup/api/v2/resourcegroup", |call| {
            list(call, &Filter::from_query(call)?)
        }),
        (
            "POST /resourcegroup/api/v2/resourcegroup/filter",
            list_by_filter,
        ),
        ("POST /resourcegroup/api/v2/resourcegroup", crud::create),
        ("GET /resourcegroup/api/v2/resourcegroup/{id}", get),
        ("PUT /resourcegroup/api/v2/resourcegroup/{id}", crud::update),
        ("DELETE /resourcegroup/api/v2/resourcegroup/{id}", delete),
    ],
    missing: Refusal(
        Error::resource_not_found,
        "Resource group with identifier [{id}] not found.",
    ),
    missing_on_update: Refusal(
        Error::invalid,
        "Resource group with Identifier [{id}] does not exist",
    ),
    duplicate: Refusal(
        Error::duplicate,
        "A resource group with identifier {id} already exists at the specified scope",
    ),
    parse,
    check,
    view: |call, group| {
        json!({
            "resourceGroup": merged(group.fields.clone(), json!({"accountIdentifier": call.context.account_id})),
            "harnessManaged": group.managed, "createdAt": group.created, "lastModifiedAt": group.updated,
        })
    },
    ..Kind::BASE
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    resource_group: Group,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Group {
    #[serde(flatten)]
    common: Common,
    account_identifier: Option<String>,
    color: Option<String>,
    included_scopes: Option<Vec<IncludedScope>>,
    resource_filter: Option<ResourceFilter>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct IncludedScope {
    filter: Option<String>,
    account_identifier: Option<String>,
    org_identifier: Option<String>,
    project_identifier: Option<String>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct ResourceFilter {
    #[serde(default)]
    include_all_resources: bool,
    resources: Option<Vec<Selector>>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Selector {
    resource_type: String,
    identifiers: Option<Vec<String>>,
    attribute_filter: Option<AttributeFilter>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct AttributeFilter {
    attribute_name: Option<String>,
    attribute_values: Option<Vec<String>>,
}

fn parse(call: &Call) -> Result<Object> {
    let (group, scope) = (call.body::<Body>()?.resource_group, call.scope()?);
    require_account(call, &group.account_identifier)?;
    let included = group.included_scopes.unwrap_or_default();
    for selected in &included {
        one_of(
            "filter",
            non_empty(&selected.filter),
            &[OWN_SCOPE, WITH_CHILDREN],
        )?;
        if !scope.contains(&Scope::new(
            non_empty(&selected.org_identifier),
            non_empty(&selected.project_identifier),
        )?) {
            return Err(Error::invalid(
                "Scope of included scopes does not match with the scope of resource group",
            ));
        }
    }
    Ok(group.common.object(&RESOURCE_GROUP, &scope)?.with(json!({
        "color": non_empty(&group.color).unwrap_or(DEFAULT_COLOR), "allowedScopeLevels": [level(&scope)],
        "includedScopes": included, "resourceFilter": group.resource_filter,
    })))
}

fn check(call: &Call, group: &mut Object, old: Option<&Object>) -> Result<()> {
    let Key { scope, id, .. } = group.key.clone();
    if built_in(&scope).any(|taken| taken.key.id == id) {
        return Err(RESOURCE_GROUP.duplicate.of(&group.key));
    }
    if old.is_none() && items(&group.fields, "includedScopes").is_empty() {
        let own = merged(
            super::scope_view(call, &scope),
            json!({"filter": OWN_SCOPE}),
        );
        group.set(json!({"includedScopes": [own]}));
    }
    Ok(())
}

/// A scope's own group, or one of Harness's.
pub(super) fn find(call: &Call, scope: &Scope, identifier: &str) -> Option<Object> {
    let stored = call
        .find(&Key::new(&RESOURCE_GROUP, scope, identifier))
        .cloned();
    stored.or_else(|| built_in(scope).find(|group| group.key.id == identifier))
}

/// The built-in group of all that is in a scope, without the scopes below.
pub(super) fn of_level(scope: &Scope) -> String {
    format!("_all_{}_level_resources", level(scope))
}

fn built_in(scope: &Scope) -> impl Iterator<Item = Object> {
    let below = scope
        .project
        .is_none()
        .then(|| (EVERYTHING.to_owned(), WITH_CHILDREN));
    [(of_level(scope), OWN_SCOPE)].into_iter().chain(below).map(|(identifier, filter)| {
        let fields = json!({
            "identifier": identifier, "name": heck::AsTitleCase(&identifier).to_string(), "tags": {},
            "color": DEFAULT_COLOR, "allowedScopeLevels": [level(scope)], "includedScopes": [{"filter": filter}],
            "resourceFilter": {"includeAllResources": true, "resources": []},
        });
        Object::built_in(Key::new(&RESOURCE_GROUP, scope, &identifier), fields)
    })
}

fn get(call: &mut Call) -> Result {
    let key = call.key()?;
    let group = find(call, &key.scope, &key.id).ok_or_else(|| RESOURCE_GROUP.missing.of(&key))?;
    call.ok(call.view(&group))
}

fn list(call: &Call, filter: &Filter) -> Result {
    let built_in: Vec<_> = built_in(&filter.scope).collect();
    let admitted = built_in.iter().filter(|group| filter.admits(call, group));
    Paging::INDEXED.views(call, admitted.chain(filter.select(call)).collect())
}

fn list_by_filter(call: &mut Call) -> Result {
    list(call, &super::filter_in_body(call)?)
}

/// Harness answers `false` for a group that it does not have.
fn delete(call: &mut Call) -> Result {
    let key = call.key()?;
    let exists = call.find(&key).is_some();
    if exists {
        crud::remove(call, &key)?;
    }
    call.ok(exists.into())
}
