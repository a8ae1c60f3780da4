//! An estate in a workspace, with a provider whose CPU time and memory are recorded.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use harness_emulator::{Request, Snapshot};
use harness_testkit::{Emulator, Exchange, Plugin, Provider, Workspace, paths};

use crate::estate::{Estate, NAME};

/// The files in the CLI's folder to which each process of the provider adds a line.
const CPU: &str = "cpu.txt";
const MEMORY: &str = "memory.txt";

const APPLY: [&str; 4] = ["apply", "-auto-approve", "-lock=false", "-no-color"];
const PLAN: [&str; 4] = ["plan", "-detailed-exitcode", "-lock=false", "-no-color"];

pub struct Site {
    workspace: Workspace,
    estate: Estate,
    /// The requests of the first apply.
    pub applied: Vec<Exchange>,
}

/// One command.
pub struct Sample {
    pub exchanges: Vec<Exchange>,
    pub seconds: f64,
    /// Of all the provider's processes together.
    pub cpu_seconds: f64,
    /// Of the largest of them.
    pub megabytes: f64,
}

/// One `export`.
pub struct Export {
    pub exchanges: Vec<Exchange>,
    pub seconds: f64,
    pub objects: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reads {
    Gathered,
    Single,
}

impl Site {
    /// Applies `estate` to a new account.
    pub fn applied(estate: Estate) -> Result<Self> {
        Self::applied_to(None, estate)
    }

    pub fn applied_to(account: Option<&Snapshot>, estate: Estate) -> Result<Self> {
        let mut site = Self::new(estate, None)?;
        if let Some(account) = account {
            site.emulator().restore(account);
        }
        site.run(&APPLY, Reads::Gathered)?;
        site.applied = site.emulator().take_exchanges();
        Ok(site)
    }

    /// The same estate under `peer`, with the state as the peer stores it.
    pub fn handed_to(&self, peer: &Path) -> Result<Self> {
        let site = Self::new(self.estate.clone(), Some(peer))?;
        fs::copy(self.workspace.state_path(), site.workspace.state_path())?;
        site.refresh()?;
        Ok(site)
    }

    /// The estate `times` over in one account, made by repeating its writes under other names,
    /// since the CLI would rewrite its whole state after each. The state needs a [`Self::refresh`].
    pub fn multiplied(&self, times: usize) -> Result<Self> {
        let site = Self::new(self.estate.clone(), None)?;
        let (mut config, mut state) = (String::new(), self.workspace.state()?);
        let resources = serde_json::to_string(&std::mem::take(&mut state.resources))?;
        for copy in 0..times {
            let renamed = |text: &str| text.replace(NAME, &format!("{NAME}{copy}"));
            config += &renamed(&self.estate.config());
            (state.resources).extend(serde_json::from_str::<Vec<_>>(&renamed(&resources))?);
            for write in self.applied.iter().filter(|sent| sent.is_write()) {
                let mut request = Request::new(&write.method, &renamed(&write.path));
                request.query = (write.query.iter())
                    .map(|(key, value)| (key.clone(), renamed(value)))
                    .collect();
                request.headers.clone_from(&write.headers);
                request.body = renamed(&write.body).into();
                let status = site.emulator().send(request).status;
                ensure!(
                    status == write.status,
                    "a copy of {} got {status}",
                    write.path
                );
            }
        }
        site.workspace.config(config)?.set_state(&state)?;
        Ok(site)
    }

    pub fn emulator(&self) -> &Emulator {
        self.workspace.emulator()
    }

    pub fn refresh(&self) -> Result<()> {
        self.run(&[&APPLY[..], &["-refresh-only"]].concat(), Reads::Gathered)?;
        Ok(())
    }

    /// Has the CLI and the provider log at `level`, to a file.
    pub fn logging(mut self, level: Option<&str>) -> Result<Self> {
        if let Some(level) = level {
            (self.workspace.env("TF_LOG", level)?).env("TF_LOG_PATH", "log.txt")?;
        }
        Ok(self)
    }

    /// Puts `account` back, with `estate` not applied yet.
    pub fn start_over(&self, account: &Snapshot, estate: &Estate) -> Result<()> {
        self.emulator().restore(account);
        fs::write(self.workspace.state_path(), "")?;
        self.change_to(estate)
    }

    pub fn change_to(&self, estate: &Estate) -> Result<()> {
        self.workspace.config(estate.config()).map(drop)
    }

    /// Fails unless it writes.
    pub fn apply(&self) -> Result<Sample> {
        // The CLI takes over a minute to print the diff of a large set.
        let sample = self.sample(&[&APPLY[..], &["-json"]].concat(), Reads::Gathered)?;
        ensure!(
            sample.exchanges.iter().any(Exchange::is_write),
            "the apply changed nothing"
        );
        Ok(sample)
    }

    /// Fails unless the plan is empty.
    pub fn plan(&self, reads: Reads) -> Result<Sample> {
        self.sample(&PLAN, reads)
    }

    /// Exports the whole account, which must succeed.
    pub fn export(&self) -> Result<Export> {
        let args = ["export", "--out", "exported"];
        let mut command = self.workspace.own_command(Provider::Platform, &args)?;
        self.emulator().take_exchanges();
        let start = Instant::now();
        let output = command.output().context("cannot start the export")?;
        let seconds = start.elapsed().as_secs_f64();
        let said = [output.stdout, output.stderr].concat();
        let said = String::from_utf8_lossy(&said);
        ensure!(output.status.success(), "the export failed:\n{said}");
        let folder = self.workspace.path().join("exported");
        let imports = fs::read_to_string(folder.join("imports.tf"))?;
        fs::remove_dir_all(folder)?;
        Ok(Export {
            seconds,
            exchanges: self.emulator().take_exchanges(),
            objects: imports.matches("import {").count(),
        })
    }

    fn sample(&self, args: &[&str], reads: Reads) -> Result<Sample> {
        let [cpu, memory] = [CPU, MEMORY].map(|name| self.workspace.path().join(name));
        fs::write(&cpu, "")?;
        fs::write(&memory, "")?;
        self.emulator().take_exchanges();
        let seconds = self.run(args, reads)?.as_secs_f64();
        let numbers = |file| -> Result<Vec<f64>> {
            let text = fs::read_to_string(file)?;
            let numbers =
                Vec::from_iter(text.split_whitespace().filter_map(|word| word.parse().ok()));
            ensure!(!numbers.is_empty(), "the provider's usage was not recorded");
            Ok(numbers)
        };
        Ok(Sample {
            seconds,
            exchanges: self.emulator().take_exchanges(),
            cpu_seconds: numbers(cpu)?.iter().sum(),
            megabytes: numbers(memory)?.into_iter().fold(0.0, f64::max) / 1024.0,
        })
    }

    /// With nothing applied. `peer` takes our provider's place.
    pub fn new(estate: Estate, peer: Option<&Path>) -> Result<Self> {
        let own = paths::binaries()?.join(format!("terraform-provider-{}", estate.provider));
        let plugin = timed(estate.provider, peer.unwrap_or(&own))?;
        let mut workspace = Workspace::with_plugins([("harness", plugin)])?;
        // Tests trade memory for time with it, which would inflate the peer's.
        workspace.env_remove("GOGC")?;
        workspace.with_plugin_tls()?.config(estate.config())?;
        Ok(Self {
            workspace,
            estate,
            applied: Vec::new(),
        })
    }

    /// Returns how long the CLI took.
    fn run(&self, args: &[&str], reads: Reads) -> Result<Duration> {
        let mut command = self.workspace.command(args);
        command.env(
            "HARNESS_GATHER_READS",
            (reads == Reads::Gathered).to_string(),
        );
        let start = Instant::now();
        let output = command.output().context("cannot start the CLI")?;
        let taken = start.elapsed();
        let report = if output.stderr.is_empty() {
            &output.stdout
        } else {
            &output.stderr
        };
        let report = String::from_utf8_lossy(report);
        let lines = Vec::from_iter(
            report
                .lines()
                .filter(|line| !line.contains("Refreshing state"))
                .take(60),
        );
        ensure!(
            output.status.success(),
            "`{}` ended with {}:\n{}",
            args.join(" "),
            output.status,
            lines.join("\n")
        );
        Ok(taken)
    }
}

/// `binary` as the provider `harness/<name>`, with its usage recorded.
///
/// Bash gives CPU time to the millisecond, where GNU time cuts it to hundredths of a second.
fn timed(name: &str, binary: &Path) -> Result<Plugin> {
    let plugin = Plugin::link(name, binary)?;
    let entry = plugin.folder.join(format!("terraform-provider-{name}"));
    let program = plugin.folder.join("program");
    fs::rename(&entry, &program)?;
    let script = format!(
        r#"#!/usr/bin/env bash
LC_NUMERIC=C TIMEFORMAT='%3U %3S'
{{ time command time -a -o {MEMORY} -f %M "${{0%/*}}/program" 2>&3; }} 3>&2 2>>{CPU}
"#
    );
    fs::write(&entry, script)?;
    fs::set_permissions(&entry, fs::metadata(program)?.permissions())?;
    Ok(plugin)
}
