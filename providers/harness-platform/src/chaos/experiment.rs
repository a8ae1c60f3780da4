use std::collections::BTreeSet;

use harness_platform_api::{Address, Api, Client, Found, Operations, Parse, Scope, operations};
use provider_core::{
    Block, Choice, Dependents, Diagnostic, Document, DocumentExt, Error, Json, Listing, Resource,
    Result, Set, Text, TextKind,
};
use serde::Deserialize;
use serde_json::json;

use crate::common::{InProject, SUMMARIES_BY_SCOPE, Scoped, only, with_name};
use crate::rest::Rest;
use crate::to;

/// A chaos experiment, made from a template. The action `harness_chaos_experiment_run` runs it, and
/// the data source finds one by `identity` or by `name`.
///
/// Harness cannot change such an experiment, and replacing it deletes its runs. So a new `name`,
/// `description` or `tags` fails the apply unless you ask for the replacement with `-replace`. A
/// change to any other argument replaces it.
///
/// A `LOCAL` experiment does not remember its template. After importing one, list
/// `template_identity`, `revision` and the arguments of the hub in `ignore_changes`.
#[derive(Resource)]
#[tf(name = "harness_chaos_experiment", data_source)]
pub struct Experiment {
    /// `<org_id>/<project_id>/<experiment_id>`. The data source has `identity` as the last part.
    #[tf(computed, kept)]
    id: String,
    #[tf(flatten)]
    place: InProject,
    /// Its readable id, unique within its project. The default is `name` in lower case, with `-` for
    /// anything but a letter or a digit.
    #[tf(replace, server_default, lookup)]
    identity: Option<String>,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    /// What it is for.
    description: Option<String>,
    /// Tags, each `key:value` or `key`. Those that Harness adds, such as `fault=pod-delete`, are no
    /// change.
    tags: Set<String>,
    /// The infrastructure that it runs on, as `ENVIRONMENT/INFRASTRUCTURE`.
    #[tf(replace, read_at = "infraID")]
    infra_ref: String,
    /// The template that it is made from.
    #[tf(replace, read_at = "templateDetails.identity")]
    #[tf(refers_to = to::EXPERIMENT_TEMPLATE)]
    template_identity: String,
    /// The revision of that template.
    #[tf(replace, default = "v1", read_at = "templateDetails.revision")]
    revision: String,
    /// The hub that holds the template. `hub_org_id` and `hub_project_id` give its scope, so a
    /// prefix `account.` or `org.` makes no difference.
    #[tf(replace, read_at = "templateDetails.hubReference")]
    #[tf(refers_to = to::HUB_OF_EXPERIMENT)]
    hub_identity: Text<Unprefixed>,
    /// The organization of that hub. Leave it out for a hub of the account.
    #[tf(replace)]
    hub_org_id: Option<String>,
    /// The project of that hub. Leave it out for a hub of the account or the organization.
    #[tf(replace)]
    hub_project_id: Option<String>,
    /// Whether it refers to the template, or is a copy of it.
    #[tf(replace, default = "REFERENCE")]
    import_type: ImportType,
    /// The id that Harness gave it.
    #[tf(computed, kept, at = "experimentID")]
    experiment_id: String,
    /// For a `LOCAL` experiment, its manifest as it was created.
    #[tf(computed, kept, resource_only)]
    manifest: String,
    /// For a `REFERENCE` experiment, its template.
    #[tf(computed)]
    template_details: Option<TemplateDetails>,
    /// The same as `infra_ref`.
    #[tf(computed, at = "infraID")]
    infra_id: String,
    /// The kind of that infrastructure, such as `KubernetesV2`.
    #[tf(computed)]
    infra_type: String,
    /// Its kind, such as `experiment_v2`.
    #[tf(computed)]
    experiment_type: String,
    /// Whether Harness counts it as a custom experiment.
    #[tf(computed)]
    is_custom_experiment: bool,
    /// The faults that it injects.
    #[tf(computed, at = "faultIDs")]
    fault_ids: Vec<String>,
    /// Its schedule, as a cron expression.
    #[tf(computed)]
    cron_syntax: String,
    /// Whether it runs on that schedule.
    #[tf(computed)]
    is_cron_enabled: bool,
    /// Whether the schedule starts just one run.
    #[tf(computed)]
    is_single_run_cron_enabled: bool,
    /// The application map that it targets.
    #[tf(computed, at = "targetNetworkMapID")]
    target_network_map_id: String,
    /// When it last ran, as a Unix time.
    #[tf(computed)]
    last_executed_at: i64,
    /// How often it has run.
    #[tf(computed)]
    total_experiment_runs: i64,
    /// When it was created, as a Unix time.
    #[tf(computed)]
    created_at: i64,
    /// Who created it.
    #[tf(computed)]
    created_by: String,
    /// When it was last changed, as a Unix time.
    #[tf(computed)]
    updated_at: i64,
    /// Who last changed it.
    #[tf(computed)]
    updated_by: String,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum ImportType {
    Reference,
    Local,
}

#[derive(Block)]
struct TemplateDetails {
    /// The template's id.
    identity: String,
    /// Its hub, with `account.` or `org.` before one of a wider scope.
    hub_reference: String,
    /// Harness's own reference to the template.
    reference: String,
    /// Its revision.
    revision: String,
}

/// What a launch answers.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Launched {
    data: NewExperiment,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NewExperiment {
    id: Option<String>,
    manifest: Option<String>,
}

const UNCHANGEABLE: &str = "Harness cannot change the name, the description or the tags of an \
                            experiment that was made from a template.";
const HOW_TO_CHANGE: &str = "Undo the change, or apply with `-replace`, which deletes its runs.";

/// How the tags that Harness adds start.
const ADDED_TAGS: [&str; 4] = ["fault=", "probe=", "service=", "workload="];

impl Rest for Experiment {
    const OPERATIONS: Operations = operations::CHAOS_EXPERIMENT;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{experiment_id}"];
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    fn address(&self) -> Address {
        self.place.address().identifier(&self.experiment_id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let found = match (self.experiment_id.is_empty(), self.is_being_imported()) {
            (true, _) => by_identity(api, &self.identity_to_send()).await?,
            // An import id may end in the identity.
            (false, true) => by_identity(api, &self.experiment_id).await?,
            (false, false) => by_id(api, &self.experiment_id).await?,
        };
        Ok(found.map(|mut found| {
            if let Some(Json::Array(tags)) = found.get_mut("tags") {
                tags.retain(|tag| tag.as_str().is_some_and(|tag| self.shows(tag)));
            }
            self.completed(found, "experimentID")
        }))
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        let found = match (&self.identity, self.name.is_empty()) {
            (Some(identity), _) => by_identity(api, identity).await?,
            (None, true) => return Err(Error::new("Give `identity` or `name`.")),
            (None, false) => {
                let alike = api.list_chaos_experiments().experiment_name(&self.name);
                let listed = with_name(&self.name, alike.await?)?;
                match listed.as_ref().and_then(|it| it.text_at("experimentID")) {
                    Some(id) => by_id(api, id).await?,
                    None => None,
                }
            }
        };
        Ok(found.map(|found| self.completed(found, "identity")))
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        let mut body = only(
            &["name", "description", "tags", "infraRef", "importType"],
            body,
        );
        let identity = self.identity_to_send();
        if identity.is_empty() {
            let error = Error::new("It has no letter from a to z or digit to make an id of.");
            return Err(error.at("name").with_hint("Set `identity`."));
        }
        body.put("identity", identity);
        let hub = api.at(&Scope {
            org: self.hub_org_id.clone(),
            project: self.hub_project_id.clone(),
        });
        let reply = (hub.launch_chaos_experiment())
            .identifier(&self.template_identity)
            .hub_identity(Unprefixed::canonical(&self.hub_identity))
            .revision(&self.revision)
            .in_org(&self.place.org_id)
            .in_project(&self.place.project_id)
            .body(&body)
            .await?;
        // It exists now, and can be found by its identity if the reply is of no use.
        let new = reply.parse::<Launched>().unwrap_or_default().data;
        let is_copy = matches!(self.import_type, ImportType::Local);
        let mut created = Document::new();
        created.put("id", new.id.as_deref().map(|id| self.state_id(id)));
        created.put("experimentID", new.id);
        created.put("manifest", new.manifest.filter(|_| is_copy));
        Ok(created)
    }

    async fn update(&self, _: &Api, _: Document, prior: &Self) -> Result<Option<Document>> {
        match self.differs_from(prior) {
            true => Err(Error::new(UNCHANGEABLE).with_hint(HOW_TO_CHANGE)),
            false => Ok(None),
        }
    }

    /// A warning, since an error would stop a plan with `-replace` too.
    fn validate_plan(&self, prior: Option<&Self>) -> Result<Option<Diagnostic>> {
        let will_fail = prior.is_some_and(|prior| self.differs_from(prior));
        let detail = format!("{UNCHANGEABLE} {HOW_TO_CHANGE}");
        Ok(will_fail.then(|| Diagnostic::warning("The experiment cannot be updated", detail)))
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("its runs, schedules and input sets", []))
    }
}

impl Experiment {
    fn is_being_imported(&self) -> bool {
        self.id.is_empty() && self.name.is_empty()
    }

    fn identity_to_send(&self) -> String {
        self.identity.clone().unwrap_or_else(|| {
            let name = self.name.to_lowercase();
            let words = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
            let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
            words.join("-").trim_matches('-').to_owned()
        })
    }

    fn state_id(&self, last: &str) -> String {
        format!("{}/{}/{last}", self.place.org_id, self.place.project_id)
    }

    /// No apply could remove a tag that was added later, so it must not show as a change.
    fn shows(&self, tag: &str) -> bool {
        match self.is_being_imported() {
            true => !is_added(tag),
            false => self.tags.iter().any(|own| own == tag),
        }
    }

    /// The Go provider stores the tags that Harness adds, and dropping those is no change.
    fn differs_from(&self, prior: &Self) -> bool {
        let own = |tags: &[String]| -> BTreeSet<String> {
            tags.iter().filter(|tag| !is_added(tag)).cloned().collect()
        };
        self.name != prior.name
            || self.description != prior.description
            || own(&self.tags) != own(&prior.tags)
    }

    /// Adds what a reply only implies. The `id` ends in the property `named_by`.
    fn completed(&self, mut found: Document, named_by: &str) -> Document {
        let id = found.text_at(named_by).map(|last| self.state_id(last));
        found.put("id", id);
        if let Some(hub) = found.text_at("templateDetails.hubReference") {
            let InProject { org_id, project_id } = &self.place;
            let (org, project) = match hub.split_once('.') {
                Some(("account", _)) => ("", ""),
                Some(("org", _)) => (org_id.as_str(), ""),
                _ => (org_id.as_str(), project_id.as_str()),
            };
            found.put("hubOrgId", org);
            found.put("hubProjectId", project);
            found.put("importType", "REFERENCE");
        } else if self.template_identity.is_empty() {
            // Where the state knows better, a reply without the template must not replace it.
            found.put("importType", "LOCAL");
        }
        found
    }
}

fn is_added(tag: &str) -> bool {
    ADDED_TAGS.iter().any(|start| tag.starts_with(start))
}

/// Harness may still show an experiment that it has deleted.
async fn by_id(api: &Client, id: &str) -> Result<Option<Document>> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Standing {
        #[serde(default)]
        is_removed: bool,
    }

    match api.get_chaos_experiment().identifier(id).await.found()? {
        Some(found) if found.parse::<Standing>()?.is_removed => Ok(None),
        found => Ok(found),
    }
}

/// Harness's own clients disagree on whether a read takes an identity, so a search follows it.
pub(super) async fn by_identity(api: &Client, identity: &str) -> Result<Option<Document>> {
    #[derive(Deserialize)]
    struct Matches {
        #[serde(default)]
        workflows: Vec<Match>,
    }

    #[derive(Deserialize)]
    struct Match {
        identity: Option<String>,
        #[serde(rename = "workflowID")]
        id: String,
    }

    if let Some(found) = by_id(api, identity).await? {
        return Ok(Some(found));
    }
    let filter = json!({"identities": [identity]});
    let matches: Matches = api.search_chaos_experiments().body(&filter).parse().await?;
    for listed in matches.workflows {
        if listed.identity.as_deref() == Some(identity)
            && let Some(found) = by_id(api, &listed.id).await?
        {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// A hub, with or without the prefix of its scope.
struct Unprefixed;

impl TextKind for Unprefixed {
    fn canonical(text: &str) -> String {
        match text.split_once('.') {
            Some(("account" | "org", identity)) => identity.to_owned(),
            _ => text.to_owned(),
        }
    }
}
