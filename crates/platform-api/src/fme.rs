//! What Feature Management and Experimentation (FME) has of its own: workspaces, and lists that go
//! by an offset or a marker.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use harness_transport::Pages;
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::OnceCell;

use crate::body::Body;
use crate::call::AnyCall;
use crate::content::unexpected;
use crate::probe::lacks_scope;
use crate::{Client, Document, Error, ErrorKind, Parse, Scope};

/// The argument that the client fills in with the id of the project's workspace.
const WORKSPACE: &str = "fme_workspace";

/// Where else a page may have its items. That has varied between the API's versions.
const OTHER_ITEMS: [&str; 3] = ["/objects", "/items", "/data"];

/// The workspace of each project that this run has asked about. That list is throttled, so calls
/// that need it at the same time share one request.
#[derive(Default)]
pub(crate) struct Workspaces(Mutex<ByProject>);

type ByProject = HashMap<Scope, Arc<OnceCell<Document>>>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Workspace {
    id: String,
    organization_identifier: Option<String>,
    project_identifier: Option<String>,
}

/// What a page says of the rest of its list.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Position {
    limit: Option<usize>,
    /// It can be 0 beside a full page.
    total_count: Option<usize>,
    next_marker: Option<String>,
}

impl Workspaces {
    fn lock(&self) -> MutexGuard<'_, ByProject> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Client {
    /// The FME workspace of this project. The error is "not found" only if the project is gone.
    pub async fn fme_workspace(&self) -> Result<Document, Error> {
        let workspaces = &self.platform.0.workspaces;
        let known = Arc::clone(workspaces.lock().entry(self.scope.clone()).or_default());
        let found = known.get_or_try_init(|| self.find_workspace()).await;
        found.cloned().map_err(|error| match error.kind {
            // The call that needs it has not been sent, so nothing is in doubt.
            ErrorKind::Uncertain | ErrorKind::BadReply => Error {
                kind: ErrorKind::Unavailable,
                ..error
            },
            _ => error,
        })
    }

    pub async fn fme_workspace_id(&self) -> Result<String, Error> {
        Ok(self.fme_workspace().await?.parse::<Workspace>()?.id)
    }

    async fn find_workspace(&self) -> Result<Document, Error> {
        let Scope { org, project } = &self.scope;
        let names = [org, project].map(|name| name.as_deref().filter(|name| !name.is_empty()));
        let [Some(org), Some(project)] = names else {
            let message = "FME needs both an organization and a project";
            return Err(Error::new(ErrorKind::Refused, message));
        };
        let mut own = Vec::new();
        for listed in self.only(None).list_fme_workspaces().await? {
            let it: Workspace = listed.parse()?;
            if it.organization_identifier.is_none_or(|it| it == org)
                && it.project_identifier.is_none_or(|it| it == project)
            {
                own.push(listed);
            }
        }
        let name = format!("The project \"{org}/{project}\"");
        match own.as_slice() {
            [workspace] => Ok(workspace.clone()),
            [] if lacks_scope(self).await? => Err(Error::new(
                ErrorKind::NotFound,
                format!("{name} does not exist"),
            )),
            [] => Err(
                Error::new(ErrorKind::Refused, format!("{name} has no FME workspace"))
                    .with_hint("Check that the account has FME, and that the key may use it."),
            ),
            several => Err(Error::new(
                ErrorKind::Refused,
                format!("{name} has {} FME workspaces", several.len()),
            )),
        }
    }
}

impl AnyCall {
    /// The same call, with the id of its project's workspace if it takes one.
    pub(crate) async fn in_workspace(mut self) -> Result<Self, Error> {
        if ["delete_project", "delete_organization"].contains(&self.operation.id) {
            // A new project of the same name would have another workspace.
            self.client.platform.0.workspaces.lock().clear();
        }
        if (self.operation.parameters.iter()).any(|it| it.argument == WORKSPACE) {
            let id = self.client.fme_workspace_id().await?;
            self.arguments.insert(WORKSPACE, vec![id]);
        }
        Ok(self)
    }

    /// The items of all pages, or of the one that the client asks for. A reply that is a bare
    /// array is the whole list.
    pub(crate) async fn list_by_offset(&self, pointer: &str) -> Result<Vec<Document>, Error> {
        let mut call = Self {
            client: self.client.clone(),
            operation: self.operation,
            arguments: self.arguments.clone(),
            body: Body::None,
        };
        let limit = (self.operation.parameters.iter()).find(|it| it.name == "limit");
        let limit = limit.and_then(|it| it.constant?.parse::<usize>().ok());
        let takes_offset = (self.operation.parameters.iter()).any(|it| it.name == "offset");
        let only = (self.client.page.zip(limit)).filter(|_| takes_offset);
        let mut offset = only.map_or(0, |(page, limit)| page.index.saturating_mul(limit));
        let mut all = Pages::default();
        loop {
            if offset > 0 {
                (call.arguments).insert("fme_offset", vec![offset.to_string()]);
            }
            let reply = call.send(None).await?;
            let body = call.verified_body(&reply).await?;
            if let Value::Array(items) = body {
                return self.items(items);
            }
            let items = items_of(&body, pointer).ok_or_else(unexpected)?;
            let position = Position::deserialize(&body).map_err(|_| unexpected())?;
            offset += items.len();
            let marker = position.next_marker.filter(|it| !it.is_empty());
            let is_short_of_the_end = match position.total_count {
                Some(total @ 1..) => offset < total,
                _ => (position.limit.or(limit)).is_some_and(|limit| items.len() >= limit),
            };
            let goes_on = takes_offset && is_short_of_the_end && !items.is_empty();
            let has_more = only.is_none() && (marker.is_some() || goes_on);
            all.add(items, has_more, None)?;
            if !has_more {
                return self.items(all.into_items());
            }
            (call.arguments).insert("fme_marker", Vec::from_iter(marker));
        }
    }
}

fn items_of(page: &Value, pointer: &str) -> Option<Vec<Value>> {
    let pointers = [pointer].into_iter().chain(OTHER_ITEMS);
    let arrays = pointers.filter_map(|pointer| page.pointer(pointer)?.as_array());
    arrays.max_by_key(|items| items.len()).cloned()
}
