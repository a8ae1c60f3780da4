use harness_platform_api::{Address, Operations, operations};
use provider_core::{
    Block, Choice, Codec, Document, DocumentExt, Json, Listing, Resource, Result, Set, Text,
    TextKind, Undeclared, Unordered, codec,
};

use super::InRepo;
use crate::rest::Rest;

/// A branch rule limits what can be done to some branches of a repository, and says what a pull
/// request needs before it is merged into them.
///
/// Settings that have no argument here, such as default reviewers, stay as they are in Harness.
#[derive(Resource)]
#[tf(
    name = "harness_repo_rule_branch",
    data_source,
    rename_all = "snake_case",
    is = "type = branch", on_send = Self::with_sections
)]
pub struct BranchRule {
    #[tf(flatten)]
    of: InRepo,
    /// With `monitor`, a breach is reported and still allowed.
    #[tf(lookup)]
    state: State,
    /// The branches that it covers. A new rule without this covers all.
    #[tf(merged, atomic, always, lookup)]
    pattern: Set<Pattern>,
    /// Who may break it. An empty block lets nobody, except the groups that are chosen in Harness.
    #[tf(required, merged, atomic, lookup, at = "definition.bypass")]
    bypass: Set<Bypass>,
    /// What it demands.
    #[tf(required, merged, lookup, at = "definition")]
    policies: Set<Policies>,
    /// The number of the user who made it.
    #[tf(computed, at = "created_by.id")]
    created_by: i64,
    /// When it last changed, in milliseconds since 1970.
    #[tf(computed, volatile)]
    updated: i64,
    /// The number of the user who last changed it. It is empty while Harness does not tell.
    #[tf(computed, at = "updated_by.id")]
    updated_by: i64,
}

#[derive(Choice)]
#[tf(rename_all = "snake_case")]
enum State {
    Active,
    Monitor,
    Disabled,
}

#[derive(Block)]
struct Pattern {
    /// Whether it covers the default branch, whatever that is called.
    #[tf(always, at = "default")]
    default_branch: Option<bool>,
    /// Patterns of the branches to cover, such as `release/**`.
    #[tf(always)]
    include: Vec<String>,
    /// Patterns of the branches to leave out.
    #[tf(always)]
    exclude: Vec<String>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Bypass {
    /// Whether all who can edit the repository may.
    repo_owners: Option<bool>,
    /// The users who may, by their numbers in Harness Code.
    #[tf(with = NUMBERS)]
    user_ids: Unordered<String>,
}

#[derive(Block)]
#[tf(under = "pullreq")]
struct Policies {
    /// Forbids making such a branch.
    #[tf(at = "/lifecycle.create_forbidden")]
    block_branch_creation: Option<bool>,
    /// Forbids deleting such a branch.
    #[tf(at = "/lifecycle.delete_forbidden")]
    block_branch_deletion: Option<bool>,
    /// Forbids pushing straight to such a branch.
    #[tf(at = "/lifecycle.update_forbidden")]
    require_pull_request: Option<bool>,
    /// How many reviewers must approve.
    #[tf(at = "approvals.require_minimum_count")]
    require_minimum_approval_count: Option<i64>,
    /// An owner of each changed file must approve.
    #[tf(at = "approvals.require_code_owners")]
    require_code_owners: Option<bool>,
    /// An approval lapses when a commit is added.
    #[tf(at = "approvals.require_latest_commit")]
    require_latest_commit_approval: Option<bool>,
    /// No reviewer may still be asking for changes.
    #[tf(at = "approvals.require_no_change_request")]
    require_no_change_request: Option<bool>,
    /// Every comment must be resolved.
    #[tf(at = "comments.require_resolve_all")]
    require_resolve_all_comments: Option<bool>,
    /// The status checks that must pass.
    #[tf(at = "status_checks.require_identifiers")]
    require_status_checks: Unordered<String>,
    /// The ways to merge: `merge`, `squash`, `rebase` or `fast-forward`. With none, all are allowed.
    #[tf(at = "merge.strategies_allowed", with = STRATEGIES)]
    allow_merge_strategies: Unordered<Text<Strategy>>,
    /// Deletes the source branch after a merge.
    #[tf(at = "merge.delete_branch")]
    delete_branch_on_merge: Option<bool>,
}

struct Strategy;

impl TextKind for Strategy {
    const ALLOWED: &[&str] = &["merge", "squash", "rebase", "fast-forward"];

    fn canonical(text: &str) -> String {
        text.to_lowercase()
    }
}

const STRATEGIES: Codec = Codec {
    encode: |json| {
        let names = json.as_array().into_iter().flatten();
        Ok(names
            .filter_map(Json::as_str)
            .map(Strategy::canonical)
            .collect())
    },
    decode: codec::unchanged,
};

const NUMBERS: Codec = Codec {
    encode: |json| {
        let texts = json.as_array().into_iter().flatten().cloned();
        texts.map(codec::NUMBER.encode).collect()
    },
    decode: codec::unchanged,
};

impl Rest for BranchRule {
    const OPERATIONS: Operations = operations::REPO_RULE;
    const IMPORT: &[&str] = InRepo::IMPORT;
    const LIST: Option<Listing> = InRepo::LIST;
    // `require_uids` repeats the required checks, and would bring back those that are removed.
    const UNDECLARED: Undeclared = Undeclared::within(&["definition", "pattern"])
        .except(&["definition.pullreq.status_checks.require_uids"]);

    fn address(&self) -> Address {
        self.of.address()
    }
}

impl BranchRule {
    /// A section that loses its last argument must not lose the settings that Harness has in it.
    fn with_sections(&self, body: &mut Document) -> Result<()> {
        body.put("definition.lifecycle", Document::new());
        for section in ["approvals", "comments", "merge", "status_checks"] {
            body.put(&format!("definition.pullreq.{section}"), Document::new());
        }
        Ok(())
    }
}
