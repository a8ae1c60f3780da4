//! The engine, called as the CLI would call it.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use harness_emulator::Emulator;
use provider_core::Value;
use provider_core::engine::{Engine, Listed, Outcome, Plan, ResourceType, Stored};
use tokio::runtime::Runtime;

/// A configured provider. It does not retry, so that each fault reaches the engine.
pub(super) struct Driver<'a> {
    engine: Engine,
    runtime: Runtime,
    emulator: &'a Emulator,
}

/// One resource of an example.
pub(super) struct Object<'a> {
    driver: &'a Driver<'a>,
    pub kind: Arc<ResourceType>,
}

impl<'a> Driver<'a> {
    pub fn new(engine: fn() -> Engine, emulator: &'a Emulator) -> Result<Self> {
        Self::gathering(false, engine, emulator)
    }

    pub fn gathering(
        gathers: bool,
        engine: fn() -> Engine,
        emulator: &'a Emulator,
    ) -> Result<Self> {
        let engine = engine();
        let settings = Value::from_iter([
            ("endpoint", emulator.endpoint().into()),
            (
                "fme_admin_api_endpoint",
                emulator.endpoint().replace("/gateway", "/fme").into(),
            ),
            ("account_id", emulator.account_id().into()),
            ("api_key", emulator.api_key().into()),
            ("platform_api_key", emulator.platform_api_key().into()),
            ("bearer_token", emulator.bearer_token().into()),
            ("max_retries", 0.into()),
            ("gather_reads", gathers.into()),
        ]);
        let diagnostics = engine.configure(&settings);
        ensure!(diagnostics.is_empty(), "cannot configure: {diagnostics:?}");
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        Ok(Self {
            engine,
            runtime: runtime.enable_all().build()?,
            emulator,
        })
    }

    /// `None` for another provider's type.
    pub fn object(&'a self, type_name: &str) -> Option<Object<'a>> {
        let kind = Arc::clone(self.engine.catalog.resources.get(type_name)?);
        Some(Object { driver: self, kind })
    }
}

impl Object<'_> {
    pub fn emulator(&self) -> &Emulator {
        self.driver.emulator
    }

    pub fn read(&self, state: Stored) -> Outcome<Stored> {
        let read = self.driver.engine.read(&self.kind, state);
        self.driver.runtime.block_on(read)
    }

    /// A read that must succeed. What is not in the state is not read.
    pub fn refresh(&self, state: Stored) -> Result<Stored> {
        if state.value.is_null() {
            return Ok(state);
        }
        succeeded(self.read(state))
    }

    pub fn plan(&self, prior: &Stored, config: &Value) -> Result<Plan> {
        let plan = self.driver.engine.plan(&self.kind, prior, config);
        plan.map_err(|diagnostic| anyhow!("{diagnostic:?}"))
    }

    pub fn warns_of_dependents(&self, prior: &Stored) -> bool {
        let warning = self.driver.engine.warn_of_dependents(&self.kind, prior);
        self.driver.runtime.block_on(warning).is_some()
    }

    /// Plans and applies. A null `config` destroys.
    pub fn apply(&self, prior: Stored, config: &Value) -> Result<Outcome<Stored>> {
        // The loops put the account back between writes.
        self.driver.engine.forget_creations();
        self.apply_next(prior, config)
    }

    /// Applies several changes, of which each knows of those before it.
    pub fn in_one_run(&self, changes: [(Stored, &Value); 2]) -> Result<[Outcome<Stored>; 2]> {
        let [(prior, config), (next_prior, next_config)] = changes;
        let first = self.apply(prior, config)?;
        Ok([first, self.apply_next(next_prior, next_config)?])
    }

    pub fn is_valid(&self, config: &Value) -> bool {
        let diagnostics = self.kind.validate(config, true);
        !diagnostics.iter().any(|diagnostic| diagnostic.is_error())
    }

    fn apply_next(&self, prior: Stored, config: &Value) -> Result<Outcome<Stored>> {
        let planned = self.plan(&prior, config)?.planned;
        let apply = (self.driver.engine).apply(&self.kind, prior, &planned, config);
        let outcome = self.driver.runtime.block_on(apply);
        ensure!(outcome.result.value.is_wholly_known(), "it left unknowns");
        Ok(outcome)
    }

    /// An apply that must succeed.
    pub fn change(&self, prior: Stored, config: &Value) -> Result<Stored> {
        if prior.value.is_null() && config.is_null() {
            return Ok(prior);
        }
        succeeded(self.apply(prior, config)?)
    }

    /// Creates it, unless an earlier variant has, and gives the new object's id.
    pub fn bring_about(&self, config: &Value) -> Option<String> {
        let created = self.apply(Stored::default(), config).ok()?.result.value;
        Some(created.get("id").text().to_owned()).filter(|id| !id.is_empty())
    }

    /// Creates it where it may exist already, and so be taken over.
    pub fn create_or_take_over(&self, config: &Value) -> Result<Stored> {
        let mut created = self.apply(Stored::default(), config)?;
        (created.diagnostics).retain(|it| !it.summary.starts_with("Took over"));
        succeeded(created)
    }

    /// Fails unless a refresh and a plan show no change.
    pub fn assert_settles(&self, state: Stored, config: &Value) -> Result<()> {
        let state = self.refresh(state)?;
        let planned = self.plan(&state, config)?.planned;
        let fields = self.kind.block.fields.iter().map(|field| field.name);
        let changed: Vec<_> = fields
            .filter(|name| planned.get(name) != state.value.get(name))
            .collect();
        ensure!(changed.is_empty(), "the next plan changes {changed:?}");
        Ok(())
    }

    /// The data source's result for the arguments that it shares with `state`, if there is one.
    pub fn look_up(&self, state: &Value) -> Option<Result<Value>> {
        use provider_core::schema::Lookup;
        let engine = &self.driver.engine;
        let kind = engine.catalog.data_sources.get(self.kind.name)?;
        let is_key = |name| (self.kind.block.field(name)).is_some_and(|f| f.lookup == Lookup::Key);
        // An id that the server chooses is no key of the resource, but is in its import id.
        let is_imported = |name| {
            (self.kind.import_forms.iter()).any(|form| form.contains(&format!("{{{name}}}")))
        };
        let keys = (kind.block.fields.iter())
            .filter(|field| field.is_argument())
            .filter(|f| f.lookup == Lookup::Key || is_key(f.name) || is_imported(f.name));
        let config = keys.map(|f| (f.name, state.get(f.name).clone())).collect();
        let found = self.driver.runtime.block_on(engine.look_up(kind, &config));
        Some(found.map_err(|diagnostic| anyhow!("{diagnostic:?}")))
    }

    pub fn import_by_identity(&self, identity: &Value) -> Result<Stored> {
        let seed = self.kind.import_identity(identity);
        self.refresh(seed.map_err(|diagnostic| anyhow!("{diagnostic:?}"))?)
    }

    pub fn list(&self, place: &Value) -> Result<Vec<Listed>> {
        let list = (self.driver.engine).list(&self.kind, place, usize::MAX, true);
        let listed = self.driver.runtime.block_on(list);
        listed.map_err(|diagnostic| anyhow!("{diagnostic:?}"))
    }

    pub fn import(&self, state: &Value) -> Result<Stored> {
        let id = self.kind.import_id(state).context("it has no import id")?;
        let seed = self.kind.import(&id);
        self.refresh(seed.map_err(|diagnostic| anyhow!("{diagnostic:?}"))?)
    }
}

fn succeeded(outcome: Outcome<Stored>) -> Result<Stored> {
    ensure!(outcome.diagnostics.is_empty(), "{:?}", outcome.diagnostics);
    Ok(outcome.result)
}
