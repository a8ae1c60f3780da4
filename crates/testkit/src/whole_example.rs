//! The whole configurations under `examples/`.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::{Workspace, paths};

impl Workspace {
    /// Takes in `examples/<name>`, with its sample values for the variables that have no default.
    pub fn copy_example(&self, name: impl AsRef<Path>) -> Result<&Self> {
        let example = paths::root().join("examples").join(name);
        self.copy_folder(&example, &example)?;
        if let Ok(values) = fs::read(example.join("terraform.tfvars.example")) {
            self.write("terraform.tfvars", values)?;
        }
        Ok(self)
    }

    /// Leaves out the state and the values that a user may have beside the example.
    fn copy_folder(&self, example: &Path, folder: &Path) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.file_name());
            let name = name.to_string_lossy();
            if name.starts_with('.') || name.contains(".tfstate") || name.contains(".tfvars") {
                continue;
            }
            if path.is_dir() {
                self.copy_folder(example, &path)?;
            } else {
                self.write(path.strip_prefix(example)?, fs::read(&path)?)?;
            }
        }
        Ok(())
    }
}
