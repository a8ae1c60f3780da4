use serde::Deserialize;
use serde_json::json;

use super::overlay;
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{Common, non_empty, required};
use crate::platform::git::{self, Details};
use crate::platform::kind::{Kind, Refusal, Storage};
use crate::platform::list::{Filter, Listing, Paging};
use crate::platform::store::{Key, Object, merged};
use crate::platform::yaml::Document;
use crate::platform::{crud, references};

pub(in crate::platform) static INPUT_SET: Kind = Kind {
    name: "input_set",
    routes: &[
        ("GET /v1/orgs/{org}/projects/{project}/input-sets", list),
        (
            "POST /v1/orgs/{org}/projects/{project}/input-sets",
            crud::create,
        ),
        (
            "GET /v1/orgs/{org}/projects/{project}/input-sets/{id}",
            crud::get,
        ),
        (
            "PUT /v1/orgs/{org}/projects/{project}/input-sets/{id}",
            crud::update,
        ),
        (
            "DELETE /v1/orgs/{org}/projects/{project}/input-sets/{id}",
            crud::delete,
        ),
        (
            "POST /v1/orgs/{org}/projects/{project}/input-sets/{id}/import",
            import,
        ),
        (
            "POST /v1/orgs/{org}/projects/{project}/input-sets/{id}/move-config",
            move_config,
        ),
        (
            "PUT /v1/orgs/{org}/projects/{project}/input-sets/{id}/git-metadata",
            git::update_metadata,
        ),
        (
            "PUT /pipeline/api/inputSets/{id}/update-git-metadata",
            git::update_metadata,
        ),
        ("GET /pipeline/api/inputSets", overlay::list),
        ("POST /pipeline/api/inputSets/overlay", overlay::create),
        ("GET /pipeline/api/inputSets/overlay/{id}", overlay::get),
        ("PUT /pipeline/api/inputSets/overlay/{id}", overlay::update),
        (
            "GET /pipeline/api/inputSets/{id}/yaml-diff",
            overlay::yaml_diff,
        ),
        ("DELETE /pipeline/api/inputSets/{id}", crud::delete),
    ],
    listing: Listing::new(Paging::V1, ""),
    storage: Storage::BySettings,
    missing: Refusal(
        Error::not_found_404,
        "InputSet with the given ID: {id} does not exist or has been deleted",
    ),
    missing_on_update: Refusal(
        Error::invalid,
        "Input Set [{id}], for pipeline [{parent}], under Project[{project}], Organization [{org}] doesn't exist.",
    ),
    missing_on_delete: Refusal(
        Error::invalid,
        "InputSet [{id}] for Pipeline [{parent}] under Project[{project}], Organization [{org}] could not be deleted.",
    ),
    duplicate: Refusal(
        Error::duplicate,
        "Input set [{id}] under Project[{project}], Organization [{org}] for Pipeline [{parent}] already exists",
    ),
    key: |call| {
        let pipeline = call.required_query(if call.is_v1() {
            "pipeline"
        } else {
            "pipelineIdentifier"
        })?;
        Ok(Key::new(&INPUT_SET, &call.scope()?, call.parameter("id")).under(pipeline))
    },
    parse: |call| {
        #[derive(Deserialize)]
        struct Body {
            #[serde(flatten)]
            common: Common,
            input_set_yaml: Option<String>,
        }
        let body: Body = call.body()?;
        build(
            call,
            &body.common,
            required("input_set_yaml", &body.input_set_yaml)?,
        )
    },
    check,
    view: |_, input_set| {
        merged(
            super::view_v1(input_set),
            json!({"input_set_yaml": input_set.get("yaml")}),
        )
    },
    ..Kind::BASE
};

fn build(call: &Call, body: &Common, text: &str) -> Result<Object> {
    let (named, document) = (call.key()?, Document::parse(text, "inputSet")?);
    required("name", &body.name)?;
    document.agree(
        "Input Set identifier",
        "identifier",
        non_empty(&body.identifier),
    )?;
    document.agree(
        "Input Set identifier",
        "identifier",
        Some(named.id.as_str()).filter(|id| !id.is_empty()),
    )?;
    document.agree(
        "Input Set orgIdentifier",
        "orgIdentifier",
        named.scope.org.as_deref(),
    )?;
    document.agree(
        "Input Set projectIdentifier",
        "projectIdentifier",
        named.scope.project.as_deref(),
    )?;
    document.agree(
        "Pipeline identifier",
        "pipeline/identifier",
        named.parent.as_deref(),
    )?;
    document.agree(
        "Input Set description",
        "description",
        non_empty(&body.description),
    )?;
    let asked = body.tags.as_ref().filter(|tags| !tags.is_empty());
    let stated = document.common().tags.unwrap_or_default();
    if let Some(asked) = asked.filter(|asked| **asked != stated) {
        return Err(Error::invalid(format!(
            "Expected Input Set tags in YAML to be [{asked:?}], but was [{stated:?}]"
        )));
    }
    let mut input_set = body
        .object(&INPUT_SET, &named.scope)?
        .with(json!({"yaml": text}));
    input_set.key.parent = named.parent;
    Ok(input_set)
}

fn check(call: &Call, input_set: &mut Object, old: Option<&Object>) -> Result<()> {
    let pipeline = super::parent(
        call,
        &input_set.key.scope,
        input_set.key.parent.as_deref().unwrap_or_default(),
    )?;
    if old.is_none() && pipeline.git.is_some() != input_set.git.is_some() {
        return Err(Error::invalid(
            "Input Set should have the same Store Type as the Pipeline it is for",
        ));
    }
    input_set.owners.push(pipeline.key.clone());
    references::record(call, input_set)
}

fn list(call: &mut Call) -> Result {
    let mut input_sets = Filter::from_query(call)?.select(call);
    input_sets.retain(|input_set| !overlay::is_overlay(input_set));
    Paging::V1.views(call, input_sets)
}

fn import(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    struct Body {
        git_import_info: Details,
        input_set_import_request: Option<Naming>,
    }
    #[derive(Default, Deserialize)]
    struct Naming {
        input_set_name: Option<String>,
        input_set_description: Option<String>,
    }

    let body: Body = call.body()?;
    let naming = body.input_set_import_request.unwrap_or_default();
    let input_set = git::import(call, &call.scope()?, &body.git_import_info, |call, text| {
        let document = Document::parse(text, "inputSet")?;
        build(
            call,
            &super::imported(
                call,
                &document,
                &naming.input_set_name,
                &naming.input_set_description,
            ),
            text,
        )
    })?;
    call.ok(json!({"input_set_identifier": input_set.key.id}))
}

fn move_config(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    struct Body {
        pipeline_identifier: String,
        move_config_operation_type: String,
    }

    let body: Body = call.body()?;
    let key =
        Key::new(&INPUT_SET, &call.scope()?, call.parameter("id")).under(&body.pipeline_identifier);
    let input_set = call
        .find(&key)
        .cloned()
        .ok_or_else(|| INPUT_SET.missing.of(&key))?;
    git::relocate(call, input_set, &body.move_config_operation_type)?;
    call.ok(json!({"input_set_identifier": key.id}))
}
