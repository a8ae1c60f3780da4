//! Each provider's registry pages, from its declarations, its examples and its guides.

mod audit;
mod fields;
mod guide;
mod index;
pub(crate) mod links;
mod list;
mod markdown;
mod page;
mod samples;

use anyhow::{Context, Result};
use provider_command::Namespace;

pub use self::samples::Sample;
use crate::files::{self, Tree};
use crate::{Mode, Product, Project, refuse};

/// Writes or checks `docs/registry/`, and checks the links of all the docs.
pub fn run(project: &Project, mode: Mode) -> Result<()> {
    let mut problems = audit::configurations(project)?;
    for product in &project.products {
        let site = Site::new(project, product, Project::namespace());
        problems.extend(audit::types(&site)?);
        let folder = project.root.join(site.folder());
        for path in mode.sync_tree(&folder, &site.pages()?)? {
            let path = project.show(&path);
            problems.push(format!("{path} is stale: run `cargo xtask docs`"));
        }
    }
    let mut documents = files::entries(&project.root)?;
    for folder in ["docs", "examples"] {
        documents.extend(files::walk(&project.root.join(folder))?);
    }
    problems.extend(links::broken(&project.root, &documents)?);
    refuse("the docs have problems", &problems)
}

/// What [`run`] writes for one provider, by path.
pub fn pages(project: &Project, product: &Product) -> Result<Tree> {
    Site::new(project, product, Project::namespace()).pages()
}

/// The examples that those pages show.
pub fn samples(project: &Project, product: &Product) -> Result<Vec<Sample>> {
    let site = Site::new(project, product, Project::namespace());
    let mut all = Vec::new();
    for described in product.types() {
        all.extend(samples::shown(&site, &described)?);
    }
    Ok(all)
}

/// One provider's pages, as published in one namespace.
pub(crate) struct Site<'a> {
    project: &'a Project,
    product: &'a Product,
    namespace: Namespace,
}

impl<'a> Site<'a> {
    pub fn new(project: &'a Project, product: &'a Product, namespace: Namespace) -> Self {
        Self {
            project,
            product,
            namespace,
        }
    }

    pub fn pages(&self) -> Result<Tree> {
        let (types, guides) = (self.product.types(), guide::all(self)?);
        let mut pages = Tree::new();
        for described in &types {
            let page = page::render(self, described, &types);
            let page = page.with_context(|| format!("cannot document {}", described.subject()))?;
            pages.insert(described.page(), page);
            pages.extend(list::page(self, described));
        }
        pages.insert("index.md".into(), index::render(self, &types, &guides)?);
        pages.extend(guides.into_iter().map(|guide| (guide.page, guide.text)));
        Ok(pages)
    }

    /// The block that every module needs.
    pub fn requirement(&self) -> String {
        let version = self.project.version.to_string();
        self.namespace.requirement(self.product.name, &version)
    }

    /// Where the pages are checked in.
    fn folder(&self) -> String {
        format!("docs/registry/{}", self.product.name)
    }
}
