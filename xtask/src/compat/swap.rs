//! Each example's state goes from us to the peer and back, and both must plan nothing. Then we
//! update the object, and the peer must plan nothing again.

use std::sync::Mutex;
use std::thread;

use anyhow::{Result, anyhow};
use harness_emulator::Options;
use harness_testkit::{Emulator, Mode, Plugin, Provider, State, Workspace, world};

use super::sample::Sample;
use super::stage::{Stage, Trial, live};
use super::update;

/// The CLI and the peer are slow to start, so they get many examples at once. Each example holds an
/// emulator and a process of our provider open.
const LARGEST_BATCH: usize = 40;

/// The stand-in for the Go provider stores zero values for unset attributes, unless this is 0.
const FILL: &str = "STAND_IN_FILL";

pub enum Outcome {
    Swapped(Remarks),
    /// The example uses something that the peer lacks or refuses.
    Beyond(String),
    Failed(String),
}

#[derive(Default)]
pub struct Remarks {
    /// The example has no argument that can change in place.
    pub never_updated: bool,
    /// The first plan of the peer's that was not empty. We must take its state over all the same.
    pub peer_plan: Option<String>,
}

/// The outcome of each of `samples`, in order.
pub fn all(samples: &[Sample], peer: &Plugin) -> Result<Vec<Outcome>> {
    let calls_the_server = calls_the_server(peer)?;
    let workers = thread::available_parallelism()?.get().min(4);
    let batches = samples.chunk_by(|a, b| a.example.provider == b.example.provider);
    let batches =
        batches.flat_map(|all| all.chunks(all.len().div_ceil(all.len().div_ceil(LARGEST_BATCH))));
    let mut batches: Vec<_> = batches.map(|batch| (batch, Vec::new())).collect();
    let queue = Mutex::new(batches.iter_mut());
    let work = || {
        for (samples, outcomes) in std::iter::from_fn(|| queue.lock().ok()?.next()) {
            *outcomes = batch(samples, peer, calls_the_server)?;
        }
        anyhow::Ok(())
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        (threads.into_iter())
            .try_for_each(|t| t.join().map_err(|_| anyhow!("a worker panicked"))?)
    })?;
    Ok(batches
        .into_iter()
        .flat_map(|(_, outcomes)| outcomes)
        .collect())
}

/// The Go provider does. The stand-in does not, so one process of it can serve a whole batch.
fn calls_the_server(peer: &Plugin) -> Result<bool> {
    let workspace = Workspace::with_plugins([("harness", peer.clone())])?;
    workspace.config(r#"data "harness_platform_organization" "a" { identifier = "default" }"#)?;
    workspace.try_run(&["plan"])?;
    Ok(!workspace.emulator().exchanges().is_empty())
}

fn batch(samples: &[Sample], peer: &Plugin, calls_the_server: bool) -> Result<Vec<Outcome>> {
    let Some(provider) = samples.first().map(|sample| sample.example.provider) else {
        return Ok(Vec::new());
    };
    let mut all = samples.iter().map(trial).collect::<Result<Vec<_>>>()?;
    let trials = all.as_mut_slice();
    let mut theirs = Stage::new(peer, calls_the_server, trials)?;
    theirs.keep_valid(trials)?;

    let ours = Stage::new(&provider.plugin()?, true, trials)?;
    ours.apply("our apply", &[], trials)?;
    live(trials).try_for_each(|t| t.sample.write_with_data(&theirs.workspace, &t.state))?;

    let applied: Vec<_> = trials
        .iter()
        .map(|t| (t.state.clone(), t.account.snapshot()))
        .collect();
    for fill in ["1", "0"] {
        for (trial, (state, account)) in trials.iter_mut().zip(&applied) {
            trial.state = state.clone();
            trial.account.restore(account);
        }
        theirs.workspace.env(FILL, fill)?;
        round_trip(&ours, &theirs, &format!("with {FILL}={fill}"), trials)?;
    }
    Ok(all.into_iter().map(|trial| trial.outcome).collect())
}

fn trial(sample: &Sample) -> Result<Trial<'_>> {
    let account = Emulator::start(Options::default())?;
    world::of(sample.example.provider)(&account)?;
    if sample.example.provider == Provider::FirstGen {
        world::warehouse(&account)?;
    }
    Ok(Trial {
        sample,
        account,
        state: State::default(),
        changes: Default::default(),
        sits_out: false,
        outcome: Outcome::Swapped(Remarks::default()),
    })
}

fn round_trip(ours: &Stage, theirs: &Stage, round: &str, trials: &mut [Trial<'_>]) -> Result<()> {
    let step = |name: &str| format!("{round}, {name}");
    let peer_plans = |step: String, trials: &mut [Trial<'_>]| {
        theirs.plan(&step, trials, |trial, changes| {
            if let Outcome::Swapped(remarks) = &mut trial.outcome {
                remarks
                    .peer_plan
                    .get_or_insert(format!("{step}: {changes}"));
            }
        })
    };
    live(trials).for_each(|trial| hand_over(&mut trial.state));
    theirs.apply(&step("the peer's refresh"), &["-refresh-only"], trials)?;
    peer_plans(step("with the peer"), trials)?;

    live(trials).for_each(|trial| trial.state.forget_our_data());
    ours.settle(&step("back with us"), trials)?;

    update::run(ours, &step("our update"), trials)?;
    live(trials).for_each(|trial| hand_over(&mut trial.state));
    peer_plans(step("with the peer after our update"), trials).map(drop)
}

/// The peer's modules have no data sources. And with the CLI's note of what was sensitive, it plans
/// an update of no value wherever the peer hides less than we do.
fn hand_over(state: &mut State) {
    state
        .resources
        .retain(|resource| resource.mode == Mode::Managed);
    state.forget_sensitivity();
}
