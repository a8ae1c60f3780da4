use harness_platform_api::{Address, Api, Found, Operations, operations};
use provider_core::{
    Creation, Document, DocumentExt, Items, Layout, Listing, Printed, Resource, Result, Text, yaml,
};

use crate::common::{AnyScope, Definition, Scoped, listed_by, only_one};
use crate::rest::Rest;
use crate::review;

use crate::delivery::keep_prefix;
use crate::to;

/// What one service does differently in one environment, through Harness's first API for
/// overrides. An import id may leave out the service if the environment overrides only one.
#[derive(Resource)]
#[tf(
    name = "harness_environment_service_overrides",
    data_source(service_id)
)]
pub struct EnvironmentServiceOverrides {
    /// The service and the environment, with `-` between them. Any other value is ignored.
    #[tf(set_by_server, lookup)]
    identifier: Option<String>,
    /// The environment.
    #[tf(key, at = "environmentIdentifier", read_at = "environmentRef")]
    #[tf(refers_to = to::ENVIRONMENT)]
    env_id: String,
    /// The service.
    #[tf(key, at = "serviceIdentifier", read_at = "serviceRef")]
    #[tf(refers_to = to::SERVICE)]
    service_id: String,
    #[tf(flatten)]
    place: AnyScope,
    /// The variables, manifests and files to override, under `serviceOverrides`.
    #[tf(reprinted, mentions = to::in_yaml)]
    #[tf(layout = LAYOUT)]
    yaml: Text<Overrides>,
}

const ROOT: &str = "serviceOverrides";

const LAYOUT: Layout = Layout {
    review: |document, _| review::root(document, ROOT),
    ..Layout::new(ROOT)
};

struct Overrides;

impl Printed for Overrides {
    const PRINTER: yaml::Printer = yaml::Printer {
        reading: yaml::Reading::Tree,
        rewrites: |written, printed| {
            matches!(printed.strip_suffix(written), Some("account." | "org."))
        },
    };

    /// Harness does so only to give `environmentRef` its prefix, outside a project.
    fn is_printed_anew(written: &str, printed: &str) -> bool {
        let environment = |text| {
            Definition::read(Some(text), ROOT)
                .ok()?
                .text("environmentRef")
        };
        environment(written) != environment(printed)
    }
}

impl Rest for EnvironmentServiceOverrides {
    const OPERATIONS: Operations = Operations {
        update: Some(&operations::CREATE_ENVIRONMENT_SERVICE_OVERRIDE),
        ..operations::ENVIRONMENT_SERVICE_OVERRIDE
    };
    const IMPORT: &[&str] = &[
        "{env_id}:{service_id}",
        "{org_id}/{env_id}:{service_id}",
        "{org_id}/{project_id}/{env_id}:{service_id}",
        "{env_id}",
        "{org_id}/{env_id}",
        "{org_id}/{project_id}/{env_id}",
    ];
    const ID: &str = "{service_id}-{env_id}";
    const LIST: Option<Listing> = listed_by(&["org_id", "project_id", "env_id"], Items::Whole);
    const CREATED_AT: Option<&str> = None;
    const CREATION: Creation = Creation::Overwrites;

    fn address(&self) -> Address {
        let service = Some(&self.service_id).filter(|id| !id.is_empty());
        let address = self.place.address().environment_identifier(&self.env_id);
        address.service_identifier(service)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let listed = api.list(None).await.found()?.unwrap_or_default();
        let hint = "Name the service too: as `service_id`, or after a colon in an import id.";
        let found = only_one(listed).map_err(|error| error.with_hint(hint))?;
        Ok(found.map(|found| self.normalize(found)))
    }

    async fn list(&self, api: &Api, page: Option<usize>) -> Result<Vec<Document>> {
        let mut listed = api.list(page).await?;
        for item in &mut listed {
            keep_prefix(item, "environmentRef", &self.env_id);
        }
        Ok(listed)
    }

    fn normalize(&self, mut found: Document) -> Document {
        keep_prefix(&mut found, "environmentRef", &self.env_id);
        keep_prefix(&mut found, "serviceRef", &self.service_id);
        let service = found.text_at("serviceRef").unwrap_or(&self.service_id);
        let identifier = format!("{service}-{}", self.env_id);
        found.put("identifier", identifier);
        found
    }
}
