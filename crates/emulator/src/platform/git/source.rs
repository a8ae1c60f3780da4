//! Files that are not YAML, such as a policy's Rego. The caller keeps where they are.

use super::host::Revision;
use super::{Details, GitFile};
use crate::platform::call::Call;
use crate::platform::error::Result;
use crate::platform::scope::Scope;

/// A file at one commit.
pub(in crate::platform) struct Source {
    pub content: String,
    pub commit_id: String,
    pub object_id: String,
}

impl Source {
    fn new(content: &str, revision: Revision) -> Self {
        Self {
            content: content.to_owned(),
            commit_id: revision.commit_id,
            object_id: revision.object_id,
        }
    }
}

pub(in crate::platform) fn read(call: &Call, scope: &Scope, details: &Details) -> Result<Source> {
    let file = GitFile::of_any_type(call, scope, details)?;
    let (content, revision) = call.platform.git.read(&file, file.home.branch(details))?;
    Ok(Source::new(&content, revision))
}

pub(in crate::platform) fn create(
    call: &mut Call,
    scope: &Scope,
    details: &Details,
    content: &str,
) -> Result<Source> {
    let file = GitFile::of_any_type(call, scope, details)?;
    Ok(Source::new(
        content,
        call.platform.git.create(&file, details, content)?,
    ))
}

pub(in crate::platform) fn update(
    call: &mut Call,
    scope: &Scope,
    details: &Details,
    content: &str,
) -> Result<Source> {
    let file = GitFile::of_any_type(call, scope, details)?;
    Ok(Source::new(
        content,
        call.platform.git.update(&file, details, content)?,
    ))
}
