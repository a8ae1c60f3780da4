//! Pipelines, and the objects that belong to them.

pub(super) mod default_image;
pub(super) mod execution;
pub(super) mod expansion;
pub(super) mod gitx_webhook;
pub(super) mod input_set;
mod overlay;
pub(super) mod template;
pub(super) mod trigger;
mod validation;

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::Call;
use super::error::{Error, Result};
use super::fields::{Common, non_empty, required};
use super::git::{self, Details, GitFile};
use super::kind::{Force, Kind, Refusal, Storage};
use super::list::{Filter, Listing, Paging};
use super::scope::Scope;
use super::store::{Key, Object, at, merged};
use super::yaml::{self, Document};
use super::{crud, policy, references};

pub(super) static PIPELINE: Kind = Kind {
    name: "pipeline",
    routes: &[
        ("GET /v1/orgs/{org}/projects/{project}/pipelines", list_v1),
        ("POST /v1/orgs/{org}/projects/{project}/pipelines", create),
        (
            "GET /v1/orgs/{org}/projects/{project}/pipelines/{id}",
            crud::get,
        ),
        (
            "PUT /v1/orgs/{org}/projects/{project}/pipelines/{id}",
            update,
        ),
        (
            "DELETE /v1/orgs/{org}/projects/{project}/pipelines/{id}",
            crud::delete,
        ),
        (
            "POST /v1/orgs/{org}/projects/{project}/pipelines/{id}/import",
            import,
        ),
        (
            "POST /v1/orgs/{org}/projects/{project}/pipelines/{id}/move-config",
            move_config,
        ),
        (
            "PUT /v1/orgs/{org}/projects/{project}/pipelines/{id}/git-metadata",
            git::update_metadata,
        ),
        ("POST /pipeline/api/pipelines/list", list),
        (
            "POST /pipeline/api/pipelines/validate-yaml-with-schema",
            validation::validate,
        ),
        ("GET /pipeline/api/pipelines/{id}", get_yaml),
        ("DELETE /pipeline/api/pipelines/{id}", crud::delete),
        (
            "PUT /pipeline/api/pipelines/{id}/update-git-metadata",
            git::update_metadata,
        ),
    ],
    listing: Listing {
        ignores_case: true,
        ..Listing::new(Paging::V1, "pipeline_identifiers")
    },
    storage: Storage::BySettings,
    force: Force::SettingAlone,
    missing: Refusal(
        Error::not_found_404,
        "Pipeline [{id}] under Project[{project}], Organization [{org}] doesn't exist or has been deleted.",
    ),
    missing_on_delete: Refusal(
        Error::invalid,
        "Pipeline [{id}] under Project[{project}], Organization [{org}] could not be deleted.",
    ),
    duplicate: Refusal(
        Error::duplicate,
        "Pipeline [{id}] under Project[{project}], Organization [{org}] already exists or has been deleted.",
    ),
    parse: |call| {
        #[derive(Deserialize)]
        struct Body {
            #[serde(flatten)]
            common: Common,
            pipeline_yaml: Option<String>,
        }
        let body: Body = call.body()?;
        let text = required("pipeline_yaml", &body.pipeline_yaml)?;
        let pipeline = build(call, &body.common, text)?;
        validation::check(call, &pipeline).map(|()| pipeline)
    },
    check: |call, pipeline, _| references::record(call, pipeline),
    view: |call, pipeline| {
        // A read validates again, so it notices a broken file in Git or a template that has gone.
        let is_version_1 = *pipeline.get("harnessVersion") == "1";
        let valid = (is_version_1 || Document::parse(pipeline.text("yaml"), "pipeline").is_ok())
            && references::record(call, &mut pipeline.clone()).is_ok();
        let (yaml, scope) = (pipeline.text("yaml"), &pipeline.key.scope);
        if !valid {
            let file = pipeline.git.as_ref().map(GitFile::view_v1);
            return json!({"pipeline_yaml": yaml, "git_details": file, "valid": false});
        }
        let expanded =
            (call.flag("template_applied")).then(|| expansion::expanded(call, scope, yaml));
        let shown = json!({
            "pipeline_yaml": yaml, "template_applied_pipeline_yaml": expanded,
            "modules": modules(pipeline), "valid": true,
        });
        merged(view_v1(pipeline), shown)
    },
    ..Kind::BASE
};

fn create(call: &mut Call) -> Result {
    policy::on_save(call)?;
    crud::create_briefly(call)
}

fn update(call: &mut Call) -> Result {
    policy::on_save(call)?;
    crud::update_briefly(call)
}

/// The pipeline that an input set or a trigger is for.
fn parent<'a>(call: &'a Call, scope: &Scope, identifier: &str) -> Result<&'a Object> {
    let key = Key::new(&PIPELINE, scope, identifier);
    call.find(&key)
        .ok_or_else(|| Refusal(Error::invalid, PIPELINE.missing.1).of(&key))
}

/// The description and the tags stored are the body's, even when only the YAML has them.
fn build(call: &Call, body: &Common, text: &str) -> Result<Object> {
    let scope = call.scope()?;
    let pipeline = body.object(&PIPELINE, &scope)?;
    if call.request.method == "PUT" && pipeline.key.id != call.parameter("id") {
        let (in_path, in_body) = (call.parameter("id"), &pipeline.key.id);
        return Err(Error::invalid(format!(
            "Expected Pipeline identifier in Request Body to be [{in_path}], but was [{in_body}]"
        )));
    }
    // Nothing in the YAML of version 1 is held against the body.
    if is_version_1(call, text, "version")? {
        required("name", &body.name)?;
        return Ok(pipeline.with(json!({"yaml": text, "harnessVersion": "1"})));
    }
    let document = Document::parse(text, "pipeline")?;
    document.expect("Pipeline identifier", "identifier", Some(&pipeline.key.id))?;
    document.expect("Pipeline name", "name", Some(required("name", &body.name)?))?;
    document.expect(
        "Pipeline Organization identifier",
        "orgIdentifier",
        scope.org.as_deref(),
    )?;
    document.expect(
        "Pipeline Project identifier",
        "projectIdentifier",
        scope.project.as_deref(),
    )?;
    document.agree(
        "Pipeline description",
        "description",
        non_empty(&body.description),
    )?;
    let written = document.common().tags.unwrap_or_default();
    if let Some(tags) = body
        .tags
        .as_ref()
        .filter(|tags| !tags.is_empty() && **tags != written)
    {
        return Err(Error::invalid(format!(
            "Expected Pipeline tags in YAML to be [{tags:?}], but was [{written:?}]"
        )));
    }
    refuse_dollar(&pipeline.key.id)?;
    Ok(pipeline.with(json!({"yaml": text})))
}

/// The server's source goes by the YAML's `version`. `harness/mcp-server` sends YAML without one,
/// and gives the version as a `property` of the body.
fn is_version_1(call: &Call, text: &str, property: &str) -> Result<bool> {
    let (document, body) = (yaml::as_written(text)?, call.body::<Value>()?);
    let versions = [at(&document, "version"), at(&body, property)];
    Ok((versions.into_iter()).any(|version| yaml::scalar(version).as_deref() == Some("1")))
}

/// The YAML schemas are stricter than the rule for other identifiers.
fn refuse_dollar(identifier: &str) -> Result<()> {
    match identifier.contains('$') {
        true => Err(Error::invalid(
            "Invalid yaml: identifier: does not match the regex pattern ^[a-zA-Z_][0-9a-zA-Z_]{0,127}$",
        )),
        false => Ok(()),
    }
}

/// Every `stage` in a document, parallel ones included.
fn stages(text: &str) -> Vec<Value> {
    let mut stages = Vec::new();
    yaml::walk(&yaml::parse(text).unwrap_or_default(), &mut |node| {
        stages.extend(node.get("stage").filter(|stage| stage.is_object()).cloned())
    });
    stages
}

fn modules(pipeline: &Object) -> Vec<&'static str> {
    let stages = stages(pipeline.text("yaml"));
    let used = [("Deployment", "cd"), ("CI", "ci")]
        .into_iter()
        .filter(|(stage_type, _)| stages.iter().any(|stage| at(stage, "type") == stage_type));
    used.map(|(_, module)| module).chain(["pms"]).collect()
}

/// What `/v1` shows of a pipeline and of an input set alike.
fn view_v1(object: &Object) -> Value {
    let shown = json!({
        "org": object.key.scope.org, "project": object.key.scope.project,
        "git_details": object.git.as_ref().map(GitFile::view_v1), "created": object.created, "updated": object.updated,
    });
    merged(
        object.pick(&["identifier", "name", "description", "tags"]),
        shown,
    )
}

fn get_yaml(call: &mut Call) -> Result {
    let pipeline = git::load(call, call.target()?)?;
    call.ok(json!({"yamlPipeline": pipeline.get("yaml"), "version": pipeline.version, "modules": modules(&pipeline)}))
}

fn list_v1(call: &mut Call) -> Result {
    let mut pipelines = Filter::from_query(call)?.select(call);
    pipelines.retain(|pipeline| {
        call.query("name")
            .is_none_or(|name| name == pipeline.text("name"))
    });
    Paging::V1.reply(call, pipelines, |pipeline| {
        let file = pipeline.git.as_ref();
        let shown = json!({
            "created": pipeline.created, "updated": pipeline.updated, "modules": modules(pipeline), "valid": true,
            "store_type": git::store_type(pipeline), "connector_ref": file.map(|file| &file.connector),
            "git_details": file.map(GitFile::view_v1),
        });
        merged(pipeline.pick(&["identifier", "name", "description", "tags"]), shown)
    })
}

fn list(call: &mut Call) -> Result {
    #[derive(Default, Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Body {
        filter_type: Option<String>,
        pipeline_identifiers: Option<Vec<String>>,
    }

    let body: Body = call.optional_body()?;
    if !call.request.body.is_empty() && body.filter_type.as_deref() != Some("PipelineSetup") {
        return Err(Error::unreadable("filterType must be \"PipelineSetup\""));
    }
    let pipelines = Filter {
        identifiers: body.pipeline_identifiers.unwrap_or_default(),
        ..Filter::from_query(call)?
    }
    .select(call);
    Paging::sized(25).spring().reply(call, pipelines, |pipeline| {
        let shown = json!({
            "version": pipeline.version, "createdAt": pipeline.created, "lastUpdatedAt": pipeline.updated,
            "numOfStages": stages(pipeline.text("yaml")).len(), "modules": modules(pipeline), "storeType": git::store_type(pipeline),
            "gitDetails": pipeline.git.as_ref().map(|file| json!({"repoName": file.repository, "filePath": file.path})),
        });
        merged(pipeline.pick(&["identifier", "name", "description", "tags"]), shown)
    })
}

fn import(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    struct Body {
        git_import_info: Details,
        pipeline_import_request: Option<Naming>,
    }
    #[derive(Default, Deserialize)]
    struct Naming {
        pipeline_name: Option<String>,
        pipeline_description: Option<String>,
    }

    let body: Body = call.body()?;
    let naming = body.pipeline_import_request.unwrap_or_default();
    let pipeline = git::import(call, &call.scope()?, &body.git_import_info, |call, text| {
        let mut fields = imported(
            call,
            &Document::parse(text, "pipeline")?,
            &naming.pipeline_name,
            &naming.pipeline_description,
        );
        // Of version 1, an import stores only the name.
        if is_version_1(call, text, "version")? {
            (fields.description, fields.tags) = (None, None);
        }
        build(call, &fields, text)
    })?;
    call.ok(pipeline.pick(&["identifier"]))
}

/// The fields of an imported object: those of the request, or else those of the file.
fn imported(
    call: &Call,
    document: &Document,
    name: &Option<String>,
    description: &Option<String>,
) -> Common {
    let written = document.common();
    Common {
        identifier: Some(call.parameter("id").to_owned()),
        name: non_empty(name).map(str::to_owned).or(written.name),
        description: non_empty(description)
            .map(str::to_owned)
            .or(written.description),
        ..written
    }
}

fn move_config(call: &mut Call) -> Result {
    #[derive(Deserialize)]
    struct Body {
        move_config_operation_type: String,
    }

    let direction = call.body::<Body>()?.move_config_operation_type;
    let pipeline = git::relocate(call, call.target()?, &direction)?;
    call.ok(json!({"pipeline_identifier": pipeline.key.id}))
}
