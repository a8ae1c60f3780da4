//! The directory tree. A file counts as absent only if the folders that would hold it are whole.

use std::sync::Arc;

use harness_transport::{Error, ErrorKind, Method};
use serde::Deserialize;

use super::path::APPLICATIONS;
use super::{YamlKind, YamlPath};
use crate::FirstGen;
use crate::application::deleted_or_hidden;

/// Harness cuts a folder's list off here, and does not say so.
const MAX_LISTED: usize = 1000;

/// The account's files, and those of at most one application.
#[derive(Clone, Debug)]
pub struct Tree {
    root: Arc<Node>,
    app_id: Option<String>,
}

/// A file in the tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeFile {
    /// The entity's id. Files that belong to no entity, such as `Defaults.yaml`, share one.
    pub id: String,
    pub path: YamlPath,
    /// `None` outside an application.
    pub app_id: Option<String>,
    pub(super) rest_name: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Node {
    uuid: Option<String>,
    app_id: Option<String>,
    rest_name: Option<String>,
    directory_path: Option<DirectoryPath>,
    /// A folder that Harness failed to load is a null here.
    children: Option<Vec<Option<Node>>>,
}

#[derive(Clone, Debug, Deserialize)]
struct DirectoryPath {
    path: Option<String>,
}

impl FirstGen {
    pub(super) async fn fetch_tree(&self, app_id: Option<&str>) -> Result<Tree, Error> {
        let root = self
            .get(self.yaml_request(Method::GET, &["directory"], app_id))
            .await?;
        let app_id = app_id.map(str::to_owned);
        Ok(Tree {
            root: Arc::new(root),
            app_id,
        })
    }
}

impl Tree {
    /// The name of the application that the tree was read for.
    ///
    /// The tree hides a forbidden application, so one that is not in it is `Forbidden`.
    pub fn application_name(&self) -> Result<&str, Error> {
        let path = self.application()?.path();
        Ok(path.rsplit('/').next().unwrap_or(path))
    }

    /// The file at `path`.
    pub fn by_path(&self, path: &YamlPath) -> Result<Option<TreeFile>, Error> {
        let listed = self
            .root
            .find(&|node| node.path() == path.as_str() && node.uuid.is_some());
        if let Some(node) = listed {
            return self.file(node).map(Some);
        }
        if let Some(name) = path.application_name()
            && name != self.application_name()?
        {
            let own = self.application_name()?;
            let message = format!("{path} is not in the application that was given, {own:?}");
            return Err(Error::new(ErrorKind::Refused, message));
        }
        match self.root.descend(path.as_str())? {
            None => Ok(None),
            Some(_) => {
                let message = format!("{path} is a folder, or is listed without an id");
                Err(Error::new(ErrorKind::Refused, message))
            }
        }
    }

    /// The file of the entity `id`.
    pub fn by_id(&self, kind: YamlKind, id: &str) -> Result<Option<TreeFile>, Error> {
        let is_it = |node: &Node| {
            node.uuid.as_deref() == Some(id) && node.rest_name.as_deref() == Some(kind.rest_name())
        };
        if let Some(node) = self.root.find(&is_it) {
            return self.file(node).map(Some);
        }
        self.entities(kind).map(|_| None)
    }

    /// The file of each entity of a kind.
    pub fn entities(&self, kind: YamlKind) -> Result<Vec<TreeFile>, Error> {
        let parent = match kind {
            YamlKind::CloudProvider => "Setup",
            _ => self.application()?.path(),
        };
        let mut files = self.files_under(&format!("{parent}/{}", kind.folder()))?;
        files.retain(|file| file.rest_name == kind.rest_name());
        Ok(files)
    }

    /// Every file of the application that the tree was read for, or else of the account itself.
    pub fn files(&self) -> Result<Vec<TreeFile>, Error> {
        if self.app_id.is_some() {
            return self.files_under(self.application()?.path());
        }
        self.root.require_whole()?;
        let others = self
            .root
            .loaded_children()
            .filter(|node| node.path() != APPLICATIONS);
        let files: Result<Vec<_>, _> = others.map(|node| self.files_under(node.path())).collect();
        Ok(files?.concat())
    }

    /// Every file under `folder`, at any depth.
    pub(super) fn files_under(&self, folder: &str) -> Result<Vec<TreeFile>, Error> {
        let mut files = Vec::new();
        let mut pending = Vec::from_iter(self.root.descend(folder)?);
        while let Some(node) = pending.pop() {
            if node.uuid.is_some() {
                files.push(self.file(node)?);
            } else {
                node.require_whole()?;
                pending.extend(node.loaded_children());
            }
        }
        Ok(files)
    }

    fn application(&self) -> Result<&Node, Error> {
        let Some(id) = self.app_id.as_deref() else {
            let message = "A file in an application cannot be found without the application's id";
            return Err(Error::new(ErrorKind::Refused, message));
        };
        let applications = self.root.descend(APPLICATIONS)?;
        let mut folders = applications.into_iter().flat_map(Node::loaded_children);
        if let Some(folder) = folders.find(|folder| folder.app_id.as_deref() == Some(id)) {
            return Ok(folder);
        }
        applications.map(Node::require_whole).transpose()?;
        let message = format!("The application {id} is not among those that the API key can see");
        Err(deleted_or_hidden(Error::new(ErrorKind::Forbidden, message)))
    }

    fn file(&self, node: &Node) -> Result<TreeFile, Error> {
        let (Some(id), Some(rest_name), false) =
            (&node.uuid, &node.rest_name, node.path().is_empty())
        else {
            let message = "Harness lists a file without its kind or its path";
            return Err(Error::new(ErrorKind::BadReply, message));
        };
        let path = YamlPath::listed(node.path());
        Ok(TreeFile {
            id: id.clone(),
            app_id: path.application_name().and(self.app_id.clone()),
            path,
            rest_name: rest_name.clone(),
        })
    }
}

impl Node {
    fn path(&self) -> &str {
        let directory = self.directory_path.as_ref();
        directory
            .and_then(|directory| directory.path.as_deref())
            .unwrap_or_default()
    }

    fn loaded_children(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().flatten().flatten()
    }

    fn find(&self, wanted: &dyn Fn(&Self) -> bool) -> Option<&Self> {
        if wanted(self) {
            return Some(self);
        }
        self.loaded_children().find_map(|child| child.find(wanted))
    }

    /// The node at `path`, or `None` if a whole folder on the way lacks it.
    fn descend(&self, path: &str) -> Result<Option<&Self>, Error> {
        if self.path() == path {
            return Ok(Some(self));
        }
        let leads_there = |child: &&Self| {
            let rest = path.strip_prefix(child.path());
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        match self.loaded_children().find(leads_there) {
            Some(child) => child.descend(path),
            None => self.require_whole().map(|()| None),
        }
    }

    fn require_whole(&self) -> Result<(), Error> {
        let folder = self.path();
        let is_loaded =
            |child: &Option<Self>| child.as_ref().is_some_and(|node| !node.path().is_empty());
        let message = match &self.children {
            Some(children) if children.len() == MAX_LISTED => {
                format!("Harness lists only the first {MAX_LISTED} entries of {folder:?}")
            }
            Some(children) if children.iter().all(is_loaded) => return Ok(()),
            _ => format!("Harness failed to load part of the folder {folder:?}"),
        };
        let hint = "A file that is missing from the list may still exist. Try again later.";
        Err(Error::new(ErrorKind::BadReply, message).with_hint(hint))
    }
}
