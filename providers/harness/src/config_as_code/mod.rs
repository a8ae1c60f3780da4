//! Any config-as-code file, for what has no type of its own.

mod content;
mod mentions;
mod yaml_config;

use harness_first_gen_api::FirstGen;
use provider_core::Types;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Config as code");
    types.resource::<yaml_config::YamlConfig>();
}
