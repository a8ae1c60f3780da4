use super::{Client, Governed, Searched, WHOLE_LIST, custom, omit_same_name};
use crate::common::*;
use crate::cost::service::items;

/// A governance rule is a Cloud Custodian policy that finds cloud resources and acts on them.
#[derive(Resource)]
#[tf(name = "harness_governance_rule", data_source)]
pub(super) struct Rule {
    #[tf(flatten)]
    governed: Governed,
    /// The same as `id`.
    #[tf(computed, kept, lookup, at = "uuid")]
    rule_id: String,
    /// The policy, as a document with a `policies` list.
    rules_yaml: Yaml,
}

impl Searched for Rule {
    const IDS: &str = "policyIds";

    async fn search(api: &Client, query: Document) -> Result<Vec<Document>> {
        let body = wrapped("query", query);
        items(&api.list_governance_rules().body(&body).await?, "rules")
    }
}

impl Lifecycle for Rule {
    type Api = Platform;
    const IMPORT: &[&str] = &["{id}"];
    const LIST: Option<Listing> = WHOLE_LIST;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        super::find::<Self>(api, &self.governed, &self.rule_id).await
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        super::list::<Self>(api).await
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&Scope::ACCOUNT), wrapped("rule", custom(body)));
        Ok(api.create_governance_rule().body(&body).await?)
    }

    fn preserve(&self, current: &Document, body: &mut Document) {
        omit_same_name(current, body);
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let api = api.at(&Scope::ACCOUNT);
        let body = self.governed.addressed("rule", custom(body));
        api.update_governance_rule().body(&body).await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        Ok(api
            .delete_governance_rule()
            .identifier(&self.governed.id)
            .await?)
    }
}
