use harness_platform_api::Platform;
use provider_core::{Block, DataSource, Document, Query, Result, Set};

use crate::common::{InOrg, RosterEntry, Scoped, paged, wrapped};

/// Lists the projects of an organization.
#[derive(DataSource)]
#[tf(name = "harness_project_list")]
pub struct ProjectList {
    #[tf(flatten)]
    place: InOrg,
    /// The one page to list, counted from 0. With neither this nor `limit`, all are listed.
    #[tf(unread, between = 0..=i64::MAX)]
    page: Option<i64>,
    /// The number of projects on a page. The default is 50.
    #[tf(unread, between = 0..=i64::MAX)]
    limit: Option<i64>,
    /// The projects that the key may view.
    #[tf(computed)]
    projects: Vec<RosterEntry>,
    #[tf(flatten)]
    unused: Unused,
}

#[derive(Block)]
struct Unused {
    /// Has no effect.
    #[tf(no_effect, deprecated = "Look one project up with `harness_project`.")]
    identifier: Option<String>,
    /// Has no effect.
    #[tf(no_effect, deprecated = "Look one project up with `harness_project`.")]
    name: Option<String>,
    /// Always empty.
    #[tf(computed)]
    description: String,
    /// Always empty.
    #[tf(computed)]
    tags: Set<String>,
}

const DEFAULT_LIMIT: i64 = 50;

impl Query for ProjectList {
    type Api = Platform;
    const ID: &str = "projects/{org_id}";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.place.scope());
        let api = paged(api, self.page, self.limit, DEFAULT_LIMIT)?;
        Ok(Some(wrapped("projects", api.list_projects().await?)))
    }
}
