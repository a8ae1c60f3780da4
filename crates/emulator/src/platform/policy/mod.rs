//! Policies. One must parse to be saved, and a set enforces it.

mod builtins;
mod enforcement;
mod go_regex;
mod input;
mod lacking;
mod patterns;
mod recursion;
mod rego;
pub(super) mod set;
mod sprintf;
mod tokens;

use serde::Deserialize;
use serde_json::{Value, json};

pub(super) use self::enforcement::on_save;
use self::rego::Rego;
use super::call::Call;
use super::crud;
use super::error::{Error, Result};
use super::fields::{check_identifier, non_empty, required};
use super::git::{Details, source};
use super::kind::{Kind, Refusal};
use super::list::{self, Listing, PageShape, Paging};
use super::store::{Key, Object, merged};
use crate::http::Response;

const GONE: Refusal = Refusal(Error::not_found_404, "{noun} {id} not found");

/// What policies and policy sets have in common.
const SERVICE: Kind = Kind {
    listing: Listing::new(
        Paging {
            size: "per_page",
            default: 50,
            shape: PageShape::Policy,
            ..Paging::V1
        },
        "",
    ),
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        |message| Error::new(409, "DUPLICATE_FIELD", message),
        "{noun} {id} already exists",
    ),
    view,
    ..Kind::BASE
};

pub(super) static POLICY: Kind = Kind {
    name: "policy",
    routes: &[
        ("GET /pm/api/v1/policies", list::list),
        ("POST /pm/api/v1/policies", create),
        ("GET /pm/api/v1/policies/{id}", get),
        ("PATCH /pm/api/v1/policies/{id}", update),
        ("DELETE /pm/api/v1/policies/{id}", crud::delete),
    ],
    ..SERVICE
};

/// This service writes an absent organization or project as `""`.
fn view(call: &Call, object: &Object) -> Value {
    let scope = &object.key.scope;
    let shown = json!({
        "account_id": call.context.account_id, "org_id": scope.org.clone().unwrap_or_default(),
        "project_id": scope.project.clone().unwrap_or_default(), "created": object.created, "updated": object.updated,
    });
    merged(object.fields.clone(), shown)
}

fn new_object(call: &Call, identifier: &Option<String>, name: &Option<String>) -> Result<Object> {
    let identifier = required("identifier", identifier)?;
    check_identifier("identifier", identifier)?;
    let fields = json!({"identifier": identifier, "name": required("name", name)?});
    Ok(Object::new(
        Key::new(call.kind, &call.scope()?, identifier),
        fields,
    ))
}

/// Sets those of `fields` that a request has.
fn patch(object: &mut Object, mut fields: Value) {
    if let Some(fields) = fields.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object.set(fields);
}

#[derive(Deserialize)]
struct Body {
    identifier: Option<String>,
    name: Option<String>,
    rego: Option<String>,
    git_connector_ref: Option<String>,
    git_repo: Option<String>,
    git_path: Option<String>,
}

fn create(call: &mut Call) -> Result {
    let body: Body = call.body()?;
    let mut policy = new_object(call, &body.identifier, &body.name)?;
    patch(
        &mut policy,
        json!({
            "rego": required("rego", &body.rego)?, "git_connector_ref": non_empty(&body.git_connector_ref),
            "git_repo": non_empty(&body.git_repo), "git_path": non_empty(&body.git_path),
        }),
    );
    crud::check_new(call, &mut policy)?;
    let mut destination = in_git(call, &policy);
    if let Some(details) = destination.take_if(|_| call.flag("git_import")) {
        let file = source::read(call, &policy.key.scope, &details)?;
        policy = with_file(policy, file);
    }
    check_syntax(&policy)?;
    if let Some(details) = destination {
        let file = source::create(call, &policy.key.scope, &details, policy.text("rego"))?;
        policy = with_file(policy, file);
    }
    let policy = crud::store_new(call, policy);
    call.created(call.view(&policy))
}

/// With no branch named, the answer is the copy that was last saved through Harness.
fn get(call: &mut Call) -> Result {
    let mut policy = call.target()?;
    if let Some(details) = in_git(call, &policy).filter(|details| details.branch_name.is_some()) {
        let file = source::read(call, &policy.key.scope, &details)?;
        policy = with_file(policy, file);
    }
    call.ok(call.view(&policy))
}

fn update(call: &mut Call) -> Result {
    let (body, mut policy) = (call.body::<Body>()?, call.target()?);
    patch(&mut policy, json!({"name": body.name, "rego": body.rego}));
    check_syntax(&policy)?;
    if let Some(details) = in_git(call, &policy) {
        let file = source::update(call, &policy.key.scope, &details, policy.text("rego"))?;
        policy = with_file(policy, file);
    }
    call.platform.store.put(policy);
    Ok(Response::empty(204))
}

fn check_syntax(policy: &Object) -> Result<()> {
    match Rego::parse(&policy.key.id, policy.text("rego")) {
        Ok(_) => Ok(()),
        Err(cause) => Err(Error::invalid(format!(
            "The Rego does not compile: {cause}"
        ))),
    }
}

fn in_git(call: &Call, policy: &Object) -> Option<Details> {
    let stored = |name| policy.get(name).as_str().map(str::to_owned);
    let asked = |name| call.query(name).map(str::to_owned);
    Some(Details {
        file_path: Some(stored("git_path")?),
        connector_ref: stored("git_connector_ref"),
        repo_name: stored("git_repo"),
        branch_name: asked("git_branch"),
        base_branch: asked("git_base_branch"),
        is_new_branch: call.flag("git_is_new_branch"),
        last_commit_id: asked("git_commit_sha"),
        last_object_id: asked("git_file_id"),
        ..Details::default()
    })
}

fn with_file(policy: Object, file: source::Source) -> Object {
    policy.with(json!({"rego": file.content, "git_commit_sha": file.commit_id, "git_file_id": file.object_id}))
}
