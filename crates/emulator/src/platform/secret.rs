//! Secrets: text, files, SSH keys and WinRM credentials.

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::Call;
use super::connector::{self, CONNECTOR};
use super::error::{Error, Result};
use super::fields::{Common, non_empty, one_of, required};
use super::kind::{Kind, Refusal};
use super::list::{Filter, Listing, Paging, is_among};
use super::store::{Key, Object, at, merged};
use super::{crud, yaml};

const CHANGED: Refusal = Refusal(
    Error::invalid,
    "Cannot change organization, project, identifier, type or secret manager of a secret after creation.",
);

pub(super) static SECRET: Kind = Kind {
    name: "secret",
    routes: &[
        ("GET /ng/api/v2/secrets", list),
        ("POST /ng/api/v2/secrets/list", list_filtered),
        ("POST /ng/api/v2/secrets", create),
        ("POST /ng/api/v2/secrets/files", create),
        ("GET /ng/api/v2/secrets/{id}", crud::get),
        ("PUT /ng/api/v2/secrets/{id}", update),
        ("PUT /ng/api/v2/secrets/files/{id}", update),
        ("DELETE /ng/api/v2/secrets/{id}", crud::delete),
    ],
    listing: Listing {
        parents: "includeAllSecretsAccessibleAtScope",
        children: "includeSecretsFromEverySubScope",
        ..Listing::new(Paging::INDEXED, "identifiers")
    },
    fixed: &["type", "spec/secretManagerIdentifier"],
    missing: Refusal(
        Error::not_found_400,
        "Secret with identifier [{id}] is not found in the given scope",
    ),
    missing_on_update: Refusal(
        Error::invalid,
        "No such secret found, please check identifier/scope and try again.",
    ),
    missing_on_delete: Refusal(
        Error::not_found_404,
        "Secret with identifier [{id}] does not exist in the specified scope",
    ),
    duplicate: Refusal(
        Error::invalid,
        "Secret with identifier {id} already exists in this scope",
    ),
    changed: CHANGED,
    parse,
    check,
    view,
    ..Kind::BASE
};

#[derive(Deserialize)]
struct Body {
    secret: Secret,
}

#[derive(Deserialize)]
struct Secret {
    #[serde(flatten)]
    common: Common,
    r#type: Option<String>,
    spec: Spec,
}

/// The properties of all four types.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    secret_manager_identifier: Option<String>,
    value_type: Option<String>,
    value: Option<String>,
    additional_metadata: Option<Value>,
    port: Option<u32>,
    auth: Option<Value>,
}

impl Spec {
    fn stored_for(&self, secret_type: &str) -> Result<Value> {
        let manager = || required("secretManagerIdentifier", &self.secret_manager_identifier);
        let login = |port, schemes| {
            let auth = self
                .auth
                .as_ref()
                .ok_or_else(|| Error::field("auth", "must not be null"))?;
            one_of("auth.type", at(auth, "type").as_str(), schemes)?;
            Ok(json!({"port": self.port.unwrap_or(port), "auth": auth}))
        };
        match secret_type {
            "SecretText" => Ok(json!({
                "secretManagerIdentifier": manager()?,
                "valueType": one_of("valueType", non_empty(&self.value_type), &["Inline", "Reference", "CustomSecretManagerValues"])?,
                "value": non_empty(&self.value),
                "additionalMetadata": self.additional_metadata,
            })),
            "SecretFile" => Ok(json!({"secretManagerIdentifier": manager()?})),
            "SSHKey" => login(0, &["SSH", "Kerberos"]),
            _ => login(5986, &["NTLM", "Kerberos"]),
        }
    }
}

fn parse(call: &Call) -> Result<Object> {
    let is_upload = call.request.path.split('/').nth(5) == Some("files");
    let (body, content): (Body, _) = if is_upload {
        let parts = call.parts()?;
        let part = |name| {
            parts
                .iter()
                .find(|part| part.name == name)
                .map(|part| part.content.clone())
        };
        let spec = part("spec").ok_or_else(|| Error::field("spec", "must not be null"))?;
        (
            serde_json::from_slice(&spec).map_err(Error::unreadable)?,
            part("file"),
        )
    } else {
        (call.body()?, None)
    };
    let Secret {
        common,
        r#type,
        spec,
    } = body.secret;
    let types: &[_] = if is_upload {
        &["SecretFile"]
    } else {
        &["SecretText", "SecretFile", "SSHKey", "WinRmCredentials"]
    };
    let secret_type = one_of("type", non_empty(&r#type), types)?;
    let scope = common.scope()?;
    if scope != call.scope()? {
        return Err(Error::invalid(
            "Invalid request, scope in payload and params do not match.",
        ));
    }
    let secret = common
        .named_object(&SECRET, &scope)?
        .with(json!({"type": secret_type, "spec": spec.stored_for(secret_type)?}));
    Ok(Object { content, ..secret })
}

fn is_login(secret: &Object) -> bool {
    matches!(secret.text("type"), "SSHKey" | "WinRmCredentials")
}

fn check(call: &Call, secret: &mut Object, old: Option<&Object>) -> Result<()> {
    let scope = secret.key.scope.clone();
    if is_login(secret) {
        yaml::walk(&secret.fields, &mut |node| {
            let named = ["key", "password", "encryptedPassphrase"]
                .into_iter()
                .filter_map(|name| at(node, name).as_str());
            secret
                .references
                .extend(named.filter_map(|reference| Key::resolve(&SECRET, &scope, reference)));
        });
        return Ok(());
    }

    let reference = secret.text("spec/secretManagerIdentifier");
    let manager = call
        .resolve(&CONNECTOR, &scope, reference)
        .filter(|found| connector::is_secret_manager(found));
    let manager = manager.ok_or_else(|| {
        Error::new(
            400,
            "SECRET_MANAGEMENT_ERROR",
            format!("No such secret manager found with identifier {reference}"),
        )
    })?;
    secret.references.push(manager.key.clone());

    if secret.text("type") == "SecretFile" {
        secret.content = secret.content.take().or_else(|| old?.content.clone());
        return if secret.content.is_some() {
            Ok(())
        } else {
            Err(Error::invalid("file cannot be empty for a secret file."))
        };
    }
    if secret.get("spec/value").is_null()
        && secret.text("spec/valueType") != "CustomSecretManagerValues"
    {
        let is_inline = |secret: &Object| secret.text("spec/valueType") == "Inline";
        let kept = old.filter(|old| is_inline(old) && is_inline(secret));
        let kept =
            kept.ok_or_else(|| Error::invalid("value cannot be empty for a secret text."))?;
        set_value(secret, kept.get("spec/value").clone());
    }
    Ok(())
}

fn set_value(secret: &mut Object, value: Value) {
    secret.set(json!({"spec": merged(secret.get("spec").clone(), json!({"value": value}))}));
}

fn view(_: &Call, secret: &Object) -> Value {
    let mut shown = secret.clone();
    if secret.text("spec/valueType") == "Inline" {
        set_value(&mut shown, Value::Null);
    }
    // Unlike a connector, a secret leaves out what it does not have.
    if let Some(fields) = shown.fields.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    json!({"secret": shown.fields, "createdAt": secret.created, "updatedAt": secret.updated, "draft": false})
}

fn create(call: &mut Call) -> Result {
    let secret = parse(call)?;
    if is_login(&secret) && call.find_stored(&secret.key).is_some() {
        return Err(Error::duplicate(
            "Duplicate identifier, please try again with a new identifier",
        ));
    }
    let secret = crud::insert(call, secret)?;
    call.ok(view(call, &secret))
}

fn update(call: &mut Call) -> Result {
    let secret = parse(call)?;
    if secret.key != call.key()? {
        return Err(CHANGED.of(&secret.key));
    }
    let secret = crud::replace(call, secret)?;
    call.ok(view(call, &secret))
}

fn list(call: &mut Call) -> Result {
    let types = [
        call.request.query_all("type"),
        call.request.query_all("types"),
    ]
    .concat();
    let mut secrets = Filter::from_query(call)?.select(call);
    secrets.retain(|secret| is_among(&types, secret.text("type")));
    Paging::INDEXED.views(call, secrets)
}

fn list_filtered(call: &mut Call) -> Result {
    #[derive(Default, Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Body {
        identifiers: Option<Vec<String>>,
        search_term: Option<String>,
        secret_types: Option<Vec<String>>,
        include_secrets_from_every_sub_scope: Option<bool>,
        include_all_secrets_accessible_at_scope: Option<bool>,
    }

    let body: Body = call.optional_body()?;
    let filter = Filter {
        scope: call.scope()?,
        parent: None,
        identifiers: body.identifiers.unwrap_or_default(),
        search: body.search_term,
        parents: body.include_all_secrets_accessible_at_scope == Some(true),
        children: body.include_secrets_from_every_sub_scope == Some(true),
    };
    let types = body.secret_types.unwrap_or_default();
    let mut secrets = filter.select(call);
    secrets.retain(|secret| is_among(&types, secret.text("type")));
    Paging::INDEXED.views(call, secrets)
}
