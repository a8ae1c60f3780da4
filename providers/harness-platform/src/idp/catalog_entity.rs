use harness_platform_api::{Address, Api, Found, Operations, Parse, operations};
use provider_core::{
    AnyCase, Document, DocumentExt, Error, Failure, Layout, Listing, Prior, Resource, Result, Yaml,
    scrub,
};
use serde::Deserialize;

use super::catalog::{self, Header, dotted};
use super::git_details::GitDetails;
use crate::common::{
    AnyScope, IDENTIFIER, ORG, PROJECT, SUMMARIES_BY_SCOPE, Scoped, only_one, wrapped,
};
use crate::rest::Rest;

/// An entry in the software catalog, such as a component, a system or a workflow. Destroying one
/// that is stored in Git leaves its file there.
#[derive(Resource)]
#[tf(name = "harness_idp_catalog_entity", data_source)]
#[tf(rename_all = "snake_case", check(Self::check, needs(git_details)))]
pub struct CatalogEntity {
    /// Its id, unique among the entities of its kind and scope.
    #[tf(key)]
    identifier: String,
    /// Such as `component`, `group`, `user`, `workflow`, `resource`, `system` or `api`, in any
    /// letter case. The default is the YAML's.
    #[tf(key, derived = Self::omitted_kind, follows(yaml))]
    kind: Option<AnyCase>,
    #[tf(flatten)]
    place: AnyScope,
    /// Its definition. Leave it out to import the entity from Git, and to edit it there.
    #[tf(server_default, follows(git_details), reprinted)]
    #[tf(layout = LAYOUT)]
    yaml: Option<Yaml>,
    /// Stores the entity in Git. It cannot be added to an entity that Harness stores.
    #[tf(server_default)]
    git_details: Option<GitDetails>,
    /// Makes the entity from the file that `git_details` names, and commits nothing.
    #[tf(suppress_diff, unread, unsent)]
    import_from_git: Option<bool>,
}

const LAYOUT: Layout = Layout {
    names: &[IDENTIFIER, ORG, PROJECT],
    ..Layout::new("")
};

/// All but blueprints and environments, which have types of their own.
const KINDS: &str = "api,component,group,resource,system,user,workflow";

/// What an update needs to know of the entity as it is.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    yaml: Option<String>,
    git_details: StoredFile,
}

#[derive(Default, Deserialize)]
struct StoredFile {
    file_path: Option<String>,
}

/// The keys of `git_details` that an update takes from the entity unless the plan has them, each
/// with its key in a reply.
const CARRIED_OVER: [(&str, &str); 7] = [
    ("branch_name", "branch_name"),
    ("store_type", "store_type"),
    ("connector_ref", "connector_ref"),
    ("repo_name", "repo_name"),
    ("file_path", "file_path"),
    ("last_commit_id", "commit_id"),
    ("last_object_id", "object_id"),
];

impl CatalogEntity {
    fn omitted_kind(&self, _: &Prior<'_>) -> Result<Option<String>> {
        let header = self.yaml.as_deref().map(Header::of_yaml).transpose()?;
        Ok(header
            .and_then(|header| header.kind)
            .map(|kind| kind.to_lowercase()))
    }

    fn check(&self) -> Result<()> {
        if self.import_from_git == Some(true) && self.git_details.is_none() {
            return Err(Error::new("It needs `git_details`.").at("import_from_git"));
        }
        let header = self.yaml.as_deref().map(Header::of_yaml).transpose()?;
        let (stated, kind) = (header.and_then(|header| header.kind), self.kind_in_path());
        match stated.map(|stated| stated.to_lowercase()) {
            Some(stated) if !kind.is_empty() && stated != kind => Err(Layout::mismatch(
                "",
                "kind",
                &stated,
                "kind",
                &format!("`{kind}`"),
            )),
            _ => Ok(()),
        }
    }

    fn branch(&self) -> Option<&str> {
        self.git_details.as_ref()?.branch_name.as_deref()
    }

    fn kind_in_path(&self) -> String {
        self.kind.as_deref().unwrap_or_default().to_lowercase()
    }

    /// An import names only a file, which may define another entity than this one.
    fn as_imported(&self, entity: Document) -> Result<Document> {
        let (planned, imported) = (&self.identifier, entity.parse::<Header>()?.identifier);
        let Some(other) = imported.filter(|imported| imported != planned) else {
            return Ok(entity);
        };
        let other = scrub(&other);
        let error = Error::new(format!(
            "The file defines `{other}` and not `{planned}`, so Harness has imported `{other}`."
        ));
        let hint = "Correct `identifier` and import that entity into the state, or delete it in \
                    Harness and name another file.";
        Err((error.at("identifier").with_hint(hint)).of_kind(Failure::Refused))
    }

    async fn read(&self, api: &Api, kind: &str) -> Result<Option<Document>> {
        let call = api
            .get_entity()
            .place(dotted(api.scope()))
            .kind(kind)
            .identifier(&self.identifier)
            .branch_name(self.branch())
            .load_from_fallback_branch(self.branch().is_none().then_some(true));
        Ok(call.await.found()?)
    }
}

impl Rest for CatalogEntity {
    const OPERATIONS: Operations = operations::ENTITY;
    const IMPORT: &[&str] = &[
        "{kind}/{identifier}",
        "{org_id}.{project_id}/{kind}/{identifier}",
        "{org_id}/{kind}/{identifier}",
        "{org_id}/{project_id}/{kind}/{identifier}",
    ];
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    fn address(&self) -> Address {
        catalog::address(self.place.scope(), &self.kind_in_path(), &self.identifier)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        if self.kind.is_some() {
            return self.read(api, &self.kind_in_path()).await;
        }
        let mut listed: Vec<Header> = self.list(api, None).await?.parse()?;
        listed.retain(|entity| entity.identifier.as_ref() == Some(&self.identifier));
        let entity = only_one(listed).map_err(|error| error.with_hint("Give `kind`."))?;
        match entity.and_then(|entity| entity.kind) {
            Some(kind) => self.read(api, &kind).await,
            None => Ok(None),
        }
    }

    async fn list(&self, api: &Api, page: Option<usize>) -> Result<Vec<Document>> {
        let call = api.only(page).list_entities().kind(KINDS);
        Ok(call.place(dotted(api.scope())).await?)
    }

    async fn create(&self, api: &Api, mut body: Document) -> Result<Document> {
        let mut git = body.take_object("git_details").unwrap_or_default();
        if self.import_from_git == Some(true) {
            return self.as_imported(api.import(&git).await?);
        }
        if self.yaml.is_none() {
            return Err(Error::new("Give `yaml`, or set `import_from_git`."));
        }
        if self.git_details.as_ref().is_some_and(GitDetails::is_remote) {
            git.retain(|key, _| !key.starts_with("last_"));
            git.put("store_type", "REMOTE");
        }
        if !git.is_empty() {
            body.put("git_details", git);
        }
        Ok(api.create(body).await?)
    }

    async fn update(
        &self,
        api: &Api,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let sent = body.text_at("yaml").map(str::to_owned);
        let kind = self.kind_in_path();
        let mut git = body.take_object("git_details").unwrap_or_default();
        let details = self.git_details.as_ref().zip(prior.git_details.as_ref());
        if details.is_some_and(|(planned, prior)| planned.has_moved_from(prior)) {
            let call = api.set_entity_location().place(dotted(api.scope()));
            let call = call.kind(&kind).identifier(&self.identifier);
            call.body(&git).await?;
        }

        // A base asks for a new branch, so it is named only when the branch changes.
        if self.branch() == prior.branch() {
            git.remove("base_branch");
        }
        let starts_branch = git.contains_key("base_branch");
        let on_branch = if starts_branch { prior } else { self };
        let current = on_branch.read(api, &kind).await?;
        let current = current.ok_or_else(|| Error::new("It no longer exists."))?;
        let stored: Stored = current.parse()?;
        let is_in_git = stored.git_details.file_path.is_some();
        if !is_in_git && self.git_details.as_ref().is_some_and(GitDetails::is_remote) {
            return Err(
                Error::new("An entity that Harness stores cannot be moved to Git here.")
                    .with_hint("Move it in Harness, or replace it."),
            );
        }
        if is_in_git && self.git_details.as_ref().is_some_and(GitDetails::is_inline) {
            let error = Error::new("It is stored in Git, and cannot be moved back into Harness.");
            let hint = "Keep `store_type = \"REMOTE\"`, or make it anew with `-replace`.";
            return Err(error.at("git_details").with_hint(hint));
        }
        // A move alone leaves nothing to commit.
        let is_unchanged = self.yaml.as_deref().is_none_or(|planned| {
            prior.yaml.as_deref() == Some(planned)
                && (stored.yaml.as_deref()).is_some_and(|text| {
                    sent.as_deref()
                        .is_some_and(|sent| catalog::is_reprint(sent, text))
                })
        });
        if is_in_git && !starts_branch && is_unchanged {
            return Ok(Some(current));
        }

        let mut body = wrapped("yaml", sent.or(stored.yaml));
        if is_in_git {
            for (key, key_in_reply) in CARRIED_OVER {
                if let Some(value) = current.at(&format!("git_details.{key_in_reply}")) {
                    git.entry(key).or_insert_with(|| value.clone());
                }
            }
            body.put("git_details", git);
        }
        Ok(api.update(body).await?)
    }
}
