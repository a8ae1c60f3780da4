use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Dependents, Document, DocumentExt, Resource, Result, Set, Text};

use super::import::{Source, await_import};
use super::name::RepoName;
use crate::common::{AnyScope, Scoped, Trimmed, only};
use crate::rest::Rest;

/// A Git repository that Harness hosts, made empty or imported from another host.
///
/// Changing `identifier` or the scope replaces it, and its history goes with it.
#[derive(Resource)]
#[tf(name = "harness_repo", data_source, rename_all = "snake_case")]
pub struct Repo {
    /// Its name, which is also the last part of its address. Letter case makes no difference.
    #[tf(key)]
    identifier: Text<RepoName>,
    #[tf(flatten)]
    place: AnyScope,
    /// What it holds, in one line.
    #[tf(always, lookup)]
    description: Option<Text<Trimmed>>,
    /// The branch that clones start on. It counts only when an empty repository is made.
    #[tf(server_default, suppress_diff, lookup)]
    default_branch: Option<String>,
    /// The template of a `.gitignore` for the first commit, such as `Rust`.
    #[tf(suppress_diff, unread, lookup)]
    git_ignore: Option<String>,
    /// The licence to put in the first commit, such as `mit`.
    #[tf(suppress_diff, unread, lookup)]
    license: Option<String>,
    /// Whether the first commit has a README.
    #[tf(suppress_diff, unread, lookup)]
    readme: Option<bool>,
    /// Where to copy it from. It counts only when the repository is made.
    #[tf(suppress_diff, unread, merged, lookup, at = "import")]
    source: Set<Source>,
    /// Whether a create from a `source` lasts until the import has ended, or `timeouts` ends the
    /// wait. It does unless this is `false`. Until then, Harness refuses rules, webhooks and commits.
    #[tf(local)]
    wait_for_import: Option<bool>,
    /// The same as `identifier`.
    #[tf(computed, at = "identifier")]
    name: String,
    /// The address to clone from.
    #[tf(computed)]
    git_url: String,
    /// Its account, scope and identifier, joined by slashes.
    #[tf(computed)]
    path: String,
    /// The number of the user who made it.
    #[tf(computed)]
    created_by: i64,
    /// When it was made, in milliseconds since 1970.
    #[tf(computed)]
    created: i64,
    /// When it last changed, in milliseconds since 1970.
    #[tf(computed, volatile)]
    updated: i64,
}

impl Rest for Repo {
    const OPERATIONS: Operations = operations::REPO;

    fn address(&self) -> Address {
        self.place.address().identifier(&self.identifier)
    }

    async fn create(&self, api: &Api, mut body: Document) -> Result<Document> {
        let import = body.take_object("import");
        let Some(mut import) = import.filter(|_| self.is_imported()) else {
            return Ok(api.create(body).await?);
        };
        import.extend(only(&["identifier", "description"], body));
        Ok(api.import(&import).await?)
    }

    async fn after_create(&self, api: &Api, _: Document) -> Result<()> {
        if self.wait_for_import != Some(false) && self.is_imported() {
            await_import(api).await?;
        }
        Ok(())
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("its history, rules and webhooks", []))
    }
}

impl Repo {
    fn is_imported(&self) -> bool {
        self.source.iter().any(Source::names_a_repo)
    }
}
