//! A type's examples, as its page shows them.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Site;
use super::markdown::code;
use crate::files;
use crate::types::Type;

/// The least example, then the variants, then the files that they read.
pub fn render(site: &Site, described: &Type) -> Result<Vec<String>> {
    let mut paragraphs = Vec::new();
    let mut configs = String::new();
    for path in paths(site, described)? {
        if !paragraphs.is_empty() {
            paragraphs.push(format!("### {}", heading(&path)));
        }
        paragraphs.push(sample(site, &path)?);
        configs.push_str(&files::read(&path)?);
    }
    let folder = folder(site, described);
    for path in files::walk(&folder)? {
        let name = files::show(&folder, &path);
        // A file that is not text, such as an image, cannot be shown.
        if let (true, Ok(text)) = (configs.contains(&format!("/{name}\"")), files::read(&path)) {
            let language = path.extension().unwrap_or_default().to_string_lossy();
            paragraphs.extend([format!("### The file `{name}`"), code(&language, &text)]);
        }
    }
    Ok(paragraphs)
}

/// The example that every type has, and any variants after it.
pub fn paths(site: &Site, described: &Type) -> Result<Vec<PathBuf>> {
    let least = least(site, described);
    let mut paths = files::entries(&folder(site, described))?;
    paths.retain(|path| files::has_extension(path, "tf") && *path != least);
    paths.sort_by_key(|path| !path.ends_with("full.tf"));
    paths.insert(0, least);
    Ok(paths)
}

pub fn least(site: &Site, described: &Type) -> PathBuf {
    folder(site, described).join(described.kind.example)
}

/// An example with the provider declared, so that it works when it is pasted.
pub fn sample(site: &Site, path: &Path) -> Result<String> {
    let config = format!("{}\n{}", site.requirement(), files::read(path)?.trim());
    Ok(code("terraform", &config))
}

fn folder(site: &Site, described: &Type) -> PathBuf {
    let examples = site.project.root.join("examples").join(site.product.name);
    examples.join(described.kind.folder).join(described.name)
}

fn heading(path: &Path) -> String {
    match files::name(path).trim_end_matches(".tf") {
        "full" => "With more arguments".to_owned(),
        variant => format!("Variant: {}", variant.replace(['_', '-'], " ")),
    }
}
