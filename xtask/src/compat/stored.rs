//! Opens instances that releases of the Go provider really stored.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use harness_migrate::Generation;
use harness_testkit::{Mode, Provider, Schema, State, Workspace, json};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Difference, Kind};

#[derive(Deserialize)]
struct Collection {
    instances: Vec<Stored>,
}

#[derive(Deserialize)]
struct Stored {
    #[serde(rename = "type")]
    type_name: String,
    mode: Mode,
    schema_version: u64,
    attributes: Value,
}

/// Each must open, and keep every value whose attribute the peer still has.
pub fn open_all(path: &Path, providers: &[Provider], peer: &Schema) -> Result<Vec<Difference>> {
    let read = || anyhow::Ok(serde_json::from_slice::<Collection>(&fs::read(path)?)?);
    let all = read()
        .with_context(|| format!("cannot read {}", path.display()))?
        .instances;
    let (mut differences, mut opened, mut looked_up) = (Vec::new(), 0, 0);
    for &provider in providers {
        let own: Vec<_> = all
            .iter()
            .filter(|s| provider_of(&s.type_name) == provider)
            .collect();
        // With no configuration the plan destroys them, and shows each as we opened it.
        let workspace = Workspace::new(provider)?;
        workspace.config("")?.set_state(&state(&own, provider)?)?;
        let plan = workspace
            .plan_with(&["-refresh=false"])
            .context("cannot open the stored state")?;
        for (index, stored) in own.iter().enumerate() {
            // The CLI reads a data source anew, and never asks a provider to open its state.
            if stored.mode == Mode::Data {
                looked_up += 1;
                continue;
            }
            let ours = &plan
                .resource(&format!("{}.stored_{index}", stored.type_name))?
                .before;
            let current = peer
                .resources
                .get(&stored.type_name)
                .map(|schema| &schema.block);
            let is_current = |path: &str| {
                let name = path.split('.').next().unwrap_or_default();
                current
                    .is_some_and(|b| b.attributes.contains_key(name) || b.blocks.contains_key(name))
            };
            let kept = values(ours);
            for (path, value) in values(&stored.attributes) {
                if is_current(&path) && !kept.contains(&(path.clone(), value.clone())) {
                    let detail = format!("{value:?} is lost when the state is opened");
                    differences.push(Difference::new(
                        &stored.type_name,
                        &path,
                        Kind::Stored,
                        detail,
                    ));
                }
            }
            opened += 1;
        }
    }
    println!("Stored state: opened {opened} resources, beside {looked_up} data sources");
    Ok(differences)
}

pub fn provider_of(type_name: &str) -> Provider {
    match Generation::of(type_name) {
        Generation::FirstGen => Provider::FirstGen,
        Generation::NextGen => Provider::Platform,
    }
}

fn state(instances: &[&Stored], provider: Provider) -> Result<State> {
    let resource = |(index, stored): (usize, &&Stored)| {
        json!({
            "mode": stored.mode,
            "type": stored.type_name,
            "name": format!("stored_{index}"),
            "provider": format!("provider[\"registry.terraform.io/{}\"]", provider.source()),
            "instances": [{"schema_version": stored.schema_version, "attributes": stored.attributes}],
        })
    };
    let resources: Vec<_> = instances.iter().enumerate().map(resource).collect();
    let mut state: State = serde_json::from_value(json!({"version": 4, "resources": resources}))?;
    state.forget_our_data();
    Ok(state)
}

/// What is set, as text, since types have changed, and without positions, since sets have no order.
fn values(object: &Value) -> Vec<(String, String)> {
    let set = json::leaves(object)
        .into_iter()
        .filter(|(_, value)| !json::is_zero(value));
    let unnumbered = |path: &str| {
        let names = path
            .split('.')
            .filter(|step| step.parse::<usize>().is_err());
        names.collect::<Vec<_>>().join(".")
    };
    set.map(|(path, value)| (unnumbered(&path), json::text(value)))
        .collect()
}
