use std::collections::BTreeMap;

use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Block, Choice, Codec, Document, DocumentExt, Json, Listing, Resource, Result, Text, TextKind,
    Undeclared, Verbatim, codec,
};

use super::infrastructure::{identifiers, register};
use crate::common::{InProject, SUMMARIES_BY_SCOPE, Scoped};
use crate::rest::Rest;
use crate::to;

/// Lets chaos experiments run on a Kubernetes infrastructure of an environment.
///
/// It registers the infrastructure with Harness, and installs nothing in the cluster.
#[derive(Resource)]
#[tf(name = "harness_chaos_infrastructure_v2")]
#[tf(data_source(
    image_registry,
    mtls,
    proxy,
    resources,
    tolerations,
    volume_mounts,
    volumes
))]
pub struct InfrastructureV2 {
    #[tf(flatten)]
    place: InProject,
    /// The environment that holds it.
    #[tf(key, at = "environmentID", refers_to = to::ENVIRONMENT)]
    environment_id: String,
    /// The identifier of the environment's infrastructure definition.
    #[tf(key, at = "identity", refers_to = to::INFRASTRUCTURE)]
    infra_id: String,
    /// The name shown in Harness. It is sent as a Kubernetes name: in lower case, with `-` for
    /// anything but a letter or a digit, and of at most 63 characters.
    #[tf(with = AS_KUBERNETES_NAME)]
    name: Text<KubernetesName>,
    /// What it is for.
    description: Option<String>,
    /// Tags, each `key:value` or `key`.
    tags: Vec<String>,
    /// Its kind. `KUBERNETES` is the earlier one.
    #[tf(replace, default = "KUBERNETESV2", with = IN_UPPER_CASE)]
    infra_type: Text<InfraType>,
    /// Whether experiments may reach the whole cluster, or one namespace.
    #[tf(replace, server_default, with = IN_UPPER_CASE)]
    infra_scope: Option<Text<InfraScope>>,
    /// The namespace in which Harness runs its pods.
    #[tf(default = "hce", at = "infraNamespace")]
    namespace: String,
    /// The Kubernetes service account of those pods.
    #[tf(default = "litmus")]
    service_account: String,
    /// The agent that discovers the cluster's services. Harness takes it only for a new
    /// infrastructure.
    #[tf(replace, server_default, at = "discoveryAgentID")]
    discovery_agent_id: Option<String>,
    /// Turns on Harness's AI features for it.
    #[tf(default = false, read_at = "isAIEnabled")]
    ai_enabled: bool,
    /// Turns on Harness's autopilot for it.
    #[tf(default = false, read_at = "isAutopilotEnabled")]
    autopilot_enabled: bool,
    /// Has the pods accept any TLS certificate.
    #[tf(default = false)]
    insecure_skip_verify: bool,
    /// The id of the user as whom the pods run.
    run_as_user: Option<i64>,
    /// The id of that user's group.
    run_as_group: Option<i64>,
    /// Overrides for the pods' containers, as JSON.
    containers: Option<Verbatim>,
    /// The labels that a node must have to run the pods.
    node_selector: BTreeMap<String, String>,
    /// Labels for the pods.
    label: BTreeMap<String, String>,
    /// Annotations for the pods.
    annotation: BTreeMap<String, String>,
    /// An environment variable of the pods.
    env: Vec<Variable>,
    /// A taint that the pods tolerate.
    tolerations: Vec<Toleration>,
    /// A volume of the pods.
    volumes: Vec<Volume>,
    /// Where a volume is mounted.
    volume_mounts: Vec<Mount>,
    /// The processor time and memory of the pods.
    resources: Option<Resources>,
    /// The certificate with which the pods reach Harness over mutual TLS.
    mtls: Option<Mtls>,
    /// The proxy through which the pods reach Harness.
    proxy: Option<Proxy>,
    /// Where the pods' images come from. Without this block, Harness keeps the registry that it has.
    #[tf(server_default, merged)]
    image_registry: Vec<Registry>,
    /// An id that goes with each create and update, to find them by in Harness's logs.
    #[tf(local)]
    correlation_id: Option<String>,
    /// The account, the organization and the project that hold it.
    #[tf(computed, resource_only)]
    identifier: Option<Identifiers>,
    /// The same as `infra_id`.
    #[tf(computed)]
    identity: String,
    /// The same as `namespace`.
    #[tf(computed, follows(namespace))]
    infra_namespace: String,
    /// The connector through which Harness reaches the cluster.
    #[tf(computed, at = "k8sConnectorID")]
    k8s_connector_id: String,
    /// Whether it can run experiments, such as `ACTIVE` or `PENDING`.
    #[tf(computed)]
    status: String,
    /// When it was created.
    #[tf(computed)]
    created_at: String,
    /// When it was last changed.
    #[tf(computed, volatile)]
    updated_at: String,
    /// Always empty, since Harness gives no such command.
    #[tf(computed, unread)]
    install_command: String,
    #[tf(flatten)]
    looked_up: LookedUp,
}

/// What only the data source has.
#[derive(Block)]
struct LookedUp {
    /// The same as `infra_id`.
    #[tf(computed, data_source_only, at = "identity")]
    identifier: String,
    /// The same as `ai_enabled`.
    #[tf(computed, data_source_only, at = "isAIEnabled")]
    is_ai_enabled: bool,
    /// Whether experiments are allowed on it.
    #[tf(computed, data_source_only)]
    is_chaos_enabled: bool,
    /// When it last reported to Harness, as a Unix time.
    #[tf(computed, data_source_only)]
    last_heartbeat: i64,
    /// When an experiment last ran on it.
    #[tf(computed, data_source_only)]
    last_workflow_timestamp: String,
    /// How many experiments are scheduled on it.
    #[tf(computed, data_source_only)]
    no_of_schedules: i64,
    /// How many experiments have run on it.
    #[tf(computed, data_source_only)]
    no_of_workflows: i64,
    /// Whether an upgrade is `AVAILABLE`, `MANDATORY` or `NOT_REQUIRED`.
    #[tf(computed, data_source_only)]
    update_status: String,
    /// Who created it.
    #[tf(computed, data_source_only, at = "createdBy.username")]
    created_by: String,
    /// Who last changed it.
    #[tf(computed, data_source_only, at = "updatedBy.username")]
    updated_by: String,
}

#[derive(Block, PartialEq)]
struct Identifiers {
    /// The account.
    account_identifier: String,
    /// The organization.
    org_identifier: String,
    /// The project.
    project_identifier: String,
}

#[derive(Block)]
struct Variable {
    /// The variable's name.
    name: String,
    /// Its value, in which `$(NAME)` stands for another variable.
    value: Option<String>,
    /// Where its value comes from.
    value_from: Option<Source>,
    /// The key in the config map or the secret that `value_from` asks for.
    key: Option<String>,
}

#[derive(Choice)]
#[tf(rename_all = "camelCase")]
enum Source {
    ConfigMapKeyRef,
    SecretKeyRef,
    Value,
    ValueFrom,
}

#[derive(Block)]
struct Toleration {
    /// The taint's key.
    key: String,
    /// Whether the taint must have `value`, or may have any.
    operator: Operator,
    /// The taint's value.
    value: Option<String>,
    /// The taint's effect.
    effect: Effect,
    /// For `NoExecute`, how long the pods may stay on a node that gains the taint.
    toleration_seconds: Option<i64>,
}

#[derive(Choice)]
enum Operator {
    Exists,
    Equal,
}

#[derive(Choice)]
enum Effect {
    NoSchedule,
    PreferNoSchedule,
    NoExecute,
}

#[derive(Block)]
struct Volume {
    /// The volume's name, which is a DNS label.
    name: String,
    /// How large it may grow, such as `1Gi`.
    size_limit: Option<String>,
}

#[derive(Block)]
struct Mount {
    /// The name of one of `volumes`.
    name: String,
    /// Its path in the containers.
    mount_path: String,
    /// Whether mounts within it are shared with the host.
    #[tf(default = "None")]
    mount_propagation: Propagation,
    /// Forbids writing to it.
    #[tf(default = false)]
    read_only: bool,
    /// The folder of the volume to mount, in place of its root.
    sub_path: Option<String>,
    /// The same, with `$(NAME)` standing for an environment variable.
    sub_path_expr: Option<String>,
}

#[derive(Choice)]
enum Propagation {
    None,
    HostToContainer,
    Bidirectional,
}

#[derive(Block)]
struct Resources {
    /// What is reserved for a pod.
    requests: Option<Quantities>,
    /// The most that a pod may use.
    limits: Option<Quantities>,
}

#[derive(Block)]
struct Quantities {
    /// Processor time, such as `250m`.
    cpu: Option<String>,
    /// Memory, such as `256Mi`.
    memory: Option<String>,
}

#[derive(Block)]
struct Mtls {
    /// The Kubernetes secret that holds the certificate and its key.
    secret_name: Option<String>,
    /// The path of the certificate.
    cert_path: Option<String>,
    /// The path of its private key.
    key_path: Option<String>,
    /// Harness's address for mutual TLS.
    url: Option<String>,
}

#[derive(Block)]
struct Proxy {
    /// The proxy's address. Plans hide it, since it may hold a login.
    #[tf(sensitive)]
    url: Option<String>,
    /// The proxy for HTTP. Plans hide it, since it may hold a login.
    #[tf(sensitive)]
    http_proxy: Option<String>,
    /// The proxy for HTTPS. Plans hide it, since it may hold a login.
    #[tf(sensitive)]
    https_proxy: Option<String>,
    /// The hosts that are reached directly, with commas between them.
    no_proxy: Option<String>,
}

#[derive(Block, PartialEq)]
struct Registry {
    /// The registry's host, such as `docker.io`.
    #[tf(server_default)]
    registry_server: Option<String>,
    /// The account there that has the images.
    #[tf(server_default)]
    registry_account: Option<String>,
    /// Whether pulling from it needs `secret_name`.
    #[tf(server_default)]
    is_private: Option<bool>,
    /// The Kubernetes secret with which images are pulled.
    secret_name: Option<String>,
    /// Whether it is the default registry.
    #[tf(server_default)]
    is_default: Option<bool>,
    /// Whether a narrower setting may name another registry.
    #[tf(server_default)]
    is_override_allowed: Option<bool>,
    /// Whether `custom_images` take the place of Harness's own.
    #[tf(server_default)]
    use_custom_images: Option<bool>,
    /// Images to use in place of Harness's own.
    #[tf(server_default, merged)]
    custom_images: Vec<Images>,
    /// The infrastructure that it is for, as `ENVIRONMENT/INFRASTRUCTURE`.
    #[tf(computed, at = "infraID")]
    infra_id: String,
    /// The account, the organization and the project that hold it.
    #[tf(computed)]
    identifier: Option<Identifiers>,
    /// When it was first set.
    #[tf(computed)]
    created_at: String,
    /// When it was last changed.
    #[tf(computed)]
    updated_at: String,
}

#[derive(Block, PartialEq)]
struct Images {
    /// The image of the runner.
    #[tf(server_default)]
    ddcr: Option<String>,
    /// The image that injects faults.
    #[tf(server_default)]
    ddcr_fault: Option<String>,
    /// The image of the runner's helpers.
    #[tf(server_default)]
    ddcr_lib: Option<String>,
    /// The image that collects logs.
    #[tf(server_default)]
    log_watcher: Option<String>,
}

impl Rest for InfrastructureV2 {
    const OPERATIONS: Operations = operations::CHAOS_INFRASTRUCTURE;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{environment_id}/{infra_id}"];
    const ID: &str = "{infra_id}";
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;
    const SET_AFTER_CREATE: &[&str] = &[
        "annotation",
        "containers",
        "env",
        "image_registry",
        "insecure_skip_verify",
        "label",
        "volume_mounts",
        "volumes",
    ];
    const UNDECLARED: Undeclared = Undeclared::within(&[
        "env",
        "mtls",
        "proxy",
        "resources",
        "tolerations",
        "volumeMounts",
        "volumes",
    ]);

    fn address(&self) -> Address {
        (self.place.address().identifier(&self.infra_id))
            .environment(&self.environment_id)
            .correlation_id(self.correlation_id.as_deref())
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        register(api, &self.infra_id, self.with_whole_registry(api, body)).await
    }

    /// A create ignores these settings.
    async fn after_create(&self, api: &Api, body: Document) -> Result<()> {
        let has_none = self.annotation.is_empty()
            && self.containers.is_none()
            && self.env.is_empty()
            && self.image_registry.is_empty()
            && !self.insecure_skip_verify
            && self.label.is_empty()
            && self.volume_mounts.is_empty()
            && self.volumes.is_empty();
        if !has_none {
            api.update(self.with_whole_registry(api, body)).await?;
        }
        Ok(())
    }

    /// Harness keeps a registry that is left out. Sending one back would make it this
    /// infrastructure's own, even if it is the project's.
    async fn update(
        &self,
        api: &Api,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        if self.image_registry == prior.image_registry {
            body.remove("imageRegistry");
        }
        Ok(api.update(self.with_whole_registry(api, body)).await?)
    }
}

impl InfrastructureV2 {
    fn with_whole_registry(&self, api: &Api, mut body: Document) -> Document {
        if let Some(Json::Object(registry)) = body.get_mut("imageRegistry") {
            registry.put(
                "infraID",
                format!("{}/{}", self.environment_id, self.infra_id),
            );
            registry.put("identifier", identifiers(api));
            // An update without it fails with status 500.
            registry.put("customImages", Document::new());
        }
        body
    }
}

struct KubernetesName;

impl TextKind for KubernetesName {
    fn canonical(text: &str) -> String {
        let dashed = (text.to_lowercase()).replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        let short: String = dashed.trim_start_matches('-').chars().take(63).collect();
        match short.trim_end_matches('-') {
            "" => "infra".to_owned(),
            name => name.to_owned(),
        }
    }
}

struct InfraType;

impl TextKind for InfraType {
    const ALLOWED: &[&str] = &["KUBERNETES", "KUBERNETESV2"];

    fn canonical(text: &str) -> String {
        text.to_uppercase()
    }
}

struct InfraScope;

impl TextKind for InfraScope {
    const ALLOWED: &[&str] = &["NAMESPACE", "CLUSTER"];

    fn canonical(text: &str) -> String {
        text.to_uppercase()
    }
}

const AS_KUBERNETES_NAME: Codec = Codec {
    encode: |json| Ok(json.as_str().map(KubernetesName::canonical).into()),
    decode: codec::unchanged,
};

const IN_UPPER_CASE: Codec = Codec {
    encode: |json| Ok(json.as_str().map(str::to_uppercase).into()),
    decode: codec::unchanged,
};
