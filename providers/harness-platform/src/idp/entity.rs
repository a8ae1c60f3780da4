use super::catalog::{self, agrees, definition, dotted};
use super::git_details::{GitDetails, LOCATION};
use crate::common::*;

/// An entry in the software catalog, such as a component, a system or a workflow. Destroying one
/// that is stored in Git leaves its file there.
#[derive(Resource)]
#[tf(name = "harness_idp_catalog_entity", data_source)]
#[tf(rename_all = "snake_case", check = Self::check)]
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
    yaml: Option<Yaml>,
    /// Stores the entity in Git. It cannot be added to an entity that Harness stores.
    #[tf(server_default)]
    git_details: Option<GitDetails>,
    /// Makes the entity from the file that `git_details` names, and commits nothing.
    #[tf(suppress_diff, unread, unsent)]
    import_from_git: Option<bool>,
}

/// All but blueprints and environments, which have types of their own.
const KINDS: &str = "api,component,group,resource,system,user,workflow";

impl CatalogEntity {
    fn omitted_kind(&self, _: &Prior<'_>) -> Result<Option<String>> {
        self.kind_in_yaml()
    }

    fn kind_in_yaml(&self) -> Result<Option<String>> {
        let definition = definition(self.yaml.as_deref())?;
        Ok(definition.text_at("kind").map(str::to_lowercase))
    }

    fn check(&self) -> Result<()> {
        if self.import_from_git == Some(true) && self.git_details.is_none() {
            return Err(Error::new("It needs `git_details`.").at("import_from_git"));
        }
        let Some(yaml) = self.yaml.as_deref() else {
            return Ok(());
        };
        let (mut stated, Scope { org, project }) = (definition(Some(yaml))?, self.place.scope());
        agrees(&stated, "identifier", "identifier", Some(&self.identifier))?;
        agrees(&stated, "orgIdentifier", "org_id", org.as_deref())?;
        agrees(
            &stated,
            "projectIdentifier",
            "project_id",
            project.as_deref(),
        )?;
        stated.put("kind", self.kind_in_yaml()?);
        let mut kind = self.kind.iter().map(|kind| kind.to_lowercase());
        kind.try_for_each(|kind| agrees(&stated, "kind", "kind", Some(&kind)))
    }

    fn branch(&self) -> Option<&str> {
        self.git_details.as_ref()?.branch_name.as_deref()
    }

    /// The scope and the kind, as paths have them.
    fn address(&self) -> (String, String) {
        let kind = self.kind.as_deref().unwrap_or_default();
        (dotted(&self.place.scope()), kind.to_lowercase())
    }

    /// An import names only a file, which may define another entity than this one.
    fn as_imported(&self, entity: Document) -> Result<Document> {
        let own = &self.identifier;
        let Some(other) = entity.text_at("identifier").filter(|it| it != own) else {
            return Ok(entity);
        };
        let other = scrub(other);
        let error = Error::new(format!(
            "The file defines `{other}` and not `{own}`, so Harness has imported `{other}`."
        ));
        let hint = "Correct `identifier` and import that entity into the state, or delete it in \
                    Harness and name another file.";
        Err((error.at("identifier").with_hint(hint)).of_kind(Failure::Refused))
    }

    async fn read(&self, api: &Platform, kind: &str) -> Result<Option<Document>> {
        let (scope, branch) = (self.place.scope(), self.branch());
        let (api, place) = (api.at(&scope), dotted(&scope));
        let falls_back = branch.is_none().then_some(true);
        let reply = api
            .get_entity()
            .place(&place)
            .kind(kind)
            .identifier(&self.identifier)
            .branch_name(branch)
            .load_from_fallback_branch(falls_back);
        Ok(reply.await.found()?)
    }
}

impl Lifecycle for CatalogEntity {
    type Api = Platform;
    const IMPORT: &[&str] = &[
        "{kind}/{identifier}",
        "{org_id}.{project_id}/{kind}/{identifier}",
        "{org_id}/{kind}/{identifier}",
        "{org_id}/{project_id}/{kind}/{identifier}",
    ];
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        if let Some(kind) = &self.kind {
            return self.read(api, &kind.to_lowercase()).await;
        }
        let mut listed = self.list(api, None).await?;
        listed.retain(|entity| entity.text_at("identifier") == Some(&self.identifier));
        let entity = only_one(listed).map_err(|error| error.with_hint("Give `kind`."))?;
        match entity.as_ref().and_then(|entity| entity.text_at("kind")) {
            Some(kind) => self.read(api, kind).await,
            None => Ok(None),
        }
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        catalog::list(api, &self.place.scope(), KINDS, page).await
    }

    async fn create(&self, api: &Platform, mut body: Document) -> Result<Document> {
        let api = api.at(&self.place.scope());
        let mut git = body.take_object("git_details").unwrap_or_default();
        if self.import_from_git == Some(true) {
            let others = ["branch_name", "is_harness_code_repo"];
            git.retain(|key, _| LOCATION.contains(&&**key) || others.contains(&&**key));
            return self.as_imported(api.import_entity().body(&git).await?);
        }
        if self.yaml.is_none() {
            return Err(Error::new("Give `yaml`, or set `import_from_git`."));
        }
        body.retain(|key, _| key == "yaml");
        if self.git_details.as_ref().is_some_and(GitDetails::is_remote) {
            git.retain(|key, _| !key.starts_with("last_"));
            git.put("store_type", "REMOTE");
        }
        if !git.is_empty() {
            body.put("git_details", git);
        }
        Ok(api.create_entity().body(&body).await?)
    }

    async fn update(
        &self,
        api: &Platform,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let (client, (place, kind)) = (api.at(&self.place.scope()), self.address());
        let mut git = body.take_object("git_details").unwrap_or_default();
        let details = self.git_details.as_ref().zip(prior.git_details.as_ref());
        if details.is_some_and(|(new, old)| new.has_moved_from(old)) {
            let mut location = git.clone();
            location.retain(|key, _| LOCATION.contains(&&**key));
            let reply = client
                .move_entity_file()
                .place(&place)
                .kind(&kind)
                .identifier(&self.identifier)
                .body(&location);
            reply.await?;
        }

        // A base asks for a new branch, so it is named only when the branch changes.
        if self.branch() == prior.branch() {
            git.remove("base_branch");
        }
        let starts_branch = git.contains_key("base_branch");
        let held = if starts_branch { prior } else { self }
            .read(api, &kind)
            .await?;
        let held = held.ok_or_else(|| Error::new("It no longer exists."))?;
        let is_in_git = held.text_at("git_details.file_path").is_some();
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
        let yaml = self.yaml.as_deref().or(held.text_at("yaml"));
        // A move alone leaves nothing to commit.
        let is_held = self.yaml.as_deref().is_none_or(|own| {
            prior.yaml.as_deref() == Some(own)
                && held
                    .text_at("yaml")
                    .is_some_and(|text| catalog::is_reprint(own, text))
        });
        if is_in_git && !starts_branch && is_held {
            return Ok(Some(held));
        }

        let mut body = Document::from_iter([("yaml".into(), yaml.into())]);
        if is_in_git {
            let latest = [
                ("last_commit_id", "commit_id"),
                ("last_object_id", "object_id"),
            ];
            let same = ["branch_name", "store_type"].into_iter().chain(LOCATION);
            for (key, held_key) in same.map(|key| (key, key)).chain(latest) {
                if let Some(value) = held.at(&format!("git_details.{held_key}")) {
                    git.entry(key).or_insert_with(|| value.clone());
                }
            }
            body.put("git_details", git);
        }
        let reply = client
            .update_entity()
            .place(&place)
            .kind(&kind)
            .identifier(&self.identifier)
            .body(&body);
        reply.await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let (api, (place, kind)) = (api.at(&self.place.scope()), self.address());
        Ok(api
            .delete_entity()
            .place(&place)
            .kind(&kind)
            .identifier(&self.identifier)
            .await?)
    }
}
