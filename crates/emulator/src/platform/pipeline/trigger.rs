//! Triggers. The body of a write is the YAML itself.

use serde_json::{Map, Value, json};

use crate::platform::call::Call;
use crate::platform::connector::CONNECTOR;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{Filter, Paging};
use crate::platform::store::{Key, Object, at, merged};
use crate::platform::yaml::{self, Document};
use crate::platform::{crud, references};

const GONE: Refusal = Refusal(Error::not_found_404, "Trigger {id} does not exist");

pub(in crate::platform) static TRIGGER: Kind = Kind {
    name: "trigger",
    routes: &[
        ("GET /pipeline/api/triggers", list),
        ("POST /pipeline/api/triggers", |call| {
            save(call, crud::insert)
        }),
        ("GET /pipeline/api/triggers/{id}", |call| {
            reply(call, &call.target()?)
        }),
        ("GET /pipeline/api/triggers/{id}/details", |call| {
            call.ok(details(call, &call.target()?))
        }),
        ("PUT /pipeline/api/triggers/{id}", |call| {
            save(call, crud::replace)
        }),
        ("PUT /pipeline/api/triggers/{id}/status", switch),
        ("DELETE /pipeline/api/triggers/{id}", delete),
    ],
    missing: GONE,
    missing_on_update: GONE,
    duplicate: Refusal(
        Error::invalid,
        "Failed while Saving Trigger: Trigger [{id}] already exists or is soft deleted",
    ),
    key: |call| {
        Ok(Key::new(&TRIGGER, &call.scope()?, call.parameter("id"))
            .under(call.required_query("targetIdentifier")?))
    },
    check: |call, trigger, old| {
        if old.is_some_and(|old| call.is_stale(old)) {
            return Err(Error::invalid(format!(
                "NGTrigger [{}] couldn't be updated or doesn't exist",
                trigger.key.id
            )));
        }
        references::record(call, trigger)
    },
    view,
    ..Kind::BASE
};

fn save(call: &mut Call, store: fn(&mut Call, Object) -> Result<Object>) -> Result {
    let (named, text) = (call.key()?, call.request.text());
    let document = Document::parse(&text, "trigger")?;
    document.agree(
        "Trigger identifier",
        "identifier",
        Some(named.id.as_str()).filter(|id| !id.is_empty()),
    )?;
    document.agree(
        "Trigger orgIdentifier",
        "orgIdentifier",
        named.scope.org.as_deref(),
    )?;
    document.agree(
        "Trigger projectIdentifier",
        "projectIdentifier",
        named.scope.project.as_deref(),
    )?;
    document.required("name")?;

    // The YAML decides the pipeline, whatever the query says.
    let pipeline = super::parent(
        call,
        &named.scope,
        &document.required("pipelineIdentifier")?,
    )?;
    let source = document.text("source/type");
    let mut trigger = document.common().object(&TRIGGER, &named.scope)?.with(json!({
        "type": one_of("source.type", source.as_deref(), &["Webhook", "Artifact", "Manifest", "Scheduled", "MultiRegionArtifact"])?,
        "targetIdentifier": pipeline.key.id, "enabled": document.flag("enabled") != Some(false), "yaml": text,
    }));
    trigger.key.parent = Some(pipeline.key.id.clone());
    trigger.owners.push(pipeline.key.clone());

    let errors = input_errors(&document, pipeline);
    if !errors.is_empty() && !call.flag("ignoreError") {
        return call.ok(merged(
            view(call, &trigger),
            json!({"errors": errors, "errorResponse": true}),
        ));
    }
    if fails_validation(&document) {
        trigger.set(json!({"enabled": false}));
    }
    let mut trigger = store(call, trigger)?;
    if let Some(repository) = repository(call, &trigger, &document) {
        // The server looks for a webhook when the request arrives, and registers one when it ends.
        let now = call.context.now;
        call.platform.git.register_webhook(
            &repository,
            now.checked_sub(call.options.latency).unwrap_or(now),
            now,
        );
    }
    // Validation writes `enabled` into the YAML of the reply, and not into the stored one.
    let mut definition = yaml::parse(trigger.text("yaml"))?;
    if let Some(root) = definition.get_mut("trigger").and_then(Value::as_object_mut) {
        root.insert("enabled".to_owned(), trigger.get("enabled").clone());
    }
    trigger.set(json!({"yaml": yaml::print(&definition)}));
    reply(call, &trigger)
}

/// A trigger that fails this is stored all the same, switched off. Of the checks on what it polls,
/// the emulator makes only that of a Docker image's path.
fn fails_validation(document: &Document) -> bool {
    let is = |path, wanted| document.text(path).as_deref() == Some(wanted);
    let path = document.text("source/spec/spec/imagePath");
    is("source/type", "Artifact")
        && is("source/spec/type", "DockerRegistry")
        && path.is_none_or(|path| path == "<+input>")
}

/// The switch of the web interface, which leaves the YAML as it is.
fn switch(call: &mut Call) -> Result {
    let enabled = call.flag("status");
    let trigger = call.target()?.with(json!({"enabled": enabled}));
    call.platform.store.put(trigger);
    call.ok(enabled.into())
}

/// The stages that the trigger has inputs for and the pipeline lacks.
fn input_errors(document: &Document, pipeline: &Object) -> Map<String, Value> {
    let identifiers = |text: &str| -> Vec<String> {
        super::stages(text)
            .iter()
            .filter_map(|stage| at(stage, "identifier").as_str().map(str::to_owned))
            .collect()
    };
    let known = identifiers(pipeline.text("yaml"));
    // The stages of a templated pipeline are not in its own YAML.
    let unknown = identifiers(&document.text("inputYaml").unwrap_or_default())
        .into_iter()
        .filter(|stage| !known.is_empty() && !known.contains(stage));
    let error = |stage| {
        (
            format!("pipeline.stages.{stage}"),
            json!({"fieldName": stage, "message": "Field either not present in pipeline or not a runtime input"}),
        )
    };
    unknown.map(error).collect()
}

/// The address of the repository that a Git webhook trigger listens to.
fn repository(call: &Call, trigger: &Object, document: &Document) -> Option<String> {
    let reference = document
        .text("source/spec/spec/spec/connectorRef")
        .filter(|_| trigger.text("type") == "Webhook")?;
    let address = call
        .resolve(&CONNECTOR, &trigger.key.scope, &reference)?
        .text("spec/url")
        .trim_end_matches('/');
    Some(match document.text("source/spec/spec/spec/repoName") {
        Some(name) => format!("{address}/{name}"),
        None => address.to_owned(),
    })
}

fn webhook_url(call: &Call, trigger: &Object) -> Option<String> {
    let context = call.context;
    (trigger.text("type") == "Webhook").then(|| {
        format!(
            "{}/gateway/ng/api/webhook?accountIdentifier={}",
            context.base_url, context.account_id
        )
    })
}

fn view(call: &Call, trigger: &Object) -> Value {
    let names = [
        "identifier",
        "name",
        "description",
        "type",
        "orgIdentifier",
        "projectIdentifier",
        "targetIdentifier",
        "enabled",
        "yaml",
    ];
    let shown = json!({
        "accountIdentifier": call.context.account_id, "version": trigger.version,
        "webhookUrl": webhook_url(call, trigger), "errorResponse": false,
    });
    merged(trigger.pick(&names), shown)
}

fn details(call: &Call, trigger: &Object) -> Value {
    let fields = trigger.pick(&[
        "identifier",
        "name",
        "description",
        "type",
        "tags",
        "enabled",
        "yaml",
    ]);
    merged(fields, json!({"webhookUrl": webhook_url(call, trigger)}))
}

fn reply(call: &Call, trigger: &Object) -> Result {
    Ok(call
        .ok(view(call, trigger))?
        .with_header("etag", &format!("W/{}", trigger.version)))
}

fn list(call: &mut Call) -> Result {
    Paging::sized(25).reply(call, Filter::from_query(call)?.select(call), |trigger| {
        details(call, trigger)
    })
}

/// Succeeds whether or not there is such a trigger.
fn delete(call: &mut Call) -> Result {
    let key = call.key()?;
    call.platform
        .store
        .remove(call.context, |object| object.key == key);
    call.deleted()
}
