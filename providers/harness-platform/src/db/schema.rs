use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Block, Choice, Dependents, Document, Resource, Result, Text, TextKind};

use super::Named;
use crate::common::{InProject, Scoped, cleared};
use crate::rest::Rest;
use crate::to;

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
    #[tf(refers_to = to::SERVICE)]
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
    #[tf(default_empty, always, refers_to = to::CONNECTOR)]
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

impl Rest for Schema {
    const OPERATIONS: Operations = operations::DB_SCHEMA;
    const IMPORT: &[&str] = InProject::IMPORT;

    fn address(&self) -> Address {
        self.named.address()
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        let body = cleared(body, [("service", prior.service.is_some())]);
        Ok(api.update(body).await?)
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new(
            "its instances and their history of migrations",
            [],
        ))
    }
}
