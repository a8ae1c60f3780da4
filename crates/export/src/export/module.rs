//! All the files of the root module.

use std::collections::{BTreeMap, BTreeSet};

use super::hcl::{self, Section, Term};
use super::object::Object;
use super::resource::{Address, Resource};
use super::{links, names};
use crate::inventory::Entry;
use crate::session::Session;

pub const IMPORTS: &str = "imports.tf";
pub const VARIABLES: &str = "variables.tf";

/// The name of the data source that gives the account's id.
pub const THIS_ACCOUNT: &str = "this";

/// The first with `import` blocks.
const OLDEST_CLI: &str = ">= 1.5";

#[derive(Default)]
pub struct Module {
    /// By their paths, which have `/` between their parts.
    pub files: BTreeMap<String, Vec<u8>>,
    pub variables: BTreeMap<String, Variable>,
    /// How many resources of each type it has.
    pub counts: BTreeMap<&'static str, usize>,
    /// Whether an argument reads the account's id.
    pub names_account: bool,
}

/// It stands for a secret.
pub struct Variable {
    /// The address of the argument that takes it.
    pub argument: String,
    /// `list` or `map`, if it is more than one string.
    pub collection: Option<&'static str>,
}

impl Module {
    pub async fn of(session: &Session, entries: &[Entry], objects: &[Object<'_>]) -> Self {
        let layout = session.layout;
        let names = names::of_resources(layout, entries, objects);
        let addresses: Vec<Address<'_>> = (objects.iter().zip(&names))
            .map(|(object, name)| (object.entry.kind.name, name.as_str()))
            .collect();
        let links = links::of(layout, objects);
        let account = session.engine.server().ok().map(|server| server.account);

        let (mut module, mut imports) = (Self::default(), Vec::new());
        let mut sections = BTreeMap::<String, Vec<Section>>::new();
        for ((object, &(type_name, name)), links) in objects.iter().zip(&addresses).zip(&links) {
            let resource = Resource {
                module: &mut module,
                account: account.zip(layout.account_id),
                object,
                name,
                upload: layout.upload_of(&object.entry.kind),
                links,
                addresses: &addresses,
                shown: BTreeSet::new(),
            };
            let file = sections.entry(names::of_file(layout, object)).or_default();
            file.push(resource.section());
            let import = Section::new("import", &[])
                .with("to", Term::traversal(&[type_name, name]))
                .with("id", Term::text(&object.entry.id));
            imports.push(import);
            *module.counts.entry(type_name).or_default() += 1;
            // Lets Ctrl-C be seen.
            tokio::task::coop::consume_budget().await;
        }

        if let Some((source, _)) = layout.account_id.filter(|_| module.names_account) {
            let data = Section::new("data", &[source, THIS_ACCOUNT]);
            sections.insert("data.tf".to_owned(), vec![data]);
        }
        let variables = (module.variables.iter()).map(|(name, it)| it.section(name));
        sections.insert(VARIABLES.to_owned(), variables.collect());
        sections.insert(IMPORTS.to_owned(), imports);
        sections.insert("versions.tf".to_owned(), vec![requirements(session)]);
        for (name, sections) in sections.into_iter().filter(|(_, it)| !it.is_empty()) {
            module.files.insert(name, hcl::file(sections));
        }
        module
    }
}

impl Variable {
    fn section(&self, name: &str) -> Section {
        let string = Term::traversal(&["string"]);
        let constraint = match self.collection {
            Some(collection) => Term::call(collection, string),
            None => string,
        };
        let description = format!("For {}. Null keeps what Harness has.", self.argument);
        Section::new("variable", &[name])
            .with("description", Term::text(&description))
            .with("type", constraint)
            .with("default", Term::null())
            .with("sensitive", Term::scalar(&true.into()))
    }
}

fn requirements(session: &Session) -> Section {
    let provider = Term::Map(vec![
        ("source".to_owned(), Term::text(session.source)),
        (
            "version".to_owned(),
            Term::text(&format!("~> {}", session.version)),
        ),
    ]);
    let mut section =
        Section::new("terraform", &[]).with("required_version", Term::text(OLDEST_CLI));
    (section.blocks).push(Section::new("required_providers", &[]).with("harness", provider));
    section
}
