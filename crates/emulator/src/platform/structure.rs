//! Organizations and projects.

use serde::Deserialize;
use serde_json::json;

use super::Platform;
use super::call::Call;
use super::crud;
use super::error::{Error, Result};
use super::fields::{Common, DEFAULT_COLOR, non_empty};
use super::kind::{Kind, Refusal};
use super::list::{self, Filter, Paging, is_among};
use super::scope::Scope;
use super::store::{Key, Object};

const DEFAULT_ORG: &str = "default";

const MODULES: [&str; 14] = [
    "CD",
    "CI",
    "CV",
    "CF",
    "CE",
    "STO",
    "CHAOS",
    "SRM",
    "IACM",
    "CET",
    "CODE",
    "CORE",
    "PMS",
    "TEMPLATESERVICE",
];

pub(super) static ORGANIZATION: Kind = Kind {
    name: "organization",
    routes: &[
        ("GET /ng/api/organizations", list::list),
        ("POST /ng/api/organizations", create),
        ("GET /ng/api/organizations/{id}", get),
        ("PUT /ng/api/organizations/{id}", update),
        ("DELETE /ng/api/organizations/{id}", delete),
    ],
    ignores_case: true,
    missing_on_update: Refusal(
        Error::invalid,
        "Organisation with identifier [{id}] not found",
    ),
    missing_on_delete: Refusal(
        Error::not_found_404,
        "Organization with identifier [{id}] does not exist in the specified scope",
    ),
    duplicate: Refusal(
        Error::duplicate,
        "An organization with identifier [{id}] is already present",
    ),
    key: |call| {
        Ok(Key::new(
            &ORGANIZATION,
            &Scope::ACCOUNT,
            call.parameter("id"),
        ))
    },
    parse: parse_organization,
    check,
    check_delete: |call, organization| {
        // Unlike a read, a delete is case-sensitive.
        if organization.key.id != call.parameter("id") {
            return Err(ORGANIZATION.missing_on_delete.of(&call.key()?));
        }
        check_delete(call, organization)
    },
    view: |_, organization| {
        json!({
            "organization": organization.fields, "harnessManaged": organization.managed,
            "createdAt": organization.created, "lastModifiedAt": organization.updated,
        })
    },
    seed: seed_default_organization,
    ..Kind::BASE
};

pub(super) static PROJECT: Kind = Kind {
    name: "project",
    routes: &[
        ("GET /ng/api/projects", list_projects),
        ("GET /ng/api/projects/list", list_projects),
        ("POST /ng/api/projects", create),
        ("GET /ng/api/projects/{id}", get),
        ("PUT /ng/api/projects/{id}", update),
        ("DELETE /ng/api/projects/{id}", delete),
    ],
    ignores_case: true,
    missing: Refusal(
        Error::not_found_404,
        "Project with orgIdentifier [{org}] and identifier [{id}] not found",
    ),
    missing_on_update: Refusal(
        Error::invalid,
        "Project with identifier [{id}] and orgIdentifier [{org}] not found",
    ),
    missing_on_delete: Refusal(
        Error::not_found_404,
        "Project with identifier [{id}] does not exist in the specified scope",
    ),
    duplicate: Refusal(
        Error::duplicate,
        "A project with identifier [{id}] and orgIdentifier [{org}] is already present",
    ),
    key: |call| {
        Ok(Key::new(
            &PROJECT,
            &organization_of(call)?,
            call.parameter("id"),
        ))
    },
    parse: parse_project,
    check,
    check_delete,
    view: |_, project| json!({"project": project.fields, "createdAt": project.created, "lastModifiedAt": project.updated}),
    ..Kind::BASE
};

fn parse_organization(call: &Call) -> Result<Object> {
    #[derive(Deserialize)]
    struct Body {
        organization: Common,
    }

    let mut organization = call
        .body::<Body>()?
        .organization
        .named_object(&ORGANIZATION, &Scope::ACCOUNT)?;
    organization.fields = organization.pick(&["identifier", "name", "description", "tags"]);
    Ok(organization)
}

fn parse_project(call: &Call) -> Result<Object> {
    #[derive(Deserialize)]
    struct Body {
        project: Project,
    }
    #[derive(Deserialize)]
    struct Project {
        #[serde(flatten)]
        common: Common,
        color: Option<String>,
    }

    let Project { common, color } = call.body::<Body>()?.project;
    let scope = organization_of(call)?;
    if let Some((in_body, in_query)) = non_empty(&common.org_identifier).zip(scope.org.as_deref()) {
        require_same(in_query, in_body)?;
    }
    let mut project = common.named_object(&PROJECT, &scope)?;
    project.fields = project.pick(&["identifier", "name", "tags", "orgIdentifier"]);
    Ok(project.with(json!({
        "description": common.description.unwrap_or_default(),
        "color": non_empty(&color).unwrap_or(DEFAULT_COLOR),
        "modules": MODULES,
    })))
}

/// The server does not expect an organization to be missing here.
fn organization_of(call: &Call) -> Result<Scope> {
    let key = Key::new(
        &ORGANIZATION,
        &Scope::ACCOUNT,
        call.query("orgIdentifier").unwrap_or(DEFAULT_ORG),
    );
    call.find(&key)
        .map(scope_within)
        .ok_or_else(Error::unexpected)
}

/// The scope that an organization or a project opens.
fn scope_within(object: &Object) -> Scope {
    let id = Some(object.key.id.clone());
    match &object.key.scope.org {
        None => Scope {
            org: id,
            project: None,
        },
        org => Scope {
            org: org.clone(),
            project: id,
        },
    }
}

fn require_same(expected: &str, found: &str) -> Result<()> {
    if expected == found {
        Ok(())
    } else {
        Err(Error::invalid(format!(
            "Value mismatch, previous: [{expected}], current: [{found}]"
        )))
    }
}

fn check(call: &Call, new: &mut Object, old: Option<&Object>) -> Result<()> {
    let Some(old) = old else { return Ok(()) };
    if old.managed {
        return Err(Error::invalid(format!(
            "Update operation not supported for Default Organization (identifier: [{DEFAULT_ORG}])"
        )));
    }
    if call.is_stale(old) {
        return Err(Error::failure(
            "OPTIMISTIC_LOCKING_EXCEPTION",
            "Request failed as you have an older version of an entity, please reload the page and try again",
        ));
    }
    new.set(old.pick(&["identifier"]));
    Ok(())
}

fn check_delete(call: &Call, object: &Object) -> Result<()> {
    if object.managed {
        return Err(Error::invalid(format!(
            "Delete operation not supported for Default Organization (identifier: [{DEFAULT_ORG}])"
        )));
    }
    if call.is_stale(object) {
        Err(call.kind.missing_on_delete.of(&object.key))
    } else {
        Ok(())
    }
}

fn reply(call: &Call, object: &Object) -> Result {
    Ok(call
        .ok(call.view(object))?
        .with_header("etag", &format!("W/{}", object.version)))
}

fn get(call: &mut Call) -> Result {
    reply(call, &call.target()?)
}

fn create(call: &mut Call) -> Result {
    let object = crud::insert(call, (call.kind.parse)(call)?)?;
    call.platform.seed(&scope_within(&object));
    reply(call, &object)
}

fn update(call: &mut Call) -> Result {
    let object = (call.kind.parse)(call)?;
    require_same(call.parameter("id"), &object.key.id)?;
    let object = crud::replace(call, object)?;
    reply(call, &object)
}

fn delete(call: &mut Call) -> Result {
    let scope = scope_within(&crud::remove(call, &call.key()?)?);
    call.platform
        .store
        .remove(call.context, |object| scope.contains(&object.key.scope));
    call.deleted()
}

fn list_projects(call: &mut Call) -> Result {
    let parameter = if call.request.path.ends_with("/list") {
        "orgIdentifiers"
    } else {
        "orgIdentifier"
    };
    let mut organizations = call.request.query_all(parameter);
    organizations.retain(|organization| !organization.is_empty());
    let mut projects = Filter {
        children: true,
        ..Filter::within(call, Scope::ACCOUNT)
    }
    .select(call);
    projects.retain(|project| is_among(&organizations, project.text("orgIdentifier")));
    Paging::INDEXED.views(call, projects)
}

fn seed_default_organization(platform: &mut Platform, scope: &Scope) {
    if *scope == Scope::ACCOUNT {
        let fields = json!({"identifier": DEFAULT_ORG, "name": "default", "description": "Default Organization", "tags": {}});
        let organization = platform.store.put(Object::built_in(
            Key::new(&ORGANIZATION, scope, DEFAULT_ORG),
            fields,
        ));
        platform.seed(&scope_within(&organization));
    }
}
