//! One example as a module, so that the peer can be given many in one configuration.

use anyhow::Result;
use harness_testkit::{Example, Mode, Schema, State, Workspace, json};
use hcl_edit::structure::Body;
use serde_json::{Map, Value};

use super::Names;

/// Options that we give to whole families, and that change nothing on the server.
const LOCAL_OPTIONS: [&str; 3] = ["force_delete", "wait_for_connection", "wait_for_import"];

pub struct Sample {
    /// The type, by the peer's name.
    pub subject: String,
    pub variant: String,
    /// The name and the folder of the module.
    pub module: String,
    pub example: Example,
    pub config: String,
}

impl Sample {
    pub fn all(example: &Example, names: &Names<'_>) -> Vec<Self> {
        let subject = names.go_name(&example.type_name);
        let samples = example
            .variants
            .iter()
            .enumerate()
            .map(|(index, variant)| Self {
                subject: subject.clone(),
                variant: variant.name.clone(),
                module: format!("{subject}-{index}"),
                example: example.clone(),
                config: names.rename(&variant.config),
            });
        samples.collect()
    }

    /// Drops the subject's local options that the peer lacks, so that the rest can be swapped.
    pub fn without_added_options(mut self, peer: &Schema) -> Result<Self> {
        let known = peer.resources.get(&self.subject);
        let is_added = |name: &&str| known.is_some_and(|k| !k.block.attributes.contains_key(*name));
        let mut body: Body = self.config.parse()?;
        for resource in body.get_blocks_mut("resource") {
            if resource.has_exact_labels(&[self.subject.as_str(), "example"]) {
                for name in LOCAL_OPTIONS.into_iter().filter(is_added) {
                    resource.body.remove_attribute(name);
                }
            }
        }
        self.config = body.to_string();
        Ok(self)
    }

    /// The address of the resource that the example is about.
    pub fn address(&self) -> String {
        format!("module.{}.{}.example", self.module, self.subject)
    }

    pub fn write(&self, workspace: &Workspace) -> Result<()> {
        self.example.copy_files(workspace, &self.module)?;
        workspace.module(&self.module, &self.config)
    }

    /// Writes the module with what its data sources found in place of them, since a peer that
    /// calls no server would find nothing.
    pub fn write_with_data(&self, workspace: &Workspace, state: &State) -> Result<()> {
        let mut data = Value::Object(Map::new());
        for resource in state.resources.iter().filter(|r| r.mode == Mode::Data) {
            for instance in &resource.instances {
                let mut path = vec![resource.type_name.clone(), resource.name.clone()];
                path.extend(instance.index_key.as_ref().map(json::text));
                insert(&mut data, &path, &instance.attributes);
            }
        }
        let mut body: Body = self.config.parse()?;
        body.remove_blocks("data");
        let config = body
            .to_string()
            .replace("data.harness_", "local.data.harness_");
        let locals = r#"locals { data = jsondecode(file("${path.module}/found.json")) }"#;
        self.example.copy_files(workspace, &self.module)?;
        workspace.write(format!("{}/found.json", self.module), data.to_string())?;
        workspace.module(&self.module, format!("{config}\n{locals}\n"))
    }

    /// Whether an address, or the name of a file, lies in this module.
    pub fn owns(&self, place: &str) -> bool {
        let place = place.strip_prefix("module.").unwrap_or(place);
        place.split(['.', '/', '\\']).next() == Some(&self.module)
    }
}

fn insert(tree: &mut Value, path: &[String], value: &Value) {
    match (path.split_first(), tree) {
        (Some((key, rest)), Value::Object(fields)) => {
            let branch = fields.entry(key).or_insert_with(|| Map::new().into());
            insert(branch, rest, value);
        }
        (_, leaf) => *leaf = value.clone(),
    }
}
