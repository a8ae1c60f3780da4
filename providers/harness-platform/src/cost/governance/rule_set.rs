use harness_platform_api::{Client, Operations, operations};
use provider_core::{Block, Document, Resource, Result, Unordered};

use super::{Criterion, Kind, Matches, Searched};
use crate::to;

/// A rule set groups governance rules, so that they are enforced together.
#[derive(Resource)]
#[tf(name = "harness_governance_rule_set", calls = Searched::<Members>, data_source)]
pub(super) struct RuleSet {
    #[tf(flatten)]
    rule_set: Searched<Members>,
}

#[derive(Block)]
pub(super) struct Members {
    /// The same as `id`.
    #[tf(computed, kept, lookup, at = "uuid")]
    rule_set_id: String,
    /// The ids of its rules.
    #[tf(required, at = "rulesIdentifier", refers_to = to::GOVERNANCE_RULE)]
    rule_ids: Unordered<String>,
}

impl Kind for Members {
    const OPERATIONS: Operations = operations::GOVERNANCE_RULE_SET;

    fn id_alias(&self) -> &str {
        &self.rule_set_id
    }

    fn with_id(id: &str) -> Criterion<'_> {
        Criterion::RuleSetIds([id])
    }

    async fn search(api: &Client, by: Criterion<'_>) -> Result<Vec<Document>> {
        let call = api.search_governance_rule_sets().body(&by);
        Ok(call.parse::<Matches>().await?.rule_set)
    }
}
