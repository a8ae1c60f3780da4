//! What no edit of ours can fix.

use crate::blocks::Object;
use crate::module::{Module, run_source};
use crate::names::Names;
use crate::report::Findings;
use crate::requirement::Wanted;
use crate::tree::Tree;
use crate::types::{Generation, LONE_CONNECTOR, Mode, Served};
use crate::{generate_blocks, generated, mock_guard, terragrunt};

pub fn find(
    tree: &Tree,
    names: &Names,
    wanted: &Wanted<'_>,
    served: &Served,
    findings: &mut Findings,
) {
    let is_declared_elsewhere = terragrunt::declares_provider(&tree.terragrunt);
    for module in tree.modules.values() {
        let is_first_gen = generated::first_gen(module);
        let objects = module.objects().filter(|object| !is_first_gen(object));
        for problem in objects.filter_map(|o| unknown_type(module, &o, served)) {
            findings.problem(problem);
        }
        if let Some(call) = &module.remote {
            if !wanted.is_met_by(module, names.of(&module.folder)) {
                findings.problem(format!(
                    "{call} comes from elsewhere and asks for the Go provider. Use a version of \
                     it that has been migrated, or migrate a copy."
                ));
            }
        } else if let Some(place) = &module.declared.second_name {
            findings.problem(format!(
                "{place}: this is a second local name for the Go provider. Keep one, and tell \
                 its configurations apart with `alias`."
            ));
        } else if let Some(object) = undeclared(module).filter(|_| !is_declared_elsewhere) {
            findings.problem(format!(
                "{}: no file of this module gives `{}` the Go provider's source. Add it to \
                 `required_providers`, or pass its namespace as --source.",
                object.place(),
                object.local_name()
            ));
        }
        mismatched_runs(module, names, findings);
    }
    mock_guard::name_strays(tree, names, findings);
    generate_blocks::Check {
        tree,
        names,
        wanted,
        served,
    }
    .run(findings);
}

fn undeclared(module: &Module) -> Option<Object<'_>> {
    module.objects().find(|object| {
        Generation::of(object.type_name) == Generation::NextGen
            && module.generation(object).is_none()
            && module.unreadable.is_empty()
            && !object.file.is_override()
    })
}

/// A test hands its providers to another module by name, which may mean the other generation there.
fn mismatched_runs(module: &Module, names: &Names, findings: &mut Findings) {
    let ours = names.of(&module.folder);
    for (file, run) in module.test_blocks("run") {
        let Some(tested) = run_source(run).and_then(|source| module.tested.get(source)) else {
            continue;
        };
        let is_mapped = run.body.get("providers").is_some();
        let differs = |(generation, theirs)| {
            ours.get(generation)
                .is_none_or(|o| o != theirs && !is_mapped)
        };
        let mut blocks = file
            .body
            .blocks("provider")
            .chain(file.body.blocks("mock_provider"));
        if names.of(tested).iter().any(differs)
            && blocks.any(|b| ours.values().any(|name| name == b.label(0)))
        {
            findings.problem(format!(
                "{}: run \"{}\" uses a module that needs other providers than this test sets up. \
                 Declare them in the tested module, and pass them with `providers`.",
                file.place(run.span.start),
                run.label(0)
            ));
        }
    }
}

fn unknown_type(module: &Module, object: &Object<'_>, served: &Served) -> Option<String> {
    let type_name = object.type_name;
    if module.generation(object)? == Generation::FirstGen || served.has(object.mode, type_name) {
        return None;
    }
    let place = object.place();
    if type_name == LONE_CONNECTOR {
        let mut kinds = object.block.body.blocks.iter();
        let successor = kinds.find_map(|kind| served.connector_for(&kind.kind));
        let successor = successor
            .as_deref()
            .unwrap_or("harness_platform_connector_<kind>");
        return Some(format!(
            "{place}: `{type_name}` is long gone. Write a `{successor}`, take the old object out \
             of the state with `state rm`, and import it."
        ));
    }
    let mode = match object.mode {
        Mode::Resource => "resource",
        Mode::Data => "data source",
    };
    Some(format!(
        "{place}: NextGen has no {mode} `{type_name}`. Check the name, and the block's `provider`."
    ))
}
