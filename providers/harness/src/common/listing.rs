//! Lists, for `terraform query`. Their items are summaries: reads are gathered by the client.

use harness_first_gen_api::{FirstGen, TreeFile, YamlKind};
use provider_core::{Document, DocumentExt, Items, Listing, Result};

pub const fn listed_by(by: &'static [&'static str]) -> Option<Listing> {
    let items = Items::Summaries;
    Some(Listing { by, items })
}

/// What the tree says of a file's entity.
pub fn summary(file: &TreeFile) -> Document {
    let mut summary = Document::new();
    summary.put("id", file.id.as_str());
    summary.put("name", file.path.name());
    summary.put("appId", file.app_id.clone());
    summary
}

/// The entities of a kind that several types share. Only its file says which type one is of.
pub async fn list_files(
    api: &FirstGen,
    kind: YamlKind,
    app_id: Option<&str>,
) -> Result<Vec<Document>> {
    let mut entities = Vec::new();
    for listed in api.tree(app_id).await?.entities(kind)? {
        if let Some(file) = api.read_file(&listed).await? {
            let mut entity = file.document()?;
            entity.extend(summary(&listed));
            entities.push(entity);
        }
    }
    Ok(entities)
}
