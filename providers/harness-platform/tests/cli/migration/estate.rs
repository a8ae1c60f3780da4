//! A configuration for the Go provider, its stored state, and an account that holds its objects.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::ensure;
use harness_testkit::{Mode, Plugin, Provider, Resource, Result, State, Workspace, paths};
use serde_json::Value;

/// Names a provider with the Go provider's schema, which then writes the stored states anew.
pub const PEER: &str = "HARNESS_TEST_PEER";

pub struct Estate {
    pub workspace: Workspace,
    /// What the Go provider left, with this account's ids.
    pub stored: State,
}

impl Estate {
    /// One whose state SDKv2 has written.
    pub fn of(name: &str) -> Result<Self> {
        let mut workspace = populate(name)?;
        let ours = workspace.state()?;
        if let Some(peer) = env::var_os(PEER) {
            store(name, &mut workspace, Path::new(&peer))?;
        }
        Self::open(name, workspace, &ours)
    }

    /// One whose state is in the shape of earlier releases, which no peer can write.
    pub fn older() -> Result<Self> {
        let workspace = populate("older")?;
        let ours = workspace.state()?;
        Self::open("older", workspace, &ours)
    }

    fn open(name: &str, workspace: Workspace, ours: &State) -> Result<Self> {
        let stored = with_ids_of(ours, State::load(&folder(name).with_extension("json"))?)?;
        copy(&folder(name), workspace.path())?;
        workspace.set_state(&stored)?;
        workspace.emulator().take_exchanges();
        Ok(Self { workspace, stored })
    }

    /// Fails unless Harness and the outputs are as the Go provider left them, and the state is ours.
    pub fn assert_is_taken_over(&self) -> Result<()> {
        let (writes, state) = (self.workspace.writes(), self.workspace.state()?);
        assert!(writes.is_empty(), "{writes:#?}");
        assert_eq!(state.outputs, self.stored.outputs);
        assert_eq!(state.addresses().len(), self.stored.addresses().len());
        for resource in state
            .resources
            .iter()
            .filter(|r| r.type_name.contains("_platform_"))
        {
            assert!(
                resource.provider.contains("/harness-platform\""),
                "{resource:?}"
            );
        }
        Ok(())
    }
}

pub fn binary(provider: Provider) -> Result<PathBuf> {
    let name = format!(
        "terraform-provider-{}{}",
        provider.name(),
        env::consts::EXE_SUFFIX
    );
    Ok(provider.plugin()?.folder.join(name))
}

pub fn migrate(workspace: &Workspace, args: &[&str]) -> Result<()> {
    let mut command = workspace.program(&binary(Provider::Platform)?);
    let output = command.args(["migrate", "--write"]).args(args).output()?;
    ensure!(output.status.success(), "{output:?}");
    Ok(())
}

pub fn folder(name: &str) -> PathBuf {
    paths::root()
        .join("providers/harness-platform/tests/cli/migration/estates")
        .join(name)
}

/// Makes the objects with our providers. The keys reach them only through the `provider` blocks.
fn populate(name: &str) -> Result<Workspace> {
    let mut workspace = Workspace::side_by_side()?;
    for (variable, value) in workspace.emulator().env() {
        let key = variable
            .strip_prefix("HARNESS_")
            .filter(|v| v.ends_with("_KEY"));
        if let Some(key) = key {
            let input = format!("TF_VAR_{}", key.to_lowercase());
            workspace.env_remove(variable)?.env(&input, value)?;
        }
    }
    copy(&folder(name), workspace.path())?;
    migrate(&workspace, &[])?;
    workspace.run(&["get"])?;
    workspace.apply()?;
    Ok(workspace)
}

fn store(name: &str, workspace: &mut Workspace, peer: &Path) -> Result<()> {
    let mut state = workspace.state()?;
    state.relabel(&Provider::FirstGen.source());
    state.forget_sensitivity();
    workspace.set_state(&state)?;
    copy(&folder(name), workspace.path())?;
    workspace.set_plugins([("harness", Plugin::link("harness", peer)?)])?;
    workspace.apply_with(&["-refresh-only"])?;
    let mut state = workspace.state()?;
    state.forget_our_data();
    state.save(&folder(name).with_extension("json"))?;
    workspace.set_plugins([
        ("harness", Provider::Platform.plugin()?),
        ("firstgen", Provider::FirstGen.plugin()?),
    ])
}

/// FirstGen chooses its ids, and they differ from run to run.
fn with_ids_of(ours: &State, stored: State) -> Result<State> {
    let mut ids = BTreeMap::new();
    let is_first_gen =
        |r: &&Resource| r.mode == Mode::Managed && !r.type_name.contains("_platform_");
    for resource in stored.resources.iter().filter(is_first_gen) {
        for instance in &resource.instances {
            let index = instance.index_key.iter().map(|key| format!("[{key}]"));
            let twin = ours.resource(&(resource.address() + &index.collect::<String>()))?;
            ids.insert(instance.string("id")?, twin.get("id"));
        }
    }
    let mut json = serde_json::to_value(&stored)?;
    let mut values = vec![&mut json];
    while let Some(value) = values.pop() {
        match value {
            Value::Array(items) => values.extend(items),
            Value::Object(fields) => values.extend(fields.values_mut()),
            other => {
                if let Some(&id) = other.as_str().and_then(|text| ids.get(text)) {
                    *other = id.clone();
                }
            }
        }
    }
    Ok(serde_json::from_value(json)?)
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()))?;
        } else {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}
