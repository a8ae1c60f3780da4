//! What services, environments and infrastructures share: a YAML definition, and the arguments
//! that it may state too.

use harness_platform_api::Address;
use provider_core::{Block, Error, Layout, Omission, Prior, Result, Tags, Text, Value, Yaml};

use crate::common::{AnyScope, Definition, ForceDelete, Identifier, Note, Scoped, Trimmed};

use crate::git::{GitArguments, is_remote};
use crate::to;

/// A type that a YAML document defines.
pub trait Defined: Send + Sync + 'static {
    type Storage: GitArguments;

    const LAYOUT: Layout;

    /// Whether the Go provider leaves alone a description that neither an argument nor `yaml` gives.
    const KEEPS_DESCRIPTION: bool = true;

    /// Whether the server refuses this change of the YAML.
    fn needs_replacing(_old: &Definition, _new: &Definition) -> bool {
        false
    }
}

#[derive(Block)]
#[tf(check(Self::check, needs(identifier, yaml)))]
pub struct Header<T: Defined> {
    /// The id by which other objects refer to it. The default is the one in `yaml`.
    #[tf(key, derived = Self::identifier_in_yaml, follows(yaml))]
    identifier: Option<Identifier>,
    /// The name shown in Harness. The default is the one in `yaml`.
    #[tf(lookup, derived = Self::name_in_yaml, follows(yaml))]
    name: Option<Text<Trimmed>>,
    /// What it is for. The default is the one in `yaml`.
    #[tf(derived = Self::description_in_yaml, follows(yaml, git_details))]
    pub description: Option<String>,
    #[tf(flatten)]
    pub place: AnyScope,
    /// Its definition. Leave it out to edit the definition in Harness or in Git.
    #[tf(server_default, volatile, replace_when = Self::needs_replacing)]
    #[tf(mentions = to::in_yaml)]
    #[tf(layout = T::LAYOUT)]
    pub yaml: Option<Yaml>,
    #[tf(flatten)]
    pub storage: T::Storage,
    #[tf(flatten)]
    pub force: ForceDelete,
}

impl<T: Defined> Header<T> {
    pub fn identifier(&self) -> Result<&str> {
        let missing = || Error::new("Give `identifier`.").at("identifier");
        self.identifier.as_deref().ok_or_else(missing)
    }

    pub fn address(&self) -> Address {
        let address = self.place.address().identifier(self.identifier.as_ref());
        address.force_delete(self.force.parameter())
    }

    /// Whether this holds only what an import id says.
    pub fn is_address_only(&self) -> bool {
        self.name.is_none()
    }

    pub fn definition(&self) -> Result<Definition> {
        Definition::read(self.yaml.as_deref(), T::LAYOUT.root)
    }

    /// The value of an omitted `tags`.
    pub fn tags_in_yaml(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        self.omitted(Note::Tags, prior, false)
    }

    fn check(&self) -> Result<()> {
        let definition = self.definition()?;
        if self.identifier.is_none() && definition.text("identifier").is_none() {
            return Err(Error::new(
                "Give `identifier`, as an argument or in `yaml`.",
            ));
        }
        Ok(())
    }

    fn identifier_in_yaml(&self, _: &Prior<'_>) -> Result<Option<String>> {
        Ok(self.definition()?.text("identifier"))
    }

    fn name_in_yaml(&self, _: &Prior<'_>) -> Result<Option<String>> {
        Ok(self.definition()?.text("name"))
    }

    fn description_in_yaml(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        self.omitted(Note::Description, prior, T::KEEPS_DESCRIPTION)
    }

    /// The value of an argument that has none, or `None` if Harness's stays.
    fn omitted(&self, note: Note, prior: &Prior<'_>, if_unrecorded: bool) -> Result<Option<Value>> {
        let (definition, earlier) = (self.definition()?, Definition::prior(prior, T::LAYOUT.root));
        let (stated, has_yaml) = (definition.note(note)?, self.yaml.is_some());
        let is_kept = match prior.omission {
            Omission::Dropped | Omission::WrittenEmpty => false,
            // What the YAML says is no change by itself.
            _ if !stated.is_null() => definition.is_same_as(&earlier),
            Omission::NeverWritten => !has_yaml || earlier.note(note)?.is_null(),
            Omission::Unrecorded => !has_yaml && (if_unrecorded || self.is_defined_in_git()),
        };
        let empty = match note {
            Note::Description => "".into(),
            Note::Tags => Tags::default().into(),
        };
        Ok((!is_kept).then(|| stated.or(&empty).clone()))
    }

    /// Whether the file, and not the configuration, has the say on what no argument gives.
    fn is_defined_in_git(&self) -> bool {
        let is_in_git =
            self.storage.imports() || self.storage.git().as_ref().is_some_and(is_remote);
        self.yaml.is_none() && is_in_git
    }

    fn needs_replacing(old: &Option<Yaml>, new: &Option<Yaml>) -> bool {
        let read = |yaml: &Option<Yaml>| Definition::read(yaml.as_deref(), T::LAYOUT.root);
        matches!((read(old), read(new)), (Ok(old), Ok(new)) if T::needs_replacing(&old, &new))
    }
}
