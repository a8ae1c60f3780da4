use std::collections::BTreeMap;

use super::{InEnvironment, in_project};
use crate::common::*;

/// A target is a user, a device or anything else that feature flags are served to.
#[derive(Resource)]
#[tf(name = "harness_feature_flag_target")]
pub struct Target {
    #[tf(flatten)]
    of: InEnvironment,
    /// Facts for the rules of target groups to test. Without this, those that SDKs report stay.
    #[tf(server_default, with = ATTRIBUTES)]
    attributes: BTreeMap<String, String>,
}

/// An SDK may report a list or an object, which shows as its JSON.
const ATTRIBUTES: Codec = Codec {
    encode: Ok,
    decode: |json| {
        let mut json = json.clone();
        let values = json
            .as_object_mut()
            .into_iter()
            .flat_map(Document::values_mut);
        for value in values.filter(|value| value.is_array() || value.is_object()) {
            *value = value.to_string().into();
        }
        Ok(json)
    },
};

impl Lifecycle for Target {
    type Api = Platform;
    const IMPORT: &[&str] = InEnvironment::IMPORT;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const UNDECLARED: Undeclared = Undeclared::within(&["anonymous"]);
    const LIST: Option<Listing> = Some(Listing {
        by: InEnvironment::BY,
        items: Items::Whole,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.of.place.scope());
        let reply = api
            .get_flag_target()
            .identifier(&self.of.identifier)
            .environment_identifier(&self.of.environment);
        Ok(reply.await.found()?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.of.place.scope();
        let api = api.at(&scope).only(page);
        let listed = api
            .list_flag_targets()
            .environment_identifier(&self.of.environment)
            .await?;
        Ok(placed_in(&scope, listed))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (body, api) = (self.addressed(api, body), api.at(&self.of.place.scope()));
        api.create_flag_target().body(&body).await?;
        Ok(Document::new())
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (body, api) = (self.addressed(api, body), api.at(&self.of.place.scope()));
        let reply = api
            .update_flag_target()
            .identifier(&self.of.identifier)
            .environment_identifier(&self.of.environment)
            .body(&body);
        Ok(Some(reply.await?))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.of.place.scope());
        let reply = api
            .delete_flag_target()
            .identifier(&self.of.identifier)
            .environment_identifier(&self.of.environment);
        Ok(reply.await?)
    }
}

impl Target {
    fn addressed(&self, api: &Platform, body: Document) -> Document {
        let mut body = in_project(&self.of.place, body);
        body.put("account", api.account_id());
        body.put("org", self.of.place.org_id.clone());
        body
    }
}
