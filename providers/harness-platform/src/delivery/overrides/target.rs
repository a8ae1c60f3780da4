//! What an override applies to, for the two APIs that give it an identifier.

use harness_platform_api::Address;
use provider_core::{Block, Document, DocumentExt, Error};

use crate::common::{AnyScope, Scoped};
use crate::git::ImportBesideDetails;

use crate::delivery::keep_prefix;
use crate::to;

#[derive(Block)]
pub struct Target {
    /// Its id. By default Harness joins the environment, the service and the infrastructure or
    /// cluster with `_`.
    #[tf(key, server_default)]
    identifier: Option<String>,
    #[tf(flatten)]
    pub place: AnyScope,
    /// What it applies to: `ENV_GLOBAL_OVERRIDE`, `ENV_SERVICE_OVERRIDE`, `INFRA_GLOBAL_OVERRIDE`,
    /// `INFRA_SERVICE_OVERRIDE`, `CLUSTER_GLOBAL_OVERRIDE` or `CLUSTER_SERVICE_OVERRIDE`.
    #[tf(replace)]
    pub r#type: String,
    /// The environment. Outside a project, it has the prefix `org.` or `account.`.
    #[tf(replace, at = "environmentRef", refers_to = to::ENVIRONMENT)]
    pub env_id: String,
    /// The service, for the types that apply to one.
    #[tf(server_default, replace, at = "serviceRef", refers_to = to::SERVICE)]
    pub service_id: Option<String>,
    /// The infrastructure, for the `INFRA_` types.
    #[tf(server_default, replace, at = "infraIdentifier")]
    #[tf(refers_to = to::INFRASTRUCTURE)]
    pub infra_id: Option<String>,
    /// The GitOps cluster, for the `CLUSTER_` types.
    #[tf(server_default, replace, at = "clusterIdentifier")]
    #[tf(refers_to = to::CLUSTER)]
    cluster_id: Option<String>,
    #[tf(flatten)]
    pub storage: ImportBesideDetails,
}

impl Target {
    pub fn address(&self) -> Address {
        (self.place.address().identifier(self.identifier()))
            .service_overrides_type(&self.r#type)
            .environment_ref(&self.env_id)
            .service_ref(self.service_id.as_ref())
            .infra_identifier(self.infra_id.as_ref())
    }

    /// The identifier, or the one that Harness would choose.
    fn identifier(&self) -> Option<String> {
        let below = [&self.service_id, &self.infra_id, &self.cluster_id];
        let parts = [&self.env_id]
            .into_iter()
            .chain(below.into_iter().flatten());
        let joined = Vec::from_iter(parts.cloned()).join("_").replace('.', "_");
        (self.identifier.clone()).or((!self.env_id.is_empty()).then_some(joined))
    }

    pub fn with_own_prefixes(&self, mut found: Document) -> Document {
        keep_prefix(&mut found, "environmentRef", &self.env_id);
        keep_prefix(
            &mut found,
            "serviceRef",
            self.service_id.as_deref().unwrap_or_default(),
        );
        found
    }
}

/// Sends the current YAML back if the configuration has none.
pub fn preserve(key: &str, current: &Document, body: &mut Document) {
    if let (None, Some(yaml)) = (body.at(key), current.text_at(key)) {
        body.put(key, yaml);
    }
}

pub fn cannot(change: &str) -> Error {
    Error::new(format!("This type cannot {change}."))
        .at("git_details")
        .with_hint("Make the override anew, with `-replace`.")
}
