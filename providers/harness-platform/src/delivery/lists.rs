//! The services and the environments of a scope.

use harness_platform_api::Platform;
use provider_core::{DataSource, Document, Query, Result};

use crate::common::{AnyScope, RosterEntry, Scoped, paged, wrapped};

/// Lists the services of the account, an organization or a project.
#[derive(DataSource)]
#[tf(name = "harness_service_list")]
pub struct ServiceList {
    #[tf(flatten)]
    place: AnyScope,
    /// The one page to list, counted from 0. With neither this nor `size`, all are listed.
    #[tf(unread, between = 0..=i64::MAX)]
    page: Option<i64>,
    /// The number of services on a page. The default is 100.
    #[tf(unread, between = 0..=1000)]
    size: Option<i64>,
    /// The services that the key may view.
    #[tf(computed)]
    services: Vec<RosterEntry>,
}

/// Lists the environments of the account, an organization or a project.
#[derive(DataSource)]
#[tf(name = "harness_environment_list")]
pub struct EnvironmentList {
    #[tf(flatten)]
    place: AnyScope,
    /// All the environments of that scope.
    #[tf(computed)]
    environments: Vec<RosterEntry>,
}

const DEFAULT_PAGE_SIZE: i64 = 100;

impl Query for ServiceList {
    type Api = Platform;
    const ID: &str = "services/{org_id}/{project_id}";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.place.scope());
        let api = paged(api, self.page, self.size, DEFAULT_PAGE_SIZE)?;
        Ok(Some(wrapped("services", api.list_services().await?)))
    }
}

impl Query for EnvironmentList {
    type Api = Platform;
    const ID: &str = "environments/{org_id}/{project_id}";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.place.scope());
        Ok(Some(wrapped(
            "environments",
            api.list_environments().await?,
        )))
    }
}
