//! `GET /directory`: the `Setup` folder.

use std::collections::BTreeMap;

use heck::ToShoutySnakeCase;
use serde_json::{Value, json};

use super::layout::{self, LAYOUTS, Layout};
use crate::first_gen::account::{Account, Object};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

const MAX_CHILDREN: usize = 1000;

/// The tree, in which only the application with the id `open` has children.
pub fn setup(account: &Account, open: &str) -> Value {
    let mut root = Folder {
        class: "Account",
        ..Folder::default()
    };
    root.add_standard_folders(None, None);
    for object in account
        .everything()
        .filter(|object| is_reachable(account, object))
    {
        let (Some(layout), Some(path)) = (Layout::of(object), layout::path(account, object)) else {
            continue;
        };
        let application = object.application.as_deref();
        let closed = application.is_some_and(|id| id != open);
        if closed && object.kind != Kind::Application {
            continue;
        }
        let Some((folders, name)) = path.rsplit_once('/') else {
            continue;
        };
        let folder = folders.split('/').skip(1).fold(&mut root, |folder, name| {
            folder.child(name, layout, application)
        });
        if layout.is_folder() {
            folder.class = layout.class;
        }
        if closed {
            continue;
        }
        if layout.is_folder() {
            folder.add_standard_folders(Some(object.kind), application);
        }
        let mut file = node(account, &path, layout.class, application);
        let version_type = if layout.rest_name == "settings" {
            "SETTING".to_owned()
        } else {
            layout.class.to_shouty_snake_case()
        };
        file.merge(json!({"type": "yaml", "uuid": object.id, "restName": layout.rest_name, "yamlVersionType": version_type}));
        folder.files.insert(name.to_owned(), file);
    }
    root.into_node(account, "Setup")
}

fn is_reachable(account: &Account, object: &Object) -> bool {
    let parent = object.parent.as_deref().and_then(|id| account.referent(id));
    account.sees(object) && parent.is_none_or(|parent| is_reachable(account, parent))
}

#[derive(Default)]
struct Folder<'a> {
    class: &'static str,
    application: Option<&'a str>,
    files: BTreeMap<String, Value>,
    folders: BTreeMap<String, Self>,
}

impl<'a> Folder<'a> {
    fn child(&mut self, name: &str, layout: &Layout, application: Option<&'a str>) -> &mut Self {
        let new = || Self {
            class: layout.class,
            application,
            ..Self::default()
        };
        self.folders.entry(name.to_owned()).or_insert_with(new)
    }

    /// Adds the folders that are listed even when empty.
    fn add_standard_folders(&mut self, owner: Option<Kind>, application: Option<&'a str>) {
        for layout in LAYOUTS.iter().filter(|layout| layout.parent == owner) {
            if let Some((name, _)) = layout
                .pattern
                .split_once("/{}")
                .filter(|(name, _)| !name.contains('/'))
            {
                self.child(name, layout, application);
            }
        }
    }

    fn into_node(self, account: &Account, path: &str) -> Value {
        if account.conditions.broken_folders.contains(path) {
            return Value::Null;
        }
        let folders = self
            .folders
            .into_iter()
            .map(|(name, folder)| folder.into_node(account, &format!("{path}/{name}")));
        let limit = if self.application.is_some() {
            MAX_CHILDREN
        } else {
            usize::MAX
        };
        let children: Vec<_> = self
            .files
            .into_values()
            .chain(folders)
            .take(limit)
            .collect();
        let mut folder = node(account, path, self.class, self.application);
        folder.merge(json!({"type": "folder", "restName": "folders"}));
        folder.set("children", children);
        folder
    }
}

fn node(account: &Account, path: &str, class: &str, application: Option<&str>) -> Value {
    json!({
        "accountId": account.id,
        "appId": application,
        "name": path.rsplit('/').next(),
        "className": format!("software.wings.beans.{class}"),
        "shortClassName": class,
        "directoryPath": {"path": path},
    })
}
