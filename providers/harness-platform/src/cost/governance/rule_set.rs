use super::{Client, Governed, Searched, WHOLE_LIST, custom, omit_same_name};
use crate::common::*;
use crate::cost::service::items;

/// A rule set groups governance rules, so that they are enforced together.
#[derive(Resource)]
#[tf(name = "harness_governance_rule_set", data_source)]
pub(super) struct RuleSet {
    #[tf(flatten)]
    governed: Governed,
    /// The same as `id`.
    #[tf(computed, kept, lookup, at = "uuid")]
    rule_set_id: String,
    /// The ids of its rules.
    #[tf(required, at = "rulesIdentifier")]
    rule_ids: Unordered<String>,
}

impl Searched for RuleSet {
    const IDS: &str = "ruleSetIds";

    async fn search(api: &Client, query: Document) -> Result<Vec<Document>> {
        let body = wrapped("ruleSet", query);
        items(
            &api.list_governance_rule_sets().body(&body).await?,
            "ruleSet",
        )
    }
}

impl Lifecycle for RuleSet {
    type Api = Platform;
    const IMPORT: &[&str] = &["{id}"];
    const LIST: Option<Listing> = WHOLE_LIST;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        super::find::<Self>(api, &self.governed, &self.rule_set_id).await
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        super::list::<Self>(api).await
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&Scope::ACCOUNT), wrapped("ruleSet", custom(body)));
        Ok(api.create_governance_rule_set().body(&body).await?)
    }

    fn preserve(&self, current: &Document, body: &mut Document) {
        omit_same_name(current, body);
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let api = api.at(&Scope::ACCOUNT);
        let body = self.governed.addressed("ruleSet", custom(body));
        api.update_governance_rule_set().body(&body).await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        Ok(api
            .delete_governance_rule_set()
            .identifier(&self.governed.id)
            .await?)
    }
}
