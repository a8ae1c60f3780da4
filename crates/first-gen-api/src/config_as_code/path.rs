//! The path of a file, which is its entity's identity.

use std::fmt;

use harness_transport::{Error, ErrorKind};

pub(super) const APPLICATIONS: &str = "Setup/Applications";
pub(super) const INDEX: &str = "Index.yaml";

/// A path under `Setup/`, in which every name is one segment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct YamlPath(String);

impl YamlPath {
    /// A whole path, as a user wrote it.
    pub fn parse(path: &str) -> Result<Self, Error> {
        let rest = path.strip_prefix("Setup/").ok_or_else(|| {
            Error::new(
                ErrorKind::Refused,
                format!("The path {path:?} does not start with \"Setup/\""),
            )
        })?;
        for segment in rest.split('/') {
            checked(segment)?;
        }
        Ok(Self(path.to_owned()))
    }

    pub fn cloud_provider(name: &str) -> Result<Self, Error> {
        Ok(Self(format!(
            "Setup/Cloud Providers/{}.yaml",
            checked(name)?
        )))
    }

    pub fn service(app: &str, name: &str) -> Result<Self, Error> {
        Self::inside(app, &format!("Services/{}/{INDEX}", checked(name)?))
    }

    pub fn environment(app: &str, name: &str) -> Result<Self, Error> {
        Self::inside_environment(app, name, INDEX)
    }

    pub fn infrastructure_definition(app: &str, env: &str, name: &str) -> Result<Self, Error> {
        let file = format!("Infrastructure Definitions/{}.yaml", checked(name)?);
        Self::inside_environment(app, env, &file)
    }

    pub fn provisioner(app: &str, name: &str) -> Result<Self, Error> {
        Self::inside(app, &format!("Provisioners/{}.yaml", checked(name)?))
    }

    /// A file of an environment's Values override, for one service or for all.
    pub(super) fn values(
        app: &str,
        env: &str,
        service: Option<&str>,
        file: &str,
    ) -> Result<Self, Error> {
        let file = match service {
            Some(service) => format!("Values/Services/{}/{file}", checked(service)?),
            None => format!("Values/{file}"),
        };
        Self::inside_environment(app, env, &file)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name of the entity: that of the file, or of the folder for an `Index.yaml`.
    pub fn name(&self) -> &str {
        let path = self.0.strip_suffix("/Index.yaml");
        let path = path.or(self.0.strip_suffix(".yaml")).unwrap_or(&self.0);
        path.rsplit('/').next().unwrap_or(path)
    }

    /// The name of the application that the file is in.
    pub fn application_name(&self) -> Option<&str> {
        let inside = self.0.strip_prefix(APPLICATIONS)?.strip_prefix('/')?;
        Some(inside.split_once('/')?.0)
    }

    /// The service whose Values override the file belongs to.
    pub fn overridden_service(&self) -> Option<&str> {
        match self.segments().as_slice() {
            [_, _, _, "Environments", _, "Values", "Services", service, _] => Some(service),
            _ => None,
        }
    }

    /// Whether the file always exists, so that deleting it only empties it.
    pub fn is_permanent(&self) -> bool {
        matches!(
            self.segments().as_slice(),
            [_, "Defaults.yaml" | "Tags.yaml"] | [_, "Applications", _, "Defaults.yaml"]
        )
    }

    fn segments(&self) -> Vec<&str> {
        self.0.split('/').collect()
    }

    /// A path as Harness lists it.
    pub(super) fn listed(path: &str) -> Self {
        Self(path.to_owned())
    }

    fn inside(app: &str, file: &str) -> Result<Self, Error> {
        Ok(Self(format!("{APPLICATIONS}/{}/{file}", checked(app)?)))
    }

    fn inside_environment(app: &str, env: &str, file: &str) -> Result<Self, Error> {
        Self::inside(app, &format!("Environments/{}/{file}", checked(env)?))
    }
}

impl fmt::Display for YamlPath {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Refuses a name that would make a path lead to another object.
fn checked(name: &str) -> Result<&str, Error> {
    let fault = match name {
        "" => "is empty",
        "." | ".." => "means a folder",
        _ if name.contains(['/', '\\']) => "holds a slash",
        _ if name.contains(char::is_control) => "holds a control character",
        _ if name.trim() != name => "starts or ends with a space",
        _ => return Ok(name),
    };
    let message = format!("The name {name:?} cannot be part of a config-as-code path: it {fault}");
    Err(Error::new(ErrorKind::Refused, message))
}
