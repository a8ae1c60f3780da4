//! Delegate tokens. A name is unique in the whole account, so it finds a token from any scope.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::delegate::resource;
use super::random_text;
use super::user::ADMIN;
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::kind::Kind;
use crate::platform::list::Filter;
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, merged};
use crate::platform::{Platform, crud};

pub(in crate::platform) static DELEGATE_TOKEN: Kind = Kind {
    name: "delegate_token",
    routes: &[
        ("GET /ng/api/delegate-token-ng", list),
        ("POST /ng/api/delegate-token-ng", create),
        ("PUT /ng/api/delegate-token-ng", revoke),
        ("DELETE /ng/api/delegate-token-ng", delete),
    ],
    view,
    seed,
    ..Kind::BASE
};

fn token(scope: &Scope, name: &str) -> Object {
    Object::new(
        Key::new(&DELEGATE_TOKEN, scope, name),
        json!({"name": name, "status": "ACTIVE"}),
    )
}

/// The organization and the project, with a slash between them.
fn owner(scope: &Scope) -> Option<String> {
    let names: Vec<_> = [scope.org.as_deref(), scope.project.as_deref()]
        .into_iter()
        .flatten()
        .collect();
    (!names.is_empty()).then(|| names.join("/"))
}

pub(super) fn default_name(scope: &Scope) -> String {
    owner(scope).map_or("default_token".to_owned(), |owner| {
        format!("default_token_{owner}")
    })
}

pub(super) fn value(token: &Object) -> String {
    BASE64_STANDARD.encode(random_text(&format!("{} {}", token.key, token.created), 32))
}

fn seed(platform: &mut Platform, scope: &Scope) {
    platform.store.put(Object {
        managed: true,
        ..token(scope, &default_name(scope))
    });
}

fn view(call: &Call, token: &Object) -> Value {
    // Nobody made a scope's first token.
    let creator = (!token.managed)
        .then(|| json!({"type": "USER", "name": "admin", "jwtclaims": {"email": ADMIN}}));
    let shown = json!({
        "accountId": call.context.account_id, "ownerIdentifier": owner(&token.key.scope),
        "createdAt": token.created, "createdByNgUser": creator, "value": value(token),
    });
    merged(token.fields.clone(), shown)
}

fn list(call: &mut Call) -> Result {
    let mut tokens = match call.query("name") {
        Some(name) => call
            .all(&DELEGATE_TOKEN)
            .filter(|token| token.key.id == name)
            .collect(),
        None => Filter::from_query(call)?.select(call),
    };
    tokens.retain(|token| {
        call.query("status")
            .is_none_or(|status| token.text("status") == status)
    });
    resource(tokens.into_iter().map(|token| call.view(token)).collect())
}

fn create(call: &mut Call) -> Result {
    let name = call.required_query("tokenName")?.trim();
    let is_namesake =
        |other: &Object| other.key.kind == DELEGATE_TOKEN.name && other.key.id == name;
    if call.platform.store.iter().any(is_namesake) {
        return Err(Error::invalid(format!(
            "Token with given name {name} already exists for given account."
        )));
    }
    let until = call.query("revokeAfter").map(str::parse::<u64>).transpose();
    let until = until.map_err(|_| Error::field("revokeAfter", "must be a number"))?;
    let token = crud::insert(
        call,
        token(&call.scope()?, name).with(json!({"revokeAfter": until})),
    )?;
    resource(call.view(&token))
}

fn named(call: &Call) -> Result<Object> {
    let name = call.required_query("tokenName")?;
    let token = call.all(&DELEGATE_TOKEN).find(|token| token.key.id == name);
    token
        .cloned()
        .ok_or_else(|| Error::invalid("Specified token does not exist."))
}

fn revoke(call: &mut Call) -> Result {
    let token = named(call)?;
    if token.text("status") == "REVOKED" {
        return Err(Error::invalid("Specified token is already revoked."));
    }
    let token = call
        .platform
        .store
        .put(token.with(json!({"status": "REVOKED"})));
    resource(call.view(&token))
}

fn delete(call: &mut Call) -> Result {
    crud::remove(call, &named(call)?.key)?;
    resource(true.into())
}
