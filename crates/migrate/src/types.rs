//! What a type's name says about it.

use std::collections::BTreeSet;

/// How the Go provider's NextGen types begin. All its others are FirstGen's, as are all the types
/// that our FirstGen provider adds.
const NEXT_GEN: [&str; 8] = [
    "harness_platform_",
    "harness_autostopping_",
    "harness_chaos_",
    "harness_cluster_orchestrator",
    "harness_fme_",
    "harness_governance_rule",
    "harness_service_discovery_",
    "harness_time_sleep",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Generation {
    NextGen,
    FirstGen,
}

impl Generation {
    /// The generation of a type, by its name in the Go provider.
    pub fn of(type_name: &str) -> Self {
        if type_name == LONE_CONNECTOR || NEXT_GEN.iter().any(|s| type_name.starts_with(s)) {
            Self::NextGen
        } else {
            Self::FirstGen
        }
    }

    /// The last part of its provider's source address.
    pub(crate) fn provider(self) -> &'static str {
        match self {
            Self::NextGen => "harness-platform",
            Self::FirstGen => "harness",
        }
    }
}

/// One type for all NextGen connectors, which only the Go provider's earliest releases had.
pub(crate) const LONE_CONNECTOR: &str = "harness_connector";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mode {
    Resource,
    Data,
}

/// What the platform provider serves, under both names of each type.
pub struct Served {
    /// The version of both providers.
    pub version: &'static str,
    pub resources: BTreeSet<String>,
    pub data_sources: BTreeSet<String>,
}

impl Served {
    pub(crate) fn has(&self, mode: Mode, type_name: &str) -> bool {
        match mode {
            Mode::Resource => self.resources.contains(type_name),
            Mode::Data => self.data_sources.contains(type_name),
        }
    }

    pub(crate) fn short_name(&self, mode: Mode, type_name: &str) -> Option<String> {
        let short = format!("harness_{}", type_name.strip_prefix("harness_platform_")?);
        self.has(mode, &short).then_some(short)
    }

    /// The type that took over from a block of [`LONE_CONNECTOR`].
    pub(crate) fn connector_for(&self, block: &str) -> Option<String> {
        let kind = match block {
            "k8s_cluster" => "kubernetes",
            "docker_registry" => "docker",
            other => other,
        };
        [kind.to_owned(), kind.replace('_', "")]
            .map(|kind| format!("harness_platform_connector_{kind}"))
            .into_iter()
            .find(|name| self.resources.contains(name))
    }
}
