//! What a workflow or a pipeline needs to be told before it can run.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::first_gen::account::{Account, Object};
use crate::first_gen::failure::{Failure, Outcome, refuse_if};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

/// Variable values by name. An object is given by its id.
pub type Values = BTreeMap<String, String>;

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    pub name: String,
    r#type: &'static str,
    required: bool,
    fixed: bool,
    default_value: Option<String>,
    #[serde(skip)]
    names: Option<Kind>,
}

/// A field that can be templated, what it names, and the type of its variable.
const TEMPLATED: [(&str, Kind, &str); 3] = [
    ("envId", Kind::Environment, "Environment"),
    ("serviceId", Kind::Service, "Service"),
    (
        "infraDefinitionId",
        Kind::InfrastructureDefinition,
        "Infrastructure definition",
    ),
];

/// The workflow or pipeline that an input's `executionType` and `entityId` name.
pub fn target<'a>(account: &'a Account, application: &str, input: &Value) -> Outcome<&'a Object> {
    let kind = if input.string("executionType") == "PIPELINE" {
        Kind::Pipeline
    } else {
        Kind::Workflow
    };
    in_application(account, kind, application, input.string("entityId"))
}

pub fn in_application<'a>(
    account: &'a Account,
    kind: Kind,
    application: &str,
    id: &str,
) -> Outcome<&'a Object> {
    let missing = || {
        Failure::general(format!(
            "{kind:?} {id} doesn't exist in the specified application {application}"
        ))
    };
    account.find_in(kind, application, id).ok_or_else(missing)
}

pub fn variables(account: &Account, target: &Object) -> Vec<Variable> {
    let mut by_name = BTreeMap::new();
    for (stage, workflow) in stages(account, target) {
        for mut variable in workflow_variables(&workflow.fields) {
            // A stage either fixes a workflow's variable or hands it on, maybe under a new name.
            let set = stage
                .list("workflowVariables")
                .iter()
                .find(|set| set.string("name") == variable.name);
            match set.and_then(|set| set.text("value")).map(placeholder) {
                Some(Some(name)) => name.clone_into(&mut variable.name),
                Some(None) => continue,
                None => {}
            }
            by_name.insert(variable.name.clone(), variable);
        }
    }
    by_name.into_values().collect()
}

fn workflow_variables(workflow: &Value) -> Vec<Variable> {
    let declared = workflow
        .list("userVariables")
        .iter()
        .map(|variable| Variable {
            name: variable.string("name").to_owned(),
            r#type: "Text",
            required: variable.flag("mandatory"),
            fixed: variable.flag("fixed"),
            default_value: variable.text("value").map(str::to_owned),
            names: None,
        });
    let templates = std::iter::once(workflow)
        .chain(workflow.list("phases"))
        .flat_map(|part| part.list("templateExpressions"));
    let templated = templates.filter_map(|template| {
        let (_, kind, r#type) = TEMPLATED
            .into_iter()
            .find(|(field, ..)| *field == template.string("fieldName"))?;
        let name = placeholder(template.string("expression"))?.to_owned();
        Some(Variable {
            name,
            r#type,
            required: true,
            fixed: false,
            default_value: None,
            names: Some(kind),
        })
    });
    declared.chain(templated).collect()
}

/// The `name` in `${name}`.
fn placeholder(text: &str) -> Option<&str> {
    text.strip_prefix("${")?
        .strip_suffix('}')
        .filter(|name| !name.contains('.'))
}

/// The workflows that the target runs, each with its pipeline stage or null.
fn stages<'a>(account: &'a Account, target: &'a Object) -> Vec<(&'a Value, &'a Object)> {
    match target.kind {
        Kind::Workflow => vec![(&Value::Null, target)],
        _ => {
            let stages = target.fields.list("pipelineStages").iter();
            stages
                .filter_map(|stage| Some((stage, account.referent(stage.string("workflowName"))?)))
                .collect()
        }
    }
}

/// The values of the variables that the target has. Others are left out.
pub fn resolve(account: &Account, target: &Object, requested: &[Value]) -> Outcome<Values> {
    let mut variables = variables(account, target);
    // Infrastructure names are only unique within an environment, so that comes first.
    variables.sort_by_key(|variable| variable.names != Some(Kind::Environment));
    let mut environment = target.fields.text("envName");
    let mut values = Values::new();
    for variable in variables {
        let Some(input) = requested
            .iter()
            .find(|input| input.string("name") == variable.name)
        else {
            continue;
        };
        let (form, mut value) = (
            input.string("variableValue.type"),
            input.string("variableValue.value"),
        );
        if let Some(kind) = variable.names.filter(|_| form != "EXPRESSION") {
            let found = account.all(kind).into_iter().find(|object| {
                let is_it = if form == "NAME" {
                    object.name == value
                } else {
                    object.id == value
                };
                let elsewhere = kind == Kind::InfrastructureDefinition
                    && environment.is_some_and(|id| object.parent.as_deref() != Some(id));
                is_it && object.application == target.application && !elsewhere
            });
            let missing = || {
                Failure::invalid_request(format!(
                    "{} [{value}] doesn't exist in specified application",
                    variable.r#type
                ))
            };
            value = &found.ok_or_else(missing)?.id;
            if kind == Kind::Environment {
                environment = Some(value);
            }
        }
        values.insert(variable.name, value.to_owned());
    }
    Ok(values)
}

pub fn check_required(account: &Account, target: &Object, values: &Values) -> Outcome {
    let mut missing = variables(account, target);
    missing.retain(|variable| {
        variable.required
            && variable.default_value.is_none()
            && !values.contains_key(&variable.name)
    });
    let names: Vec<_> = missing
        .iter()
        .map(|variable| variable.name.as_str())
        .collect();
    refuse_if(
        !names.is_empty(),
        format!(
            "Value not provided for required variable: [{}]",
            names.join(", ")
        ),
    )
}

/// The services that the target deploys and that have an artifact source.
pub fn services_with_artifacts<'a>(
    account: &'a Account,
    target: &Object,
    values: &Values,
) -> Vec<&'a Object> {
    let stages = stages(account, target);
    let phases = stages
        .iter()
        .flat_map(|(_, workflow)| workflow.fields.list("phases"));
    let is_templated = |phase: &Value| {
        phase
            .list("templateExpressions")
            .iter()
            .any(|template| template.string("fieldName") == "serviceId")
    };
    let fixed = phases
        .filter(|phase| !is_templated(phase))
        .map(|phase| phase.string("serviceName"));
    let deployed: Vec<_> = fixed.chain(values.values().map(String::as_str)).collect();
    let mut services = account.all(Kind::Service);
    services.retain(|service| {
        deployed.contains(&service.id.as_str())
            && !account
                .children(Kind::ArtifactSource, &service.id)
                .is_empty()
    });
    services
}

/// A map of names to values as GraphQL lists it.
pub fn pairs(values: &Value) -> Value {
    values
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, value)| serde_json::json!({"name": name, "value": value}))
        .collect()
}
