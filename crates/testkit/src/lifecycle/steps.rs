//! The steps of a lifecycle, in order.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::excuses::Excuses;
use super::server_state::ServerState;
use super::{Applied, Lifecycle, Step, Transcript, import, log, lookup, recording, writes};
use crate::{Action, Example, Instance, Run, Variant, Workspace, hcl, json};

const IMPORTED: &str = "imported";

pub fn run(spec: Lifecycle<'_>, example: &Example, workspace: Workspace) -> Result<Transcript> {
    let (first, in_place, replacing) = order(&spec, example)?;
    let mut runner = Runner::start(spec, example, workspace)?;
    let start = runner.remote.clone();

    runner.variant(first, &[Action::Create])?;
    (runner.look_up_alone(first)).context("with the data source's example alone")?;
    let (created, remote_then) = (runner.subject()?, runner.remote.clone());
    for variant in &in_place {
        runner.variant(variant, &[Action::Update])?;
    }
    if runner.takes(Step::ChangeOutside) {
        let possible = !in_place.is_empty();
        ensure!(
            possible,
            "add a variant that updates in place, or skip `ChangeOutside`"
        );
        (runner.change_outside(first, &created, &remote_then)).context("after a change outside")?;
    }
    let mut allowed = vec![Action::Replace];
    for variant in replacing {
        runner.variant(variant, &allowed)?;
        allowed = vec![Action::Replace, Action::Update];
    }
    let last = runner.workspace.state()?;
    runner.destroy(&start).context("on destroy")?;
    if runner.takes(Step::DeleteOutside) {
        runner.workspace.set_state(&last)?;
        runner
            .delete_outside()
            .context("after a deletion outside")?;
    }
    runner.takes(Step::OtherScopes);
    log::check(&runner.log, &runner.secrets)?;
    if !runner.live {
        let spec = &runner.spec;
        let verdicts = [
            spec.laws.findings.verdict(),
            spec.unread.verdict("unread"),
            spec.normalised.verdict("normalised"),
            spec.server_keeps.verdict("server_keeps"),
        ];
        let faults = Vec::from_iter(
            verdicts
                .into_iter()
                .filter_map(|it| Some(it.err()?.to_string())),
        );
        ensure!(faults.is_empty(), "{}", faults.join("\n"));
    }
    Ok(runner.transcript)
}

/// `resource.tf`, the variants that update it and those that replace it.
fn order<'e>(
    spec: &Lifecycle<'_>,
    example: &'e Example,
) -> Result<(&'e Variant, Vec<&'e Variant>, Vec<&'e Variant>)> {
    let named = |name: &str| {
        let variant = example.variants.iter().find(|v| v.name == name);
        variant.with_context(|| format!("{} has no {name}.tf", example.folder.display()))
    };
    let in_place = (example.variants.iter())
        .filter(|variant| variant.name != "resource" && !spec.replacing.contains(&variant.name));
    let replacing = spec.replacing.iter().map(|name| named(name));
    Ok((
        named("resource")?,
        in_place.collect(),
        replacing.collect::<Result<_>>()?,
    ))
}

struct Runner<'a> {
    spec: Lifecycle<'a>,
    example: &'a Example,
    address: String,
    workspace: Workspace,
    /// On a live account the emulator sees nothing, and checks on it are left out.
    live: bool,
    remote: ServerState,
    log: String,
    secrets: BTreeMap<String, String>,
    transcript: Transcript,
}

impl<'a> Runner<'a> {
    fn start(spec: Lifecycle<'a>, example: &'a Example, mut workspace: Workspace) -> Result<Self> {
        let live = workspace.environment.go_live_if_asked()?;
        workspace.log("TRACE")?;
        if spec.needs_bearer_token {
            let token = workspace.emulator().bearer_token().to_owned();
            workspace.env("HARNESS_BEARER_TOKEN", token)?;
        }
        for warning in &spec.warnings {
            workspace.expect_warning(warning);
        }
        example.copy_files(&workspace, "")?;
        for seed in &spec.worlds {
            seed(workspace.emulator()).context("cannot seed the world")?;
        }
        crate::world::named_by(&spec.type_name, workspace.emulator())?;
        let keys = workspace.environment.keys();
        Ok(Self {
            spec,
            example,
            address: example.subject(),
            live,
            remote: ServerState::default().reread(workspace.emulator()),
            log: String::new(),
            secrets: keys.map(|(name, key)| (key.into(), name.into())).collect(),
            transcript: Transcript::new(&example.type_name, live),
            workspace,
        })
    }

    fn variant(&mut self, variant: &Variant, allowed: &[Action]) -> Result<()> {
        let mut attempt = || {
            let before = self.workspace.emulator().snapshot();
            let prior_values = self.subject().map_or(Value::Null, |prior| prior.attributes);
            self.workspace.config(&variant.config)?;
            let run = self.change(&format!("{}.tf", variant.name), Workspace::apply)?;
            let action = run.action(&self.address);
            ensure!(
                allowed.contains(&action),
                "expected {allowed:?}, not {action:?}"
            );
            self.verify(variant)?;

            let (emulator, state) = (self.workspace.emulator(), self.workspace.state()?);
            let after = emulator.snapshot();
            recording::append(self.example, &emulator.take_exchanges())?;
            let applied = Applied {
                example: self.example,
                variant: &variant.name,
                config_path: &variant.path,
                emulator,
                before: &before,
                prior_values: &prior_values,
                values: &state.resource(&self.address)?.attributes,
                state: &state,
            };
            for hook in self.spec.hooks.iter_mut().filter(|_| !self.live) {
                hook(&applied)?;
                emulator.restore(&after);
            }
            if let Some(engine) = self.spec.engine.filter(|_| !self.live) {
                (self.spec.laws.check(engine, &applied)).context("under the laws")?;
                emulator.restore(&after);
            }
            emulator.take_exchanges();
            Ok(())
        };
        attempt().with_context(|| format!("with {}", variant.path.display()))
    }

    /// One plan, of the variant with the data source and an imported copy of the subject.
    fn verify(&mut self, variant: &Variant) -> Result<()> {
        let (type_name, subject) = (&self.example.type_name, self.subject()?.attributes);
        let copy = format!("{type_name}.{IMPORTED}");
        let mut config = vec![variant.config.clone()];
        let data_source = self.example.lookup.as_ref();
        let data_source = data_source.filter(|_| self.takes_for(Step::DataSource, Some(variant)));
        config.extend(data_source.cloned());
        let import_id = (self.takes_for(Step::Import, Some(variant)))
            .then(|| import::id(&self.spec.import_id, &subject))
            .transpose()?;
        if let Some(id) = &import_id {
            config.push(hcl::copy_of_subject(&variant.config, type_name, IMPORTED)?);
            config.push(hcl::import_block(&copy, id));
        }
        let plan = self.workspace.config(config.join("\n"))?.plan()?;
        self.workspace.config(&variant.config)?;
        self.secrets
            .extend(log::secrets(&plan, &self.spec.not_secret));
        self.log.push_str(&plan.run.log);

        let settles = plan.actions().iter().all(|(address, _)| *address == copy);
        ensure!(settles, "the plan after the apply is not empty:\n{plan}");
        if data_source.is_some() {
            let address = format!("data.{}", self.address);
            let found = plan.data.get(&address);
            let found = found.with_context(|| format!("the plan did not read {address}"))?;
            let (unread, normalised) = (&self.spec.unread, &self.spec.normalised);
            let check = |some: &[String], others: &Excuses| {
                lookup::differences(&subject, found, &[some, &others.paths()].concat())
            };
            unread.despite(|paths| check(paths, normalised));
            let differences = normalised.despite(|paths| check(paths, unread)).join("\n");
            ensure!(differences.is_empty(), "in the data source, {differences}");
        }
        if let Some(id) = import_id {
            let imported = plan.resource(&copy)?;
            let faults = self.spec.unread.despite(|unread| {
                let fault = import::check(imported, &subject, unread).err();
                Vec::from_iter(fault.map(|fault| fault.to_string()))
            });
            ensure!(faults.is_empty(), "on importing {id}: {}", faults.concat());
            self.transcript
                .note(&self.remote.steady(&format!("imports as {id}")));
            let exchanges = self.workspace.emulator().exchanges();
            if (exchanges.iter()).any(|sent| log::check(&sent.reply, &self.secrets).is_err()) {
                self.import_unconfigured(&id)?;
                self.workspace.config(&variant.config)?;
            }
        }
        Ok(())
    }

    /// Applies the data source's example in an empty state, unless `verify` has just read it. Its
    /// variables, for ids that the server chooses, take the subject's attributes of those names.
    fn look_up_alone(&mut self, first: &Variant) -> Result<()> {
        let example = self.example;
        let skipped = (self.spec).reason_to_skip(Step::DataSource, Some(&first.name));
        let is_read = skipped.is_none() && example.lookup == example.data_source;
        let Some(config) = example.data_source.as_ref().filter(|_| !is_read) else {
            return Ok(());
        };
        let (subject, state) = (self.subject()?.attributes, self.workspace.state()?);
        for name in Example::variables(config)? {
            let value = json::text(json::at(&subject, &name));
            self.workspace.env(&format!("TF_VAR_{name}"), value)?;
        }
        let before = self.workspace.emulator().snapshot();
        std::fs::remove_file(self.workspace.state_path())?;
        let run = self.workspace.config(config)?.apply()?;
        self.log.push_str(&run.log);
        recording::append(example, &self.workspace.emulator().take_exchanges())?;
        self.workspace.emulator().restore(&before);
        self.workspace.config(&first.config)?.set_state(&state)
    }

    /// Imports where no configuration and no state has told the provider what the secrets are.
    fn import_unconfigured(&mut self, id: &str) -> Result<()> {
        let (type_name, state) = (&self.example.type_name, self.workspace.state()?);
        std::fs::remove_file(self.workspace.state_path())?;
        (self.workspace).config(format!("resource {type_name:?} {IMPORTED:?} {{}}"))?;
        let run = (self.workspace).import(&format!("{type_name}.{IMPORTED}"), id)?;
        self.log.push_str(&run.log);
        self.workspace.set_state(&state)
    }

    fn change_outside(
        &mut self,
        first: &Variant,
        created: &Instance,
        then: &ServerState,
    ) -> Result<()> {
        let mut state = self.workspace.state()?;
        let subject = state.resource_mut(&self.address)?;
        // The provider's private data goes back too, since it remembers the last write.
        let later = std::mem::replace(subject, created.clone());
        subject.dependencies = later.dependencies;
        // With no record of the configuration, all that it omits must be cleared.
        subject.forget_record()?;
        let later = later.attributes;
        self.workspace.config(&first.config)?.set_state(&state)?;
        self.workspace.expect_drift();
        let run = self.change("resource.tf, after a change outside", Workspace::apply)?;
        self.workspace.expect_no_drift();
        let drifted = run.drift.get(&self.address) == Some(&Action::Update);
        ensure!(drifted, "the refresh saw no drift");
        let action = run.action(&self.address);
        ensure!(action == Action::Update, "expected Update, not {action:?}");

        // The server may keep a value that the state shows it to have kept, or that it never shows.
        let (restored, created) = (self.subject()?.attributes, &created.attributes);
        let (restored, created) = (json::leaves(&restored), json::leaves(created));
        let kept = restored
            .iter()
            .filter(|(path, value)| created.get(*path) != Some(value));
        let kept: Vec<_> = kept.map(|(_, value)| *value).collect();
        let check = |unread: &[String], keys: &[String]| {
            let hidden = (json::leaves(&later).into_iter())
                .filter_map(|(path, value)| json::is_within_any(&path, unread).then_some(value));
            let excused: Vec<_> = kept.iter().copied().chain(hidden).collect();
            self.remote.unrestored(then, &excused, keys)
        };
        let (unread, keys) = (&self.spec.unread, &self.spec.server_keeps);
        unread.despite(|paths| check(paths, &keys.paths()));
        let stale = keys.despite(|keys| check(&unread.paths(), keys));
        ensure!(
            stale.is_empty(),
            "the server is not as it was:\n{}",
            stale.join("\n")
        );
        Ok(())
    }

    fn destroy(&mut self, start: &ServerState) -> Result<()> {
        self.change("all", Workspace::destroy)?;
        let left =
            (self.spec.server_keeps).despite(|kept| self.remote.unrestored(start, &[], kept));
        let left = left.join("\n");
        match &self.spec.keeps_on_destroy {
            Some(_) => ensure!(self.live || !left.is_empty(), "the server keeps nothing"),
            None => ensure!(left.is_empty(), "the server is not as it began:\n{left}"),
        }
        Ok(())
    }

    fn delete_outside(&mut self) -> Result<()> {
        let plan = self.workspace.outline(&[])?;
        let action = plan.action(&self.address);
        ensure!(action == Action::Create, "expected Create, not {action:?}");
        let destroy = self.workspace.destroy_with(&["-refresh=false"])?;
        self.log.extend([plan.log, destroy.log]);
        recording::append(self.example, &self.workspace.emulator().take_exchanges())
    }

    /// Applies or destroys, and writes down what that did to the server.
    fn change(&mut self, title: &str, command: fn(&Workspace) -> Result<Run>) -> Result<Run> {
        let emulator = self.workspace.emulator();
        let prior = self.workspace.state()?;
        let run = command(&self.workspace)?;
        let remote = self.remote.reread(emulator);
        let exchanges = emulator.take_exchanges();
        recording::append(self.example, &exchanges)?;
        let logged = self.live || exchanges.iter().any(|sent| run.log.contains(&sent.path));
        ensure!(
            logged,
            "the trace log shows no request, so it says nothing about secrets"
        );
        let mut writes: Vec<_> = exchanges.iter().filter(|sent| sent.is_write()).collect();
        let mut changes = run.changes.iter();
        if changes.any(|(address, action)| *address != self.address && *action != Action::Read) {
            writes = writes::of_subject(&writes, &self.address, [&prior, &self.workspace.state()?]);
        }
        let title = format!("{} {title}", run.action(&self.address));
        self.transcript.step(&title, &writes, &self.remote, &remote);
        self.remote = remote;
        self.log.push_str(&run.log);
        Ok(run)
    }

    fn subject(&self) -> Result<Instance> {
        self.workspace.state()?.resource(&self.address).cloned()
    }

    fn takes(&mut self, step: Step) -> bool {
        self.takes_for(step, None)
    }

    fn takes_for(&mut self, step: Step, variant: Option<&Variant>) -> bool {
        let reason = (self.spec).reason_to_skip(step, variant.map(|v| v.name.as_str()));
        if let Some(reason) = reason {
            self.transcript.note(&format!("skipped {step:?}: {reason}"));
        }
        reason.is_none()
    }
}
