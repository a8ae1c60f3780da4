use harness_platform_api::{Address, Api, Operations, is_null_or_empty_list, omit, operations};
use provider_core::{
    Block, Choice, Codec, Document, DocumentExt, Error, Json, Listing, Resource, Result, Text,
    TextKind, Undeclared,
};

use super::template;
use crate::common::{AnyScope, Scoped, objects_in, with_name, wrapped};
use crate::rest::Rest;
use crate::to;

/// A template from which chaos experiments are made: its faults, probes and actions, and the order
/// in which they run. The data source finds one by `identity` or by `name`.
#[derive(Resource)]
#[tf(name = "harness_chaos_experiment_template", data_source(identity))]
pub struct ExperimentTemplate {
    /// The id by which experiments refer to it, unique within its hub.
    #[tf(key)]
    identity: String,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    /// What it is for.
    description: Option<String>,
    /// Tags, each `key:value` or `key`.
    tags: Vec<String>,
    #[tf(flatten)]
    place: AnyScope,
    /// The hub that holds it, which is of the same scope.
    #[tf(key, unsent, unread, refers_to = to::HUB)]
    hub_identity: String,
    /// What an experiment does.
    spec: Spec,
    /// The revision that is read and changed, such as `v1`.
    #[tf(computed)]
    revision: String,
    /// Whether that revision is the default one.
    #[tf(computed)]
    is_default: bool,
    /// The version of the manifest's format.
    #[tf(computed)]
    api_version: String,
    /// The kind of the manifest.
    #[tf(computed)]
    kind: String,
}

#[derive(Block)]
#[tf(on_send = Self::omit_open_infrastructure)]
struct Spec {
    /// The kind of infrastructure that it runs on.
    infra_type: InfraType,
    /// The infrastructure that it runs on. Without it, or with `<+input>`, each experiment names one.
    infra_id: Option<Text<OpenIfInput>>,
    /// A fault to inject.
    faults: Vec<Fault>,
    /// A check of the system's health.
    probes: Vec<Probe>,
    /// Another step, such as a delay or a script.
    actions: Vec<Action>,
    /// A point in the experiment, at which steps start or end. The points follow one another.
    vertices: Vec<Vertex>,
    /// What becomes of the experiment's pods after a run.
    cleanup_policy: Option<CleanupPolicy>,
    /// How the status of the targets is polled.
    status_check_timeouts: Option<StatusCheck>,
}

#[derive(Choice)]
enum InfraType {
    Windows,
    Linux,
    CloudFoundry,
    Container,
    Kubernetes,
    KubernetesV2,
}

#[derive(Choice)]
#[tf(rename_all = "camelCase")]
enum CleanupPolicy {
    Retain,
    Delete,
}

#[derive(Block)]
struct StatusCheck {
    /// The seconds between two polls.
    delay: Option<i64>,
    /// The seconds after which it gives up.
    timeout: Option<i64>,
}

/// What a fault, a probe and an action have in common.
#[derive(Block)]
struct Step {
    /// The template that the step is made from.
    identity: String,
    /// The name by which `vertices` refer to the step.
    name: String,
    /// The infrastructure that the step runs on, if not the experiment's.
    infra_id: Option<String>,
    /// Whether its template is one of Harness's own.
    is_enterprise: Option<bool>,
    /// When the step runs. Without it, it always does.
    #[tf(at = "conditionsV2")]
    conditions_v2: Option<Conditions>,
    /// A value for a variable of its template.
    values: Vec<Variable>,
}

#[derive(Block)]
struct Fault {
    #[tf(flatten)]
    step: Step,
    /// The revision of the fault's template, such as `v1`.
    revision: Option<String>,
    /// Whether the fault signs in to its target.
    auth_enabled: Option<bool>,
}

#[derive(Block)]
struct Probe {
    #[tf(flatten)]
    step: Step,
    /// The revision of the probe's template.
    revision: Option<i64>,
    /// How long it runs, such as `30s`.
    duration: Option<String>,
    /// How much it counts in the resilience score.
    weightage: Option<i64>,
    /// Keeps the data that it gathers.
    enable_data_collection: Option<bool>,
    /// When the probe runs.
    #[tf(no_effect, resource_only)]
    #[tf(deprecated = "It has no effect. Use `conditions_v2`.")]
    conditions: Vec<Moment>,
    #[tf(flatten)]
    looked_up: LookedUp,
}

#[derive(Block)]
struct LookedUp {
    /// When the probe runs, in a template from before `conditions_v2`.
    #[tf(computed, data_source_only)]
    conditions: Vec<Moment>,
}

#[derive(Block)]
struct Moment {
    /// The moment, such as `duringChaos`.
    execute_upon: Option<String>,
}

#[derive(Block)]
struct Action {
    #[tf(flatten)]
    step: Step,
    /// The revision of the action's template.
    revision: Option<i64>,
    /// Whether the experiment goes on once the action has ended.
    continue_on_completion: Option<bool>,
}

#[derive(Block)]
struct Conditions {
    /// Whether all of `values` must be true, or one.
    operator: Operator,
    /// Each is `true`, `false` or `<+input>`.
    #[tf(required)]
    values: Vec<String>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Operator {
    And,
    Or,
}

#[derive(Block)]
struct Variable {
    /// The variable's name.
    name: String,
    /// Its value, or `<+input>` to leave that to each run.
    #[tf(always, with = ANY_AS_TEXT)]
    value: String,
}

#[derive(Block)]
struct Vertex {
    /// The point's name.
    name: String,
    /// The steps that start here.
    start: Option<Steps>,
    /// The steps that end here.
    end: Option<Steps>,
}

#[derive(Block)]
struct Steps {
    /// One of the faults.
    faults: Vec<Named>,
    /// One of the probes.
    probes: Vec<Named>,
    /// One of the actions.
    actions: Vec<Named>,
}

#[derive(Block)]
struct Named {
    /// The step's `name`.
    name: String,
}

impl Rest for ExperimentTemplate {
    const OPERATIONS: Operations = operations::CHAOS_EXPERIMENT_TEMPLATE;
    const IMPORT: &[&str] = template::IN_HUB;
    const ID: &str = "{org_id}/{project_id}/{hub_identity}/{identity}";
    const LIST: Option<Listing> = template::BY_HUB;
    const UNDECLARED: Undeclared = Undeclared::within(&["spec"]);

    fn address(&self) -> Address {
        let address = self.place.address().identifier(&self.identity);
        address.hub_identity(&self.hub_identity)
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        match (self.identity.is_empty(), self.name.is_empty()) {
            (false, _) => self.find(api).await,
            (true, true) => Err(Error::new("Give `identity` or `name`.")),
            (true, false) => {
                let listed = with_name(&self.name, api.list(None).await?)?;
                match listed.as_ref().and_then(|item| item.text_at("identity")) {
                    Some(identity) => Ok(api.for_identifier(identity).get().await?),
                    None => Ok(None),
                }
            }
        }
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        Ok(api.create(manifest(body)).await?)
    }

    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        Ok(api.update(manifest(body)).await?)
    }

    /// An update changes the revision that a read gives.
    fn preserve(&self, current: &Document, body: &mut Document) {
        if let Some(revision) = current.text_at("revision") {
            body.put("revision", revision);
        }
    }
}

/// Harness takes the template as JSON within a string.
fn manifest(mut template: Document) -> Document {
    // As the Go provider does, it leaves out each empty list but a step's values.
    omit(&mut template, is_null_or_empty_list);
    if let Some(Json::Object(spec)) = template.get_mut("spec") {
        for steps in ["actions", "faults", "probes"] {
            for step in objects_in(spec, steps) {
                step.entry("values").or_insert(Json::Array(Vec::new()));
            }
        }
    }
    template.remove("orgIdentifier");
    template.remove("projectIdentifier");
    template.put("apiVersion", "litmuschaos.io/v1beta1");
    template.put("kind", "ChaosExperimentTemplate");
    template.put("isDefault", true);
    template.entry("revision").or_insert_with(|| "v1".into());
    wrapped("manifest", Json::from(template).to_string())
}

const INPUT: &str = "<+input>";

impl Spec {
    fn omit_open_infrastructure(&self, body: &mut Document) -> Result<()> {
        if self.infra_id.as_deref() == Some(INPUT) {
            body.remove("infraId");
        }
        Ok(())
    }
}

/// An infrastructure that is left to each experiment is stored as none.
struct OpenIfInput;

impl TextKind for OpenIfInput {
    fn canonical(text: &str) -> String {
        match text {
            INPUT => String::new(),
            id => id.to_owned(),
        }
    }
}

/// A value that was set in Harness may be of any JSON type.
const ANY_AS_TEXT: Codec = Codec {
    encode: Ok,
    decode: |json| match json {
        Json::String(_) => Ok(json.clone()),
        other => Ok(other.to_string().into()),
    },
};
