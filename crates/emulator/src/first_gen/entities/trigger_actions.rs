//! What a trigger runs, and with which artifacts and manifests.

use serde_json::{Value, json};

use super::{inputs, triggers};
use crate::first_gen::account::Account;
use crate::first_gen::failure::{Failure, Outcome, refuse_if};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

/// One way to choose an artifact or a manifest.
struct Selection {
    name: &'static str,
    type_name: &'static str,
    /// The only condition that it works with.
    condition: Option<&'static str>,
    /// The key that says where to choose from, and what that key names.
    source: Option<(&'static str, Kind)>,
}

const fn selection(
    name: &'static str,
    type_name: &'static str,
    condition: Option<&'static str>,
    source: Option<(&'static str, Kind)>,
) -> Selection {
    Selection {
        name,
        type_name,
        condition,
        source,
    }
}

const ARTIFACT_SOURCE: Option<(&str, Kind)> = Some(("artifactSourceId", Kind::ArtifactSource));
const MANIFEST: Option<(&str, Kind)> = Some(("appManifestId", Kind::Manifest));
const WORKFLOW: Option<(&str, Kind)> = Some(("workflowId", Kind::Workflow));
const PIPELINE: Option<(&str, Kind)> = Some(("pipelineId", Kind::Pipeline));

/// The key of each list, the key of an item's type, and the types.
#[rustfmt::skip]
const LISTS: [(&str, &str, &[Selection]); 2] = [
    ("artifactSelections", "artifactSelectionType", &[
        selection("FROM_TRIGGERING_ARTIFACT", "FromTriggeringArtifactSource", Some("ON_NEW_ARTIFACT"), None),
        selection("FROM_TRIGGERING_PIPELINE", "FromTriggeringPipeline", Some("ON_PIPELINE_COMPLETION"), None),
        selection("FROM_PAYLOAD_SOURCE", "FromWebhookPayload", Some("ON_WEBHOOK"), ARTIFACT_SOURCE),
        selection("LAST_COLLECTED", "LastCollected", None, ARTIFACT_SOURCE),
        selection("LAST_DEPLOYED_WORKFLOW", "LastDeployedFromWorkflow", None, WORKFLOW),
        selection("LAST_DEPLOYED_PIPELINE", "LastDeployedFromPipeline", None, PIPELINE),
    ]),
    ("manifestSelections", "manifestSelectionType", &[
        selection("FROM_APP_MANIFEST", "FromTriggeringAppManifest", Some("ON_NEW_MANIFEST"), None),
        selection("PIPELINE_SOURCE", "ManifestFromTriggeringPipeline", Some("ON_PIPELINE_COMPLETION"), None),
        selection("WEBHOOK_VARIABLE", "ManifestFromWebhookPayload", Some("ON_WEBHOOK"), MANIFEST),
        selection("LAST_COLLECTED", "LastCollectedManifest", None, MANIFEST),
        selection("LAST_DEPLOYED", "LastDeployedManifestFromWorkflow", None, WORKFLOW),
        selection("LAST_DEPLOYED", "LastDeployedManifestFromPipeline", None, PIPELINE),
    ]),
];

pub fn read(
    account: &Account,
    application: &str,
    input: &Value,
    condition: &str,
) -> Outcome<Value> {
    let target = inputs::target(account, application, input)?;
    let values = inputs::resolve(account, target, input.list("variables"))?;
    let with_defaults = target.kind == Kind::Pipeline && input.flag("continueWithDefaultValues");
    inputs::check_required(account, target, &values)?;
    for service in inputs::services_with_artifacts(account, target, &values) {
        let selected = input
            .list("artifactSelections")
            .iter()
            .any(|item| item.string("serviceId") == service.id);
        refuse_if(
            !selected,
            format!(
                "Artifact Source for service id: {} must be specified",
                service.id
            ),
        )?;
    }
    for (list, type_key, selections) in LISTS {
        for item in input.list(list) {
            let name = item.string(type_key);
            let incomplete = || {
                Failure::invalid_request(format!(
                    "The source of a {name} selection must not be null"
                ))
            };
            let selection = matching(selections, type_key, item).ok_or_else(incomplete)?;
            refuse_if(
                selection.condition.is_some_and(|only| only != condition),
                format!("{name} cannot be used with the condition {condition}"),
            )?;
            for (key, kind) in selection
                .source
                .into_iter()
                .chain([("serviceId", Kind::Service)])
            {
                inputs::in_application(account, kind, application, item.string(key))?;
            }
        }
    }
    check_last_deployed(target.kind, input.list("artifactSelections"))?;
    let mut action = input.pick(&[
        "executionType",
        "entityId",
        "artifactSelections",
        "manifestSelections",
        "excludeHostsWithSameArtifact",
    ]);
    action.merge(json!({"variables": values, "continueWithDefaultValues": with_defaults}));
    Ok(action)
}

fn check_last_deployed(target: Kind, selections: &[Value]) -> Outcome {
    let has = |name| (selections.iter()).any(|item| item.string("artifactSelectionType") == name);
    let of_workflow = has("LAST_DEPLOYED_WORKFLOW");
    refuse_if(
        match target {
            Kind::Pipeline => of_workflow,
            _ => has("LAST_DEPLOYED_PIPELINE"),
        },
        "Artifact Selection is not allowed for current Workflow Type",
    )?;
    // Harness checks the workflow of the first selection, whichever type that has.
    let first = selections.first().and_then(|item| item.text("workflowId"));
    refuse_if(
        of_workflow && first.is_none(),
        "Workflow Id must not be empty",
    )
}

fn matching<'a>(
    selections: &'a [Selection],
    type_key: &str,
    item: &Value,
) -> Option<&'a Selection> {
    selections.iter().find(|selection| {
        selection.name == item.string(type_key)
            && selection
                .source
                .is_none_or(|(key, _)| item.text(key).is_some())
    })
}

pub fn view(account: &Account, action: &Value) -> Value {
    let mut view = match action.string("executionType") {
        "PIPELINE" => json!({"__typename": "PipelineAction", "pipelineId": action.at("entityId")}),
        _ => json!({"__typename": "WorkflowAction", "workflowId": action.at("entityId")}),
    };
    view.merge(action.pick(&["continueWithDefaultValues"]));
    view.set("variables", inputs::pairs(action.at("variables")));
    for (list, type_key, selections) in LISTS {
        let items = action.list(list).iter().map(|item| {
            let mut shown = triggers::with_names(account, item);
            shown.set(
                "__typename",
                matching(selections, type_key, item).map(|selection| selection.type_name),
            );
            shown.set_default("regex", false);
            shown
        });
        view.set(list, items.collect::<Value>());
    }
    triggers::with_names(account, &view)
}
