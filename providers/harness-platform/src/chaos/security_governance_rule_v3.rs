use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Creation, Document, DocumentExt, Listing, Resource, Result, Text, Undeclared};

use super::guard::window::Window;
use super::guard::{self, ConditionId, Header, bare_id};
use crate::common::{SUMMARIES_BY_SCOPE, Scoped};
use crate::rest::Rest;
use crate::to;

/// A ChaosGuard rule blocks the experiments that match its conditions, for some users and at some
/// times. The data source finds one by `identity` or by `name`.
#[derive(Resource)]
#[tf(name = "harness_chaos_security_governance_rule_v3", data_source)]
#[tf(on_send = Self::send_bare_ids, on_read = Self::read_omitted_flag)]
pub struct Rule {
    /// Its id in Harness.
    #[tf(computed, kept, at = "ruleId")]
    id: String,
    /// The same as `id`.
    #[tf(data_source_only, lookup, at = "ruleId")]
    identity: Option<String>,
    #[tf(flatten)]
    header: Header,
    /// Whether it is enforced.
    #[tf(default = true)]
    is_enabled: bool,
    /// Its conditions, each as `ID` or `ORG/PROJECT/ID`.
    #[tf(required, refers_to = to::GUARD_CONDITION)]
    condition_ids: Vec<Text<ConditionId>>,
    /// The user groups whose runs it blocks.
    #[tf(always, refers_to = to::USER_GROUP)]
    user_group_ids: Vec<String>,
    /// A time at which it applies.
    #[tf(required)]
    time_windows: Vec<Window>,
}

const KEY: &str = "ruleId";

impl Rest for Rule {
    const OPERATIONS: Operations = operations::CHAOS_RULE;
    const IMPORT: &[&str] = guard::IMPORT;
    const CREATION: Creation = Creation::Unrepeatable;
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;
    const UNDECLARED: Undeclared = Undeclared::within(&["timeWindows"]);

    fn address(&self) -> Address {
        self.header.place.address().identifier(&self.id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let id = self.identity.as_ref().unwrap_or(&self.id);
        self.header.find(api, KEY, id).await
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        guard::create(api, "rule", KEY, body).await
    }
}

impl Rule {
    fn send_bare_ids(&self, body: &mut Document) -> Result<()> {
        let ids = self.condition_ids.iter().map(|id| bare_id(id));
        let ids: Vec<_> = ids.filter(|id| !id.is_empty()).collect();
        body.insert("conditionIds".to_owned(), ids.into());
        Ok(())
    }

    /// A reply leaves out `false`, which is not the default.
    fn read_omitted_flag(reply: &mut Document) -> Result<()> {
        if reply.at("isEnabled").is_none() {
            reply.put("isEnabled", false);
        }
        Ok(())
    }
}
