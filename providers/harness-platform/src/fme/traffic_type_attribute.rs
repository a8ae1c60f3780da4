use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{AnyCase, Creation, Document, Items, Json, Listing, Resource, Result};

use super::find_listed;
use crate::common::{InProject, Scoped, cleared, listed_by};
use crate::rest::Rest;
use crate::to;

/// An attribute that the keys of an FME traffic type have, such as a plan, for rules to match on.
#[derive(Resource)]
#[tf(name = "harness_fme_traffic_type_attribute")]
pub struct TrafficTypeAttribute {
    #[tf(flatten)]
    place: InProject,
    /// The id of the traffic type.
    #[tf(key, refers_to = to::TRAFFIC_TYPE)]
    traffic_type_id: String,
    /// The id by which SDKs and rules refer to it, unique within the traffic type.
    #[tf(key, at = "id")]
    identifier: String,
    /// The name shown in Harness.
    display_name: String,
    /// What it is for.
    description: Option<String>,
    /// The type of its values: `string`, `number`, `datetime` or `set`, in any letter case.
    data_type: AnyCase,
    /// Whether keys can be searched by it.
    #[tf(default = false)]
    is_searchable: bool,
    /// The values that Harness offers to whoever writes a rule.
    suggested_values: Vec<String>,
    /// The same as `identifier`.
    #[tf(computed, at = "id")]
    attribute_id: String,
}

impl Rest for TrafficTypeAttribute {
    const OPERATIONS: Operations = operations::FME_ATTRIBUTE;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{traffic_type_id}/{identifier...}"];
    const LIST: Option<Listing> =
        listed_by(&["org_id", "project_id", "traffic_type_id"], Items::Whole);
    const CREATION: Creation = Creation::Overwrites;

    fn address(&self) -> Address {
        let address = self.place.address().traffic_type(&self.traffic_type_id);
        address.identifier(&self.identifier)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let found = find_listed(api, "id", &self.identifier).await?;
        Ok(found.map(|attribute| self.normalize(attribute)))
    }

    /// A patch keeps what it leaves out.
    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        let described = prior.description.is_some();
        let mut body = cleared(body, [("displayName", true), ("description", described)]);
        if !prior.suggested_values.is_empty() {
            (body.entry("suggestedValues")).or_insert(Json::Array(Vec::new()));
        }
        Ok(api.update(body).await?)
    }

    /// Harness answers in upper case, and its documentation writes lower case.
    fn normalize(&self, mut attribute: Document) -> Document {
        if let Some(Json::String(data_type)) = attribute.get_mut("dataType") {
            data_type.make_ascii_lowercase();
        }
        attribute
    }
}
