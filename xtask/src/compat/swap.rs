//! Each example's state goes from us to the peer and back, and both must plan nothing.

use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, anyhow, ensure};
use harness_testkit::{
    Action, Diagnostic, Mode, Plugin, Provider, Severity, State, Workspace, world,
};
use serde::Deserialize;
use serde_json::Map;

use super::sample::{self, Sample};

/// The peer is slow to start, so it gets many examples at once. Each holds an emulator open.
const LARGEST_BATCH: usize = 40;

/// The stand-in for the Go provider stores zero values for unset attributes, unless this is 0.
const FILL: &str = "STAND_IN_FILL";

pub enum Outcome {
    Swapped,
    /// The example uses something that the peer lacks or refuses.
    Beyond(String),
    Failed(String),
}

/// The outcome of each of `samples`, in order.
pub fn all(samples: &[Sample], peer: &Plugin) -> Result<Vec<Outcome>> {
    let workers = thread::available_parallelism()?.get().min(4);
    let batches = samples
        .len()
        .div_ceil(LARGEST_BATCH)
        .next_multiple_of(workers);
    let size = samples.len().div_ceil(batches.max(1)).max(1);
    let mut outcomes: Vec<_> = samples.iter().map(|_| Outcome::Swapped).collect();
    let queue = Mutex::new(samples.chunks(size).zip(outcomes.chunks_mut(size)));
    let next = || queue.lock().ok()?.next();
    let work = || std::iter::from_fn(next).try_for_each(|(s, outcomes)| batch(s, outcomes, peer));
    thread::scope(|scope| {
        let threads: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        (threads.into_iter())
            .try_for_each(|t| t.join().map_err(|_| anyhow!("a worker panicked"))?)
    })?;
    Ok(outcomes)
}

/// A sample that our provider has applied, in an account of its own.
struct Estate<'a> {
    sample: &'a Sample,
    outcome: &'a mut Outcome,
    workspace: Workspace,
    ours: State,
    /// The states that have come back from the peer.
    returned: Vec<State>,
}

fn batch(samples: &[Sample], outcomes: &mut [Outcome], peer: &Plugin) -> Result<()> {
    let mut shared = Workspace::with_plugins([("harness", peer.clone())])?;
    shared.expect_warning("");
    let mut accepted: Vec<_> = samples.iter().zip(outcomes).collect();
    keep_valid(&shared, &mut accepted)?;

    let mut estates = Vec::new();
    for (sample, outcome) in accepted {
        match apply(sample) {
            Ok((workspace, ours)) => estates.push(Estate {
                sample,
                outcome,
                workspace,
                ours,
                returned: Vec::new(),
            }),
            Err(error) => *outcome = Outcome::Failed(format!("our apply: {error:#}")),
        }
    }
    for fill in ["1", "0"] {
        estates.retain(|estate| matches!(estate.outcome, Outcome::Swapped));
        shared.env(FILL, fill)?;
        let visitors: Vec<_> = estates.iter().map(|e| (e.sample, &e.ours)).collect();
        // A peer that calls the server needs each estate's own, and one error spoils a whole batch.
        let together = visit(&shared, peer, &visitors).ok();
        let together = together.filter(|_| shared.emulator().exchanges().is_empty());
        let mut together = together.into_iter().flatten();
        for estate in &mut estates {
            let theirs = together
                .next()
                .unwrap_or_else(|| estate.visit_alone(peer, fill));
            if let Err(error) = theirs.and_then(|theirs| estate.come_back(theirs)) {
                *estate.outcome = Outcome::Failed(format!("with {FILL}={fill}, {error:#}"));
            }
        }
    }
    Ok(())
}

/// Leaves out what the peer finds invalid. One error can hide another, so it asks until none is left.
fn keep_valid(peer: &Workspace, samples: &mut Vec<(&Sample, &mut Outcome)>) -> Result<()> {
    #[derive(Deserialize)]
    struct Validation {
        diagnostics: Vec<Diagnostic>,
    }
    samples
        .iter()
        .try_for_each(|(sample, _)| sample.write(peer))?;
    loop {
        sample::call(peer, samples.iter().map(|(sample, _)| *sample))?;
        let run = peer.try_run(&["validate", "-json"])?;
        if run.succeeded {
            return Ok(());
        }
        let validation: Validation = serde_json::from_str(&run.stdout).context(run.to_string())?;
        let count = samples.len();
        samples.retain_mut(|(sample, outcome)| {
            let error = (validation.diagnostics.iter())
                .filter(|diagnostic| diagnostic.severity == Severity::Error)
                .find(|error| error.range.iter().any(|range| sample.owns(&range.filename)));
            if let Some(error) = error {
                **outcome = Outcome::Beyond(format!("{}. {}", error.summary, error.detail));
            }
            error.is_none()
        });
        ensure!(samples.len() < count, "{run}");
    }
}

fn apply(sample: &Sample) -> Result<(Workspace, State)> {
    let mut workspace = Workspace::seeded(sample.example.provider)?;
    if sample.example.provider == Provider::FirstGen {
        world::warehouse(workspace.emulator())?;
    }
    // Warnings and the handshake are the lifecycles' and the other tests' concern.
    workspace
        .expect_warning("")
        .env("TF_DISABLE_PLUGIN_TLS", "1")?;
    sample.write(&workspace)?;
    sample::call(&workspace, [sample].into_iter())?;
    workspace.apply()?;
    let state = workspace.state()?;
    Ok((workspace, state))
}

/// Has the peer refresh and plan our states, and gives what it stored for each.
fn visit(
    workspace: &Workspace,
    peer: &Plugin,
    visitors: &[(&Sample, &State)],
) -> Result<Vec<Result<State>>> {
    let mut merged = State::default();
    for (sample, state) in visitors {
        sample.write_with_data(workspace, state)?;
        let managed = state.resources.iter().filter(|r| r.mode == Mode::Managed);
        merged.resources.extend(managed.cloned());
    }
    sample::call(workspace, visitors.iter().map(|(sample, _)| *sample))?;
    workspace.set_state(&relabel(unmarked(&merged)?, &peer.source))?;
    workspace
        .apply_with(&["-refresh-only"])
        .context("the peer's refresh")?;
    let refreshed = workspace.state()?;
    let plan = workspace.plan().context("the peer's plan")?;

    let theirs = |sample: &Sample| {
        let changes: String = (plan.resources.iter())
            .filter(|(address, change)| sample.owns(address) && change.action() != Action::NoOp)
            .map(|(address, change)| format!("{address}: {change}"))
            .collect();
        ensure!(
            changes.is_empty(),
            "the peer's plan is not empty:\n{changes}"
        );
        let mut state = State::default();
        let own = refreshed
            .resources
            .iter()
            .filter(|r| sample.owns(&r.address()));
        state.resources.extend(own.cloned());
        Ok(state)
    };
    Ok(visitors.iter().map(|(sample, _)| theirs(sample)).collect())
}

impl Estate<'_> {
    fn visit_alone(&mut self, peer: &Plugin, fill: &str) -> Result<State> {
        let workspace = self.workspace.env(FILL, fill)?;
        workspace.set_plugins([("harness", peer.clone())])?;
        let theirs = visit(workspace, peer, &[(self.sample, &self.ours)])?.pop();
        workspace.set_plugins([("harness", self.sample.example.provider.plugin()?)])?;
        self.sample.write(workspace)?;
        sample::call(workspace, [self.sample].into_iter())?;
        theirs.context("the peer gave no state")?
    }

    fn come_back(&mut self, theirs: State) -> Result<()> {
        let theirs = relabel(theirs, &self.sample.example.provider.source());
        if !self.returned.contains(&theirs) {
            self.workspace.set_state(&theirs)?;
            self.workspace.assert_settles().context("back with us")?;
            self.returned.push(theirs);
        }
        Ok(())
    }
}

/// The state without the CLI's note of what was sensitive. With it, the CLI plans an update of no
/// value wherever the peer hides less than we do, and what comes back is not what the peer stores.
fn unmarked(state: &State) -> Result<State> {
    let mut state = state.clone();
    for instance in state.resources.iter_mut().flat_map(|r| &mut r.instances) {
        let mut fields: Map<_, _> = serde_json::from_value(serde_json::to_value(&instance)?)?;
        fields.remove("sensitive_attributes");
        *instance = serde_json::from_value(fields.into())?;
    }
    Ok(state)
}

/// Does what `state replace-provider` does, without the call.
fn relabel(mut state: State, source: &str) -> State {
    for resource in &mut state.resources {
        if let Some((registry, _)) = resource.provider.split_once("/harness/") {
            resource.provider = format!("{registry}/{source}\"]");
        }
    }
    state
}
