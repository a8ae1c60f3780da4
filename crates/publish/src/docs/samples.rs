//! A type's examples, as its page shows them.
//!
//! A file is shown if its first line is a title, as in `## With an access key`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Site;
use super::markdown::code;
use crate::files;
use crate::types::Type;

/// The folder, within a type's, of the examples that are no steps of its lifecycle.
const SHOWN: &str = "shown";

/// An example that a page shows.
pub struct Sample {
    pub type_name: String,
    /// The type's folder, which `path.module` stands for.
    pub folder: PathBuf,
    pub path: PathBuf,
    pub title: String,
    /// The file's text after the title.
    pub config: String,
}

impl Sample {
    /// With the provider declared, so that it works when it is pasted.
    pub(super) fn code(&self, site: &Site) -> String {
        let config = format!("{}\n{}", site.requirement(), self.config);
        code("terraform", &config)
    }
}

/// Each example under its title, then the files that they read.
pub(super) fn render(site: &Site, described: &Type) -> Result<Vec<String>> {
    let samples = shown(site, described)?;
    let titled = |sample: &Sample| [format!("### {}", sample.title), sample.code(site)];
    let mut paragraphs: Vec<_> = samples.iter().flat_map(titled).collect();
    let folder = folder(site, described);
    for path in files::walk(&folder)? {
        let name = files::show(&folder, &path);
        let mention = format!("/{name}\"");
        let is_read = samples.iter().any(|it| it.config.contains(&mention));
        // A file that is not text, such as an image, cannot be shown.
        if let (true, Ok(text)) = (is_read, files::read(&path)) {
            let language = path.extension().unwrap_or_default().to_string_lossy();
            paragraphs.extend([format!("### The file `{name}`"), code(&language, &text)]);
        }
    }
    Ok(paragraphs)
}

/// The examples that have a title, in the page's order.
pub(super) fn shown(site: &Site, described: &Type) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for path in paths(site, described)? {
        if let Some((title, config)) = split_title(&files::read(&path)?) {
            samples.push(Sample {
                type_name: described.name.to_owned(),
                folder: folder(site, described),
                path,
                title: title.to_owned(),
                config: config.to_owned(),
            });
        }
    }
    Ok(samples)
}

/// Every example: `shown/resource.tf`, `resource.tf` or their like, then the others by name.
pub(super) fn paths(site: &Site, described: &Type) -> Result<Vec<PathBuf>> {
    let folder = folder(site, described);
    let mut paths = files::entries(&folder.join(SHOWN))?;
    paths.extend(files::entries(&folder)?);
    paths.retain(|path| files::has_extension(path, "tf"));
    paths.sort_by_key(|path| (!path.ends_with(described.kind.example), files::name(path)));
    Ok(paths)
}

/// Whether the file has no other use than to be shown.
pub(super) fn is_only_shown(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with(SHOWN))
}

fn split_title(text: &str) -> Option<(&str, &str)> {
    let (title, config) = text.trim_start().strip_prefix("## ")?.split_once('\n')?;
    Some((title.trim(), config.trim()))
}

fn folder(site: &Site, described: &Type) -> PathBuf {
    let examples = site.project.root.join("examples").join(site.product.name);
    examples.join(described.kind.folder).join(described.name)
}
