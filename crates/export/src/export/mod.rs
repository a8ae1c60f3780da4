//! `export`: the account as a root module that plans nothing but its imports.

mod caller;
mod folder;
mod hcl;
mod links;
mod membership;
mod module;
mod names;
mod object;
mod resource;
mod summary;

use std::collections::BTreeSet;
use std::io::stdout;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use self::module::Module;
use crate::inventory::{Halt, Inventory, Most};
use crate::problem::{Fault, counted, skipped};
use crate::session::{Session, explained};

pub fn run(session: &Session, out: &Path) -> Result<()> {
    folder::check(out)?;
    let mut wanted = session.wanted.clone();
    for (type_name, by) in session.layout.covered {
        if session.wanted.contains(by) {
            wanted.remove(type_name);
        }
    }
    let (module, problems, notes) = session.run(async {
        let inventory = Inventory::take(session, &wanted, Most::ALL).await;
        let mut inventory = inventory.map_err(|halt| match halt {
            Halt::NoAccess(error) => explained(&error),
            Halt::NoSuchScope(why) => anyhow!(why),
        })?;
        let mut problems = std::mem::take(&mut inventory.problems);
        let mut objects = object::read_all(session, &inventory.entries, &mut problems).await;
        let mut notes = Vec::from_iter(inventory.hidden.iter().map(|noun| skipped(noun)));
        notes.extend(caller::leave_out(session, &mut objects).await);
        notes.extend(session.layout.unlisted.map(str::to_owned));
        membership::leave_to_groups(session.layout, &mut objects);
        let module = Module::of(session, &inventory.entries, &objects).await;
        Ok((module, problems, notes))
    })?;
    folder::write(out, &module.files)?;
    summary::write(&mut stdout().lock(), out, &module, &problems, &notes)?;

    let failures = problems.iter().filter(|it| it.fault != Fault::Unserved);
    let failed = BTreeSet::from_iter(failures.map(|it| it.type_name)).len();
    let types = counted(failed, "type");
    ensure!(failed == 0, "{types} could not be exported in full");
    Ok(())
}
