//! Copying a repository from another host. Nothing is fetched, so an import only passes through its states.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::repository::open;
use super::written;
use crate::platform::Platform;
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::store::{Key, at};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::platform) struct Imports {
    /// By repository. One that was made empty has no entry.
    #[serde(with = "crate::saved::pairs")]
    states: BTreeMap<Key, State>,
    /// The identifiers of the repositories whose imports fail.
    doomed: BTreeSet<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum State {
    Started,
    /// One read has seen it running. The next sees its end.
    Running,
    Done,
    Failed,
}

impl Platform {
    /// Makes the imports into repositories with this identifier fail, or succeed again.
    pub fn set_import_failure(&mut self, repository: &str, fails: bool) {
        match fails {
            true => self.imports.doomed.insert(repository.to_owned()),
            false => self.imports.doomed.remove(repository),
        };
    }
}

impl Imports {
    pub fn has_made(&self, repository: &Key) -> bool {
        self.states.contains_key(repository)
    }

    /// Until its import has succeeded, a repository can only be read and deleted.
    pub fn require_success(&self, repository: &Key) -> Result<()> {
        let state = match self.states.get(repository) {
            None | Some(State::Done) => return Ok(()),
            Some(State::Started | State::Running) => "git-import",
            Some(State::Failed) => "import-failed",
        };
        let message = format!("Operation is not allowed for repository in state {state}");
        Err(Error::new(412, "INVALID_REQUEST", message))
    }

    pub(super) fn forget(&mut self, repository: &Key) {
        self.states.remove(repository);
    }

    pub(super) fn advance(&mut self, repository: &Key) {
        if let Some(state) = self.states.get_mut(repository) {
            *state = match *state {
                State::Started => State::Running,
                State::Running if self.doomed.contains(&repository.id) => State::Failed,
                State::Running => State::Done,
                ended => ended,
            };
        }
    }

    pub(super) fn view(&self, repository: &Key) -> Value {
        let state = self.states.get(repository);
        json!({
            "importing": matches!(state, Some(State::Started | State::Running)),
            "import_failed": state == Some(&State::Failed),
        })
    }
}

const HOSTS: [&str; 7] = [
    "azure",
    "bitbucket",
    "gitea",
    "github",
    "gitlab",
    "gogs",
    "stash",
];

/// Unlike a create, it stores the description as it comes.
pub(super) fn start(call: &mut Call) -> Result {
    let body: Value = call.body()?;
    one_of("provider.type", at(&body, "provider/type").as_str(), &HOSTS)?;
    if at(&body, "provider_repo")
        .as_str()
        .is_none_or(str::is_empty)
    {
        return Err(Error::field("provider_repo", "must not be empty"));
    }
    let repository = written(call, json!({"default_branch": "main"}), &["description"])?;
    let repository = open(call, repository)?;
    let states = &mut call.platform.imports.states;
    states.insert(repository.key.clone(), State::Started);
    call.created(call.view(&repository))
}
