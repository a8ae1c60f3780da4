//! The catalog, in which blueprints and environments are entities too.

use crate::common::*;

/// How the catalog writes a scope: `account`, `account.ORG` or `account.ORG.PROJECT`.
pub fn dotted(scope: &Scope) -> String {
    let names = [&scope.org, &scope.project].into_iter().flatten();
    names.fold("account".to_owned(), |path, name| format!("{path}.{name}"))
}

/// The entities of `scope` itself. `kinds` has commas between its items.
pub async fn list(
    api: &Platform,
    scope: &Scope,
    kinds: &str,
    page: Option<usize>,
) -> Result<Vec<Document>> {
    let api = api.at(&Scope::ACCOUNT).only(page);
    Ok(api
        .list_entities()
        .kind(kinds)
        .scopes(&dotted(scope))
        .await?)
}

/// The scalars at the top of an entity's YAML, where its identity is, as they are written.
pub fn definition(yaml: Option<&str>) -> Result<Document> {
    let document = yaml.map(yaml::read).transpose()?;
    let entries = document.iter().flat_map(|it| it.root().entries());
    Ok((entries.map(|(key, node)| (key.to_owned(), node.text().into()))).collect())
}

/// Whether the catalog gives `printed` for `written`.
pub fn is_reprint(written: &str, printed: &str) -> bool {
    let printer = yaml::Printer::new(yaml::Reading::Tree);
    yaml::is_reprint(printer, written, printed, yaml::Moment::Later)
}

/// Refuses an `argument` whose `value` is not what the YAML has at `key`.
pub fn agrees(
    definition: &Document,
    key: &str,
    argument: &'static str,
    value: Option<&str>,
) -> Result<()> {
    let stated = definition.text_at(key);
    if stated == value {
        return Ok(());
    }
    let show = |text: Option<&str>| text.map_or("not set".to_owned(), |text| format!("`{text}`"));
    let (value, stated) = (show(value), show(stated));
    let message = format!("`{argument}` is {value}, but the YAML's `{key}` is {stated}.");
    Err(Error::new(message)
        .at(argument)
        .with_hint("Make the two the same."))
}
