//! A usage scope as config as code has it: by names, where GraphQL has ids.

use harness_first_gen_api::{FirstGen, YamlKind, YamlPath};
use provider_core::{Document, DocumentExt, Error, Json, Result};
use serde::Deserialize;
use serde_json::json;

const SCOPES: &str = "usageScope.appEnvScopes";
const RESTRICTIONS: &str = "usageRestrictions.appEnvRestrictions";

/// Each kind of environment, in GraphQL and in YAML.
const ENVIRONMENT_KINDS: [(&str, &str); 2] = [
    ("PRODUCTION_ENVIRONMENTS", "PROD"),
    ("NON_PRODUCTION_ENVIRONMENTS", "NON_PROD"),
];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Restriction {
    app_filter: Filter,
    env_filter: Filter,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Filter {
    filter_type: String,
    filter_types: Vec<String>,
    entity_names: Vec<String>,
}

/// Turns what [`Scoped`] put in `body` into `usageRestrictions`. An empty scope leaves no key.
pub async fn usage_scope_to_yaml(api: &FirstGen, body: &mut Document) -> Result<()> {
    let mut restrictions = Vec::new();
    let scopes = body.at(SCOPES).and_then(Json::as_array);
    for scope in scopes.into_iter().flatten().filter_map(Json::as_object) {
        restrictions.push(restriction(api, scope).await?);
    }
    body.remove("usageScope");
    if !restrictions.is_empty() {
        body.put(RESTRICTIONS, restrictions);
    }
    Ok(())
}

/// Turns the `usageRestrictions` of `stored` into what [`Scoped`] reads.
pub async fn usage_scope_from_yaml(api: &FirstGen, stored: &mut Document) -> Result<()> {
    let restrictions = stored.take(RESTRICTIONS).unwrap_or(json!([]));
    let restrictions: Vec<Restriction> = serde_json::from_value(restrictions)
        .map_err(|_| Error::new("The reply has an unexpected shape for `usage_scope`."))?;
    let mut scopes = Vec::new();
    for restriction in restrictions {
        let (applications, environments) = (restriction.app_filter, restriction.env_filter);
        if applications.filter_type == "ALL" {
            scopes.extend(kinds(&environments).map(|kind| json!({ "environment": kind })));
            continue;
        }
        for name in &applications.entity_names {
            scopes.extend(scopes_in(api, name, &environments).await?);
        }
    }
    stored.put(SCOPES, scopes);
    Ok(())
}

/// Harness drops an unknown name in silence, so an id that has none is refused here.
async fn restriction(api: &FirstGen, scope: &Document) -> Result<Json> {
    let kind = scope.text_at("environment.filterType");
    let kind = ENVIRONMENT_KINDS.iter().find(|(own, _)| Some(*own) == kind);
    let by_kind = json!({ "filterTypes": [kind.map(|(_, yaml)| yaml)] });
    let Some(app_id) = scope.text_at("application.appId") else {
        return Ok(json!({ "appFilter": { "filterType": "ALL" }, "envFilter": by_kind }));
    };
    let tree = api.tree(Some(app_id)).await?;
    let application = tree.application_name()?;
    let environments = match scope.text_at("environment.envId") {
        None => by_kind,
        Some(id) => {
            let file = tree.by_id(YamlKind::Environment, id)?.ok_or_else(|| {
                let message = format!("The application {application:?} has no environment {id}.");
                Error::new(message).at("usage_scope")
            })?;
            json!({ "filterTypes": ["SELECTED"], "entityNames": [file.path.name()] })
        }
    };
    let applications = json!({ "filterType": "SELECTED", "entityNames": [application] });
    Ok(json!({ "appFilter": applications, "envFilter": environments }))
}

async fn scopes_in(api: &FirstGen, application: &str, filter: &Filter) -> Result<Vec<Json>> {
    let found = api.application_by_name(application).await?;
    let Some(app_id) = found.as_ref().and_then(|found| found.text_at("id")) else {
        return Ok(Vec::new());
    };
    let mut environments: Vec<_> = kinds(filter).collect();
    if !filter.entity_names.is_empty() {
        let tree = api.tree(Some(app_id)).await?;
        for name in &filter.entity_names {
            let file = tree.by_path(&YamlPath::environment(application, name)?)?;
            environments.extend(file.map(|file| json!({ "envId": file.id })));
        }
    }
    let scope = |filter| json!({ "application": { "appId": app_id }, "environment": filter });
    Ok(environments.into_iter().map(scope).collect())
}

fn kinds(filter: &Filter) -> impl Iterator<Item = Json> {
    (ENVIRONMENT_KINDS.into_iter())
        .filter(|(_, yaml)| filter.filter_types.iter().any(|listed| listed == yaml))
        .map(|(kind, _)| json!({ "filterType": kind }))
}
