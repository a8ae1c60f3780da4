//! The files under `examples/`, which are both the docs' samples and the tests' inputs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hcl_edit::structure::Body;

use crate::{Provider, Workspace, paths};

/// The examples of one resource type.
#[derive(Clone, Debug)]
pub struct Example {
    pub provider: Provider,
    pub type_name: String,
    pub folder: PathBuf,
    /// Whole alternative configurations: `resource`, then `full`, then the others by name.
    pub variants: Vec<Variant>,
    /// The example of the data source of the same name, which finds what `resource.tf` makes.
    pub data_source: Option<String>,
    /// A data block that finds the subject of every variant: `lookup.tf`, or else that example.
    pub lookup: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Variant {
    /// The file's name, without `.tf`.
    pub name: String,
    pub path: PathBuf,
    pub config: String,
}

impl Example {
    pub fn load(provider: Provider, type_name: &str) -> Result<Self> {
        Self::load_from(&folder(provider), provider, type_name)
    }

    /// The examples of every resource type of `provider`.
    pub fn all(provider: Provider) -> Result<Vec<Self>> {
        let resources = folder(provider).join("resources");
        if !resources.exists() {
            return Ok(Vec::new());
        }
        let types = entries(&resources)?.into_iter().filter(|p| p.is_dir());
        types.map(|p| Self::load(provider, &stem(&p))).collect()
    }

    /// Reads from a folder that has `resources/` and `data-sources/` in it.
    pub fn load_from(examples: &Path, provider: Provider, type_name: &str) -> Result<Self> {
        let folder = examples.join("resources").join(type_name);
        let mut variants = Vec::new();
        for path in entries(&folder)?.into_iter().filter(|p| is_config(p)) {
            let (name, config) = (stem(&path), fs::read_to_string(&path)?);
            variants.push(Variant { name, path, config });
        }
        variants.sort_by_key(|variant| (variant.name != "resource", variant.name != "full"));
        let read = |file: &str| {
            let path = examples.join("data-sources").join(type_name).join(file);
            path.exists().then(|| fs::read_to_string(path)).transpose()
        };
        let data_source = read("data-source.tf")?;
        Ok(Self {
            provider,
            type_name: type_name.to_owned(),
            folder,
            variants,
            lookup: read("lookup.tf")?.or_else(|| data_source.clone()),
            data_source,
        })
    }

    /// The text of an example that is no resource's, such as `actions/<type>/action.tf`.
    pub fn read(provider: Provider, path: &str) -> Result<String> {
        fs::read_to_string(folder(provider).join(path)).with_context(|| path.to_owned())
    }

    /// The address of the resource that the examples are about.
    pub fn subject(&self) -> String {
        format!("{}.example", self.type_name)
    }

    /// Copies the files that the configurations read, such as scripts and YAML, to `folder`
    /// within the workspace.
    pub fn copy_files(&self, workspace: &Workspace, folder: &str) -> Result<()> {
        copy(&self.folder, &workspace.path().join(folder))
    }

    /// The same from the folder of a type of any kind.
    pub fn copy_files_from(folder: &Path, to: &Path) -> Result<()> {
        copy(folder, to)
    }

    /// The variables of a configuration that have no default.
    pub fn variables(config: &str) -> Result<Vec<String>> {
        let body: Body = config.parse()?;
        let required = (body.get_blocks("variable")).filter(|it| !it.body.has_attribute("default"));
        let names = required.filter_map(|variable| variable.labels.first());
        Ok(names.map(|name| name.as_str().to_owned()).collect())
    }
}

fn folder(provider: Provider) -> PathBuf {
    paths::root().join("examples").join(provider.name())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for path in entries(from)? {
        let target = to.join(path.strip_prefix(from)?);
        if path.is_dir() {
            copy(&path, &target)?;
        } else if !is_config(&path) {
            fs::copy(&path, target)?;
        }
    }
    Ok(())
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("{}", folder.display()))?;
    let mut paths = (entries.map(|entry| Ok(entry?.path()))).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn is_config(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "tf")
}

fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}
