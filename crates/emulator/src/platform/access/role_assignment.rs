use serde::Deserialize;
use serde_json::json;

use super::service_account::SERVICE_ACCOUNT;
use super::user::{self, ADMIN, USER};
use super::user_group::{self, USER_GROUP};
use super::{at_level, level, random_text, resource_group, role, scope_view};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{non_empty, one_of, required};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{self, Filter, Paging, is_among};
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object};
use crate::platform::{Platform, crud};

pub(in crate::platform) static ROLE_ASSIGNMENT: Kind = Kind {
    name: "role_assignment",
    routes: &[
        ("GET /authz/api/roleassignments", list::list),
        ("POST /authz/api/roleassignments/filter", list_by_filter),
        ("POST /authz/api/roleassignments", crud::create),
        ("GET /authz/api/roleassignments/{id}", crud::get),
        ("PUT /authz/api/roleassignments/{id}", update),
        ("DELETE /authz/api/roleassignments/{id}", delete),
    ],
    missing: Refusal(
        Error::not_found_400,
        "Role Assignment with given identifier doesn't exists",
    ),
    missing_on_update: Refusal(
        Error::invalid,
        "Could not find the role assignment in the scope",
    ),
    missing_on_delete: Refusal(Error::invalid, "Invalid Role Assignment"),
    duplicate: Refusal(
        Error::duplicate,
        "A role assignment with the same resource group, role and principal is already present in the scope",
    ),
    fixed: GRANT,
    changed: Refusal(
        Error::invalid,
        "Cannot change {detail} in the role assignment",
    ),
    parse,
    check,
    view: |call, assignment| {
        json!({
            "roleAssignment": assignment.fields, "scope": scope_view(call, &assignment.key.scope),
            "harnessManaged": assignment.managed, "createdAt": assignment.created, "lastModifiedAt": assignment.updated,
        })
    },
    seed,
    ..Kind::BASE
};

/// The fields that together are unique in a scope.
const GRANT: &[&str] = &["roleIdentifier", "resourceGroupIdentifier", "principal"];

/// A role over a resource group, for someone.
pub(super) struct Grant<'a> {
    pub role: &'a str,
    pub resource_group: &'a str,
    /// A user, a user group or a service account.
    pub principal: Key,
}

impl Grant<'_> {
    pub fn assignment(self, scope: &Scope, identifier: Option<&str>) -> Object {
        let Self {
            role,
            resource_group,
            principal,
        } = self;
        let made_up = format!(
            "role_assignment_{}",
            random_text(&format!("{role} {resource_group} {principal}"), 20)
        );
        let identifier = identifier.unwrap_or(&made_up);
        let fields = json!({
            "identifier": identifier, "roleIdentifier": role, "resourceGroupIdentifier": resource_group,
            "principal": {
                "type": principal.kind.to_uppercase(), "identifier": principal.id,
                "scopeLevel": (principal.kind != USER.name).then(|| level(&principal.scope)),
            },
            "disabled": false, "managed": false,
        });
        Object {
            owners: vec![principal],
            ..Object::new(Key::new(&ROLE_ASSIGNMENT, scope, identifier), fields)
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    identifier: Option<String>,
    role_identifier: Option<String>,
    role_reference: Option<Reference>,
    resource_group_identifier: Option<String>,
    principal: Option<Reference>,
    disabled: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reference {
    r#type: Option<String>,
    identifier: Option<String>,
    scope_level: Option<String>,
}

impl Reference {
    fn scope(&self, from: &Scope) -> Result<Scope> {
        let named = non_empty(&self.scope_level).unwrap_or(level(from));
        at_level(from, named).ok_or_else(|| {
            Error::invalid(format!(
                "The scope level {named} is below the role assignment's."
            ))
        })
    }
}

fn parse(call: &Call) -> Result<Object> {
    let (body, scope) = (call.body::<Body>()?, call.scope()?);
    let who = body
        .principal
        .ok_or_else(|| Error::field("principal", "must not be null"))?;
    let (kind, home) = match one_of(
        "type",
        non_empty(&who.r#type),
        &["USER", "USER_GROUP", "SERVICE_ACCOUNT"],
    )? {
        "USER" => (&USER, scope.clone()),
        "USER_GROUP" => (&USER_GROUP, who.scope(&scope)?),
        _ => (&SERVICE_ACCOUNT, who.scope(&scope)?),
    };
    let reference = body.role_reference.as_ref();
    let grant = Grant {
        role: required(
            "roleIdentifier",
            reference.map_or(&body.role_identifier, |role| &role.identifier),
        )?,
        resource_group: required("resourceGroupIdentifier", &body.resource_group_identifier)?,
        principal: Key::new(kind, &home, required("identifier", &who.identifier)?),
    };
    let reference = match reference {
        Some(role) => json!({"identifier": grant.role, "scopeLevel": level(&role.scope(&scope)?)}),
        None => json!(null),
    };
    let assignment = grant.assignment(&scope, non_empty(&body.identifier));
    Ok(assignment
        .with(json!({"roleReference": reference, "disabled": body.disabled.unwrap_or_default()})))
}

fn check(call: &Call, assignment: &mut Object, _: Option<&Object>) -> Result<()> {
    if let Some(principal) = assignment
        .owners
        .iter()
        .find(|key| call.find(key).is_none())
    {
        return Err(absent(&principal.kind.replace('_', " "), &principal.id));
    }
    check_grant(call, assignment)
}

fn absent(noun: &str, identifier: &str) -> Error {
    Error::invalid(format!("Did not find {noun} {identifier} in the scope"))
}

/// Checks the role and the resource group, and makes them owners beside the principal.
pub(super) fn check_grant(call: &Call, assignment: &mut Object) -> Result<()> {
    let scope = assignment.key.scope.clone();
    let (role, group) = (
        assignment.text("roleIdentifier"),
        assignment.text("resourceGroupIdentifier"),
    );
    if group == "_all_resources" {
        return Err(Error::invalid("_all_resources is deprecated."));
    }
    let home = at_level(&scope, assignment.text("roleReference/scopeLevel"));
    let role = role::find(call, home.as_ref().unwrap_or(&scope), role)
        .ok_or_else(|| absent("role", role))?;
    let group =
        resource_group::find(call, &scope, group).ok_or_else(|| absent("resource group", group))?;

    let is_twin = |other: &Object| {
        (other.key.kind, &other.key.scope) == (ROLE_ASSIGNMENT.name, &scope)
            && other.key != assignment.key
            && other.pick(GRANT) == assignment.pick(GRANT)
    };
    if call.platform.store.iter().any(is_twin) {
        return Err(ROLE_ASSIGNMENT.duplicate.of(&assignment.key));
    }
    assignment.owners.extend([role.key, group.key]);
    Ok(())
}

fn update(call: &mut Call) -> Result {
    if non_empty(&call.body::<Body>()?.identifier) != Some(call.parameter("id")) {
        return Err(Error::invalid(
            "Role assignment identifier in the request body and the url do not match.",
        ));
    }
    crud::update(call)
}

fn delete(call: &mut Call) -> Result {
    let assignment = crud::remove(call, &call.key()?)?;
    call.ok(call.view(&assignment))
}

fn list_by_filter(call: &mut Call) -> Result {
    #[derive(Default, Deserialize)]
    #[serde(default, rename_all = "camelCase")]
    struct Wanted {
        role_filter: Vec<String>,
        resource_group_filter: Vec<String>,
        principal_type_filter: Vec<String>,
    }

    let wanted: Wanted = call.body()?;
    let mut found = Filter::from_query(call)?.select(call);
    found.retain(|assignment| {
        is_among(&wanted.role_filter, assignment.text("roleIdentifier"))
            && is_among(
                &wanted.resource_group_filter,
                assignment.text("resourceGroupIdentifier"),
            )
            && is_among(
                &wanted.principal_type_filter,
                assignment.text("principal/type"),
            )
    });
    Paging::INDEXED.views(call, found)
}

/// Whoever makes a scope is its administrator, and all its users may view it.
fn seed(platform: &mut Platform, scope: &Scope) {
    let (level, own_level) = (level(scope), resource_group::of_level(scope));
    let grants = [
        Grant {
            role: &format!("_{level}_admin"),
            resource_group: if scope.project.is_some() {
                &own_level
            } else {
                resource_group::EVERYTHING
            },
            principal: user::key(scope, ADMIN),
        },
        Grant {
            role: &format!("_{level}_viewer"),
            resource_group: &own_level,
            principal: user_group::everyone(scope),
        },
    ];
    for grant in grants {
        platform.store.put(grant.assignment(scope, None));
    }
}
