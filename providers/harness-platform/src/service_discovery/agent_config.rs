//! The `config` block of an agent.

use std::collections::BTreeMap;

use provider_core::{Block, Document, DocumentExt, Result};

#[derive(Block)]
#[tf(on_send = Self::with_schedule)]
pub struct Config {
    /// The image of the collector.
    collector_image: Option<String>,
    /// The image that collects its logs.
    log_watcher_image: Option<String>,
    /// The Kubernetes secrets to pull these images with.
    image_pull_secrets: Vec<String>,
    /// Whether it accepts any certificate from Harness.
    #[tf(default = false)]
    skip_secure_verify: bool,
    /// Where and how its pods run.
    #[tf(required, merged)]
    kubernetes: Vec<Kubernetes>,
    /// What it collects, and when.
    #[tf(server_default, merged)]
    data: Vec<Collection>,
    /// The client certificate that it shows to Harness.
    #[tf(merged)]
    mtls: Vec<Mtls>,
    /// The proxy through which it reaches Harness.
    #[tf(merged)]
    proxy: Vec<Proxy>,
}

impl Config {
    /// Every request has a schedule, so these are the defaults of `data` and of `cron` again.
    fn with_schedule(&self, body: &mut Document) -> Result<()> {
        if body.at("data").is_none() {
            body.put("data.collectionWindowInMin", 5);
        }
        if body.at("data.cron").is_none() {
            body.put("data.cron.expression", "0/15 * * * *");
        }
        Ok(())
    }
}

#[derive(Block)]
#[tf(on_read = Self::with_zeros)]
struct Kubernetes {
    /// The namespace to install it in.
    namespace: String,
    /// Whether it may see only that namespace.
    #[tf(default = false)]
    namespaced: bool,
    /// Whether the namespace must exist already.
    #[tf(default = false)]
    disable_namespace_creation: bool,
    /// The service account of its pods.
    service_account: Option<String>,
    /// When its images are pulled: `Always`, `IfNotPresent` or `Never`.
    #[tf(default = "IfNotPresent")]
    image_pull_policy: String,
    /// The id of the user that it runs as.
    #[tf(default = 2000)]
    run_as_user: i64,
    /// The id of the group that it runs as.
    #[tf(default = 2000)]
    run_as_group: i64,
    /// The labels of its pods.
    labels: BTreeMap<String, String>,
    /// The annotations of its pods.
    annotations: BTreeMap<String, String>,
    /// The labels that a node must have to run it.
    node_selector: BTreeMap<String, String>,
    /// The processor time and the memory of its pods.
    #[tf(merged)]
    resources: Vec<Resources>,
    /// A taint of nodes that it tolerates.
    tolerations: Vec<Toleration>,
}

impl Kubernetes {
    /// A reply leaves out a zero, which would otherwise read as the default.
    fn with_zeros(reply: &mut Document) -> Result<()> {
        for name in ["runAsUser", "runAsGroup"] {
            reply.entry(name).or_insert(0.into());
        }
        Ok(())
    }
}

#[derive(Block)]
struct Resources {
    /// The most that a pod may use.
    #[tf(merged)]
    limits: Vec<Amounts>,
    /// What is reserved for a pod.
    #[tf(merged)]
    requests: Vec<Amounts>,
}

#[derive(Block)]
struct Amounts {
    /// Processor time, such as `500m`.
    cpu: Option<String>,
    /// Memory, such as `512Mi`.
    memory: Option<String>,
}

#[derive(Block)]
struct Toleration {
    /// The taint's key.
    key: String,
    /// `Equal`, or `Exists` for any value.
    operator: String,
    /// The taint's value.
    value: Option<String>,
    /// `NoSchedule`, `PreferNoSchedule` or `NoExecute`.
    effect: String,
    /// How long a pod stays on a node that gains a `NoExecute` taint.
    toleration_seconds: Option<i64>,
}

#[derive(Block)]
#[tf(on_read = Self::with_zeros)]
struct Collection {
    /// The only namespaces to look in.
    observed_namespaces: Vec<String>,
    /// Namespaces to leave out.
    blacklisted_namespaces: Vec<String>,
    /// A label selector for the namespaces to look in.
    namespace_selector: Option<String>,
    /// Whether an agent on each node watches network traffic.
    #[tf(default = false)]
    enable_node_agent: bool,
    /// A label selector for those nodes.
    node_agent_selector: Option<String>,
    /// For how many minutes each run watches traffic.
    #[tf(default = 5)]
    collection_window_in_min: i64,
    /// Whether it collects jobs and cron jobs.
    #[tf(default = false)]
    enable_batch_resources: bool,
    /// Whether it collects pods that no workload owns.
    #[tf(default = false)]
    enable_orphaned_pod: bool,
    /// When it runs.
    #[tf(merged)]
    cron: Vec<Schedule>,
}

impl Collection {
    /// As for [`Kubernetes::with_zeros`].
    fn with_zeros(reply: &mut Document) -> Result<()> {
        reply.entry("collectionWindowInMin").or_insert(0.into());
        Ok(())
    }
}

#[derive(Block)]
struct Schedule {
    /// A cron expression.
    #[tf(default = "0/15 * * * *")]
    expression: String,
}

#[derive(Block)]
struct Mtls {
    /// The Kubernetes secret that holds the certificate and its key.
    secret_name: Option<String>,
    /// The path of the certificate.
    cert_path: Option<String>,
    /// The path of the key.
    key_path: Option<String>,
    /// The address of Harness that asks for the certificate.
    url: Option<String>,
}

#[derive(Block)]
struct Proxy {
    /// The proxy for HTTP. Plans hide it, since it may hold a login.
    #[tf(sensitive)]
    http_proxy: Option<String>,
    /// The proxy for HTTPS. Plans hide it, since it may hold a login.
    #[tf(sensitive)]
    https_proxy: Option<String>,
    /// Hosts to reach directly, with commas between them.
    no_proxy: Option<String>,
    /// The proxy's address. Plans hide it, since it may hold a login.
    #[tf(sensitive)]
    url: Option<String>,
}
