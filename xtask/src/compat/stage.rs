//! One provider, given many examples in each run of the CLI.

use std::collections::BTreeMap;
use std::fmt::Display;

use anyhow::{Context, Result, ensure};
use harness_testkit::{
    Action, Diagnostic, Diagnostics, Emulator, Plan, Plugin, Run, Severity, State, Workspace,
};
use serde::Deserialize;

use super::sample::Sample;
use super::swap::Outcome;

const PLAN_FILE: &str = "batch.tfplan";

/// A sample on its way, with an account of its own, since examples use the same names.
pub struct Trial<'a> {
    pub sample: &'a Sample,
    pub account: Emulator,
    /// What the next run starts from, and what the last one left.
    pub state: State,
    /// What the last step planned, by address.
    pub changes: BTreeMap<String, Action>,
    /// It takes no part in the present step.
    pub sits_out: bool,
    pub outcome: Outcome,
}

impl Trial<'_> {
    pub fn is_live(&self) -> bool {
        matches!(self.outcome, Outcome::Swapped(_)) && !self.sits_out
    }

    pub fn fail(&mut self, step: &str, why: impl Display) {
        self.outcome = Outcome::Failed(format!("{step}: {why}"));
    }

    fn errors(&self, diagnostics: &[Diagnostic]) -> Vec<Diagnostic> {
        let is_own = |error: &&Diagnostic| {
            let file = error.range.iter().map(|range| &range.filename);
            let mut places = error.address.iter().chain(file);
            error.severity == Severity::Error && places.any(|place| self.sample.owns(place))
        };
        diagnostics.iter().filter(is_own).cloned().collect()
    }
}

pub fn live<'t, 'a>(trials: &'t mut [Trial<'a>]) -> impl Iterator<Item = &'t mut Trial<'a>> {
    trials.iter_mut().filter(|trial| trial.is_live())
}

pub struct Stage {
    pub workspace: Workspace,
    source: String,
    /// If so, each trial gets a configuration of the provider that points at its account.
    calls_the_server: bool,
}

impl Stage {
    pub fn new(plugin: &Plugin, calls_the_server: bool, trials: &mut [Trial<'_>]) -> Result<Self> {
        let mut workspace = Workspace::with_plugins([("harness", plugin.clone())])?;
        // Warnings are the lifecycles' concern.
        workspace.expect_warning("");
        let stage = Self {
            workspace,
            source: plugin.source.clone(),
            calls_the_server,
        };
        live(trials).try_for_each(|trial| trial.sample.write(&stage.workspace))?;
        stage.set(trials)?;
        stage.workspace.run(&["get"])?;
        Ok(stage)
    }

    /// Leaves out what the provider finds invalid. One error can hide another, so it asks until
    /// none is left.
    pub fn keep_valid(&self, trials: &mut [Trial<'_>]) -> Result<()> {
        #[derive(Deserialize)]
        struct Validation {
            diagnostics: Vec<Diagnostic>,
        }
        loop {
            self.set(trials)?;
            let run = self.workspace.try_run(&["validate", "-json"])?;
            if run.succeeded {
                return Ok(());
            }
            let found: Validation = serde_json::from_str(&run.stdout).context(run.to_string())?;
            let count = live(trials).count();
            for trial in live(trials) {
                if let Some(error) = trial.errors(&found.diagnostics).first() {
                    trial.outcome = Outcome::Beyond(format!("{}. {}", error.summary, error.detail));
                }
            }
            ensure!(live(trials).count() < count, "{run}");
        }
    }

    pub fn apply(&self, step: &str, args: &[&str], trials: &mut [Trial<'_>]) -> Result<()> {
        self.run(step, &[&["apply", "-auto-approve"], args].concat(), trials)
            .map(drop)
    }

    /// Fails each trial whose plan is not empty, and applies the empty plan of the others, which
    /// stores what its refresh found. Neither may write to the server.
    pub fn settle(&self, step: &str, trials: &mut [Trial<'_>]) -> Result<()> {
        live(trials).for_each(|trial| drop(trial.account.take_exchanges()));
        while self.plan(step, trials, |trial, changes| trial.fail(step, changes))? {}
        self.workspace.apply_with(&[PLAN_FILE])?;
        for trial in live(trials) {
            if let Some(write) = trial.account.exchanges().iter().find(|e| e.is_write()) {
                trial.fail(step, format!("it wrote: {} {}", write.method, write.path));
            }
        }
        self.collect(trials)
    }

    /// Tells `on_changes` of each trial whose plan is not empty, and says whether there was one.
    pub fn plan(
        &self,
        step: &str,
        trials: &mut [Trial<'_>],
        on_changes: impl Fn(&mut Trial<'_>, String),
    ) -> Result<bool> {
        let run = self.run(step, &["plan", "-out", PLAN_FILE], trials)?;
        if live(trials).all(|trial| trial.changes.is_empty()) {
            return Ok(false);
        }
        let shown = self.workspace.run(&["show", "-json", PLAN_FILE])?;
        let plan = Plan::new(run, &shown.stdout)?;
        for trial in live(trials).filter(|trial| !trial.changes.is_empty()) {
            let describe = |(address, action)| match plan.resources.get(address) {
                Some(change) => format!("{address}: {change}"),
                None => format!("{address}: {action}\n"),
            };
            let changes: String = trial.changes.iter().map(describe).collect();
            on_changes(trial, format!("the plan is not empty:\n{changes}"));
        }
        Ok(true)
    }

    /// An error stops the whole run, so it runs again without the trials that had one.
    fn run(&self, step: &str, args: &[&str], trials: &mut [Trial<'_>]) -> Result<Run> {
        live(trials).for_each(|trial| trial.changes.clear());
        loop {
            self.set(trials)?;
            let run = self
                .workspace
                .try_run(&[args, &["-json", "-lock=false"]].concat())?;
            self.collect(trials)?;
            let count = live(trials).count();
            for trial in live(trials) {
                let own = run
                    .changes
                    .iter()
                    .filter(|(address, _)| trial.sample.owns(address));
                trial
                    .changes
                    .extend(own.map(|(address, action)| (address.clone(), *action)));
                let errors = trial.errors(&run.diagnostics);
                if !errors.is_empty() {
                    trial.fail(step, Diagnostics::new(errors));
                }
            }
            if run.succeeded {
                return Ok(run);
            }
            ensure!(live(trials).count() < count, "{step}: {run}");
        }
    }

    /// Makes the root module and the state hold the live trials.
    fn set(&self, trials: &mut [Trial<'_>]) -> Result<()> {
        let (mut config, mut state) = (String::new(), State::default());
        for trial in live(trials) {
            let (module, endpoint) = (&trial.sample.module, trial.account.endpoint());
            let mut call = format!("source = \"./{module}\"\n");
            if self.calls_the_server {
                let settings = format!("alias = \"{module}\"\nendpoint = \"{endpoint}\"\n");
                config += &format!("provider \"harness\" {{\n{settings}}}\n");
                call += &format!("providers = {{ harness = harness.{module} }}\n");
            }
            config += &format!("module \"{module}\" {{\n{call}}}\n");
            state
                .resources
                .extend(trial.state.resources.iter().cloned());
        }
        state.relabel(&self.source);
        self.workspace.config(config)?.set_state(&state)
    }

    fn collect(&self, trials: &mut [Trial<'_>]) -> Result<()> {
        let all = self.workspace.state()?.resources;
        for trial in live(trials) {
            let own = all.iter().filter(|r| trial.sample.owns(&r.address()));
            trial.state.resources = own.cloned().collect();
        }
        Ok(())
    }
}
