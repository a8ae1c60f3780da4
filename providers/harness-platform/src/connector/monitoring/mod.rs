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

use crate::common::*;
use crate::connector::SecretRef;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: monitoring");
    types.resource::<appdynamics::AppDynamics>();
    types.resource::<custom::CustomHealth>();
    types.resource::<datadog::Datadog>();
    types.resource::<dynatrace::Dynatrace>();
    types.resource::<elasticsearch::Elasticsearch>();
    types.resource::<newrelic::NewRelic>();
    types.resource::<pagerduty::PagerDuty>();
    types.resource::<prometheus::Prometheus>();
    types.resource::<splunk::Splunk>();
    types.resource::<sumologic::SumoLogic>();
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
