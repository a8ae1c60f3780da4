//! A reference must be able to name something, and that should exist by the time of the apply.

use std::collections::HashSet;

use futures_util::future::join_all;

use super::{Preflight, nearest};
use crate::document::decode_only;
use crate::engine::{ResourceType, locked};
use crate::schema::Reference;
use crate::{Document, Place, Referent, Severity, Target, Value, scrub};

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
            let (target, text) = (reference.target, &reference.text);
            let (is_sure, summary, detail) = match &reference.referent {
                Err(why) => (target.is_enforced, "Invalid reference".into(), why.clone()),
                Ok(referent) if is_new && target.is_sought => {
                    let is_sure = self.is_missing(target, referent).await?;
                    let detail = self.absence(reference, referent).await?;
                    (is_sure, format!("Unknown {} {text:?}", target.noun), detail)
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
            _ => Some(has_built_in_form),
        }
    }

    /// What to say of a missing referent.
    async fn absence(&self, reference: &Reference, referent: &Referent) -> Option<String> {
        let target = reference.target;
        let (noun, Referent { place, name }) = (target.noun, referent);
        let advice = match self.elsewhere(reference).await {
            Some((text, other)) => {
                format!(" There is one in {}: write `{text}`.", other.description)
            }
            None => {
                let names = self.names_in(target, place).await;
                let nearest = nearest(name, names.iter().map(String::as_str));
                let question = |it| format!(" Did you mean `{}{}`?", reference.prefix(), scrub(it));
                nearest.map(question).unwrap_or_default()
            }
        };
        let fact = format!("There is no {noun} `{name}` in {}", place.description);
        // The run has planned more while the requests were under way.
        (!self.is_planned(target, referent)).then(|| {
            format!(
                "{fact}, and none is planned so far.{advice}\n\nIf this configuration creates it, \
                 refer to that resource or name it in `depends_on`, so that it is created first."
            )
        })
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

    /// Another spelling of the reference that does name something, and the place of that.
    async fn elsewhere<'r>(&self, reference: &'r Reference) -> Option<(&'r str, &'r Place)> {
        for (text, other) in &reference.respellings {
            if self.exists(reference.target, other).await == Some(true) {
                return Some((text, &other.place));
            }
        }
        None
    }

    /// The names to choose a suggestion from. One page of the list is enough for that.
    async fn names_in(&self, target: &Target, place: &Place) -> Vec<String> {
        let by = target.by.first().copied().unwrap_or_default();
        let mut names: Vec<_> = target.built_in.iter().map(|it| (*it).to_owned()).collect();
        if let Some((api, kind)) = self.any_api().zip(self.finder(target)) {
            let filter = address_of(target, place);
            let question = format!("list {} {by} {filter:?}", kind.name);
            let name_of = |item: &Document| Some(decode_only(&kind.block, by, item)?.text().into());
            let list = async {
                let items = kind.calls.list(api, &filter, Some(0)).await?;
                Ok(items.iter().filter_map(name_of).collect())
            };
            let listed = self.ask_once(question, list).await;
            names.extend(listed.iter().flat_map(|names| names.iter().cloned()));
        }
        let planned = locked(&self.engine.checks.planned);
        let here = planned.all(target).filter(|it| target.may_be_in(place, it));
        names.extend(here.map(|object| object.get(by).text().to_owned()));
        names
    }

    fn finder(&self, target: &Target) -> Option<&ResourceType> {
        self.engine.catalog.finder(target)
    }
}

fn address_of(target: &Target, place: &Place) -> Value {
    let parts = target.within.iter().zip(&place.parts);
    let given = parts.filter(|(_, part)| !part.is_empty());
    (given.map(|(name, part)| (*name, part.as_str().into()))).collect()
}
