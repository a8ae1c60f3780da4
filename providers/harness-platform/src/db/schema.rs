use super::{Named, as_update};
use crate::common::*;

/// A database schema says where a Liquibase or Flyway changelog comes from. Its instances are the
/// databases that the changelog is applied to.
#[derive(Resource)]
#[tf(
    name = "harness_db_schema",
    data_source,
    exactly_one_of(schema_source, changelog_script)
)]
pub struct Schema {
    #[tf(flatten)]
    named: Named,
    /// The service that uses the database.
    service: Option<String>,
    /// `Repository` goes with `schema_source`, and `Script` with `changelog_script`.
    #[tf(default = "Repository", lookup)]
    r#type: Option<Origin>,
    /// The tool that applies the changelog.
    #[tf(default = "Liquibase", replace, lookup)]
    migration_type: Option<Text<Tool>>,
    /// Whether MySQL tables are altered with Percona Toolkit, which does not lock them.
    #[tf(default = false, lookup)]
    use_percona: Option<bool>,
    /// A changelog in a Git repository or in Artifactory.
    #[tf(at = "changelog")]
    schema_source: Option<Stored>,
    /// A changelog that a script fetches.
    #[tf(at = "changeLogScript")]
    changelog_script: Option<Script>,
}

#[derive(Choice)]
#[tf(rename_all = "PascalCase")]
enum Origin {
    Repository,
    Script,
}

struct Tool;

impl TextKind for Tool {
    const ALLOWED: &[&str] = &["Liquibase", "Flyway"];

    /// The Go provider stores `""` where Harness names no tool. That must not replace the schema.
    fn canonical(text: &str) -> String {
        if text.is_empty() { "Liquibase" } else { text }.to_owned()
    }
}

#[derive(Block)]
struct Stored {
    /// The Git or Artifactory connector. Leave it out for a repository in Harness Code.
    #[tf(default_empty, always)]
    connector: Option<String>,
    /// The repository, unless the connector names one.
    repo: Option<String>,
    /// The changelog's path in the repository or the archive.
    location: String,
    /// The path of the archive in Artifactory.
    archive_path: Option<String>,
    /// The path of Flyway's configuration file.
    toml: Option<String>,
}

#[derive(Block)]
struct Script {
    /// The container image that the script runs in.
    image: Option<String>,
    /// The shell that runs it, such as `Sh` or `Bash`.
    shell: Option<String>,
    /// The script.
    command: Option<String>,
    /// The path at which it leaves the changelog.
    location: Option<String>,
    /// The path at which it leaves Flyway's configuration file.
    toml: Option<String>,
}

impl Lifecycle for Schema {
    type Api = Platform;
    const IMPORT: &[&str] = InProject::IMPORT;
    const LIST: Option<Listing> = BY_SCOPE;
    const CREATE_RETURNS_OBJECT: bool = true;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.named.place.scope());
        Ok(api
            .get_db_schema()
            .schema(&self.named.identifier)
            .await
            .found()?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.named.place.scope();
        let listed = api.at(&scope).only(page).list_db_schemas().await?;
        Ok(placed_in(&scope, listed))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.named.place.scope()), unscoped(body));
        Ok(api.create_db_schema().body(&body).await?)
    }

    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let body = cleared(as_update(body), [("service", prior.service.is_some())]);
        let api = api.at(&self.named.place.scope());
        let reply = api
            .update_db_schema()
            .schema(&self.named.identifier)
            .body(&body);
        Ok(Some(reply.await?))
    }

    fn dependents(&self, _: &Platform) -> Option<Dependents> {
        Some(Dependents::new(
            "its instances and their history of migrations",
            [],
        ))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.named.place.scope());
        Ok(api
            .delete_db_schema()
            .schema(&self.named.identifier)
            .await?)
    }
}
