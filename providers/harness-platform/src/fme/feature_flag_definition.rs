use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Diagnostic, Document, Json, Listing, Resource, Result};

use super::BY_ENVIRONMENT;
use super::targeting::{self, OfFlag, Targeting};
use crate::common::{InProject, Scoped};
use crate::rest::Rest;
use crate::to;

/// What an FME feature flag serves in one environment: its treatments, and the rules that choose
/// among them.
#[derive(Resource)]
#[tf(name = "harness_fme_feature_flag_definition")]
pub struct FeatureFlagDefinition {
    #[tf(flatten)]
    place: InProject,
    /// The id of the FME environment.
    #[tf(key, unsent, refers_to = to::FME_ENVIRONMENT)]
    environment_id: String,
    /// The name of the flag.
    #[tf(key, unsent, at = "name", refers_to = to::FME_FLAG)]
    flag_name: String,
    /// A JSON object with `treatments`, `defaultTreatment`, `defaultRule` and `trafficAllocation`,
    /// which is 0 if it is left out. It may also have `rules`, `baselineTreatment`, and a `title`
    /// and a `comment` for the change. Its layout makes no difference.
    #[tf(unsent)]
    definition: Targeting<OfFlag>,
    /// The id that Harness gives it, if any.
    #[tf(computed, at = "id")]
    definition_id: String,
}

impl Rest for FeatureFlagDefinition {
    const OPERATIONS: Operations = operations::FME_DEFINITION;
    const IMPORT: &[&str] = &[Self::ID];
    const ID: &str = "{org_id}/{project_id}/{environment_id}/{flag_name}";
    const LIST: Option<Listing> = BY_ENVIRONMENT;

    fn address(&self) -> Address {
        let address = self.place.address().environment(&self.environment_id);
        address.identifier(&self.flag_name)
    }

    async fn create(&self, api: &Api, _: Document) -> Result<Document> {
        Ok(api.create(self.body()?).await?)
    }

    async fn update(&self, api: &Api, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(api.update(self.body()?).await?)
    }

    fn normalize(&self, mut reply: Document) -> Document {
        let text = targeting::as_read(&self.definition, &reply);
        reply.insert("definition".to_owned(), text);
        reply
    }

    fn validate_plan(&self, _: Option<&Self>) -> Result<Option<Diagnostic>> {
        Ok(targeting::warn_of_unknown(&self.definition))
    }
}

impl FeatureFlagDefinition {
    fn body(&self) -> Result<Document> {
        let mut body = targeting::body(&self.definition)?;
        body.entry("rules").or_insert(Json::Array(Vec::new()));
        // As under the Go provider. Harness's own default would change who gets the rules.
        body.entry("trafficAllocation").or_insert(0.into());
        Ok(body)
    }
}
