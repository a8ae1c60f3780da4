//! Cascading deletes. A plan does not show what the server deletes along with an object, so a
//! replacement warns of it, and the delete of a guarded container is refused unless it is empty.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::future::join_all;

use super::operation::Operation;
use super::read::READ_TIMEOUT;
use super::{Engine, ResourceType, Stored, locked};
use crate::declare::matches_type;
use crate::document::decode_only;
use crate::{Conventions, Dependents, Diagnostic, Error, Failure, Result, Search, Value, sleep};

/// How many objects of one type are read and named.
const MOST_NAMED: usize = 5;

/// How long a refusal waits for this run's other deletes, which need not have come first.
const PAUSE: Duration = Duration::from_millis(500);

/// This run's deletes.
#[derive(Default)]
pub(super) struct Deletions {
    /// By type and address. A list or a read may show them for a while yet.
    pub done: HashSet<(&'static str, String)>,
    pub under_way: usize,
}

impl Engine {
    /// The warning for a plan that replaces `prior`. It makes requests, and never fails.
    pub async fn warn_of_dependents(
        &self,
        kind: &ResourceType,
        prior: &Stored,
    ) -> Option<Diagnostic> {
        let operation = self.operation(kind).ok()?;
        let dependents = kind.calls.dependents(operation.api, &prior.value)?;
        let search = operation.search_all(&dependents);
        let found = match self.checks_plans() {
            true => (self.run("plan", kind.name, &kind.block, READ_TIMEOUT, search)).await,
            false => Ok(Vec::new()),
        };
        let mut detail = format!("The server also deletes {}.", dependents.summary);
        let found = found.unwrap_or_default();
        if dependents.block_delete {
            let summary = format!("Replacing {} may fail", kind.describe(&prior.value));
            let detail = blocked_by(&dependents, &found.join("\n"));
            return (!found.is_empty()).then(|| Diagnostic::warning(summary, detail));
        }
        if !found.is_empty() {
            detail += &format!(" Now that includes:\n{}", found.join("\n"));
            if operation.guards(&dependents, &prior.value) {
                let hint = force_hint(&self.conventions);
                detail += &format!("\n\nThe apply fails if it leaves any of these. {hint}");
            }
        }
        let summary = format!("Replacing {} deletes more", kind.describe(&prior.value));
        Some(Diagnostic::warning(summary, detail))
    }
}

fn blocked_by(dependents: &Dependents, found: &str) -> String {
    let summary = dependents.summary;
    format!("The server refuses to delete it before {summary}:\n{found}")
}

fn force_hint(conventions: &Conventions) -> String {
    format!(
        "To delete them too, set `{} = true` on the resource and apply that first. Or set \
         `{} = true` on the provider, which takes effect at once.",
        conventions.force_delete, conventions.force_delete_all
    )
}

impl Operation<'_> {
    fn guards(&self, dependents: &Dependents, object: &Value) -> bool {
        let is_forced = *object.get(self.engine.conventions.force_delete) == true.into();
        dependents.are_guarded && !is_forced && !self.engine.deletes_non_empty()
    }

    /// Fails if deleting `object` would take with it what this run has not deleted.
    pub async fn refuse_unless_empty(&self, state: &Stored) -> Result<()> {
        let dependents = self.kind.calls.dependents(self.api, &state.value);
        let matter = |it: &Dependents| it.block_delete || self.guards(it, &state.value);
        let Some(dependents) = dependents.filter(matter) else {
            return Ok(());
        };
        let conventions = &self.engine.conventions;
        let progress = || {
            let deletions = locked(&self.engine.deletions);
            (deletions.done.len(), deletions.under_way)
        };
        loop {
            let before = progress();
            let found = match self.search_all(&dependents).await {
                Ok(found) if found.is_empty() => return Ok(()),
                Ok(found) => found.join("\n"),
                Err(_) if dependents.block_delete => return Ok(()),
                Err(_) if matches!(self.find_stored(state).await, Ok(None)) => return Ok(()),
                Err(error) => {
                    let message = format!("Whether it is empty cannot be told: {error}");
                    let hint = format!(
                        "Apply again. To delete it with whatever it holds, set `{}` on the \
                         resource or `{}` on the provider.",
                        conventions.force_delete, conventions.force_delete_all
                    );
                    return Err(Error::new(message).with_hint(hint));
                }
            };
            sleep(PAUSE).await?;
            while progress().1 > 0 {
                sleep(PAUSE).await?;
            }
            if progress().0 == before.0 {
                if dependents.block_delete {
                    return Err(Error::new(blocked_by(&dependents, &found)));
                }
                let message = format!("It is not empty, and these would go with it:\n{found}");
                return Err(Error::new(message).with_hint(force_hint(conventions)));
            }
        }
    }

    /// A line for each type of which some exist.
    async fn search_all(&self, dependents: &Dependents) -> Result<Vec<String>> {
        let searches = dependents.searches.iter().map(|search| self.search(search));
        let lines = join_all(searches).await.into_iter();
        lines.filter_map(Result::transpose).collect()
    }

    async fn search(&self, search: &Search) -> Result<Option<String>> {
        let mut kinds = self.engine.catalog.listed.iter();
        let kind = kinds.find(|kind| search.covers(kind.name));
        let kind = kind.ok_or_else(|| Error::new(format!("{} has no list.", search.type_name)))?;
        let items = match (self.engine)
            .advised(kind.calls.list(self.api, &search.values, None).await)
        {
            Err(error) if error.is(Failure::NotFound) => return Ok(None),
            Err(error) if search.may_be_unserved && error.advice().is_unserved => return Ok(None),
            items => items?,
        };
        let deleted: HashSet<_> = (locked(&self.engine.deletions).done.iter())
            .filter(|(type_name, _)| search.covers(type_name))
            .map(|(_, address)| address.clone())
            .collect();
        let is_sought = |item: &&_| {
            let mut others = search.values.entries().iter();
            others.all(|(name, expected)| {
                let is_place = kind
                    .listing
                    .is_some_and(|it| it.by.contains(&name.as_str()));
                let found = || decode_only(&kind.block, name, item).unwrap_or_default();
                is_place || found().text().rsplit('.').next() == Some(expected.text())
            })
        };
        let mut listed = (items.iter().filter(is_sought))
            .filter_map(|item| kind.address_in(&search.values, item))
            .filter(|address| !deleted.contains(&kind.address_text(address)));
        let mut named = Vec::new();
        while named.len() < MOST_NAMED
            && let Some(address) = listed.next()
        {
            // A list may lag.
            if (self.engine)
                .advised(kind.calls.find(self.api, &address).await)?
                .is_some()
            {
                named.push(format!(
                    "{:?}",
                    kind.import_id(&address).unwrap_or_default()
                ));
            }
        }
        let more = match listed.count() {
            0 => String::new(),
            count => format!(" and {count} more"),
        };
        let line = format!("  {}: {}{more}", search.type_name, named.join(", "));
        Ok((!named.is_empty()).then_some(line))
    }
}

impl Search {
    fn covers(&self, type_name: &str) -> bool {
        matches_type(self.type_name, type_name)
    }
}
