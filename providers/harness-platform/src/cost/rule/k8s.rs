use provider_core::{Block, Codec, Document, DocumentExt, Resource, Result, Yaml, yaml};

use super::Rule;
use crate::to;

/// An AutoStopping rule scales a Kubernetes workload down while it is idle.
#[derive(Resource)]
#[tf(name = "harness_autostopping_rule_k8s", calls = Rule::<Workloads>, data_source)]
pub(super) struct K8sRule {
    #[tf(flatten)]
    rule: Rule<Workloads>,
}

#[derive(Block)]
#[tf(under = "service.routing.k8s", is = "service.kind = k8s", on_send = Self::fulfil)]
pub(super) struct Workloads {
    /// The cost connector of the cluster.
    #[tf(lookup, at = "ConnectorID", refers_to = to::CONNECTOR)]
    k8s_connector_id: String,
    /// The namespace of the workload.
    #[tf(lookup, at = "Namespace")]
    k8s_namespace: String,
    /// The manifest of the `AutoStoppingRule` object.
    #[tf(lookup, reprinted, at = "RuleJson", with = AS_JSON_TEXT)]
    rule_yaml: Yaml,
}

const AS_JSON_TEXT: Codec = Codec {
    encode: |written| {
        let manifest = yaml::read(written.as_str().unwrap_or(""))?.to_json()?;
        Ok(manifest.to_string().into())
    },
    decode: |stored| match stored.as_str().map(|text| yaml::read(text)?.to_json()) {
        Some(Ok(manifest)) => Ok(yaml::print(&manifest, yaml::Charset::Unicode).into()),
        _ => Ok(stored.clone()),
    },
};

impl Workloads {
    fn fulfil(&self, body: &mut Document) -> Result<()> {
        body.put("service.fulfilment", "kubernetes");
        Ok(())
    }
}
