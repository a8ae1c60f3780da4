//! Whether what Terragrunt's `generate` blocks write suits the modules that they write it into.

use std::collections::BTreeSet;
use std::slice;

use crate::blocks::Object;
use crate::file::File;
use crate::module::Module;
use crate::names::{FIRST_GEN, LocalNames, Names};
use crate::report::Findings;
use crate::requirement::Wanted;
use crate::terragrunt::{self, Generated};
use crate::tree::Tree;
use crate::types::Generation::{self, FirstGen, NextGen};
use crate::types::Served;

/// The FirstGen types whose names are also NextGen's short ones.
const SHARED_NAMES: [&str; 4] = [
    "harness_current_account",
    "harness_environment",
    "harness_service",
    "harness_user",
];

pub struct Check<'a> {
    pub tree: &'a Tree,
    pub names: &'a Names,
    pub wanted: &'a Wanted<'a>,
    pub served: &'a Served,
}

impl Check<'_> {
    /// Names each block that speaks of Harness.
    pub fn run(&self, findings: &mut Findings) {
        for file in &self.tree.terragrunt {
            for block in terragrunt::generated(file) {
                let modules = terragrunt::targets(self.tree, file, block.name);
                let shown = format!(
                    "{}: Terragrunt's `generate \"{}\"`",
                    block.place(),
                    block.name
                );
                let faults = self.faults(&block, &modules, findings);
                if faults.is_empty() {
                    findings.note(format!("{shown} speaks of Harness, and was left as it is."));
                }
                for fault in faults {
                    findings.problem(format!("{shown} {fault}"));
                }
            }
        }
    }

    fn faults(
        &self,
        block: &Generated<'_>,
        modules: &[&Module],
        findings: &mut Findings,
    ) -> Vec<String> {
        let (text, contents, mut faults) = (block.text(), block.contents(), Vec::new());
        let reached = || {
            modules
                .iter()
                .flat_map(|module| self.tree.reached_from(module))
        };
        let mut needed = BTreeSet::new();
        for module in reached() {
            needed.extend(self.names.of(&module.folder).keys());
            needed.extend(
                self.undeclared(module)
                    .into_iter()
                    .map(|(_, generation)| generation),
            );
        }
        let given = contents
            .as_ref()
            .map(|file| self.given(file))
            .unwrap_or_default();
        let names = local_names(&given, &needed);

        let sources = ["harness/harness", "harness-io/harness", "/harness-platform"];
        let source = sources
            .into_iter()
            .find(|s| text.contains(&format!("{s}\"")));
        if source.is_some() || !given.is_empty() {
            let is_met = |file| self.wanted.is_known_to_be_met_by(file, &given);
            if given.is_empty() || given != names || !contents.as_ref().is_some_and(is_met) {
                let entries: Vec<_> = (names.iter())
                    .map(|(generation, name)| format!("`{}`", self.wanted.entry(name, *generation)))
                    .collect();
                faults.push(format!(
                    "asks for `{}` in a way that is not known to suit its modules. In its \
                     `required_providers`, write {}.",
                    source
                        .filter(|s| !s.starts_with('/'))
                        .unwrap_or("harness-platform"),
                    entries.join(" and ")
                ));
            }
            for (object, generation) in modules.iter().flat_map(|m| self.undeclared(m)) {
                if let Some(name) = names.get(&generation).filter(|n| *n != object.local_name()) {
                    findings.problem(format!(
                        "{}: add `provider = {name}`, to go with what Terragrunt generates.",
                        object.place()
                    ));
                }
            }
        }
        if needed.len() > 1 && text.contains("provider \"harness\"") && !self.sets_up_a_second() {
            faults.push(format!(
                "sets up `harness` alone. Add a `provider \"{FIRST_GEN}\"` for the modules that \
                 use both generations, and move `api_key` there."
            ));
        }
        faults
    }

    /// The local names that a generated file declares.
    fn given(&self, file: &File) -> LocalNames {
        let declared = self.wanted.declared(slice::from_ref(file));
        let names = [(NextGen, declared.platform), (FirstGen, declared.harness)];
        names
            .into_iter()
            .filter_map(|(generation, name)| Some((generation, name?)))
            .collect()
    }

    fn sets_up_a_second(&self) -> bool {
        let blocks: Vec<_> = self
            .tree
            .terragrunt
            .iter()
            .flat_map(terragrunt::generated)
            .collect();
        let given = blocks.iter().filter_map(Generated::contents);
        let mut others = (given.flat_map(|file| self.given(&file).into_values()))
            .chain([FIRST_GEN.to_owned()])
            .filter(|name| name != FirstGen.provider());
        others.any(|name| {
            blocks
                .iter()
                .any(|b| b.text().contains(&format!("provider \"{name}\"")))
        })
    }

    /// The objects that rely on a generated requirement.
    fn undeclared<'m>(&self, module: &'m Module) -> Vec<(Object<'m>, Generation)> {
        // A name that both generations have is NextGen's only in a module that has short names.
        let is_short = |o: &Object<'_>| {
            Generation::of(o.type_name) == FirstGen && self.served.has(o.mode, o.type_name)
        };
        let is_shared = |o: &Object<'_>| SHARED_NAMES.contains(&o.type_name);
        let has_short_names = module.objects().any(|o| is_short(&o) && !is_shared(&o));
        let generation = |object: &Object<'_>| match has_short_names
            && is_short(object)
            && object.local_name() != FIRST_GEN
        {
            true => NextGen,
            false => Generation::of(object.type_name),
        };
        (module.objects())
            .filter(|o| o.type_name.starts_with("harness_") && !o.file.is_override())
            .filter(|object| module.generation(object).is_none())
            .map(|object| {
                let generation = generation(&object);
                (object, generation)
            })
            .collect()
    }
}

/// The given names if they cover what is needed, and otherwise those that a module would get.
fn local_names(given: &LocalNames, needed: &BTreeSet<Generation>) -> LocalNames {
    if !given.is_empty()
        && needed
            .iter()
            .all(|generation| given.contains_key(generation))
    {
        return given.clone();
    }
    let first = given
        .values()
        .next()
        .map_or(FirstGen.provider(), String::as_str);
    let generations = needed
        .iter()
        .copied()
        .chain(needed.is_empty().then_some(NextGen));
    generations
        .zip([first, FIRST_GEN].map(str::to_owned))
        .collect()
}
