//! Import, tried on a copy of the subject's block so that it shares a plan with the other checks.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{Action, Change, json};

/// Fills the braces in `form` from the subject's attributes.
pub fn id(form: &str, attributes: &Value) -> Result<String> {
    let mut pieces = form.split('{');
    let mut id = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (path, rest) = piece.split_once('}').context("a brace is not closed")?;
        let name = path.split('.').next().unwrap_or(path);
        let known = attributes.get(name).is_some();
        ensure!(known, "the import id names {name}, which is no attribute");
        id.push_str(&json::text(json::at(attributes, path)));
        id.push_str(rest);
    }
    let segments: Vec<_> = id.split('/').filter(|s| !s.is_empty()).collect();
    Ok(segments.join("/"))
}

/// Checks that the import found the subject, and left nothing to change but what is `unread`.
pub fn check(imported: &Change, subject: &Value, unread: &[String]) -> Result<()> {
    let (found, wanted) = (json::at(&imported.before, "id"), json::at(subject, "id"));
    ensure!(found == wanted, "the id is {found}, not {wanted}");
    let changed = imported.changed();
    let excused = !changed.is_empty()
        && imported.action() == Action::Update
        && (changed.iter()).all(|path| json::is_within_any(path, unread));
    let settles = imported.action() == Action::NoOp || excused;
    ensure!(settles, "the plan that follows is not empty: {imported}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_id_drops_the_scopes_that_are_not_set() {
        let subject = json!({"org_id": "retail", "project_id": null, "identifier": "git"});
        let filled = id("{org_id}/{project_id}/{identifier}", &subject);
        assert_eq!(filled.unwrap(), "retail/git");
        assert!(id("{org}/{identifier}", &subject).is_err());
    }

    #[test]
    fn only_unread_arguments_may_differ() {
        let passes = |actions: Value, after: Value| {
            let before = json!({"id": "a", "name": "A"});
            let change = json!({"actions": actions, "before": before, "after": after});
            let change = serde_json::from_value(change).unwrap();
            check(&change, &json!({"id": "a"}), &["value".into()]).is_ok()
        };
        let with_value = json!({"id": "a", "name": "A", "value": "x"});
        assert!(passes(json!(["update"]), with_value.clone()));
        assert!(!passes(json!(["delete", "create"]), with_value));
        assert!(!passes(json!(["update"]), json!({"id": "a", "name": "B"})));
    }
}
