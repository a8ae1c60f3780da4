use harness_platform_api::{Address, Api, Found, Operations, operations};
use provider_core::{Creation, Diagnostic, Document, DocumentExt, Listing, Resource, Result};

use super::targeting::{self, OfSegment, Targeting};
use super::{BY_ENVIRONMENT, SegmentInEnvironment};
use crate::rest::Rest;

/// Turns a rule-based FME segment on in one environment, and sets its rules there.
#[derive(Resource)]
#[tf(name = "harness_fme_rule_based_segment_environment_association")]
pub struct RuleBasedSegmentAssociation {
    #[tf(flatten)]
    segment: SegmentInEnvironment,
    /// A JSON object with any of `rules`, `excludedKeys`, `excludedSegments`, and a `title` and a
    /// `comment` for the change. Its layout makes no difference.
    #[tf(unsent)]
    definition_json: Targeting<OfSegment>,
}

impl Rest for RuleBasedSegmentAssociation {
    const OPERATIONS: Operations = operations::FME_RULE_BASED_SEGMENT_ASSOCIATION;
    const IMPORT: &[&str] = &[Self::ID];
    const ID: &str = SegmentInEnvironment::ID;
    const LIST: Option<Listing> = BY_ENVIRONMENT;
    const CREATION: Creation = Creation::Overwrites;
    const SET_AFTER_CREATE: &[&str] = &["definition_json"];

    fn address(&self) -> Address {
        self.segment.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        // An item may have the segment's name as its id.
        let name = Some(self.segment.segment_name.as_str());
        let mut listed = (api.list(None).await.found()?).into_iter().flatten();
        let found = listed.find(|it| it.text_at("name").or(it.text_at("id")) == name);
        Ok(found.map(|item| self.normalize(item)))
    }

    async fn after_create(&self, api: &Api, body: Document) -> Result<()> {
        self.update(api, body, self).await.map(drop)
    }

    async fn update(&self, api: &Api, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(api.update(targeting::body(&self.definition_json)?).await?)
    }

    fn normalize(&self, mut item: Document) -> Document {
        let text = targeting::as_read(&self.definition_json, &item);
        item.insert("definitionJson".to_owned(), text);
        item
    }

    fn validate_plan(&self, _: Option<&Self>) -> Result<Option<Diagnostic>> {
        Ok(targeting::warn_of_unknown(&self.definition_json))
    }
}
