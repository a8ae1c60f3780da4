//! What is measured, and each target.

use std::cell::OnceCell;
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::ValueEnum;

use crate::Args;
use crate::estate::{self, Estate};
use crate::figure::{Figure, HEADING, Unit, compared, shown, stated};
use crate::first_apply::needless_reads;
use crate::site::{Reads, Sample, Site};
use crate::{export, scaling};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Row {
    /// Requests for the mix of 1,000 objects
    Requests,
    /// Requests for secrets, connectors and environments
    Plain,
    /// Requests for the FirstGen estate
    FirstGen,
    /// Requests for 10 objects in an account that holds 10,000
    Few,
    /// Reads during the first apply
    FirstApply,
    /// Wall time with 100 ms latency
    Latency,
    /// Wall time at 400 calls a minute
    Limit,
    /// Wall time, CPU time and memory against the peer and the floor
    Speed,
    /// Wall time for one resource
    One,
    /// 10,000 objects against 1,000
    Growth,
    /// The requests of an export, and its time for 10,000 objects against 1,000
    Export,
    /// A group of 5,000 `user_emails` against one of 500
    Emails,
    /// A set of 2,000 blocks against one of 200
    Blocks,
    /// 300 secrets against 30, under `TF_LOG=DEBUG`
    Secrets,
    /// The FirstGen estate at its documented limits, which waits beside the other rows
    FirstGenLimit,
}

const SINGLE: &str = "single reads";

/// Prints each line as soon as it is known.
pub fn measure(args: &Args) -> Result<()> {
    let is_wanted = |row: &&Row| args.rows.is_empty() || args.rows.contains(row);
    let rows = Vec::from_iter(Row::value_variants().iter().filter(is_wanted));
    let bench = Bench {
        args,
        mix: OnceCell::new(),
        large: OnceCell::new(),
    };
    let build = if args.debug { " of debug builds" } else { "" };
    println!(
        "Medians of {} runs{build}, with the least and the greatest.\n\n{HEADING}",
        args.runs
    );

    // It is applied first, so that only its waiting overlaps with what is timed.
    let limited = rows
        .contains(&&Row::FirstGenLimit)
        .then(|| Site::applied(estate::first_gen()));
    let mut waiting =
        (limited.transpose()?).map(|site| thread::spawn(move || first_gen_limit(&site)));
    for row in rows {
        let lines = match row {
            Row::Requests => vec![requests("Requests", bench.mix()?, 0.2)?],
            Row::Plain => {
                let what = "Requests: secrets, connectors and environments";
                vec![requests(what, &Site::applied(estate::plain())?, 0.1)?]
            }
            Row::FirstGen => first_gen()?,
            Row::Few => {
                let account = bench.large()?.emulator().snapshot();
                let site = Site::applied_to(Some(&account), estate::few())?;
                vec![requests("Requests: 10 objects among 10,000", &site, 1.0)?]
            }
            Row::FirstApply => vec![bench.first_apply()?],
            Row::Latency => vec![bench.latency()?],
            Row::Limit => bench.limit()?,
            Row::Speed => bench.speed()?,
            Row::One => vec![bench.one()?],
            Row::Growth => bench.growth()?,
            Row::Export => export::lines(bench.mix()?, bench.large()?, args.runs)?,
            Row::Emails => scaling::lines(&estate::EMAILS, args.runs)?,
            Row::Blocks => scaling::lines(&estate::BLOCKS, args.runs)?,
            Row::Secrets => scaling::lines(&estate::SECRETS, args.runs)?,
            Row::FirstGenLimit => {
                let line = waiting.take().map(thread::JoinHandle::join).transpose();
                Vec::from_iter(line.map_err(|_| anyhow!("the FirstGen plan's thread failed"))?)
            }
        };
        println!("{}", lines.join("\n"));
    }
    Ok(())
}

/// The estates that several rows share.
struct Bench<'a> {
    args: &'a Args,
    mix: OnceCell<Site>,
    large: OnceCell<Site>,
}

impl Bench<'_> {
    fn mix(&self) -> Result<&Site> {
        made_once(&self.mix, || Site::applied(estate::mix()))
    }

    fn large(&self) -> Result<&Site> {
        made_once(&self.large, || self.mix()?.multiplied(10))
    }

    /// Runs the plans in turn, round after round, so that a change of load touches all alike.
    fn rounds<const N: usize>(&self, plans: [(&Site, Reads); N]) -> Result<[Vec<Sample>; N]> {
        let mut all = [const { Vec::new() }; N];
        for _ in 0..self.args.runs {
            for (samples, (site, reads)) in all.iter_mut().zip(plans) {
                samples.push(site.plan(reads)?);
            }
        }
        Ok(all)
    }

    fn first_apply(&self) -> Result<String> {
        let sent = &self.mix()?.applied;
        let (writes, needless) = (
            sent.iter().filter(|e| e.is_write()).count(),
            needless_reads(sent),
        );
        let ours = format!(
            "{writes} writes, {} reads, {needless} needless",
            sent.len() - writes
        );
        let target = "no read after a reply that holds the object";
        Ok(stated(
            "Requests: the first apply",
            &ours,
            target,
            needless == 0,
        ))
    }

    fn latency(&self) -> Result<String> {
        let site = self.mix()?;
        let delay = |latency| {
            site.emulator()
                .configure(|options| options.latency = latency)
        };
        delay(Duration::from_millis(100));
        let [ours, single] = self.rounds([(site, Reads::Gathered), (site, Reads::Single)])?;
        delay(Duration::ZERO);
        Ok(compared(
            "Wall time, 100 ms latency",
            &wall(&ours),
            (SINGLE, &wall(&single)),
            0.5,
        ))
    }

    /// Single reads wait for minutes, and so run once.
    fn limit(&self) -> Result<Vec<String>> {
        let site = self.mix()?;
        let (emulator, unspent) = (site.emulator(), site.emulator().snapshot());
        let plan = |reads| {
            emulator.configure(|options| options.platform_per_minute = Some(400));
            let sample = site.plan(reads);
            emulator.configure(|options| options.platform_per_minute = None);
            emulator.restore(&unspent);
            sample
        };
        let what = "Failures at 400 calls a minute";
        let ours: Result<Vec<_>> = (0..self.args.runs).map(|_| plan(Reads::Gathered)).collect();
        let mut lines = vec![survival(what, ours.as_deref())];
        if let Ok(ours) = ours {
            let single = wall(&[plan(Reads::Single)?]);
            lines.insert(
                0,
                compared(
                    "Wall time, 400 calls a minute",
                    &wall(&ours),
                    (SINGLE, &single),
                    0.1,
                ),
            );
        }
        Ok(lines)
    }

    fn speed(&self) -> Result<Vec<String>> {
        let site = self.mix()?;
        let (peer, floor) = (
            site.handed_to(&self.args.peer)?,
            Site::applied(Estate::floor(1000))?,
        );
        let [ours, peer, floor] =
            self.rounds([site, &peer, &floor].map(|site| (site, Reads::Gathered)))?;
        let what = "Wall time, no latency";
        Ok(vec![
            shown(what, &wall(&ours), ("stand-in", &wall(&peer))),
            compared(what, &wall(&ours), ("floor", &wall(&floor)), 2.0),
            compared(
                "The provider's CPU time",
                &cpu(&ours),
                ("stand-in", &cpu(&peer)),
                0.2,
            ),
            compared(
                "Peak memory",
                &memory(&ours),
                ("stand-in", &memory(&peer)),
                0.5,
            ),
        ])
    }

    fn one(&self) -> Result<String> {
        let (site, floor) = (
            Site::applied(estate::one())?,
            Site::applied(Estate::floor(1))?,
        );
        let [ours, floor] = self.rounds([(&site, Reads::Gathered), (&floor, Reads::Gathered)])?;
        Ok(shown(
            "Wall time, one resource",
            &wall(&ours),
            ("floor", &wall(&floor)),
        ))
    }

    /// The large plan runs once.
    fn growth(&self) -> Result<Vec<String>> {
        self.large()?.refresh()?;
        let large = [self.large()?.plan(Reads::Gathered)?];
        let [small] = self.rounds([(self.mix()?, Reads::Gathered)])?;
        let line = |what, figure: fn(&[Sample]) -> Figure| {
            let what = format!("10,000 objects: {what}");
            compared(&what, &figure(&large), ("1,000", &figure(&small)), 10.0)
        };
        Ok(vec![
            line("CPU time", cpu),
            line("peak memory", memory),
            line("requests", sent),
        ])
    }
}

fn requests(what: &str, site: &Site, limit: f64) -> Result<String> {
    let (ours, single) = (site.plan(Reads::Gathered)?, site.plan(Reads::Single)?);
    Ok(compared(
        what,
        &sent(&[ours]),
        (SINGLE, &sent(&[single])),
        limit,
    ))
}

fn first_gen() -> Result<Vec<String>> {
    let site = Site::applied(estate::first_gen())?;
    let (ours, single) = (site.plan(Reads::Gathered)?, site.plan(Reads::Single)?);
    let count = |sample: &Sample, route| {
        let sent = sample.exchanges.iter();
        Figure::count(sent.filter(|sent| sent.path.contains(route)).count())
    };
    let allowed = (
        "objects and trees",
        &Figure::count(estate::files_and_trees()),
    );
    Ok(vec![
        compared(
            "Requests: FirstGen, GraphQL",
            &count(&ours, "/graphql"),
            (SINGLE, &count(&single, "/graphql")),
            0.2,
        ),
        compared(
            "Requests: FirstGen, YAML",
            &count(&ours, "/setup-as-code/"),
            allowed,
            1.0,
        ),
    ])
}

fn first_gen_limit(site: &Site) -> String {
    site.emulator().configure(|options| {
        (options.graphql_per_minute, options.rest_per_minute) = (Some(30), Some(50));
    });
    let what = "Failures: FirstGen, at 30 GraphQL and 50 REST calls a minute";
    survival(
        what,
        site.plan(Reads::Gathered)
            .map(|sample| vec![sample])
            .as_deref(),
    )
}

fn survival(what: &str, samples: Result<&[Sample], &anyhow::Error>) -> String {
    let ours = match samples {
        Ok(samples) => {
            let sent = samples.iter().flat_map(|sample| &sample.exchanges);
            let refused = sent.filter(|exchange| exchange.status == 429).count();
            format!(
                "none, in {} and after {refused} replies of 429",
                wall(samples)
            )
        }
        Err(error) => {
            eprintln!("{error:#}");
            "the plan failed".to_owned()
        }
    };
    stated(what, &ours, "none", samples.is_ok())
}

fn made_once(cell: &OnceCell<Site>, make: impl FnOnce() -> Result<Site>) -> Result<&Site> {
    if let Some(site) = cell.get() {
        return Ok(site);
    }
    let site = make()?;
    Ok(cell.get_or_init(|| site))
}

fn sent(samples: &[Sample]) -> Figure {
    Figure::new(
        Unit::Count,
        samples.iter().map(|s| s.exchanges.len() as f64),
    )
}

fn wall(samples: &[Sample]) -> Figure {
    Figure::new(Unit::Seconds, samples.iter().map(|s| s.seconds))
}

fn cpu(samples: &[Sample]) -> Figure {
    Figure::new(Unit::Seconds, samples.iter().map(|s| s.cpu_seconds))
}

fn memory(samples: &[Sample]) -> Figure {
    Figure::new(Unit::Megabytes, samples.iter().map(|s| s.megabytes))
}
