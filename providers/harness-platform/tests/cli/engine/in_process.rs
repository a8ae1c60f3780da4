//! The provider without a CLI, for tests that need many objects or an exact order of calls.

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use harness_emulator::{Emulator, Options};
use harness_testkit::{Provider, world};
use provider_core::Value;
use provider_core::engine::{Engine, Outcome, ResourceType, Stored};
use serde_json::Value as Json;

/// As the CLI has it.
const PARALLELISM: usize = 10;

pub fn account() -> Emulator {
    let emulator = Emulator::start(Options::default()).unwrap();
    world::of(Provider::Platform)(&emulator).unwrap();
    emulator
}

/// The requests since the last call, each as its method and the last part of its path.
pub fn sent(emulator: &Emulator) -> Vec<String> {
    let exchanges = emulator.take_exchanges().into_iter();
    let brief = exchanges.map(|e| format!("{} {}", e.method, e.path.rsplit('/').next().unwrap()));
    brief.collect()
}

/// One process of the provider.
pub struct Process(pub Engine);

impl Process {
    pub fn new(emulator: &Emulator) -> Self {
        Self::gathering(Value::Null, emulator)
    }

    pub fn gathering(setting: Value, emulator: &Emulator) -> Self {
        let engine = crate::engine();
        let diagnostics = engine.configure(&Value::from_iter([
            ("endpoint", emulator.endpoint().into()),
            ("account_id", emulator.account_id().into()),
            ("platform_api_key", emulator.platform_api_key().into()),
            ("max_retries", 0.into()),
            ("gather_reads", setting),
        ]));
        assert!(diagnostics.is_empty(), "{diagnostics:?}");
        emulator.take_exchanges();
        Self(engine)
    }

    pub fn kind(&self, name: &str) -> &Arc<ResourceType> {
        &self.0.catalog.resources[name]
    }

    pub async fn try_apply(&self, name: &str, prior: Stored, config: Json) -> Outcome<Stored> {
        let kind = self.kind(name);
        let config = kind.upgrade(0, config.to_string().as_bytes()).unwrap();
        let planned = self.0.plan(kind, &prior, &config).unwrap().planned;
        self.0.apply(kind, prior, &planned, &config).await
    }

    pub async fn apply(&self, name: &str, prior: Stored, config: Json) -> Stored {
        succeeded(self.try_apply(name, prior, config).await)
    }

    pub async fn create(&self, name: &str, config: Json) -> Stored {
        self.apply(name, Stored::default(), config).await
    }

    pub async fn refresh(&self, name: &str, states: &[Stored]) -> Vec<Stored> {
        let reads = states
            .iter()
            .map(|state| self.0.read(self.kind(name), state.clone()));
        stream::iter(reads)
            .buffered(PARALLELISM)
            .map(succeeded)
            .collect()
            .await
    }
}

fn succeeded(outcome: Outcome<Stored>) -> Stored {
    assert!(outcome.diagnostics.is_empty(), "{:?}", outcome.diagnostics);
    outcome.result
}
