use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Dependents, Document, Resource, Result, Text, TextKind};

use super::{IMPORT_BY_ID, find_by_id_or_name};
use crate::common::{InProject, Scoped};
use crate::rest::Rest;

/// A traffic type is a kind of key that flags are evaluated for, such as a user or an account.
/// Each project starts with `user`. The data source finds one by `name` or by `id`.
#[derive(Resource)]
#[tf(name = "harness_fme_traffic_type", data_source)]
pub struct TrafficType {
    /// The id that Harness gives it.
    #[tf(computed, lookup, kept)]
    id: String,
    #[tf(flatten)]
    place: InProject,
    /// Its name, unique within the project.
    #[tf(replace, lookup)]
    name: String,
    /// The attribute by which Harness shows a key. Leaving it out means `name`.
    #[tf(replace)]
    display_attribute_id: Option<Text<DisplayAttribute>>,
    /// The same as `id`.
    #[tf(computed, at = "id")]
    traffic_type_id: String,
}

struct DisplayAttribute;

impl TextKind for DisplayAttribute {
    fn canonical(text: &str) -> String {
        match text {
            "name" => String::new(),
            other => other.to_owned(),
        }
    }
}

impl Rest for TrafficType {
    const OPERATIONS: Operations = operations::FME_TRAFFIC_TYPE;
    const IMPORT: &[&str] = IMPORT_BY_ID;

    fn address(&self) -> Address {
        self.place.address().identifier(&self.id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        find_by_id_or_name(api, &self.id, &self.name).await
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("its attributes", []))
    }
}
