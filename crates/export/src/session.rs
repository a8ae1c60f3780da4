//! One run of a command: the configured engine, and what the user has asked for.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::{Error, Result, anyhow, bail, ensure};
use futures_util::{StreamExt, stream};
use provider_core::engine::{Engine, ResourceType};
use provider_core::{Provider, Value, scrub};

use crate::layout::{AccountLayout, matches};
use crate::progress::Progress;

/// As many as the CLI has under way by default.
const AT_ONCE: usize = 10;

pub type Kind = Arc<ResourceType>;

pub struct Session {
    pub engine: Engine,
    pub layout: &'static AccountLayout,
    pub source: &'static str,
    pub version: &'static str,
    /// Every type that has a list, by its own name.
    pub listable: BTreeMap<&'static str, Kind>,
    /// Those of them that the user wants.
    pub wanted: BTreeSet<&'static str>,
    /// The scope that the user has named, from the top.
    pub within: Vec<String>,
}

impl Session {
    pub fn start<P: Provider>(
        layout: &'static AccountLayout,
        within: Vec<String>,
        types: &[String],
    ) -> Result<Self> {
        let engine = Engine::new::<P>();
        let kinds = engine.catalog.resources.values();
        let listable: BTreeMap<_, _> = (kinds.filter(|kind| kind.listing.is_some()))
            .map(|kind| (kind.name, Arc::clone(kind)))
            .collect();
        let wanted = match types {
            [] => listable.keys().copied().collect(),
            _ => named_types(&engine, types)?,
        };
        for (name, level) in within.iter().zip(layout.levels) {
            ensure!(!name.is_empty(), "the {} has an empty name", level.noun);
        }
        for found in engine.configure(&Value::Null) {
            ensure!(!found.is_error(), "{}: {}", found.summary, found.detail);
            eprintln!("warning: {}: {}", found.summary, found.detail);
        }
        engine.server().map_err(|error| explained(&error))?;
        Ok(Self {
            engine,
            layout,
            source: P::SOURCE,
            version: P::VERSION,
            listable,
            wanted,
            within,
        })
    }

    /// Runs `work` until it ends or the user presses Ctrl-C. It can send no write.
    pub fn run<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        let runtime = runtime.worker_threads(1).enable_all().build()?;
        let outcome = runtime.block_on(async {
            tokio::select! {
                biased;
                Ok(()) = tokio::signal::ctrl_c() => bail!("interrupted; nothing was written"),
                outcome = harness_transport::only_reading(work) => outcome,
            }
        });
        // Dropping it would wait for a look-up of the host's name.
        runtime.shutdown_background();
        outcome
    }
}

/// The results of `jobs` in their order. A few run at a time, and a terminal shows how many are done.
pub async fn each<T>(
    what: &str,
    jobs: impl ExactSizeIterator<Item = impl Future<Output = T>>,
) -> Vec<T> {
    let mut progress = Progress::new(what, jobs.len());
    let numbered = (jobs.enumerate()).map(|(at, job)| async move { (at, job.await) });
    let mut running = stream::iter(numbered).buffer_unordered(AT_ONCE);
    let mut done = BTreeMap::new();
    while let Some((at, result)) = running.next().await {
        done.insert(at, result);
        progress.advance();
        // A job that makes no request never waits, and Ctrl-C is seen only at a wait.
        tokio::task::coop::consume_budget().await;
    }
    done.into_values().collect()
}

pub fn explained(error: &provider_core::Error) -> Error {
    let message = scrub(&error.to_string());
    match &error.advice().hint {
        Some(hint) => anyhow!("{message}\n\n{hint}"),
        None => anyhow!("{message}"),
    }
}

/// A type may be called by any of its names, with or without the provider's prefix.
fn named_types(engine: &Engine, patterns: &[String]) -> Result<BTreeSet<&'static str>> {
    let mut wanted = BTreeSet::new();
    for written in patterns.iter().map(|it| it.trim()) {
        let pattern = written.to_lowercase();
        let is_named = |name: &str| matches(&pattern, name) || matches(&pattern, short_name(name));
        let named = (engine.catalog.resources.iter()).filter(|(name, _)| is_named(name));
        let (listable, others): (Vec<_>, Vec<_>) = named.partition(|(_, it)| it.listing.is_some());
        match (listable.is_empty(), others.is_empty()) {
            (true, true) => bail!("{written:?} is not one of this provider's resource types"),
            (true, false) => bail!("{written:?} cannot be listed; import its objects by their ids"),
            (false, _) => wanted.extend(listable.iter().map(|(_, kind)| kind.name)),
        }
    }
    Ok(wanted)
}

/// A type's name without the provider's.
pub fn short_name(type_name: &str) -> &str {
    type_name.split_once('_').map_or(type_name, |(_, it)| it)
}
