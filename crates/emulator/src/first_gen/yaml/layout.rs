//! Where each kind of object lives in the tree.

use crate::first_gen::account::{Account, Object};
use crate::first_gen::failure::Failure;
use crate::first_gen::kind::Kind;

pub struct Layout {
    pub kind: Kind,
    pub parent: Option<Kind>,
    /// The path from the parent's folder, with `{}` for the name.
    pub pattern: &'static str,
    pub rest_name: &'static str,
    pub class: &'static str,
}

const fn at(
    parent: Option<Kind>,
    pattern: &'static str,
    kind: Kind,
    rest_name: &'static str,
    class: &'static str,
) -> Layout {
    Layout {
        kind,
        parent,
        pattern,
        rest_name,
        class,
    }
}

const APPLICATION: Option<Kind> = Some(Kind::Application);
const SERVICE: Option<Kind> = Some(Kind::Service);
const ENVIRONMENT: Option<Kind> = Some(Kind::Environment);

#[rustfmt::skip]
pub const LAYOUTS: &[Layout] = &[
    at(None, "Defaults.yaml", Kind::Defaults, "defaults", "Defaults"),
    at(None, "Tags.yaml", Kind::Tags, "tags", "HarnessTag"),
    at(None, "Applications/{}/Index.yaml", Kind::Application, "applications", "Application"),
    at(None, "Cloud Providers/{}.yaml", Kind::CloudProvider, "settings", "SettingAttribute"),
    at(None, "Source Repo Providers/{}.yaml", Kind::GitConnector, "settings", "SettingAttribute"),
    at(None, "Artifact Servers/{}.yaml", Kind::ArtifactServer, "settings", "SettingAttribute"),
    at(None, "Collaboration Providers/{}.yaml", Kind::CollaborationProvider, "settings", "SettingAttribute"),
    at(None, "Verification Providers/{}.yaml", Kind::VerificationProvider, "settings", "SettingAttribute"),
    at(None, "Template Library/{}.yaml", Kind::Template, "templates", "Template"),
    at(APPLICATION, "Defaults.yaml", Kind::Defaults, "defaults", "Defaults"),
    at(APPLICATION, "Services/{}/Index.yaml", Kind::Service, "services", "Service"),
    at(APPLICATION, "Environments/{}/Index.yaml", Kind::Environment, "environments", "Environment"),
    at(APPLICATION, "Workflows/{}.yaml", Kind::Workflow, "workflows", "Workflow"),
    at(APPLICATION, "Pipelines/{}.yaml", Kind::Pipeline, "pipelines", "Pipeline"),
    at(APPLICATION, "Provisioners/{}.yaml", Kind::Provisioner, "infrastructureprovisioners", "InfrastructureProvisioner"),
    at(APPLICATION, "Template Library/{}.yaml", Kind::Template, "templates", "Template"),
    at(SERVICE, "Artifact Servers/{}.yaml", Kind::ArtifactSource, "artifact-streams", "ArtifactStream"),
    at(SERVICE, "Manifests/Index.yaml", Kind::Manifest, "application-manifests", "ApplicationManifest"),
    at(SERVICE, "App Manifests/{}.yaml", Kind::Manifest, "application-manifests", "ApplicationManifest"),
    at(SERVICE, "Manifests/Files/{}", Kind::ManifestFile, "manifest-files", "ManifestFile"),
    at(ENVIRONMENT, "Infrastructure Definitions/{}.yaml", Kind::InfrastructureDefinition, "infrastructuredefinitions", "InfrastructureDefinition"),
    at(ENVIRONMENT, "Values/Index.yaml", Kind::ValuesOverride, "application-manifests", "ApplicationManifest"),
    at(ENVIRONMENT, "Values/values.yaml", Kind::ValuesFile, "manifest-files", "ManifestFile"),
    at(ENVIRONMENT, "Values/Services/{}/Index.yaml", Kind::ValuesOverride, "application-manifests", "ApplicationManifest"),
    at(ENVIRONMENT, "Values/Services/{}/values.yaml", Kind::ValuesFile, "manifest-files", "ManifestFile"),
];

impl Layout {
    pub fn of(object: &Object) -> Option<&'static Self> {
        LAYOUTS.iter().find(|layout| {
            layout.kind == object.kind
                && layout.parent.is_some() == object.parent.is_some()
                && layout.pattern.contains("{}") != object.name.is_empty()
        })
    }

    pub fn serves(rest_name: &str) -> bool {
        LAYOUTS.iter().any(|layout| layout.rest_name == rest_name)
    }

    /// Whether the object is a folder, with other objects inside.
    pub fn is_folder(&self) -> bool {
        matches!(
            self.kind,
            Kind::Application | Kind::Service | Kind::Environment
        )
    }

    /// The name in a path that has this layout. It is empty if the layout has none.
    fn name_in<'a>(&self, path: &'a str) -> Option<&'a str> {
        let Some((before, after)) = self.pattern.split_once("{}") else {
            return (path == self.pattern).then_some("");
        };
        let name = path.strip_prefix(before)?.strip_suffix(after)?;
        let may_nest = matches!(self.kind, Kind::Template | Kind::ManifestFile);
        (!name.is_empty() && (may_nest || !name.contains('/'))).then_some(name)
    }
}

/// What a path names, whether or not it exists.
pub struct Place {
    pub kind: Kind,
    pub parent: Option<String>,
    pub name: String,
}

impl Place {
    pub fn occupant<'a>(&self, account: &'a Account) -> Option<&'a Object> {
        account.named(self.kind, self.parent.as_deref(), &self.name)
    }
}

pub enum Nowhere {
    UnknownPath,
    MissingParent(Kind),
}

impl Nowhere {
    pub fn failure(&self, path: &str) -> Failure {
        match self {
            Self::UnknownPath => {
                Failure::invalid_request(format!("Unknown yaml type for path: {path}"))
            }
            Self::MissingParent(Kind::Application) => {
                Failure::general(format!("App null in the given yaml file: {path}"))
            }
            Self::MissingParent(kind) => {
                Failure::general(format!("{kind:?} null in the given yaml file: {path}"))
            }
        }
    }
}

pub fn locate(account: &Account, path: &str) -> Result<Place, Nowhere> {
    locate_in(
        account,
        None,
        path.strip_prefix("Setup/").ok_or(Nowhere::UnknownPath)?,
    )
}

fn locate_in(account: &Account, parent: Option<&Object>, path: &str) -> Result<Place, Nowhere> {
    let parent_id = parent.map(|parent| parent.id.as_str());
    for layout in LAYOUTS
        .iter()
        .filter(|layout| layout.parent == parent.map(|parent| parent.kind))
    {
        if let Some(name) = layout.name_in(path) {
            // Harness takes the Values of an unknown service to be those for all services.
            let application = parent.and_then(|parent| parent.application.as_deref());
            let for_all = matches!(layout.kind, Kind::ValuesOverride | Kind::ValuesFile)
                && account.named(Kind::Service, application, name).is_none();
            let name = if for_all { "" } else { name };
            return Ok(Place {
                kind: layout.kind,
                parent: parent_id.map(str::to_owned),
                name: name.to_owned(),
            });
        }
        if layout.is_folder()
            && let Some((before, _)) = layout.pattern.split_once("{}")
            && let Some((name, inside)) = path
                .strip_prefix(before)
                .and_then(|rest| rest.split_once('/'))
        {
            let folder = account
                .named(layout.kind, parent_id, name)
                .ok_or(Nowhere::MissingParent(layout.kind))?;
            return locate_in(account, Some(folder), inside);
        }
    }
    Err(Nowhere::UnknownPath)
}

pub fn path(account: &Account, object: &Object) -> Option<String> {
    let own = Layout::of(object)?.pattern.replace("{}", &object.name);
    match object.parent.as_deref() {
        Some(parent) => Some(format!(
            "{}/{own}",
            path(account, account.referent(parent)?)?
                .rsplit_once('/')?
                .0
        )),
        None => Some(format!("Setup/{own}")),
    }
}
