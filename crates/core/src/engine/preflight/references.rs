//! A reference must be able to name something, and that should exist by the time of the apply.

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::future::join_all;
use redact::scrub_own;

use super::{Preflight, nearest};
use crate::document::decode_only;
use crate::engine::{ResourceType, locked};
use crate::schema::Reference;
use crate::{Document, Place, Referent, Severity, Target, Value, scrub};

/// How many pages of a list a search for one name reads, before it gives up.
const MOST_PAGES: usize = 20;

/// To hide a shorter text everywhere would make holes in other words.
const SHORTEST_SECRET: usize = 8;

impl Preflight<'_> {
    pub(super) async fn check_references(&self) {
        let block = &*self.kind.block;
        let identity = |it: &Reference| (it.target.noun, it.text.clone());
        // The server has taken these once, so they cost no request and are no error.
        let held = block.references(self.prior);
        let held: HashSet<_> = held.iter().map(identity).collect();
        let mut references = block.references(self.config);
        let mut seen = HashSet::new();
        references.retain(|it| seen.insert((identity(it), format!("{:?}", it.referent))));

        let findings = references.iter().map(|reference| async {
            let is_new = !held.contains(&identity(reference));
            let (target, label) = (reference.target, label(reference));
            let (is_sure, summary, detail) = match &reference.referent {
                Err(why) => {
                    // A part of a given secret would no longer be known for one.
                    let may_seek = target.is_confidential || !is_hidden(target, &reference.text);
                    let advice = match is_new && target.is_sought && may_seek {
                        true => self.elsewhere(reference).await.unwrap_or_default(),
                        false => String::new(),
                    };
                    let summary = format!("Invalid reference {label}");
                    (target.is_enforced, summary, format!("{why}{advice}"))
                }
                Ok(referent) if is_new && target.is_sought => {
                    let is_sure = self.is_missing(target, referent).await?;
                    let detail = self.absence(reference, referent, is_sure).await?;
                    (is_sure, format!("Unknown {} {label}", target.noun), detail)
                }
                Ok(_) => return None,
            };
            let severity = match is_sure && is_new {
                true => Severity::Error,
                false => Severity::Warning,
            };
            Some((severity, summary, detail))
        });
        for (reference, finding) in references.iter().zip(join_all(findings).await) {
            let Some((severity, summary, mut detail)) = finding else {
                continue;
            };
            if let Some(line) = reference.line {
                detail = format!("Line {line} of `{}`: {detail}", reference.path);
            }
            self.report(severity, reference.shown_at.clone(), &summary, &detail);
        }
    }

    /// Whether the server will surely refuse a referent that is neither in the account nor planned
    /// so far. `None` if it is one of those, or if that cannot be told.
    async fn is_missing(&self, target: &Target, referent: &Referent) -> Option<bool> {
        let has_built_in_form = (target.has_built_in_form)(&referent.name);
        let is_built_in = target.built_in.contains(&referent.name.as_str());
        if (is_built_in && !has_built_in_form) || self.exists(target, referent).await? {
            return None;
        }
        match (target.container)(&referent.place) {
            // A new scope will get its built-in objects, and a missing one draws its own warning.
            Some((kind, scope)) if !self.is_in_account(kind, &scope).await? => {
                (self.is_planned(kind, &scope) && !is_built_in).then_some(false)
            }
            // A list may leave out what is built in.
            _ => Some(has_built_in_form && !is_hidden(target, &referent.name)),
        }
    }

    /// What to say of a missing referent.
    async fn absence(
        &self,
        reference: &Reference,
        referent: &Referent,
        is_sure: bool,
    ) -> Option<String> {
        let target = reference.target;
        let (noun, Referent { place, name }) = (target.noun, referent);
        let advice = match self.elsewhere(reference).await {
            Some(advice) => advice,
            None => {
                let names = self.names_in(target, place).await;
                let nearest = nearest(name, names.iter().map(String::as_str));
                let question = |it| format!(" Did you mean `{}{}`?", reference.prefix(), scrub(it));
                nearest.map(question).unwrap_or_default()
            }
        };
        let object = match is_hidden(target, name) {
            true => format!("such {noun}"),
            false => format!("{noun} `{name}`"),
        };
        let mut detail = format!(
            "There is no {object} in {}, and none is planned so far.{advice}",
            place.description
        );
        // No configuration creates a built-in object, misspelt or not.
        let is_meant_as_built_in = nearest(name, target.built_in.iter().copied()).is_some()
            || target.built_in.contains(&name.as_str());
        if !(is_sure && is_meant_as_built_in) {
            detail += "\n\nIf this configuration creates it, refer to that resource or name it in \
                       `depends_on`, so that it is created first.";
        }
        if target.is_confidential && advice.is_empty() {
            detail += "\n\nWrite the secret's identifier here, and never its value.";
            // A later check may send the YAML, and requests are logged.
            if reference.line.is_some() && name.len() >= SHORTEST_SECRET {
                redact::register(name);
            }
        }
        // The run has planned more while the requests were under way.
        (!self.is_planned(target, referent)).then_some(detail)
    }

    fn is_planned(&self, target: &Target, referent: &Referent) -> bool {
        locked(&self.engine.checks.planned).may_have(target, referent)
    }

    /// `None` if that cannot be told.
    async fn exists(&self, target: &Target, referent: &Referent) -> Option<bool> {
        match self.is_planned(target, referent) {
            true => Some(true),
            false => self.is_in_account(target, referent).await,
        }
    }

    async fn is_in_account(&self, target: &Target, referent: &Referent) -> Option<bool> {
        if is_hidden(target, &referent.name) {
            return self.is_listed(target, referent).await;
        }
        let (api, kind) = (self.any_api()?, self.finder(target)?);
        let mut address = address_of(target, &referent.place);
        address.set(target.by.first()?, referent.name.as_str().into());
        let question = format!("find {} {address:?}", kind.name);
        let find = async {
            let found = kind.calls.find(api, &address).await?;
            Ok(Vec::from_iter(found.map(|_| referent.name.clone())))
        };
        Some(!self.ask_once(question, find).await?.is_empty())
    }

    /// The same, by requests that do not hold the name.
    async fn is_listed(&self, target: &Target, referent: &Referent) -> Option<bool> {
        for page in 0..MOST_PAGES {
            let names = self.listed(target, &referent.place, page).await?;
            if names.is_empty() || names.contains(&referent.name) {
                return Some(!names.is_empty());
            }
        }
        None
    }

    /// A sentence with another spelling of the reference, which surely names something.
    async fn elsewhere(&self, reference: &Reference) -> Option<String> {
        let target = reference.target;
        for (text, other) in &reference.respellings {
            if (self.planned_names(target, &other.place)).contains(&other.name)
                || self.is_in_account(target, other).await == Some(true)
            {
                let (place, text) = (&other.place.description, scrub(text));
                return Some(format!(" There is one in {place}: write `{text}`."));
            }
        }
        None
    }

    /// The names to choose a suggestion from. One page of the list is enough for that.
    async fn names_in(&self, target: &Target, place: &Place) -> Vec<String> {
        let mut names: Vec<_> = target.built_in.iter().map(|it| (*it).to_owned()).collect();
        let listed = self.listed(target, place, 0).await;
        names.extend(listed.iter().flat_map(|names| names.iter().cloned()));
        names.extend(self.planned_names(target, place));
        names
    }

    async fn listed(&self, target: &Target, place: &Place, page: usize) -> Option<Arc<[String]>> {
        let (api, kind, by) = (self.any_api()?, self.finder(target)?, *target.by.first()?);
        let filter = address_of(target, place);
        let question = format!("list {} {by} {page} {filter:?}", kind.name);
        let name_of = |item: &Document| Some(decode_only(&kind.block, by, item)?.text().into());
        let list = async {
            let items = kind.calls.list(api, &filter, Some(page)).await?;
            Ok(items.iter().filter_map(name_of).collect())
        };
        self.ask_once(question, list).await
    }

    fn planned_names(&self, target: &Target, place: &Place) -> Vec<String> {
        let by = target.by.first().copied().unwrap_or_default();
        let planned = locked(&self.engine.checks.planned);
        let here = planned.all(target).filter(|it| target.may_be_in(place, it));
        here.map(|object| object.get(by).text().to_owned())
            .collect()
    }

    fn finder(&self, target: &Target) -> Option<&ResourceType> {
        self.engine.catalog.finder(target)
    }
}

/// Whether `text` may be a secret, or holds one that the provider was given.
fn is_hidden(target: &Target, text: &str) -> bool {
    target.is_confidential || scrub_own(text, "") != text
}

/// What tells a reference from the object's others, in a summary.
fn label(reference: &Reference) -> String {
    let (text, path) = (&reference.text, &reference.path);
    match reference.line {
        _ if !is_hidden(reference.target, text) => format!("{text:?}"),
        Some(line) => format!("at line {line} of `{path}`"),
        None => format!("at `{path}`"),
    }
}

fn address_of(target: &Target, place: &Place) -> Value {
    let parts = target.within.iter().zip(&place.parts);
    let given = parts.filter(|(_, part)| !part.is_empty());
    (given.map(|(name, part)| (*name, part.as_str().into()))).collect()
}
