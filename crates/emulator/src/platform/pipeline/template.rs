//! Templates. Each version is an object, keyed by its label under the template's identifier.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{Common, non_empty, required};
use crate::platform::git::{self, Details, GitFile};
use crate::platform::kind::{Kind, Refusal, Storage};
use crate::platform::list::{Filter, Listing, Paging, is_among};
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, at, merged};
use crate::platform::yaml::{self, Document};
use crate::platform::{crud, references};

/// Stands in a key for whichever version is stable. No real label can start so.
const STABLE: &str = "__STABLE__";

const GONE: Refusal = Refusal(
    Error::invalid,
    "Template with identifier [{parent}] and versionLabel [{id}] under Project[{project}], Organization [{org}] does not exist.",
);

pub(in crate::platform) static TEMPLATE: Kind = Kind {
    name: "template",
    routes: &[
        ("GET /v1/{scope}/templates", list_v1),
        ("POST /v1/{scope}/templates", create),
        ("GET /v1/{scope}/templates/{id}", get),
        ("POST /v1/{scope}/templates/{id}/import", import),
        ("GET /v1/{scope}/templates/{id}/versions/{version}", get),
        (
            "PUT /v1/{scope}/templates/{id}/versions/{version}",
            crud::update,
        ),
        (
            "DELETE /v1/{scope}/templates/{id}/versions/{version}",
            crud::delete,
        ),
        (
            "PUT /v1/{scope}/templates/{id}/versions/{version}/stable",
            set_stable,
        ),
        ("GET /template/api/templates/{id}", get_entity),
        ("POST /template/api/templates/list", list),
        (
            "POST /template/api/templates/update/git-metadata/{id}/{version}",
            repoint,
        ),
    ],
    listing: Listing {
        parents: "includeAllTemplatesAvailableAtScope",
        ..Listing::new(Paging::V1.at_most(usize::MAX), "identifiers")
    },
    storage: Storage::BySettings,
    missing: Refusal(
        Error::not_found_400,
        "Template with the given Identifier: {parent} and versionLabel: {id} does not exist or has been deleted",
    ),
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        Error::invalid,
        "The template with identifier {parent} and version label {id} already exists in the org {org}, project {project}",
    ),
    in_use: Refusal(
        Error::referenced,
        "Could not delete the template {parent} as it is referenced by other entities",
    ),
    key: |call| {
        Ok(
            Key::new(&TEMPLATE, &call.scope()?, call.parameter("version"))
                .under(call.parameter("id")),
        )
    },
    parse: |call| {
        let body: Body = call.body()?;
        let text = required("template_yaml", &body.template_yaml)?;
        match super::is_version_1(call, text, "yaml_version")? {
            true => build_version_1(call, &body, text),
            false => build(call, text),
        }
    },
    check,
    check_delete,
    view: |call, template| merged(summary(call, template), template.pick(&["yaml"])),
    ..Kind::BASE
};

/// The template that a node with `templateRef` uses. It must exist.
pub(in crate::platform) fn linked_by(
    call: &Call,
    from: &Scope,
    node: &Value,
) -> Result<Option<Key>> {
    let Some(reference) = at(node, "templateRef")
        .as_str()
        .filter(|reference| !reference.starts_with("<+"))
    else {
        return Ok(None);
    };
    let label = yaml::scalar(at(node, "versionLabel")).filter(|label| !label.is_empty());
    let label = label.as_deref().unwrap_or(STABLE);
    let key = from
        .resolve(reference)
        .map(|(scope, id)| Key::new(&TEMPLATE, &scope, label).under(id));
    match key.filter(|key| version(call, key).is_some()) {
        Some(key) => Ok(Some(key)),
        None => Err(Error::new(
            400,
            "TEMPLATE_EXCEPTION",
            format!("The template {reference} with version label {label} does not exist"),
        )),
    }
}

fn versions<'a>(call: &'a Call, of: &Key) -> Vec<&'a Object> {
    let is_sibling =
        |key: &Key| (key.kind, &key.scope, &key.parent) == (of.kind, &of.scope, &of.parent);
    call.platform
        .store
        .iter()
        .filter(|other| is_sibling(&other.key))
        .collect()
}

pub(in crate::platform) fn version<'a>(call: &'a Call, key: &Key) -> Option<&'a Object> {
    let is_meant = |found: &Object| found.key == *key || (key.id == STABLE && is_stable(found));
    versions(call, key)
        .into_iter()
        .find(|found| is_meant(found) && found.is_visible(call.context))
}

fn is_stable(template: &Object) -> bool {
    *template.get("stable") == true
}

#[derive(Deserialize)]
struct Body {
    template_yaml: Option<String>,
    is_stable: Option<bool>,
    /// These count only for YAML of version 1.
    #[serde(flatten)]
    common: Common,
    label: Option<String>,
}

/// The server's source reads the type from `spec.type`. In the schema that `harness/mcp-server`
/// has, it is the key under `template`.
fn build_version_1(call: &Call, body: &Body, text: &str) -> Result<Object> {
    const TYPES: [(&str, &str); 5] = [
        ("step", "Step"),
        ("stage", "Stage"),
        ("pipeline", "Pipeline"),
        ("group", "StepGroup"),
        ("stepgroup", "StepGroup"),
    ];
    let (scope, document) = (call.scope()?, yaml::as_written(text)?);
    let label = non_empty(&body.label);
    let label = label.ok_or_else(|| Error::invalid("Template VersionLabel is Not Present"))?;
    required("name", &body.common.name)?;
    let mut template = body.common.object(&TEMPLATE, &scope)?;
    template.key = Key::new(&TEMPLATE, &scope, label).under(&template.key.id);
    if call.request.method == "PUT" && template.key != call.key()? {
        return Err(Error::invalid(
            "Template Identifier for template is not matching as in template yaml.",
        ));
    }
    let holds = |key: &str| {
        at(&document, "spec/type") == key || at(&document, "template").get(key).is_some()
    };
    let (_, entity_type) =
        (TYPES.into_iter().find(|(key, _)| holds(key))).ok_or_else(Error::unexpected)?;
    Ok(template.with(json!({
        "versionLabel": label, "type": entity_type, "childType": at(&document, "spec/spec/type"), "yaml": text,
    })))
}

fn build(call: &Call, text: &str) -> Result<Object> {
    let (scope, document) = (call.scope()?, Document::parse(text, "template")?);
    let in_path = |name| Some(call.parameter(name)).filter(|value| !value.is_empty());
    document.agree("Template identifier", "identifier", in_path("id"))?;
    document.agree("Template versionLabel", "versionLabel", in_path("version"))?;
    document.expect(
        "Template orgIdentifier",
        "orgIdentifier",
        scope.org.as_deref(),
    )?;
    document.expect(
        "Template projectIdentifier",
        "projectIdentifier",
        scope.project.as_deref(),
    )?;
    document.required("name")?;

    let label = document.required("versionLabel")?;
    let is_well_formed = label.starts_with(|first: char| first.is_ascii_alphanumeric())
        && label.chars().count() <= 64
        && !label.contains(|letter: char| letter.is_whitespace() || "/&".contains(letter));
    if !is_well_formed {
        return Err(Error::invalid(
            r"Invalid yaml: versionLabel: does not match the regex pattern ^[0-9a-zA-Z][^\s/&]{0,63}$",
        ));
    }
    let mut template = document.common().object(&TEMPLATE, &scope)?;
    super::refuse_dollar(&template.key.id)?;
    template.key = Key::new(&TEMPLATE, &scope, &label).under(&template.key.id);
    Ok(template.with(json!({
        "versionLabel": label, "type": document.required("type")?, "childType": document.text("spec/type"), "yaml": text,
    })))
}

fn check(call: &Call, template: &mut Object, old: Option<&Object>) -> Result<()> {
    let others = versions(call, &template.key);
    for (field, what) in [
        ("type", "template entity type"),
        ("childType", "child type"),
    ] {
        if let Some(other) = others
            .iter()
            .find(|other| other.get(field) != template.get(field))
        {
            return Err(Error::invalid(format!(
                "Template should have the same {what} {} as its other versions",
                other.text(field)
            )));
        }
    }
    template.set(json!({"stable": old.map_or(others.is_empty(), is_stable)}));
    references::record(call, template)
}

fn check_delete(call: &Call, template: &Object) -> Result<()> {
    if !is_stable(template) {
        return Ok(());
    }
    if versions(call, &template.key).len() > 1 {
        return Err(Error::invalid(
            "You cannot delete the stable version of the template. Please update another version as the stable version before deleting this version",
        ));
    }
    crud::refuse_if_used(
        call,
        &Key {
            id: STABLE.to_owned(),
            ..template.key.clone()
        },
    )
}

fn summary(call: &Call, template: &Object) -> Value {
    let (scope, file) = (&template.key.scope, template.git.as_ref());
    let shown = json!({
        "account": call.context.account_id, "org": scope.org, "project": scope.project, "scope": scope.level(),
        "version_label": template.key.id, "entity_type": template.get("type"), "child_type": template.get("childType"),
        "stable_template": is_stable(template), "version": template.version, "updated": template.updated,
        "store_type": git::store_type(template), "connector_ref": file.map(|file| &file.connector),
        "git_details": file.map(GitFile::view_v1),
    });
    merged(
        template.pick(&["identifier", "name", "description", "tags"]),
        shown,
    )
}

/// The version that loses the flag keeps its stamp.
fn make_stable(call: &mut Call, key: &Key) {
    let keys: Vec<_> = versions(call, key)
        .into_iter()
        .map(|version| version.key.clone())
        .collect();
    for other in keys {
        if let Some(version) = call.platform.store.get_mut(&other) {
            version.set(json!({"stable": other == *key}));
        }
    }
}

fn create(call: &mut Call) -> Result {
    let mut template = crud::insert(call, (TEMPLATE.parse)(call)?)?;
    if call.body::<Body>()?.is_stable == Some(true) {
        make_stable(call, &template.key);
        template.set(json!({"stable": true}));
    }
    call.created(call.view(&template))
}

fn set_stable(call: &mut Call) -> Result {
    let key = call.key()?;
    call.find(&key).ok_or_else(|| GONE.of(&key))?;
    make_stable(call, &key);
    call.ok(json!({"stable_version": key.id}))
}

fn repoint(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Body {
        connector_ref: Option<String>,
        repo_name: Option<String>,
        file_path: Option<String>,
    }

    let Body {
        connector_ref,
        repo_name,
        file_path,
    } = call.body()?;
    let asked = Details {
        connector_ref,
        repo_name,
        file_path,
        ..Details::default()
    };
    git::repoint(call, call.target()?, asked)?;
    call.ok(json!({"status": true}))
}

/// The version with this label, or else the stable one, as Git has it now.
fn load(call: &Call, label: Option<&str>) -> Result<Object> {
    let label = label.filter(|label| !label.is_empty()).unwrap_or(STABLE);
    let key = Key::new(&TEMPLATE, &call.scope()?, label).under(call.parameter("id"));
    let template = version(call, &key).ok_or_else(|| TEMPLATE.missing.of(&key))?;
    git::load(call, template.clone())
}

fn get(call: &mut Call) -> Result {
    let template = load(call, Some(call.parameter("version")))?;
    call.ok(json!({"template": call.view(&template), "inputs": null}))
}

fn get_entity(call: &mut Call) -> Result {
    call.ok(entity(call, &load(call, call.query("versionLabel"))?))
}

fn import(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    struct Body {
        git_import_details: Details,
        template_import_request: Option<Naming>,
    }
    #[derive(Default, Deserialize)]
    struct Naming {
        template_name: Option<String>,
        template_version: Option<String>,
    }

    let body: Body = call.body()?;
    let naming = body.template_import_request.unwrap_or_default();
    let template = git::import(
        call,
        &call.scope()?,
        &body.git_import_details,
        |call, text| {
            let document = Document::parse(text, "template")?;
            document.agree("Template name", "name", non_empty(&naming.template_name))?;
            document.agree(
                "Template versionLabel",
                "versionLabel",
                non_empty(&naming.template_version),
            )?;
            build(call, text)
        },
    )?;
    call.ok(json!({"template_identifier": template.key.parent}))
}

fn list_v1(call: &mut Call) -> Result {
    let (names, types) = (
        call.request.query_all("names"),
        call.request.query_all("entity_types"),
    );
    let mut templates = Filter {
        parents: call.flag("recursive"),
        ..Filter::within(call, call.scope()?)
    }
    .select(call);
    templates.retain(|template| {
        is_among(&names, template.text("name")) && is_among(&types, template.text("type"))
    });
    templates
        .retain(|template| call.query("type") != Some("STABLE_TEMPLATE") || is_stable(template));
    TEMPLATE
        .listing
        .paging
        .reply(call, templates, |template| summary(call, template))
}

fn list(call: &mut Call) -> Result {
    #[derive(Default, Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Body {
        template_identifiers: Option<Vec<String>>,
    }

    let only_stable = call.required_query("templateListType")? == "Stable";
    let identifiers = call
        .optional_body::<Body>()?
        .template_identifiers
        .unwrap_or_default();
    let mut templates = Filter {
        identifiers,
        ..Filter::within(call, call.scope()?)
    }
    .select(call);
    templates.retain(|template| !only_stable || is_stable(template));
    Paging::sized(25)
        .spring()
        .reply(call, templates, |template| entity(call, template))
}

/// As `/template/api` shows it.
fn entity(call: &Call, template: &Object) -> Value {
    let shown = json!({
        "accountId": call.context.account_id, "templateEntityType": template.get("type"), "stableTemplate": is_stable(template),
        "templateScope": template.key.scope.level(), "version": template.version, "createdAt": template.created,
        "lastUpdatedAt": template.updated, "gitDetails": template.git.as_ref().map_or(json!({}), GitFile::view),
    });
    let names = [
        "identifier",
        "name",
        "description",
        "tags",
        "orgIdentifier",
        "projectIdentifier",
        "versionLabel",
        "childType",
        "yaml",
    ];
    merged(template.pick(&names), shown)
}
