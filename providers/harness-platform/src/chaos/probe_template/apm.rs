//! A probe that queries a monitoring service.

use provider_core::{Block, Choice, Codec, Secret};

use super::Comparator;
use crate::chaos::template::{UNLESS_EXPRESSION, spelt_as};
use crate::to;

#[derive(Block)]
pub struct Query {
    /// The service. Each has a block of its own.
    #[tf(at = "type", with = SERVICE)]
    apm_type: Service,
    /// What the result must be.
    comparator: Option<Comparator>,
    /// The query for `Prometheus`.
    #[tf(at = "prometheusProbeInputs")]
    prometheus_inputs: Option<Prometheus>,
    /// The query for `Datadog`.
    #[tf(at = "datadogApmProbeInputs")]
    datadog_inputs: Option<Datadog>,
    /// The query for `Dynatrace`.
    #[tf(at = "dynatraceApmProbeInputs")]
    dynatrace_inputs: Option<Dynatrace>,
    /// The query for `AppDynamics`.
    #[tf(at = "appDynamicsProbeInputs")]
    app_dynamics_inputs: Option<AppDynamics>,
    /// The query for `NewRelic`.
    #[tf(at = "newRelicProbeInputs")]
    new_relic_inputs: Option<NewRelic>,
    /// The query for `SplunkObservability`.
    #[tf(at = "splunkObservabilityProbeInputs")]
    splunk_observability_inputs: Option<Splunk>,
    /// The query for `GCPCloudMonitoring`.
    #[tf(at = "gcpCloudMonitoringProbeInputs")]
    gcp_cloud_monitoring_inputs: Option<CloudMonitoring>,
}

#[derive(Choice)]
enum Service {
    Prometheus,
    AppDynamics,
    SplunkObservability,
    Dynatrace,
    NewRelic,
    Datadog,
    #[tf(name = "GCPCloudMonitoring")]
    CloudMonitoring,
}

/// The API spells one name otherwise than the Go provider's schema does.
const SERVICE: Codec = Codec {
    encode: |json| Ok(spelt_as(&["GcpCloudMonitoring"], json)),
    decode: |json| Ok(spelt_as(&["GCPCloudMonitoring"], json.clone())),
};

#[derive(Block)]
struct Connector {
    /// The Harness connector of the service.
    #[tf(at = "connectorID", refers_to = to::CONNECTOR)]
    connector_id: String,
}

#[derive(Block)]
struct Window {
    /// How many minutes back the query looks.
    #[tf(with = UNLESS_EXPRESSION)]
    duration_in_min: Option<i64>,
}

#[derive(Block)]
struct Prometheus {
    #[tf(flatten)]
    connector: Connector,
    /// The query, in PromQL.
    query: String,
    /// How the connection to Prometheus is secured.
    tls_config: Option<Tls>,
}

#[derive(Block)]
struct Tls {
    /// The Harness secret that holds the certificate of the authority to trust.
    #[tf(at = "caCrt.identifier", refers_to = to::SECRET)]
    ca_cert_secret: Option<String>,
    /// The Harness secret that holds the probe's own certificate.
    #[tf(at = "clientCrt.identifier", refers_to = to::SECRET)]
    client_cert_secret: Option<String>,
    /// The Harness secret that holds the private key of that certificate.
    #[tf(at = "key.identifier", refers_to = to::SECRET)]
    client_key_secret: Option<String>,
    /// Accepts any certificate of Prometheus.
    #[tf(with = UNLESS_EXPRESSION)]
    insecure_skip_verify: Option<bool>,
}

#[derive(Block)]
struct Datadog {
    #[tf(flatten)]
    connector: Connector,
    /// The query of a metric.
    query: Option<String>,
    #[tf(flatten)]
    window: Window,
    /// A synthetic test whose result counts.
    synthetics_test: Option<SyntheticTest>,
}

#[derive(Block)]
struct SyntheticTest {
    /// The test's public id.
    public_id: String,
    /// Its kind: `api` or `browser`.
    test_type: Option<String>,
}

#[derive(Block)]
struct Dynatrace {
    #[tf(flatten)]
    connector: Connector,
    #[tf(flatten)]
    window: Window,
    /// The metric to read.
    metrics: Option<Selectors>,
}

#[derive(Block)]
struct Selectors {
    /// Selects the entities, as `type(SERVICE)` does.
    entity_selector: Option<String>,
    /// Selects the metric.
    metrics_selector: Option<String>,
}

#[derive(Block)]
struct AppDynamics {
    #[tf(flatten)]
    connector: Connector,
    /// The metric to read.
    appd_metrics: Option<AppDynamicsMetric>,
}

#[derive(Block)]
struct AppDynamicsMetric {
    /// The application that has it.
    application_name: Option<String>,
    /// Its whole path.
    metrics_full_path: Option<String>,
    #[tf(flatten)]
    window: Window,
}

#[derive(Block)]
struct NewRelic {
    #[tf(flatten)]
    connector: Connector,
    /// The metric to read.
    new_relic_metric: Option<NewRelicMetric>,
}

#[derive(Block)]
struct NewRelicMetric {
    /// The query, in NRQL.
    query: Option<String>,
    /// The name of the value to take from its result.
    query_metric: Option<String>,
}

#[derive(Block)]
struct Splunk {
    #[tf(flatten)]
    connector: Connector,
    /// The metric to read.
    splunk_observability_metrics: Option<SplunkMetric>,
}

#[derive(Block)]
struct SplunkMetric {
    /// The query that selects it.
    query: Option<String>,
    #[tf(flatten)]
    window: Window,
}

#[derive(Block)]
struct CloudMonitoring {
    /// The Google Cloud project.
    #[tf(at = "projectID")]
    project_id: String,
    /// The query for Cloud Monitoring.
    query: String,
    /// The key of a service account, as JSON. Harness stores it in the template.
    service_account_key: Secret,
}
