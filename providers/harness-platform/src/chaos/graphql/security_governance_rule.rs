use harness_platform_api::Platform;
use provider_core::{
    Codec, Creation, Document, Json, Lifecycle, Listing, Resource, Result, Text, Unordered,
};

use super::{chaos, id_by_name};
use crate::chaos::guard::window::Window;
use crate::chaos::guard::{ConditionId, bare_id};
use crate::common::{InProject, SUMMARIES_BY_SCOPE, cleared, wrapped};
use crate::to;

/// Says when, and for whom, chaos experiments that meet certain conditions are blocked. The data
/// source finds one by `id` or by `name`.
#[derive(Resource)]
#[tf(name = "harness_chaos_security_governance_rule", data_source)]
pub struct Rule {
    /// Its id, unique within the project.
    #[tf(computed, lookup, kept, at = "ruleId")]
    id: String,
    #[tf(flatten)]
    place: InProject,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    /// What it is for.
    description: Option<String>,
    /// Its tags.
    #[tf(always)]
    tags: Vec<String>,
    /// Whether it is in force.
    #[tf(default = true)]
    is_enabled: bool,
    /// The user groups that it applies to.
    #[tf(always, refers_to = to::USER_GROUP)]
    user_group_ids: Vec<String>,
    /// The `id` of each `harness_chaos_security_governance_condition` that it checks.
    #[tf(required, read_at = "conditions", with = CONDITION_IDS)]
    #[tf(refers_to = to::GUARD_CONDITION)]
    condition_ids: Unordered<Text<ConditionId>>,
    /// A time during which it applies.
    #[tf(required)]
    time_windows: Vec<Window>,
}

/// A request has the ids, and a reply the conditions.
const CONDITION_IDS: Codec = Codec {
    encode: |ids| Ok(items(&ids).filter_map(Json::as_str).map(bare_id).collect()),
    decode: |conditions| {
        Ok(items(conditions)
            .filter_map(|it| it.get("conditionId").cloned())
            .collect())
    },
};

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

impl Lifecycle for Rule {
    type Api = Platform;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{id}"];
    const CREATION: Creation = Creation::Unrepeatable;
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = chaos(api, &self.place);
        let id = match bare_id(&self.id) {
            "" => id_by_name(&self.name, "ruleId", &api.rules().await?)?,
            id => Some(id.to_owned()),
        };
        let Some(id) = id else { return Ok(None) };
        Ok(api.rule(&id).await?)
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        Ok(chaos(api, &self.place).rules().await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let id = chaos(api, &self.place).add_rule(body).await?;
        Ok(wrapped("ruleId", id))
    }

    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let body = cleared(body, [("description", prior.description.is_some())]);
        chaos(api, &self.place).update_rule(&self.id, body).await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        Ok(chaos(api, &self.place).delete_rule(&self.id).await?)
    }
}
