//! The services and the environments of a scope.

use crate::common::*;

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
    services: Vec<Listed>,
}

/// Lists the environments of the account, an organization or a project.
#[derive(DataSource)]
#[tf(name = "harness_environment_list")]
pub struct EnvironmentList {
    #[tf(flatten)]
    place: AnyScope,
    /// All the environments of that scope.
    #[tf(computed)]
    environments: Vec<Listed>,
}

#[derive(Block)]
struct Listed {
    /// The id by which other objects refer to it.
    #[tf(computed)]
    identifier: String,
    /// The name shown in Harness.
    #[tf(computed)]
    name: String,
}

const DEFAULT_PAGE_SIZE: i64 = 100;

impl Query for ServiceList {
    type Api = Platform;
    const ID: &str = "services/{org_id}/{project_id}";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let mut api = api.at(&self.place.scope());
        let size = self.size.filter(|size| *size > 0);
        if self.page.is_some() || size.is_some() {
            let (page, size) = (self.page.unwrap_or(0), size.unwrap_or(DEFAULT_PAGE_SIZE));
            api = api.page(page.try_into()?, size.try_into()?);
        }
        let items = api.list_services(None, None).data().await?;
        listed("services", "service", items).map(Some)
    }
}

impl Query for EnvironmentList {
    type Api = Platform;
    const ID: &str = "environments/{org_id}/{project_id}";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.place.scope());
        let items = api.list_environments(None, None).data().await?;
        listed("environments", "environment", items).map(Some)
    }
}

fn listed(attribute: &str, wrapper: &str, items: Vec<Document>) -> Result<Document> {
    let objects = items.into_iter().map(|item| unwrapped(wrapper, item));
    let objects = objects.collect::<Result<Json>>()?;
    Ok(Document::from_iter([(attribute.to_owned(), objects)]))
}
