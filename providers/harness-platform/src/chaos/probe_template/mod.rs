mod apm;
mod http;

use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Block, Choice, Document, DocumentExt, Listing, Resource, Result, Undeclared, Verbatim,
};

use super::pod::Env;
use super::template::{self, Header, Schedule, UNLESS_EXPRESSION, Variable};
use crate::rest::Rest;

/// A template of a check that experiments make of a system's health. The data source finds one by
/// `identity` or by `name`, and leaves its passwords, tokens and keys empty.
///
/// Harness refuses to delete it while an experiment template uses it.
#[derive(Resource)]
#[tf(name = "harness_chaos_probe_template")]
#[tf(data_source(
    identity,
    description,
    tags,
    http_probe,
    cmd_probe,
    k8s_probe,
    apm_probe,
    run_properties,
    variables
))]
#[tf(exactly_one_of(http_probe, cmd_probe, k8s_probe, apm_probe))]
#[tf(check(Self::check, needs(r#type, http_probe, cmd_probe, k8s_probe, apm_probe)), on_read = Self::put_id)]
pub struct ProbeTemplate {
    /// `<account_id>/<org_id>/<project_id>/<hub_identity>/<identity>`.
    #[tf(computed, kept)]
    id: String,
    #[tf(flatten)]
    header: Header,
    /// The kind of probe. Each has a block of its own.
    #[tf(lookup)]
    r#type: ProbeType,
    /// The kind of infrastructure that it runs on, such as `KubernetesV2` or `Linux`.
    #[tf(lookup)]
    infrastructure_type: Option<String>,
    /// The request, for the type `httpProbe`.
    #[tf(at = "probeProperties.httpProbe")]
    http_probe: Option<http::Request>,
    /// The command, for the type `cmdProbe`.
    #[tf(at = "probeProperties.cmdProbe")]
    cmd_probe: Option<Command>,
    /// The objects of a cluster, for the type `k8sProbe`.
    #[tf(at = "probeProperties.k8sProbe")]
    k8s_probe: Option<Objects>,
    /// The query of a monitoring service, for the type `apmProbe`.
    #[tf(at = "probeProperties.apmProbe")]
    apm_probe: Option<apm::Query>,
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
    /// Its hub, as Harness refers to it.
    #[tf(computed)]
    hub_ref: String,
}

#[derive(Choice)]
enum ProbeType {
    #[tf(name = "httpProbe")]
    Http,
    #[tf(name = "cmdProbe")]
    Command,
    #[tf(name = "k8sProbe")]
    Kubernetes,
    #[tf(name = "apmProbe")]
    Apm,
}

#[derive(Block)]
struct Command {
    /// The shell command.
    command: String,
    /// A pod to run it in, as YAML or JSON with an `image`. Leave it out to use the experiment's pod.
    source: Option<Verbatim>,
    /// An environment variable.
    env: Vec<Env>,
    /// What its output must be.
    comparator: Option<Comparator>,
}

#[derive(Block)]
struct Comparator {
    /// How the result is read: `string`, `int` or `float`.
    r#type: String,
    /// The comparison, such as `==`, `<=`, `contains`, `matches` or `oneOf`.
    criteria: String,
    /// What the result is compared with.
    value: String,
}

#[derive(Block)]
struct Objects {
    /// Their API group, such as `apps`. Leave it out for the core group.
    group: Option<String>,
    /// The version of that group, such as `v1`.
    version: String,
    /// Their kind in the plural, such as `deployments`.
    resource: String,
    /// Their namespace.
    namespace: Option<String>,
    /// Their names, with commas between them.
    resource_names: Option<String>,
    /// Selects them by a field, as `status.phase=Running` does.
    field_selector: Option<String>,
    /// Selects them by labels, as `app=shop` does.
    label_selector: Option<String>,
    /// What the probe does or expects: `present`, `absent`, `create` or `delete`.
    operation: Option<String>,
}

#[derive(Block)]
struct RunProperties {
    #[tf(flatten)]
    schedule: Schedule,
    /// How long a continuous probe waits between two checks.
    polling_interval: Option<String>,
    /// How many attempts it makes in all.
    #[tf(with = UNLESS_EXPRESSION)]
    attempt: Option<i64>,
    /// How often a failed check is tried again.
    #[tf(with = UNLESS_EXPRESSION)]
    retry: Option<i64>,
}

/// The fields that are read with [`UNLESS_EXPRESSION`].
const MAY_BE_EXPRESSIONS: &[&str] = &[
    "runProperties.attempt",
    "runProperties.retry",
    "probeProperties.apmProbe.appDynamicsProbeInputs.appdMetrics.durationInMin",
    "probeProperties.apmProbe.datadogApmProbeInputs.durationInMin",
    "probeProperties.apmProbe.dynatraceApmProbeInputs.durationInMin",
    "probeProperties.apmProbe.prometheusProbeInputs.tlsConfig.insecureSkipVerify",
    "probeProperties.apmProbe.splunkObservabilityProbeInputs.splunkObservabilityMetrics.durationInMin",
];

/// The properties of the types that have no block, which an update to one of ours must drop.
const OTHER_TYPES: &[&str] = &[
    "probeProperties.containerProbe",
    "probeProperties.datadogProbe",
    "probeProperties.dynatraceProbe",
    "probeProperties.promProbe",
    "probeProperties.sloProbe",
];

impl ProbeTemplate {
    fn check(&self) -> Result<()> {
        let (block, is_set) = match self.r#type {
            ProbeType::Http => ("http_probe", self.http_probe.is_some()),
            ProbeType::Command => ("cmd_probe", self.cmd_probe.is_some()),
            ProbeType::Kubernetes => ("k8s_probe", self.k8s_probe.is_some()),
            ProbeType::Apm => ("apm_probe", self.apm_probe.is_some()),
        };
        template::needs_block(block, is_set)
    }

    /// The Go provider finds the template by its `id`.
    fn put_id(reply: &mut Document) -> Result<()> {
        let id = template::id_parts(reply).map(|parts| parts.join("/"));
        reply.put("id", id);
        Ok(())
    }
}

impl Rest for ProbeTemplate {
    const OPERATIONS: Operations = operations::CHAOS_PROBE_TEMPLATE;
    const IMPORT: &[&str] = template::IN_HUB;
    const LIST: Option<Listing> = template::BY_HUB;
    const UNDECLARED: Undeclared =
        Undeclared::within(&["probeProperties", "runProperties", "variables"]).except(OTHER_TYPES);

    fn address(&self) -> Address {
        self.header.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        template::find(api).await
    }

    /// A secret may have been given as a write-only value, which must be in no state.
    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        let mut found = self.header.look_up(api).await?;
        if let Some(probe) = &mut found {
            http::withhold_login(probe)?;
            probe.take("probeProperties.httpProbe.tlsConfig.keyFile");
            probe.take("probeProperties.apmProbe.gcpCloudMonitoringProbeInputs.serviceAccountKey");
        }
        Ok(found)
    }

    /// Harness has further types of probe, for which there is no block.
    fn manages(&self, item: &Document) -> bool {
        matches!(
            item.text_at("type"),
            Some("httpProbe" | "cmdProbe" | "k8sProbe" | "apmProbe")
        )
    }

    fn preserve(&self, current: &Document, body: &mut Document) {
        template::preserve_expressions(MAY_BE_EXPRESSIONS, current, body);
    }
}
