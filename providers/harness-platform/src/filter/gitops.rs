use harness_platform_api::{Operations, operations};
use provider_core::{
    Block, Codec, Document, Error, Json, Resource, Result, Structure, Text, TextKind,
};

use super::{Criteria, Saved, Service};

/// A saved filter for the list of GitOps applications.
#[derive(Resource)]
#[tf(name = "harness_gitops_filters", calls = Saved::<InJson>, data_source)]
pub(super) struct GitOpsFilters {
    #[tf(flatten)]
    filter: Saved<InJson>,
}

#[derive(Block)]
pub(super) struct GitOps {}

impl TextKind for GitOps {
    const ALLOWED: &[&str] = &["APPLICATION"];
}

#[derive(Block)]
pub(super) struct InJson {
    /// The list that it filters.
    #[tf(key, at = "filterType")]
    r#type: Text<GitOps>,
    /// What an application must match: a JSON object of lists, under keys such as
    /// `agentIdentifiers`, `clusterIdentifiers`, `healthStatus` and `syncStatus`.
    #[tf(with = LISTS)]
    filter_properties: Text<Lists>,
}

impl Criteria for InJson {
    type Service = GitOps;

    fn list(&self) -> &str {
        &self.r#type
    }
}

struct Lists;

impl TextKind for Lists {
    const STRUCTURE: Option<Structure> = Some(Structure::json::<Self>());

    fn check(text: &str) -> Result<()> {
        let criteria: Document = serde_json::from_str(text)?;
        match criteria.iter().find(|(_, values)| !values.is_array()) {
            Some((key, _)) => Err(Error::new(format!("`{key}` must be a list."))),
            None => Ok(()),
        }
    }

    fn canonical(text: &str) -> String {
        (text.parse::<Json>()).map_or_else(|_| text.to_owned(), |json| json.to_string())
    }
}

/// Harness may return a list of one as its item, and an empty list as null.
const LISTS: Codec = Codec {
    encode: |json| Ok(json.as_str().unwrap_or("{}").parse()?),
    decode: |json| {
        let as_list = |(key, values): (&String, &Json)| match values {
            Json::Array(_) => (key.clone(), values.clone()),
            other => (key.clone(), other.as_str().into_iter().collect()),
        };
        let criteria: Json = json
            .as_object()
            .into_iter()
            .flatten()
            .map(as_list)
            .collect();
        Ok(criteria.to_string().into())
    },
};

impl Service for GitOps {
    const OPERATIONS: Operations = operations::GITOPS_FILTER;
    const LISTS_BY_PAGE: bool = false;
}
