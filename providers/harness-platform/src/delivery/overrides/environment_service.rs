use crate::common::*;
use crate::delivery::keep_prefix;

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
    env_id: String,
    /// The service.
    #[tf(key, at = "serviceIdentifier", read_at = "serviceRef")]
    service_id: String,
    #[tf(flatten)]
    place: AnyScope,
    /// The variables, manifests and files to override, under `serviceOverrides`.
    #[tf(reprinted)]
    yaml: Text<Overrides>,
}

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
            Definition::read(Some(text), "serviceOverrides")
                .ok()?
                .text("environmentRef")
        };
        environment(written) != environment(printed)
    }
}

impl Lifecycle for EnvironmentServiceOverrides {
    type Api = Platform;
    const IMPORT: &[&str] = &[
        "{env_id}:{service_id}",
        "{org_id}/{env_id}:{service_id}",
        "{org_id}/{project_id}/{env_id}:{service_id}",
        "{env_id}",
        "{org_id}/{env_id}",
        "{org_id}/{project_id}/{env_id}",
    ];
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id", "project_id", "env_id"],
        items: Items::Whole,
    });
    const ID: &str = "{service_id}-{env_id}";
    const CREATION: Creation = Creation::Overwrites;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.place.scope());
        let service = Some(self.service_id.as_str()).filter(|id| !id.is_empty());
        let listed = api
            .list_environment_service_overrides()
            .environment_identifier(&self.env_id)
            .service_identifier(service);
        let listed = listed.await.found()?.unwrap_or_default();
        let hint = "Name the service too: as `service_id`, or after a colon in an import id.";
        let found = only_one(listed).map_err(|error| error.with_hint(hint))?;
        Ok(found.map(|found| self.normalize(found)))
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.place.scope()).only(page);
        let mut listed = api
            .list_environment_service_overrides()
            .environment_identifier(&self.env_id)
            .await?;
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

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let api = api.at(&self.place.scope());
        Ok(api
            .upsert_environment_service_override()
            .body(&body)
            .await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        self.create(api, body).await.map(|_| None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.place.scope());
        let reply = api
            .delete_environment_service_override()
            .environment_identifier(&self.env_id)
            .service_identifier(&self.service_id);
        Ok(reply.await?)
    }
}
