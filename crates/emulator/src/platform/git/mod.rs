//! Objects whose YAML lives in Git: how Harness reads, commits, imports and moves them.

mod details;
mod host;
pub(super) mod source;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub(super) use self::details::Details;
pub use self::host::Git;
use self::host::{Home, Revision};
use super::call::Call;
use super::code::repository::REPOSITORY;
use super::connector::CONNECTOR;
use super::error::{Error, Result};
use super::fields::non_empty;
use super::kind::Storage;
use super::scope::Scope;
use super::store::Object;
use super::{crud, setting};

/// Where an object's YAML is kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct GitFile {
    /// None for a repository in Harness Code.
    pub connector: Option<String>,
    pub repository: String,
    pub path: String,
    home: Home,
    /// The branch that the object was made on.
    fallback_branch: String,
    /// What was last read or written.
    revision: Option<Revision>,
}

impl GitFile {
    fn new(call: &Call, scope: &Scope, details: &Details) -> Result<Self> {
        let file = Self::of_any_type(call, scope, details)?;
        let path = &file.path;
        if !path.ends_with(".yaml") && !path.ends_with(".yml") {
            return Err(Error::invalid(format!(
                "FilePath [{path}] doesn't have right extension."
            )));
        }
        Ok(file)
    }

    fn of_any_type(call: &Call, scope: &Scope, details: &Details) -> Result<Self> {
        let repository = non_empty(&details.repo_name)
            .ok_or_else(|| Error::invalid("No repo name provided."))?;
        let path = non_empty(&details.file_path)
            .ok_or_else(|| Error::invalid("No file path provided."))?;
        let connector = non_empty(&details.connector_ref);
        let home = match connector {
            None => in_harness_code(call, scope, repository)?,
            Some(connector) if call.resolve(&CONNECTOR, scope, connector).is_none() => {
                return Err(Error::invalid(format!(
                    "No connector found with identifier [{connector}]"
                )));
            }
            Some(_) => Home::named(repository),
        };
        Ok(Self {
            connector: connector.map(str::to_owned),
            repository: repository.to_owned(),
            path: path.to_owned(),
            fallback_branch: home.branch(details).to_owned(),
            home,
            revision: None,
        })
    }

    /// As `/ng/api` shows it.
    pub fn view(&self) -> Value {
        self.shown_as([
            "repoName", "filePath", "repoUrl", "branch", "commitId", "objectId", "fileUrl",
        ])
    }

    pub fn view_v1(&self) -> Value {
        self.shown_as([
            "repo_name",
            "file_path",
            "repo_url",
            "branch_name",
            "commit_id",
            "object_id",
            "file_url",
        ])
    }

    /// As it is stored, and so as a list shows it: with no branch or commit.
    pub fn unread(&self) -> Self {
        Self {
            revision: None,
            ..self.clone()
        }
    }

    fn shown_as(&self, names: [&str; 7]) -> Value {
        let url = format!("https://git.example.com/{}", self.repository);
        let mut values = vec![self.repository.clone(), self.path.clone(), url.clone()];
        if let Some(Revision {
            branch,
            commit_id,
            object_id,
        }) = self.revision.clone()
        {
            let file_url = format!("{url}/blob/{branch}/{}", self.path);
            values.extend([branch, commit_id, object_id, file_url]);
        }
        names.into_iter().zip(values).collect()
    }
}

/// A repository that Harness Code does not hold is taken to exist, as on any other host.
fn in_harness_code(call: &Call, scope: &Scope, name: &str) -> Result<Home> {
    let Some(repository) = call.resolve(&REPOSITORY, scope, name) else {
        return Ok(Home::named(name));
    };
    let imports = &call.platform.imports;
    imports.require_success(&repository.key)?;
    Ok(Home {
        name: repository.key.to_string(),
        default_branch: repository.text("default_branch").to_owned(),
        has_any_branch: imports.has_made(&repository.key),
    })
}

pub(super) fn store_type(object: &Object) -> &'static str {
    if object.git.is_some() {
        "REMOTE"
    } else {
        "INLINE"
    }
}

/// The file that a new object is to be kept in, if any.
pub(super) fn destination(call: &Call, object: &Object) -> Result<Option<GitFile>> {
    if call.kind.storage == Storage::Inline {
        return Ok(None);
    }
    let (details, scope) = (Details::of_write(call)?, &object.key.scope);
    let setting = |name| {
        setting::value(call, scope, name).filter(|_| call.kind.storage == Storage::BySettings)
    };
    match non_empty(&details.store_type)
        .or(setting("default_store_type_for_entities"))
        .unwrap_or("INLINE")
    {
        "REMOTE" => GitFile::new(call, scope, &details).map(Some),
        "INLINE" if setting("enforce_git_experience") == Some("true") => Err(Error::invalid(
            "Git Experience is enforced for the current scope. Hence Interaction with INLINE entities is forbidden.",
        )),
        "INLINE" => Ok(None),
        other => Err(Error::unreadable(format!(
            "store type \"{other}\" is not one of [INLINE, REMOTE]"
        ))),
    }
}

pub(super) fn commit_new(call: &mut Call, object: &mut Object) -> Result<()> {
    let yaml = object.text("yaml").to_owned();
    let Some(file) = &mut object.git else {
        return Ok(());
    };
    let details = Details::of_write(call)?;
    file.revision = Some(call.platform.git.create(file, &details, &yaml)?);
    Ok(())
}

/// An inline object stays inline, whatever the update says.
pub(super) fn commit_change(call: &mut Call, object: &mut Object) -> Result<()> {
    let yaml = object.text("yaml").to_owned();
    let Some(file) = &mut object.git else {
        return Ok(());
    };
    let details = Details::of_write(call)?;
    if non_empty(&details.branch_name).is_none() {
        return Err(Error::invalid("No branch provided for updating the file."));
    }
    file.revision = Some(call.platform.git.update(file, &details, &yaml)?);
    Ok(())
}

/// The object with the YAML that the requested branch holds now.
pub(super) fn load(call: &Call, mut object: Object) -> Result<Object> {
    let Some(file) = &mut object.git else {
        return Ok(object);
    };
    let [branch, fallback] = if call.is_v1() {
        ["branch_name", "load_from_fallback_branch"]
    } else {
        ["branch", "loadFromFallbackBranch"]
    };
    let git = &call.platform.git;
    let branch = call.query(branch).unwrap_or(&file.home.default_branch);
    let (yaml, revision) = match git.read(file, branch) {
        Err(_) if call.flag(fallback) => git.read(file, &file.fallback_branch),
        read => read,
    }?;
    file.revision = Some(revision);
    Ok(object.with(json!({"yaml": yaml})))
}

/// Makes an object of a file that is in Git already.
pub(super) fn import(
    call: &mut Call,
    scope: &Scope,
    details: &Details,
    parse: impl FnOnce(&Call, &str) -> Result<Object>,
) -> Result<Object> {
    let file = GitFile::new(call, scope, details)?;
    let (yaml, _) = call.platform.git.read(&file, file.home.branch(details))?;
    let is_same = |other: &GitFile| other.home.name == file.home.name && other.path == file.path;
    if details.is_force_import != Some(true)
        && call
            .all(call.kind)
            .any(|other| other.git.as_ref().is_some_and(is_same))
    {
        let message = format!(
            "The Requested YAML with RepoURl: [{}] and FilePath: [{}] has already been imported.",
            file.repository, file.path
        );
        return Err(Error::new(400, "DUPLICATE_FILE_IMPORT", message));
    }
    let mut object = Object {
        git: Some(file),
        ..parse(call, &yaml)?
    };
    crud::check_new(call, &mut object)?;
    Ok(crud::store_new(call, object))
}

/// The handler that points an object at another connector, repository or path. No file moves.
pub(super) fn update_metadata(call: &mut Call) -> Result {
    let details = if call.is_v1() {
        call.body()?
    } else {
        Details::of_query(call)
    };
    let id = repoint(call, call.target()?, details)?.key.id;
    call.ok(if call.is_v1() {
        json!({"entity_identifier": id})
    } else {
        json!({"identifier": id})
    })
}

pub(super) fn repoint(call: &mut Call, object: Object, asked: Details) -> Result<Object> {
    let Some(old) = object.git.clone() else {
        return Err(Error::invalid(format!(
            "The Git metadata of [{}] cannot be updated, as it is not stored in Git.",
            object.key.id
        )));
    };
    let details = Details {
        connector_ref: non_empty(&asked.connector_ref)
            .map(str::to_owned)
            .or(old.connector),
        repo_name: Some(non_empty(&asked.repo_name).map_or(old.repository, str::to_owned)),
        file_path: Some(non_empty(&asked.file_path).map_or(old.path, str::to_owned)),
        branch_name: Some(old.fallback_branch),
        ..asked
    };
    let git = Some(GitFile::new(call, &object.key.scope, &details)?);
    Ok(call.platform.store.put(Object { git, ..object }))
}

/// The handler that moves an object into Git or out of it.
pub(super) fn move_config(call: &mut Call) -> Result {
    let direction = call.required_query("moveConfigType")?;
    let object = relocate(call, call.target()?, direction)?;
    call.ok(object.pick(&["identifier"]))
}

pub(super) fn relocate(call: &mut Call, mut object: Object, direction: &str) -> Result<Object> {
    let details = Details::of_write(call)?;
    match (direction, object.git.take()) {
        ("INLINE_TO_REMOTE", None) => {
            object.git = Some(GitFile::new(call, &object.key.scope, &details)?);
            commit_new(call, &mut object)?;
        }
        ("REMOTE_TO_INLINE", Some(file)) => {
            let (yaml, _) = call.platform.git.read(&file, file.home.branch(&details))?;
            object.set(json!({"yaml": yaml}));
        }
        _ => {
            return Err(Error::invalid(format!(
                "The move operation [{direction}] does not apply to [{}].",
                object.key.id
            )));
        }
    }
    Ok(call.platform.store.put(object))
}
