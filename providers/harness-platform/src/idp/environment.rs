use super::catalog::{self, dotted};
use crate::common::*;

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

fn is_removed(old: &Option<Text<Reference>>, new: &Option<Text<Reference>>) -> bool {
    old.is_some() && new.is_none()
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

const KIND: &str = "environment";

impl Environment {
    /// Sends a change, and waits for any pipelines that it starts.
    async fn change(&self, api: &Platform, body: &Document) -> Result<()> {
        let client = api.at(&self.place.scope());
        let reply = client
            .update_idp_environment()
            .identifier(&self.identifier)
            .body(body);
        match reply.await?.at("change.instances.0") {
            Some(_) => self.await_pipelines(api).await,
            None => Ok(()),
        }
    }

    async fn await_pipelines(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.place.scope());
        let check = || async {
            let reply = api
                .get_idp_infrastructure()
                .identifier(&self.identifier)
                .await?;
            let runs = || objects_at(&reply, "activeExecutions");
            let is = |run: &Document, stages: [&str; 2]| {
                (run.text_at("progress.progress")).is_some_and(|stage| stages.contains(&stage))
            };
            if runs().any(|run| is(run, ["pending", "processing"])) {
                return Ok(None);
            }
            let latest = runs().max_by_key(|run| run.at("startedAtMs").and_then(Json::as_i64));
            match latest.filter(|run| is(run, ["failed", "aborted"])) {
                Some(run) => {
                    let said = ["message", "pipelineUrl"].map(|key| run.text_at(key));
                    let lines = said.into_iter().flatten();
                    let opening = "Its pipelines did not succeed.".to_owned();
                    Err(Error::new(
                        lines.fold(opening, |all, line| all + "\n" + line),
                    ))
                }
                None => Ok(Some(())),
            }
        };
        wait_until("the environment's pipelines to end", check).await
    }
}

impl Lifecycle for Environment {
    type Api = Platform;
    const TIMEOUT: std::time::Duration = std::time::Duration::from_hours(1);
    const IMPORT: &[&str] = &[
        "{org_id}.{project_id}/{identifier}",
        "{org_id}/{project_id}/{identifier}",
    ];
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let scope = self.place.scope();
        let (api, place) = (api.at(&scope), dotted(&scope));
        let reply = api
            .get_entity()
            .place(&place)
            .kind(KIND)
            .identifier(&self.identifier);
        Ok(reply.await.found()?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        catalog::list(api, &self.place.scope(), KIND, page).await
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let api = api.at(&self.place.scope());
        api.create_idp_environment().body(&unscoped(body)).await?;
        Ok(Document::new())
    }

    async fn after_create(&self, api: &Platform, _: Document) -> Result<()> {
        match self.target_state {
            Some(State::Running | State::Paused) => self.await_pipelines(api).await,
            _ => Ok(()),
        }
    }

    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let mut body = unscoped(body);
        for fixed in ["identifier", "name", "blueprint_identifier"] {
            body.remove(&format!("environment_{fixed}"));
        }
        body.remove("owner");
        // Harness keeps what an update leaves out.
        if self.inputs.is_none() && prior.inputs.is_some() {
            body.put("inputs", "{}");
        }
        self.change(api, &body).await.map(|()| None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let texts = [
            ("target_state", Some("inactive".to_owned())),
            (
                "environment_blueprint_version",
                Some(self.blueprint_version.clone()),
            ),
            (
                "based_on_identifier",
                self.based_on.as_deref().map(entity_reference),
            ),
            ("overrides", Some(self.overrides.to_string())),
            ("inputs", self.inputs.as_deref().map(str::to_owned)),
        ];
        let entry = |(key, text): (&str, Option<String>)| Some((key.to_owned(), text?.into()));
        let body: Document = texts.into_iter().filter_map(entry).collect();
        let client = api.at(&self.place.scope());
        client
            .update_idp_environment()
            .identifier(&self.identifier)
            .body(&body)
            .await?;
        // Also when that started nothing: an earlier destroy's pipelines may still be running.
        self.await_pipelines(api).await?;
        Ok(client
            .delete_idp_environment()
            .identifier(&self.identifier)
            .await?)
    }
}
