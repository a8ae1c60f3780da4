//! The developer portal's catalog. The evidence is the Go client and the service's OpenAPI file.

pub(super) mod environment;
pub(super) mod version;

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::Call;
use super::error::{Error, Result};
use super::fields::one_of;
use super::git::{self, Details};
use super::kind::{Kind, Refusal, Storage};
use super::list::{Listing, Paging, is_among};
use super::route::Handler;
use super::scope::Scope;
use super::store::{Key, Object, at, merged};
use super::{crud, yaml};
use crate::http::Response;

const GONE: Refusal = Refusal(Error::not_found_404, "Entity {parent}:{id} not found");

/// An entity's key has its kind as the parent.
pub(super) static ENTITY: Kind = Kind {
    name: "catalog_entity",
    routes: &[
        ("GET /v1/entities", list),
        ("POST /v1/entities", crud::create),
        ("POST /v1/entities/import", import),
        ("GET /v1/entities/{place}/{kind}/{id}", |call| {
            with_account(call, crud::get)
        }),
        ("PUT /v1/entities/{place}/{kind}/{id}", |call| {
            with_account(call, update)
        }),
        ("DELETE /v1/entities/{place}/{kind}/{id}", |call| {
            with_account(call, crud::delete)
        }),
        (
            "PUT /v1/entities/git-metadata/{place}/{kind}/{id}",
            |call| {
                git::repoint(call, call.target()?, call.body()?)?;
                Ok(Response::empty(200))
            },
        ),
    ],
    listing: Listing::new(Paging::V1, ""),
    storage: Storage::OnRequest,
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    key: entity_in_path,
    parse: |call| from_yaml(call, &call.body::<Body>()?.yaml),
    view,
    ..Kind::BASE
};

const KINDS: [&str; 9] = [
    "api",
    "component",
    "group",
    "resource",
    "user",
    "workflow",
    "system",
    "environmentblueprint",
    "environment",
];

#[derive(Deserialize)]
struct Body {
    yaml: String,
}

/// For the routes to which Harness's own client had to add the account, beside its header.
fn with_account(call: &mut Call, handler: Handler) -> Result {
    call.required_query("accountIdentifier")?;
    handler(call)
}

/// Unlike the rest of `/v1`, this service takes the scope in the query.
fn scope_in_query(call: &Call) -> Result<Scope> {
    Scope::new(call.query("orgIdentifier"), call.query("projectIdentifier"))
}

/// The scope that `account`, `account.ORG` or `account.ORG.PROJECT` names.
fn dotted_scope(text: &str) -> Result<Scope> {
    let mut names = text.splitn(3, '.');
    one_of("scope", names.next(), &["account"])?;
    Scope::new(names.next(), names.next())
}

fn entity_in_path(call: &Call) -> Result<Key> {
    let scope = dotted_scope(call.parameter("place"))?;
    if scope != scope_in_query(call)? {
        return Err(Error::invalid(
            "The path and the query name different scopes",
        ));
    }
    Ok(Key::new(&ENTITY, &scope, call.parameter("id")).under(call.parameter("kind")))
}

fn from_yaml(call: &Call, text: &str) -> Result<Object> {
    let (document, scope) = (
        yaml::Document(yaml::as_written(text)?),
        scope_in_query(call)?,
    );
    document.expect("orgIdentifier", "orgIdentifier", scope.org.as_deref())?;
    document.expect(
        "projectIdentifier",
        "projectIdentifier",
        scope.project.as_deref(),
    )?;
    let kind = document.required("kind")?.to_lowercase();
    one_of("kind", Some(&kind), &KINDS)?;
    let identifier = document.required("identifier")?;
    if identifier.contains('-') {
        return Err(Error::invalid(format!(
            "Entity identifier = {identifier} is invalid"
        )));
    }
    let key = Key::new(&ENTITY, &scope, &identifier).under(&kind);
    Ok(Object::new(key, json!({"yaml": text})))
}

fn view(_: &Call, entity: &Object) -> Value {
    let Key {
        scope,
        parent: kind,
        id,
        ..
    } = &entity.key;
    let document = yaml::parse(entity.text("yaml")).unwrap_or_default();
    let names = [&scope.org, &scope.project].into_iter().flatten();
    let place = names.fold("account".to_owned(), |path, name| format!("{path}.{name}"));
    let level = match scope.level() {
        "org" => "ORGANIZATION".to_owned(),
        level => level.to_uppercase(),
    };
    let file = entity.git.as_ref().map(|file| {
        merged(
            file.view_v1(),
            json!({"connector_ref": file.connector, "store_type": "REMOTE"}),
        )
    });
    json!({
        "identifier": id, "kind": kind, "scope": level,
        "entity_ref": format!("{}:{place}/{id}", kind.as_deref().unwrap_or_default()),
        "orgIdentifier": scope.org, "projectIdentifier": scope.project,
        "referenceType": if file.is_some() { "GIT" } else { "INLINE" }, "git_details": file,
        "name": at(&document, "name"), "owner": at(&document, "owner"), "spec": at(&document, "spec"),
        "yaml": yaml::print(&document),
    })
}

fn list(call: &mut Call) -> Result {
    let scope = dotted_scope(call.query("scopes").unwrap_or("account"))?;
    let kinds: Vec<_> = call
        .query("kind")
        .iter()
        .flat_map(|kinds| kinds.split(','))
        .collect();
    let entities = call.all(&ENTITY).filter(|entity| {
        entity.key.scope == scope && is_among(&kinds, entity.key.parent.as_deref().unwrap_or(""))
    });
    ENTITY.listing.paging.views(call, entities.collect())
}

fn import(call: &mut Call) -> Result {
    let details: Details = call.body()?;
    let entity = git::import(call, &scope_in_query(call)?, &details, from_yaml)?;
    call.created(call.view(&entity))
}

fn update(call: &mut Call) -> Result {
    if (ENTITY.parse)(call)?.key != call.key()? {
        return Err(Error::invalid("The YAML describes another entity"));
    }
    crud::update(call)
}
