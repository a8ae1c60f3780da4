//! The arguments of one version of a template.

mod routes;

use provider_core::{
    Block, Document, DocumentExt, Error, Layout, Name, Prior, Result, Tags, Value, Yaml,
};
use serde::Serialize;

use crate::common::{AnyScope, Definition, ForceDelete, IDENTIFIER, NAME, ORG, PROJECT};
use crate::pipeline::storage::{Extras, Import, Source, Storage};
use crate::review;

use crate::pipeline::header::{Header, NotesInYaml, tags_to_add};
use crate::pipeline::yaml_version::{is_v1_template, template_kind};
use crate::to;

#[derive(Block)]
#[tf(check(Self::check, needs()), on_send = Self::leave_names_to_the_yaml)]
pub struct Version {
    #[tf(flatten, at = "template")]
    pub header: Header<AnyScope>,
    /// The version's label, which the YAML may state as `versionLabel`. A data source without it
    /// finds the stable version.
    #[tf(key, at = "template.version_label")]
    pub version: String,
    /// Its definition. Leave it out to import the template from Git, and to edit it there.
    #[tf(server_default, volatile, at = "yaml", replace_when = Self::changes_type)]
    #[tf(mentions = to::in_yaml)]
    #[tf(layout = LAYOUT)]
    template_yaml: Option<Yaml>,
    /// The provider's `default_tags`, if `default_tags_in_yaml` is on. Harness gets those whose
    /// key the YAML lacks.
    #[tf(computed, derived = Self::tags_to_add, follows(template_yaml), at = "template.tags")]
    #[tf(no_default_tags, resource_only)]
    pub added_tags: Tags,
    /// A note for the audit trail, sent with each write.
    #[tf(suppress_diff, unread, unsent)]
    pub comments: Option<String>,
    #[tf(flatten, at = "template")]
    notes: NotesInYaml,
    #[tf(flatten)]
    storage: Storage<FromGit>,
    #[tf(flatten)]
    force: ForceDelete,
    #[tf(flatten, at = "template")]
    found: Facts,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Facts {
    /// The branch to read a template in Git from.
    #[tf(data_source_only, lookup, unread)]
    branch_name: Option<String>,
    /// The type of the step or the stage that it holds, such as `ShellScript`.
    #[tf(data_source_only, lookup)]
    child_type: Option<String>,
    /// The level that it lives at: `account`, `org` or `project`.
    #[tf(data_source_only, lookup)]
    scope: Option<String>,
    /// `REMOTE` if it is stored in Git, and otherwise `INLINE`.
    #[tf(data_source_only)]
    store_type: Option<String>,
    /// The connector of the Git host.
    #[tf(data_source_only)]
    connector_ref: Option<String>,
}

#[derive(Block, Serialize)]
struct FromGit {
    /// The file that `import_from_git` imports.
    #[tf(suppress_diff, unread, unsent)]
    git_import_details: Option<Source>,
    /// How the imported template is described.
    #[tf(suppress_diff, unread, unsent)]
    template_import_request: Option<Naming>,
}

#[derive(Block, Clone, Default, Serialize)]
struct Naming {
    /// Its name. The default is `name`.
    template_name: Option<String>,
    /// Its label. The default is `version`.
    template_version: Option<String>,
    /// What it is for.
    template_description: Option<String>,
}

#[derive(Block)]
struct Addresses {
    /// The web address of the repository.
    #[tf(data_source_only)]
    repo_url: Option<String>,
    /// The web address of the file.
    #[tf(data_source_only)]
    file_url: Option<String>,
}

impl Extras for Addresses {}

impl Import for FromGit {
    type Extras = Addresses;

    fn source(&self) -> Option<&Source> {
        self.git_import_details.as_ref()
    }
}

const ROOT: &str = "template";

const LAYOUT: Layout = Layout {
    root: ROOT,
    names: &[
        IDENTIFIER,
        ORG,
        PROJECT,
        Name::new("versionLabel", "version"),
        NAME,
    ],
    is_completed: |text| !is_v1_template(Some(text)),
    added_tags: Some("added_tags"),
    review: review::template,
};

impl Version {
    fn check(&self) -> Result<()> {
        let definition = Definition::read(self.template_yaml.as_deref(), ROOT)?;
        if !is_v1_template(self.template_yaml.as_deref()) {
            return Ok(());
        }
        if template_kind(self.template_yaml.as_deref()).is_none() {
            let error = Error::new("The YAML does not say what the template holds.");
            let hint = "Version 1 needs `template.step`, `stage`, `group` or `pipeline`.";
            return Err(error.at("template_yaml").with_hint(hint));
        }
        definition.agrees("id", "identifier", Some(&self.header.identifier))
    }

    fn tags_to_add(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        tags_to_add(self.template_yaml.is_some(), prior)
    }

    fn leave_names_to_the_yaml(&self, body: &mut Document) -> Result<()> {
        body.take(ROOT);
        Ok(())
    }

    fn changes_type(old: &Option<Yaml>, new: &Option<Yaml>) -> bool {
        // Only the early form of version 1 has a child type. Harness refuses to add or drop one.
        let types = |yaml| {
            let root = if is_v1_template(yaml) { "spec" } else { ROOT };
            let definition = Definition::read(yaml, root).ok();
            let child_type = definition.and_then(|it| it.text("spec.type"));
            Some((template_kind(yaml)?, child_type))
        };
        (types(old.as_deref()).zip(types(new.as_deref()))).is_some_and(|(old, new)| old != new)
    }
}
