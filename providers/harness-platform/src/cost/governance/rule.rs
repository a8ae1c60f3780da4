use harness_platform_api::{Client, Operations, operations};
use provider_core::{Block, Document, Resource, Result, Yaml};

use super::{Criterion, Kind, Matches, Searched};

/// A governance rule is a Cloud Custodian policy that finds cloud resources and acts on them.
#[derive(Resource)]
#[tf(name = "harness_governance_rule", calls = Searched::<Policy>, data_source)]
pub(super) struct Rule {
    #[tf(flatten)]
    rule: Searched<Policy>,
}

#[derive(Block)]
pub(super) struct Policy {
    /// The same as `id`.
    #[tf(computed, kept, lookup, at = "uuid")]
    rule_id: String,
    /// The policy, as a document with a `policies` list.
    rules_yaml: Yaml,
}

impl Kind for Policy {
    const OPERATIONS: Operations = operations::GOVERNANCE_RULE;

    fn id_alias(&self) -> &str {
        &self.rule_id
    }

    fn with_id(id: &str) -> Criterion<'_> {
        Criterion::PolicyIds([id])
    }

    async fn search(api: &Client, by: Criterion<'_>) -> Result<Vec<Document>> {
        let call = api.search_governance_rules().body(&by);
        Ok(call.parse::<Matches>().await?.rules)
    }
}
