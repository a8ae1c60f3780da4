use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Choice, Codec, Document, DocumentExt, Error, Json, Listing, Resource, Result, Structure, Text,
    TextKind, Yaml, wait_until, yaml,
};
use serde::{Deserialize, Serialize};

use super::catalog;
use crate::common::{InProject, SUMMARIES_BY_SCOPE, Scoped};
use crate::rest::Rest;
use crate::to;

/// An environment made from a blueprint. Harness runs the blueprint's pipelines to bring it to its
/// target state, and the provider waits for them, for an hour unless `timeouts` says otherwise.
/// Destroying it first makes it `inactive`, which tears its infrastructure down.
#[derive(Resource)]
#[tf(
    name = "harness_idp_environment",
    data_source,
    rename_all = "snake_case"
)]
pub struct Environment {
    /// Its id, unique within its project.
    #[tf(key, at = "environment_identifier", read_at = "identifier")]
    identifier: String,
    #[tf(flatten)]
    place: InProject,
    /// The name shown in Harness.
    #[tf(server_default, replace, lookup, always)]
    #[tf(at = "environment_name", read_at = "name")]
    name: Option<String>,
    /// The user or group that owns it, such as `group:account/platform`.
    #[tf(replace)]
    owner: String,
    /// The blueprint that it is made from.
    #[tf(replace, at = "environment_blueprint_identifier")]
    #[tf(read_at = "spec.environmentBlueprint.identifier")]
    #[tf(refers_to = to::BLUEPRINT)]
    blueprint_identifier: String,
    /// The version of that blueprint.
    #[tf(at = "environment_blueprint_version")]
    #[tf(read_at = "spec.environmentBlueprint.version")]
    blueprint_version: String,
    /// Another environment that it builds on, as `ORG.PROJECT/IDENTIFIER`. Removing this replaces
    /// the environment.
    #[tf(at = "based_on_identifier", read_at = "spec.basedOn")]
    #[tf(with = REFERENCE, replace_when = is_removed)]
    based_on: Option<Text<Reference>>,
    /// The state to bring it to. A change runs pipelines.
    #[tf(default = "inactive", read_at = "spec.targetState.state")]
    target_state: Option<State>,
    /// Values for the blueprint's settings, under `config` and `entities`.
    #[tf(reprinted, read_at = "spec.overrides", with = PARSED)]
    overrides: Yaml,
    /// Settings of the environment itself, such as `ttl: 8h`.
    #[tf(reprinted, read_at = "spec.inputs", with = PARSED)]
    inputs: Option<Text<Inputs>>,
}

#[derive(Choice)]
#[tf(rename_all = "snake_case")]
enum State {
    Running,
    Inactive,
    Paused,
}

/// YAML in which `{}` is the same as none.
struct Inputs;

impl TextKind for Inputs {
    const STRUCTURE: Option<Structure> =
        Some(Structure::YAML.printed_by(yaml::Printer::new(yaml::Reading::Tree)));

    fn check(text: &str) -> Result<()> {
        Ok(yaml::read(text).map(drop)?)
    }

    fn canonical(text: &str) -> String {
        match yaml::read(text).map(|inputs| inputs.canonical()) {
            Ok(inputs) if inputs == "null" => "{}".to_owned(),
            inputs => inputs.unwrap_or_else(|_| text.to_owned()),
        }
    }

    fn is_reprint(written: &str, printed: &str, _: yaml::Moment) -> bool {
        catalog::is_reprint(written, printed)
    }
}

struct Reference;

impl TextKind for Reference {
    fn check(text: &str) -> Result<()> {
        let scope = text.split_once('/').map(|(scope, _)| scope);
        match scope.is_some_and(|scope| scope.contains('.')) {
            true => Ok(()),
            false => Err(Error::new("Write it as `ORG.PROJECT/IDENTIFIER`.")),
        }
    }
}

fn is_removed(prior: &Option<Text<Reference>>, planned: &Option<Text<Reference>>) -> bool {
    prior.is_some() && planned.is_none()
}

const REFERENCE: Codec = Codec {
    encode: |text| Ok(entity_reference(text.as_str().unwrap_or_default()).into()),
    decode: |base| {
        let keys = ["orgIdentifier", "projectIdentifier", "identifier"];
        match keys.map(|key| base.get(key).and_then(Json::as_str)) {
            [Some(org), Some(project), Some(id)] => Ok(format!("{org}.{project}/{id}").into()),
            _ => Err(Error::new("Harness's reply names only part of `based_on`.")),
        }
    },
};

fn entity_reference(based_on: &str) -> String {
    format!("environment:account.{based_on}")
}

/// YAML that is sent as text, and comes back as what it means.
const PARSED: Codec = Codec {
    encode: Ok,
    decode: |parsed| Ok(yaml::print(parsed, yaml::Charset::Unicode).into()),
};

/// The body of the update that comes before a delete.
#[derive(Serialize)]
struct Teardown<'a> {
    target_state: &'a str,
    environment_blueprint_version: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    based_on_identifier: Option<String>,
    overrides: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    inputs: Option<&'a str>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Updated {
    change: Change,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Change {
    /// Those for which pipelines have started.
    instances: Vec<Json>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Infrastructure {
    active_executions: Vec<Execution>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Execution {
    progress: Progress,
    started_at_ms: Option<i64>,
    message: Option<String>,
    pipeline_url: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Progress {
    progress: String,
}

impl Infrastructure {
    /// Whether all pipelines have ended. It is an error if the latest did not succeed.
    fn has_settled(&self) -> Result<bool> {
        let is = |run: &Execution, stages: [&str; 2]| stages.contains(&&*run.progress.progress);
        let runs = &self.active_executions;
        if runs.iter().any(|run| is(run, ["pending", "processing"])) {
            return Ok(false);
        }
        let latest = runs.iter().max_by_key(|run| run.started_at_ms);
        let Some(run) = latest.filter(|run| is(run, ["failed", "aborted"])) else {
            return Ok(true);
        };
        let lines = run.message.iter().chain(&run.pipeline_url);
        let opening = "Its pipelines did not succeed.".to_owned();
        Err(Error::new(
            lines.fold(opening, |all, line| all + "\n" + line),
        ))
    }
}

impl Environment {
    async fn await_pipelines(&self, api: &Api) -> Result<()> {
        let check = || async {
            let call = api.get_idp_infrastructure().identifier(&self.identifier);
            let infrastructure: Infrastructure = call.parse().await?;
            Ok(infrastructure.has_settled()?.then_some(()))
        };
        wait_until("the environment's pipelines to end", check).await
    }
}

impl Rest for Environment {
    const OPERATIONS: Operations = Operations {
        get: Some(&operations::GET_ENTITY),
        list: Some(&operations::LIST_ENTITIES),
        ..operations::IDP_ENVIRONMENT
    };
    const TIMEOUT: std::time::Duration = std::time::Duration::from_hours(1);
    const IMPORT: &[&str] = &[
        "{org_id}.{project_id}/{identifier}",
        "{org_id}/{project_id}/{identifier}",
    ];
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    fn address(&self) -> Address {
        catalog::address(self.place.scope(), "environment", &self.identifier)
    }

    async fn after_create(&self, api: &Api, _: Document) -> Result<()> {
        match self.target_state {
            Some(State::Running | State::Paused) => self.await_pipelines(api).await,
            _ => Ok(()),
        }
    }

    async fn update(
        &self,
        api: &Api,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        // Harness keeps what an update leaves out.
        if self.inputs.is_none() && prior.inputs.is_some() {
            body.put("inputs", "{}");
        }
        let update = api.update_idp_environment().identifier(&self.identifier);
        let updated: Updated = update.body(&body).parse().await?;
        if !updated.change.instances.is_empty() {
            self.await_pipelines(api).await?;
        }
        Ok(None)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        let teardown = Teardown {
            target_state: "inactive",
            environment_blueprint_version: &self.blueprint_version,
            based_on_identifier: self.based_on.as_deref().map(entity_reference),
            overrides: &self.overrides,
            inputs: self.inputs.as_deref(),
        };
        let update = api.update_idp_environment().identifier(&self.identifier);
        update.body(&teardown).await?;
        // Also when that started nothing: an earlier destroy's pipelines may still be running.
        self.await_pipelines(api).await?;
        Ok(api.delete().await?)
    }
}
