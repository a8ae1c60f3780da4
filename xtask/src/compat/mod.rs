//! Checks that we can stand in for the Go provider, against any provider that has its schema.

mod difference;
mod intended;
mod names;
mod sample;
mod schema;
mod stage;
mod stored;
mod swap;
mod update;

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use harness_testkit::{Example, Plugin, Provider, Schema};

use self::difference::{Difference, Kind};
use self::names::Names;
use self::sample::Sample;
use self::swap::Outcome;
use crate::{cargo, cli};

#[derive(clap::Args)]
pub struct Args {
    /// The Go provider's binary, or another with its schema
    #[arg(long, value_name = "BINARY")]
    peer: PathBuf,
    /// Check only this provider
    #[arg(long, value_parser = Provider::ALL.map(Provider::name))]
    provider: Option<String>,
    /// Compare schemas, and swap no state
    #[arg(long)]
    schema_only: bool,
    /// Also open the instances that this file collects from real states
    #[arg(long, value_name = "FILE")]
    stored: Option<PathBuf>,
    /// Check only these types, by either name. A final `*` matches any ending
    types: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut providers = Provider::ALL.to_vec();
    providers.retain(|p| args.provider.as_deref().is_none_or(|name| name == p.name()));
    cli::ensure()?;
    cargo::build(&providers)?;
    let peer = Plugin::link("harness", &args.peer)?;
    let peer_schema = Schema::of(peer.clone())?;

    let mut report = Report::default();
    let mut samples = Vec::new();
    if let Some(path) = &args.stored {
        report.differences = stored::open_all(path, &providers, &peer_schema)?;
    }
    for provider in providers {
        let ours = harness_testkit::schema(provider)?;
        let names = Names::new(ours, &peer_schema);
        let chosen = |name: &str| {
            let named = |wanted: &String| names::matches(&names.go_name(wanted), name);
            let matched =
                |wanted: &String| names::matches(wanted, &name.replace("_platform_", "_"));
            args.types.is_empty() || args.types.iter().any(|t| named(t) || matched(t))
        };
        if args.types.is_empty() {
            let subject = format!("provider.{}", provider.name());
            report.compare(subject, &peer_schema.provider, &ours.provider);
        }
        let kinds = [
            ("", &peer_schema.resources, &ours.resources),
            ("data.", &peer_schema.data_sources, &ours.data_sources),
        ];
        for (prefix, theirs, ours) in kinds {
            for (name, ours) in ours {
                let comparable = names.go_name(name) == *name && chosen(name);
                if let Some(theirs) = theirs.get(name).filter(|_| comparable) {
                    report.compare(format!("{prefix}{name}"), theirs, ours);
                    report.check_generation(name, provider);
                }
            }
        }
        for example in Example::all(provider)? {
            let name = names.go_name(&example.type_name);
            if report.compared.contains(&name) {
                for sample in Sample::all(&example, &names) {
                    samples.push(sample.without_added_options(&peer_schema)?);
                }
            }
        }
    }
    let data_sources = report
        .subjects(|subject| subject.starts_with("data."))
        .len();
    let resources = report.subjects(|subject| !subject.contains('.'));
    ensure!(
        data_sources + resources.len() > 0,
        "no type of the peer's was chosen"
    );
    println!(
        "Schemas: compared {} of the peer's {} resources and {data_sources} of its {} data sources",
        resources.len(),
        peer_schema.resources.len(),
        peer_schema.data_sources.len(),
    );
    if !args.schema_only {
        report.add_swaps(&resources, &samples, swap::all(&samples, &peer)?);
    }
    let is_whole = args.types.is_empty() && args.provider.is_none();
    report.judge(is_whole, !args.schema_only)
}

#[derive(Default)]
struct Report {
    /// Such as `harness_user`, `data.harness_user` and `provider.harness`.
    compared: BTreeSet<String>,
    differences: Vec<Difference>,
}

impl Report {
    fn compare(&mut self, subject: String, theirs: &schema::TypeSchema, ours: &schema::TypeSchema) {
        (self.differences).extend(schema::compare(&subject, theirs, ours));
        self.compared.insert(subject);
    }

    fn check_generation(&mut self, name: &str, provider: Provider) {
        if stored::provider_of(name) != provider {
            let why = format!("it is served by {}", provider.source());
            (self.differences).push(Difference::new(name, "", Kind::OtherGeneration, why));
        }
    }

    fn subjects(&self, keep: impl Fn(&str) -> bool) -> Vec<String> {
        self.compared.iter().filter(|s| keep(s)).cloned().collect()
    }

    fn add_swaps(&mut self, resources: &[String], samples: &[Sample], outcomes: Vec<Outcome>) {
        let mut tried = BTreeSet::new();
        let (mut swapped, mut both_ways, mut updated) = (0, 0, 0);
        let mut updated_types = BTreeSet::new();
        for (sample, outcome) in samples.iter().zip(outcomes) {
            let (subject, variant) = (&sample.subject, &sample.variant);
            match outcome {
                Outcome::Beyond(why) => {
                    println!("  {subject}: {variant}.tf is beyond the peer's schema: {why}");
                    continue;
                }
                Outcome::Swapped(remarks) => {
                    swapped += 1;
                    both_ways += usize::from(remarks.peer_plan.is_none());
                    if !remarks.never_updated {
                        updated += 1;
                        updated_types.insert(subject);
                    }
                    let differs = |plan| Difference::new(subject, variant, Kind::Swap, plan);
                    self.differences.extend(remarks.peer_plan.map(differs));
                }
                Outcome::Failed(why) => {
                    (self.differences).push(Difference::new(subject, variant, Kind::TakeOver, why));
                }
            }
            tried.insert(subject);
        }
        for subject in resources.iter().filter(|subject| !tried.contains(subject)) {
            let why = "no example lies within the peer's schema";
            (self.differences).push(Difference::new(subject, "", Kind::NoExample, why));
        }
        for subject in tried.difference(&updated_types) {
            println!("  {subject}: no example was updated in place");
        }
        println!(
            "State: of {} examples, we took {swapped} over from the peer with an empty plan and no \
             write, and updated {updated}. The peer planned nothing for {both_ways}",
            samples.len()
        );
    }

    fn judge(&self, is_whole: bool, swapped: bool) -> Result<()> {
        let mut problems = 0;
        for difference in &self.differences {
            if !intended::all().any(|entry| entry.covers(difference)) {
                println!("{difference}");
                problems += 1;
            }
        }
        println!(
            "Differences: {} intended",
            self.differences.len() - problems
        );
        for entry in intended::all() {
            let ran =
                swapped || !matches!(entry.kind, Kind::Swap | Kind::TakeOver | Kind::NoExample);
            let looked_for = ran && (is_whole || self.compared.contains(entry.subject));
            if looked_for && !self.differences.iter().any(|found| entry.covers(found)) {
                println!("{entry}: listed as intended, but there is no such difference");
                problems += 1;
            }
        }
        ensure!(
            problems == 0,
            "{problems} to fix, or to list with a reason in xtask/src/compat/intended/"
        );
        Ok(())
    }
}
