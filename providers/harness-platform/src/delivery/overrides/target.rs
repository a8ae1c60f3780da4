//! What an override applies to, for the two APIs that give it an identifier.

use crate::common::*;
use crate::delivery::keep_prefix;
use crate::git::ImportBesideDetails;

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
    #[tf(replace, at = "environmentRef")]
    pub env_id: String,
    /// The service, for the types that apply to one.
    #[tf(server_default, replace, at = "serviceRef")]
    pub service_id: Option<String>,
    /// The infrastructure, for the `INFRA_` types.
    #[tf(server_default, replace, at = "infraIdentifier")]
    pub infra_id: Option<String>,
    /// The GitOps cluster, for the `CLUSTER_` types.
    #[tf(server_default, replace, at = "clusterIdentifier")]
    cluster_id: Option<String>,
    #[tf(flatten)]
    pub storage: ImportBesideDetails,
}

impl Target {
    /// The identifier, or the one that Harness would choose.
    pub fn identifier(&self) -> Result<String> {
        if let Some(identifier) = &self.identifier {
            return Ok(identifier.clone());
        }
        if self.env_id.is_empty() {
            return Err(Error::new("Give `identifier`.").at("identifier"));
        }
        let parts = [
            Some(&self.env_id),
            self.service_id.as_ref(),
            self.infra_id.as_ref(),
            self.cluster_id.as_ref(),
        ];
        let parts: Vec<_> = parts.into_iter().flatten().map(String::as_str).collect();
        Ok(parts.join("_").replace('.', "_"))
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

/// The body of an import from Git, which only names the target.
pub fn import_request(mut body: Document) -> Document {
    body.retain(|key, _| !["yaml", "yamlInternal", "clusterIdentifier"].contains(&key.as_str()));
    body
}

/// Sends the held YAML back if the configuration has none.
pub fn carry(key: &str, held: &Document, body: &mut Document) {
    if let (None, Some(yaml)) = (body.at(key), held.text_at(key)) {
        body.put(key, yaml);
    }
}

pub fn cannot(change: &str) -> Error {
    Error::new(format!("This type cannot {change}."))
        .at("git_details")
        .with_hint("Make the override anew, with `-replace`.")
}
