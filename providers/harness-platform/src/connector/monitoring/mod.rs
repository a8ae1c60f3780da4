//! Connectors to the sources of metrics, logs and incidents.

mod appdynamics;
mod custom;
mod datadog;
mod dynatrace;
mod elasticsearch;
mod newrelic;
mod pagerduty;
mod prometheus;
mod splunk;
mod sumologic;

use harness_platform_api::Platform;
use provider_core::{Block, Types};

use crate::rest::RestTypes;

use crate::connector::SecretRef;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: monitoring");
    types.rest::<appdynamics::AppDynamics>();
    types.rest::<custom::CustomHealth>();
    types.rest::<datadog::Datadog>();
    types.rest::<dynatrace::Dynatrace>();
    types.rest::<elasticsearch::Elasticsearch>();
    types.rest::<newrelic::NewRelic>();
    types.rest::<pagerduty::PagerDuty>();
    types.rest::<prometheus::Prometheus>();
    types.rest::<splunk::Splunk>();
    types.rest::<sumologic::SumoLogic>();
}

#[derive(Block)]
struct Login {
    /// The user to sign in as.
    username: String,
    /// The secret that holds that user's password.
    password_ref: SecretRef,
}

/// A header or a query parameter.
#[derive(Block)]
struct Pair {
    /// Its name.
    key: String,
    /// Its value, if that is no secret.
    value: Option<String>,
    /// Takes the value from `encrypted_value_ref`.
    value_encrypted: Option<bool>,
    /// The secret that holds its value.
    encrypted_value_ref: Option<SecretRef>,
}
