//! Feature Management and Experimentation (FME), on Split's admin API. Each project has a
//! workspace, which the client finds by itself.

mod api_key;
mod environment;
mod environment_segment_keys;
mod feature_flag;
mod feature_flag_definition;
mod flag_set;
mod large_segment;
mod large_segment_environment_association;
mod rule_based_segment;
mod rule_based_segment_environment_association;
mod segment;
mod segment_environment_association;
mod targeting;
mod traffic_type;
mod traffic_type_attribute;
mod workspace;

use std::time::Duration;

use harness_platform_api::{Address, Api, Found, Platform};
use provider_core::{Block, Document, DocumentExt, Error, Items, Listing, Result, Types, sleep};

use crate::common::{InProject, Scoped, listed_by};
use crate::rest::RestTypes;
use crate::to;

pub fn types(types: &mut Types<Platform>) {
    types.family("Feature Management and Experimentation");
    types.data_source::<workspace::Workspace>();
    types.rest::<environment::Environment>();
    types.rest::<api_key::ApiKey>();
    types.rest::<traffic_type::TrafficType>();
    types.rest::<traffic_type_attribute::TrafficTypeAttribute>();
    types.rest::<flag_set::FlagSet>();
    types.rest::<feature_flag::FeatureFlag>();
    types.rest::<feature_flag_definition::FeatureFlagDefinition>();
    types.rest::<segment::Segment>();
    types.rest::<segment_environment_association::SegmentAssociation>();
    types.rest::<environment_segment_keys::SegmentKeys>();
    types.rest::<large_segment::LargeSegment>();
    types.rest::<large_segment_environment_association::LargeSegmentAssociation>();
    types.rest::<rule_based_segment::RuleBasedSegment>();
    types.rest::<rule_based_segment_environment_association::RuleBasedSegmentAssociation>();
}

const IMPORT_BY_ID: &[&str] = &["{org_id}/{project_id}/{id}"];
const IMPORT_BY_NAME: &[&str] = &["{org_id}/{project_id}/{name}"];
const BY_ENVIRONMENT: Option<Listing> =
    listed_by(&["org_id", "project_id", "environment_id"], Items::Whole);

/// What a segment's replacement takes along.
const KEYS_AND_ASSOCIATIONS: &str = "its association with each environment, and its keys there. It \
    stays off and empty until those resources are created again, which takes a second apply unless \
    they have `replace_triggered_by`";

/// What flags and segments have.
#[derive(Block)]
struct OfTrafficType {
    #[tf(flatten)]
    place: InProject,
    /// The name by which SDKs and rules refer to it, unique within the project.
    #[tf(key)]
    name: String,
    /// The id of the traffic type whose keys it applies to.
    #[tf(replace, unsent, at = "trafficType.id")]
    #[tf(refers_to = to::TRAFFIC_TYPE)]
    traffic_type_id: String,
}

impl OfTrafficType {
    fn address(&self) -> Address {
        let address = self.place.address().traffic_type(&self.traffic_type_id);
        address.identifier(&self.name)
    }
}

/// A segment of any kind, in one environment.
#[derive(Block)]
struct SegmentInEnvironment {
    #[tf(flatten)]
    place: InProject,
    /// The id of the FME environment.
    #[tf(key, unsent, refers_to = to::FME_ENVIRONMENT)]
    environment_id: String,
    /// The name of the segment.
    #[tf(key, unsent, at = "name", refers_to = to::FME_SEGMENT)]
    segment_name: String,
}

impl SegmentInEnvironment {
    const ID: &str = "{org_id}/{project_id}/{environment_id}/{segment_name}";

    fn address(&self) -> Address {
        let address = self.place.address().environment(&self.environment_id);
        address.identifier(&self.segment_name)
    }
}

/// For an object that has no read of its own: the item of its list that has `wanted` at `key`.
async fn find_listed(api: &Api, key: &str, wanted: &str) -> Result<Option<Document>> {
    let mut listed = (api.list(None).await.found()?).into_iter().flatten();
    Ok(listed.find(|item| item.text_at(key) == Some(wanted)))
}

/// The same by the id that Harness has given it, or by its name while that id is not known.
async fn find_by_id_or_name(api: &Api, id: &str, name: &str) -> Result<Option<Document>> {
    match (id, name) {
        ("", "") => Err(Error::new("Give `name` or `id`.")),
        ("", name) => find_listed(api, "name", name).await,
        (id, _) => find_listed(api, "id", id).await,
    }
}

/// Looks again for about 24 seconds, since some new objects stay out of sight for a while.
async fn despite_lag<F>(find: impl Fn() -> F) -> Result<Option<Document>>
where
    F: Future<Output = Result<Option<Document>>>,
{
    for pause in [250, 500, 1000, 2000, 4000, 8000, 8000] {
        if let Some(found) = find().await? {
            return Ok(Some(found));
        }
        sleep(Duration::from_millis(pause)).await?;
    }
    find().await
}
