use harness_platform_api::{Parse, Platform, Scope};
use provider_core::{
    Block, DataSource, Document, DocumentExt, Error, Query, Result, Text, TextKind,
};
use regex::Regex;
use sha2::{Digest, Sha256};

use super::ListedRule;

/// Lists the account's AutoStopping rules.
#[derive(DataSource)]
#[tf(name = "harness_autostopping_rules")]
pub(super) struct Rules {
    /// A digest of the filters.
    #[tf(computed)]
    id: String,
    /// The only kind to list. `instance` is virtual machines, `containers` is ECS and `clusters` is
    /// scaling groups.
    #[tf(unread)]
    kind: Option<Text<RuleKind>>,
    /// A regular expression that must occur in the name.
    #[tf(unread)]
    name: Option<String>,
    /// The rules that match.
    #[tf(computed)]
    rules: Vec<Summary>,
}

struct RuleKind;

impl TextKind for RuleKind {
    const ALLOWED: &[&str] = &["instance", "containers", "database", "clusters", "k8s"];

    fn canonical(text: &str) -> String {
        text.trim().to_owned()
    }
}

#[derive(Block)]
struct Summary {
    /// The id that Harness gave it.
    #[tf(computed)]
    id: f64,
    /// The name shown in Harness.
    #[tf(computed)]
    name: String,
    /// What it manages.
    #[tf(computed)]
    kind: String,
    /// The cost connector of the cloud account.
    #[tf(computed, at = "cloud_account_id")]
    cloud_connector_id: String,
}

impl Query for Rules {
    type Api = Platform;

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let kind = self.kind.as_deref().unwrap_or_default().trim();
        let name = self.name.as_deref().unwrap_or_default().trim();
        let pattern = Regex::new(name).map_err(|error| Error::from(error).at("name"))?;
        let mut rules = Vec::new();
        for rule in api.at(&Scope::ACCOUNT).list_stopping_rules().await? {
            let listed: ListedRule = rule.parse()?;
            if (kind.is_empty() || listed.kind == kind) && pattern.is_match(&listed.name) {
                rules.push(rule);
            }
        }
        let id = hex::encode(Sha256::digest(format!("kind={kind};name={name}")));
        let mut result = Document::new();
        result.put("id", id);
        result.put("rules", rules);
        Ok(Some(result))
    }
}
