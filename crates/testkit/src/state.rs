//! The state file, which is read directly since that costs no CLI call.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::json;

/// A state file. What is not modelled here survives a load and a save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    #[serde(default)]
    pub resources: Vec<Resource>,
    #[serde(default)]
    pub outputs: BTreeMap<String, Output>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// A `resource` or `data` block.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resource {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub module: Option<String>,
    pub mode: Mode,
    #[serde(rename = "type")]
    pub type_name: String,
    pub name: String,
    pub provider: String,
    pub instances: Vec<Instance>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Managed,
    Data,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Instance {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index_key: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<String>,
    pub attributes: Value,
    #[serde(default)]
    pub dependencies: Vec<String>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Output {
    pub value: Value,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl State {
    pub fn load(path: &Path) -> Result<Self> {
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(path)?)?);
        read().with_context(|| format!("cannot read the state in {}", path.display()))
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        Ok(fs::write(path, serde_json::to_vec_pretty(self)?)?)
    }

    /// Every instance with its address, data sources included.
    pub fn instances(&self) -> impl Iterator<Item = (String, &Instance)> {
        self.resources.iter().flat_map(|resource| {
            let instances = resource.instances.iter();
            instances.map(|instance| (instance.address(&resource.address()), instance))
        })
    }

    pub fn addresses(&self) -> Vec<String> {
        self.instances().map(|(address, _)| address).collect()
    }

    /// The instance at an address such as `module.a.harness_project.b["c"]` or `data.x.y`.
    pub fn resource(&self, address: &str) -> Result<&Instance> {
        self.instances()
            .find_map(|(found, instance)| (found == address).then_some(instance))
            .with_context(|| format!("{address} is not in the state: {:?}", self.addresses()))
    }

    pub fn resource_mut(&mut self, address: &str) -> Result<&mut Instance> {
        self.resources
            .iter_mut()
            .find_map(|resource| {
                let block = resource.address();
                (resource.instances.iter_mut()).find(|i| i.address(&block) == address)
            })
            .with_context(|| format!("{address} is not in the state"))
    }

    pub fn output<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        let output = self.outputs.get(name);
        let output = output.with_context(|| format!("there is no output {name}"))?;
        T::deserialize(&output.value).with_context(|| format!("output {name}"))
    }

    /// Hands every Harness resource to the provider at `source`, as `state replace-provider` does.
    pub fn relabel(&mut self, source: &str) {
        for resource in &mut self.resources {
            if let Some((registry, _)) = resource.provider.split_once("/harness/") {
                resource.provider = format!("{registry}/{source}\"]");
            }
        }
    }

    /// Leaves beside each object only what the Go provider does: a private `null`, in Base64.
    pub fn forget_our_data(&mut self) {
        for instance in self.resources.iter_mut().flat_map(|r| &mut r.instances) {
            instance.rest.insert("private".into(), "bnVsbA==".into());
            instance.rest.remove("identity");
        }
    }

    /// Drops the CLI's note of which attributes were sensitive.
    pub fn forget_sensitivity(&mut self) {
        for instance in self.resources.iter_mut().flat_map(|r| &mut r.instances) {
            instance.rest.remove("sensitive_attributes");
        }
    }
}

/// The state of a workspace in which nothing has been applied.
impl Default for State {
    fn default() -> Self {
        Self {
            resources: Vec::new(),
            outputs: BTreeMap::new(),
            rest: Map::from_iter([("version".to_owned(), 4.into())]),
        }
    }
}

impl Resource {
    pub fn address(&self) -> String {
        let data = if self.mode == Mode::Data { "data." } else { "" };
        let local = format!("{data}{}.{}", self.type_name, self.name);
        json::join(self.module.as_deref().unwrap_or_default(), &local)
    }
}

impl Instance {
    pub(crate) fn private_data(&self) -> Result<Vec<u8>> {
        let private = self.rest.get("private").context("no private data")?;
        Ok(BASE64_STANDARD.decode(private.as_str().unwrap_or_default())?)
    }

    /// Takes out of the private data the record of what the configuration last set.
    pub fn forget_record(&mut self) -> Result<()> {
        let bytes = self.private_data()?;
        let mut parts: Map<String, Value> = serde_json::from_slice(&bytes)?;
        parts.remove("written").context("no record")?;
        let private = BASE64_STANDARD.encode(serde_json::to_vec(&parts)?);
        self.rest.insert("private".into(), private.into());
        Ok(())
    }

    /// The attribute at a dotted path such as `credentials.0.username`, or null.
    pub fn get(&self, path: &str) -> &Value {
        json::at(&self.attributes, path)
    }

    pub fn string(&self, path: &str) -> Result<&str> {
        let value = self.get(path);
        (value.as_str()).with_context(|| format!("{path} is {value}, not a string"))
    }

    /// Whether the create failed half way, so that the next apply replaces it.
    pub fn is_tainted(&self) -> bool {
        self.status.as_deref() == Some("tainted")
    }

    fn address(&self, block: &str) -> String {
        match &self.index_key {
            Some(key) => format!("{block}[{key}]"),
            None => block.to_owned(),
        }
    }
}
