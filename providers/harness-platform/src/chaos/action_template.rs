use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Block, Choice, Codec, Document, DocumentExt, Json, Listing, Resource, Result, Text, Undeclared,
    codec,
};

use super::pod::{Env, Pod, Quantity, Resources, Taint};
use super::template::{self, Header, History, Schedule, UNLESS_EXPRESSION, Variable};
use crate::rest::Rest;

/// A template of a step that experiments take beside their faults: a delay, a script or a container.
/// The data source finds one by `identity` or by `name`.
///
/// Harness refuses to delete it while an experiment template uses it.
#[derive(Resource)]
#[tf(name = "harness_chaos_action_template")]
#[tf(data_source(
    identity,
    description,
    tags,
    delay_action,
    custom_script_action,
    container_action,
    run_properties,
    variables
))]
#[tf(exactly_one_of(delay_action, custom_script_action, container_action))]
#[tf(check(Self::check, needs(r#type, delay_action, custom_script_action, container_action)), on_read = Self::put_id)]
pub struct ActionTemplate {
    /// The account, the scope, the hub and the identity, with `/` between them.
    #[tf(computed, kept)]
    id: String,
    #[tf(flatten)]
    header: Header,
    /// The kind of action. Each has a block of its own.
    #[tf(lookup)]
    r#type: ActionType,
    /// The kind of infrastructure that it runs on, such as `KubernetesV2`, `Linux` or `<+input>`.
    #[tf(lookup)]
    infrastructure_type: Option<String>,
    /// The wait, for the type `delay`.
    #[tf(at = "actionProperties.delayAction")]
    delay_action: Option<Delay>,
    /// The script, for the type `customScript`.
    #[tf(at = "actionProperties.customScriptAction")]
    custom_script_action: Option<Script>,
    /// The container, for the type `container`.
    #[tf(at = "actionProperties.containerAction")]
    container_action: Option<Container>,
    /// How it is run.
    run_properties: Option<RunProperties>,
    /// A variable that an experiment can set.
    variables: Vec<Variable>,
    /// The number of its default revision. Each update makes a new one the default.
    #[tf(computed, volatile)]
    revision: i64,
    /// Whether that revision is the default one.
    #[tf(computed)]
    is_default: bool,
    /// The id that Harness gave that revision.
    #[tf(computed, volatile, at = "internalId")]
    id_internal: String,
    /// That revision as YAML.
    #[tf(computed, volatile)]
    template: String,
    #[tf(flatten)]
    history: History,
}

#[derive(Choice)]
#[tf(rename_all = "camelCase")]
enum ActionType {
    Delay,
    CustomScript,
    Container,
}

#[derive(Block)]
struct Delay {
    /// How long to wait, such as `30s`.
    duration: String,
}

#[derive(Block)]
struct Script {
    /// The program, such as `bash`.
    command: String,
    /// Its arguments.
    args: Vec<String>,
    /// An environment variable.
    env: Vec<Env>,
}

#[derive(Block)]
struct Container {
    /// The image, such as `busybox:1.37`.
    image: String,
    /// The arguments of the command, as one string.
    args: Option<String>,
    /// The namespace that it runs in.
    namespace: Option<String>,
    /// The service account that it runs as.
    service_account_name: Option<String>,
    #[tf(flatten)]
    pod: Pod,
    /// Its processor time and memory. Harness takes no `<+input>` here.
    resources: Option<Resources>,
    /// A taint that its node may have.
    tolerations: Vec<Toleration>,
    /// A volume of the pod.
    volumes: Vec<Volume>,
    /// Where the container sees one of `volumes`.
    volume_mounts: Vec<VolumeMount>,
}

#[derive(Block)]
struct Toleration {
    #[tf(flatten)]
    taint: Taint,
    /// Whether the taint must have `value`, or may have any.
    #[tf(default = "Equal")]
    operator: Operator,
}

#[derive(Choice)]
enum Operator {
    Equal,
    Exists,
}

#[derive(Block)]
#[tf(at_most_one_of(empty_dir, config_map, secret, host_path, persistent_volume_claim))]
struct Volume {
    /// The name by which `volume_mounts` refer to it.
    name: String,
    /// A folder that starts empty.
    #[tf(when = "type = EmptyDir")]
    empty_dir: Option<EmptyDir>,
    /// The entries of a config map, as files.
    #[tf(when = "type = ConfigMap")]
    config_map: Option<ConfigMap>,
    /// The entries of a Kubernetes secret, as files.
    #[tf(when = "type = Secret")]
    secret: Option<SecretVolume>,
    /// A file or a folder of the node.
    #[tf(when = "type = HostPath")]
    host_path: Option<HostPath>,
    /// A persistent volume.
    #[tf(when = "type = PersistentVolumeClaim")]
    persistent_volume_claim: Option<Claim>,
}

#[derive(Block)]
struct EmptyDir {
    /// `Memory` keeps it off the disk.
    medium: Option<String>,
    /// The most that it may hold, such as `1Gi`. Leave it out for no limit.
    #[tf(with = UNLESS_UNLIMITED)]
    size_limit: Option<Text<Quantity>>,
}

/// Harness gives `0` where no limit was set.
const UNLESS_UNLIMITED: Codec = Codec {
    encode: Ok,
    decode: |json| match json.as_str() {
        Some("0") => Ok(Json::Null),
        _ => codec::unchanged(json),
    },
};

#[derive(Block)]
struct ConfigMap {
    /// The config map's name.
    name: String,
    /// Lets the pod start without the config map.
    #[tf(default = false)]
    optional: bool,
}

#[derive(Block)]
struct SecretVolume {
    /// The secret's name.
    #[tf(at = "name")]
    secret_name: String,
    /// Lets the pod start without the secret.
    #[tf(default = false)]
    optional: bool,
}

#[derive(Block)]
struct HostPath {
    /// Its path on the node.
    path: String,
    /// What must be there, such as `Directory` or `File`.
    r#type: Option<String>,
}

#[derive(Block)]
struct Claim {
    /// The name of the claim to the volume.
    claim_name: String,
    /// Keeps the pod from writing to the volume.
    #[tf(default = false)]
    read_only: bool,
}

#[derive(Block)]
struct VolumeMount {
    /// The volume's name.
    name: String,
    /// Its path in the container.
    mount_path: String,
    /// The part of the volume to mount, if not all.
    sub_path: Option<String>,
    /// Keeps the container from writing to it.
    #[tf(default = false)]
    read_only: bool,
}

#[derive(Block)]
struct RunProperties {
    #[tf(flatten)]
    schedule: Schedule,
    /// How often a failed action is tried again.
    #[tf(with = UNLESS_EXPRESSION)]
    max_retries: Option<i64>,
}

impl ActionTemplate {
    fn check(&self) -> Result<()> {
        let (block, is_set) = match self.r#type {
            ActionType::Delay => ("delay_action", self.delay_action.is_some()),
            ActionType::CustomScript => {
                ("custom_script_action", self.custom_script_action.is_some())
            }
            ActionType::Container => ("container_action", self.container_action.is_some()),
        };
        template::needs_block(block, is_set)
    }

    /// The Go provider finds the template by its `id`, which leaves out an absent scope.
    fn put_id(reply: &mut Document) -> Result<()> {
        let own = reply.take("id");
        reply.put("internalId", own);
        let id = template::id_parts(reply)
            .map(|parts| Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join("/"));
        reply.put("id", id);
        Ok(())
    }
}

impl Rest for ActionTemplate {
    const OPERATIONS: Operations = operations::CHAOS_ACTION_TEMPLATE;
    const IMPORT: &[&str] = template::IN_HUB;
    const LIST: Option<Listing> = template::BY_HUB;
    const UNDECLARED: Undeclared =
        Undeclared::within(&["actionProperties", "runProperties", "variables"]);

    fn address(&self) -> Address {
        self.header.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        template::find(api).await
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        self.header.look_up(api).await
    }

    fn preserve(&self, current: &Document, body: &mut Document) {
        template::preserve_expressions(&["runProperties.maxRetries"], current, body);
    }
}
