//! Overlay input sets. They are stored with the other input sets, and share their identifiers.

use serde_json::{Value, json};

use super::input_set::INPUT_SET;
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::git::{self, GitFile};
use crate::platform::list::{Filter, Paging};
use crate::platform::store::{Key, Object, items, merged};
use crate::platform::yaml::{self, Document};

const REFERENCES: &str = "inputSetReferences";

pub(super) fn is_overlay(input_set: &Object) -> bool {
    input_set.get(REFERENCES).is_array()
}

pub(super) fn create(call: &mut Call) -> Result {
    let overlay = crud::insert(call, parse(call)?)?;
    call.ok(view(call, &overlay))
}

/// It answers for a plain input set too. One in Git is validated again.
pub(super) fn get(call: &mut Call) -> Result {
    let overlay = git::load(call, call.target()?)?;
    if overlay.git.is_some() && is_overlay(&overlay) {
        require_usable(call, &overlay.key, &references_in(overlay.text("yaml"))?)?;
    }
    call.ok(view(call, &overlay))
}

/// It reads without validating, and gives the YAML only if some reference is still good.
pub(super) fn yaml_diff(call: &mut Call) -> Result {
    let overlay = git::load(call, call.target()?)?;
    if overlay.git.is_some() && call.required_query("pipelineBranch").ok() != call.query("branch") {
        return Err(Error::invalid(
            "Reconciliation is not allowed for the given input set. Pipeline and InputSet must be present on the same branch when they are in the same repository",
        ));
    }
    let references = references_in(overlay.text("yaml"))?;
    let has_any = (references.iter()).any(|id| is_usable(call, &overlay.key, id));
    call.ok(json!({
        "oldYAML": has_any.then(|| overlay.text("yaml")), "gitDetails": overlay.git.as_ref().map(GitFile::view),
    }))
}

/// The YAML says which one is meant, whatever the path does.
pub(super) fn update(call: &mut Call) -> Result {
    let overlay = crud::replace(call, parse(call)?)?;
    call.ok(view(call, &overlay))
}

pub(super) fn list(call: &mut Call) -> Result {
    let type_of = |input_set: &Object| match is_overlay(input_set) {
        true => "OVERLAY_INPUT_SET",
        false => "INPUT_SET",
    };
    let wanted = call.query("inputSetType").filter(|asked| *asked != "ALL");
    let mut input_sets = Filter::from_query(call)?.select(call);
    input_sets.retain(|input_set| wanted.is_none_or(|wanted| wanted == type_of(input_set)));
    Paging::INDEXED.reply(call, input_sets, |input_set| {
        let shown = json!({
            "inputSetType": type_of(input_set), "createdAt": input_set.created, "lastUpdatedAt": input_set.updated,
        });
        merged(summary(input_set), shown)
    })
}

fn parse(call: &Call) -> Result<Object> {
    let (named, text) = (call.key()?, call.request.text());
    let document = Document::parse(&text, "overlayInputSet")?;
    let references = references_in(&text)?;
    for (key, requested) in [
        ("pipelineIdentifier", &named.parent),
        ("orgIdentifier", &named.scope.org),
        ("projectIdentifier", &named.scope.project),
    ] {
        document.agree(key, key, requested.as_deref())?;
    }
    require_usable(call, &named, &references)?;
    let mut overlay = document.common().object(&INPUT_SET, &named.scope)?;
    overlay.key.parent = named.parent;
    Ok(overlay.with(json!({"yaml": text, REFERENCES: references})))
}

fn references_in(text: &str) -> Result<Vec<String>> {
    let Document(definition) = Document::parse(text, "overlayInputSet")?;
    let references = items(&definition, REFERENCES).iter();
    Ok(references.filter_map(yaml::scalar).collect())
}

fn require_usable(call: &Call, overlay: &Key, references: &[String]) -> Result<()> {
    if references.is_empty() {
        return Err(Error::invalid("Input Set References can't be empty"));
    }
    if !references.iter().all(|id| is_usable(call, overlay, id)) {
        let message = "Some fields in the Overlay Input Set are invalid.";
        return Err(Error::new(400, "INVALID_OVERLAY_INPUT_SET", message));
    }
    Ok(())
}

fn is_usable(call: &Call, overlay: &Key, reference: &str) -> bool {
    let key = Key {
        id: reference.to_owned(),
        ..overlay.clone()
    };
    call.find(&key).is_some_and(|found| !is_overlay(found))
}

fn summary(input_set: &Object) -> Value {
    let shown = json!({
        "pipelineIdentifier": input_set.key.parent, "version": input_set.version,
        "gitDetails": input_set.git.as_ref().map_or(json!({}), GitFile::view),
        "storeType": git::store_type(input_set), "connectorRef": input_set.git.as_ref().map(|file| &file.connector),
    });
    merged(
        input_set.pick(&["identifier", "name", "description", "tags"]),
        shown,
    )
}

fn view(call: &Call, overlay: &Object) -> Value {
    let scope = &overlay.key.scope;
    let shown = json!({
        "accountId": call.context.account_id, "orgIdentifier": scope.org, "projectIdentifier": scope.project,
        "overlayInputSetYaml": overlay.get("yaml"), REFERENCES: overlay.get(REFERENCES),
    });
    merged(summary(overlay), shown)
}
