//! Where in an account an object lives.

use crate::operation::Level;
use crate::{Error, ErrorKind};

/// The account, one of its organizations, or a project. An empty name counts as absent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Scope {
    pub org: Option<String>,
    pub project: Option<String>,
}

impl Scope {
    pub const ACCOUNT: Self = Self {
        org: None,
        project: None,
    };

    /// The one of three values that is for this scope's level: an account, an organization or a
    /// project.
    pub fn by_level<T>(&self, [account, org, project]: [T; 3]) -> T {
        match (&self.org, &self.project) {
            (_, Some(_)) => project,
            (Some(_), None) => org,
            (None, None) => account,
        }
    }

    /// The organization and then the project, as far as `level` reaches.
    pub(crate) fn names(&self, level: Level) -> Result<Vec<&str>, Error> {
        let names = [&self.org, &self.project];
        let names = names.map(|name| name.as_deref().filter(|name| !name.is_empty()));
        if let [None, Some(project)] = names {
            let message = format!("The project {project:?} is named without its organization");
            return Err(Error::new(ErrorKind::Refused, message));
        }
        Ok(names.into_iter().flatten().take(level as usize).collect())
    }
}
