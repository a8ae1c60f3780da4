//! Guides: pages of the manual, made fit to stand in a provider's own repository.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::index::EACH_MODULE;
use super::markdown::{code, document, front_matter};
use super::{Site, links};
use crate::{Project, files};

/// Pages of the manual that are guides of every provider.
const SHARED: [&str; 1] = ["docs/connection.md"];

pub struct Guide {
    pub page: String,
    pub title: String,
    pub text: String,
}

pub fn all(site: &Site) -> Result<Vec<Guide>> {
    let root = &site.project.root;
    let mut sources = files::entries(&root.join("docs/guides").join(site.product.name))?;
    sources.extend(SHARED.map(|path| root.join(path)));
    sources.retain(|path| files::has_extension(path, "md") && path.is_file());
    let guide = |source: &PathBuf| render(site, source, &sources);
    sources.iter().map(guide).collect()
}

fn render(site: &Site, source: &Path, guides: &[PathBuf]) -> Result<Guide> {
    let text = links::rewrite(&files::read(source)?, |target| {
        relink(site, source, guides, target)
    });
    let text = readdress(site, text.trim());
    let title = text.lines().find_map(|line| line.strip_prefix("# "));
    let title = title.with_context(|| format!("{} has no title", site.project.show(source)))?;
    let mut paragraphs = vec![text.clone()];
    if !text.starts_with("---\n") {
        paragraphs.insert(0, front_matter(&[("page_title", title)]));
    }
    if !text.contains("required_providers") {
        paragraphs.push(format!("## Declaring the provider\n\n{EACH_MODULE}"));
        paragraphs.push(code("terraform", &site.requirement()));
    }
    Ok(Guide {
        page: format!("guides/{}", files::name(source)),
        title: title.to_owned(),
        text: document(paragraphs),
    })
}

/// A link's target as seen from `guides/`. What is not published with the provider has none.
fn relink(site: &Site, source: &Path, guides: &[PathBuf], target: &str) -> Option<String> {
    let Some((path, fragment)) = links::resolve(source, target) else {
        return Some(target.to_owned());
    };
    let published = if guides.contains(&path) {
        files::name(&path)
    } else {
        let pages = site.project.root.join(site.folder());
        (path.starts_with(&pages)).then(|| format!("../{}", files::show(&pages, &path)))?
    };
    Some(published + &fragment.map(|f| format!("#{f}")).unwrap_or_default())
}

/// Puts the site's namespace in each quoted source address, except on lines about the Go provider,
/// which stays where it is.
fn readdress(site: &Site, text: &str) -> String {
    let line = |line: &str| {
        let is_old = line.starts_with('-') || line.contains("Go provider");
        let products = site.project.products.iter().filter(|_| !is_old);
        products.fold(line.to_owned(), |line, product| {
            let usual = Project::namespace().source(product.name);
            let ours = site.namespace.source(product.name);
            line.replace(&format!("\"{usual}\""), &format!("\"{ours}\""))
        })
    };
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}
