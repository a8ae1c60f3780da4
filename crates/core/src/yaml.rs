//! YAML as a meaning, apart from its layout.

use crate::{Error, Json, Result};

/// The largest document that is parsed. Harness itself throttles requests a tenth of this size.
pub const SIZE_LIMIT: usize = 5 << 20;

/// The deepest nesting that is parsed.
pub const DEPTH_LIMIT: usize = 128;

/// The document's data, with keys sorted, and aliases and merge keys resolved.
///
/// The parser refuses nesting past [`DEPTH_LIMIT`], and aliases that multiply the document more
/// than a hundredfold.
pub fn parse(text: &str) -> Result<Json> {
    if text.len() > SIZE_LIMIT {
        let limit = SIZE_LIMIT >> 20;
        return Err(Error::new(format!("The YAML is over {limit} MiB long.")));
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if opens_too_many_brackets(text) {
        let message = format!("The YAML is nested more than {DEPTH_LIMIT} levels deep.");
        return Err(Error::new(message));
    }
    let mut json = yaml_serde::from_str(text)
        .map_err(|error| Error::new(format!("The YAML cannot be read: {error}.")))?;
    resolve_merge_keys(&mut json);
    Ok(json)
}

/// The parser scans all input before it checks the depth, in time that is quadratic in the number
/// of open brackets. The margin leaves room for stray brackets inside scripts.
fn opens_too_many_brackets(text: &str) -> bool {
    let mut open = 0_usize;
    text.bytes().any(|byte| {
        match byte {
            b'[' | b'{' => open += 1,
            b']' | b'}' => open = open.saturating_sub(1),
            _ => {}
        }
        open > 16 * DEPTH_LIMIT
    })
}

fn resolve_merge_keys(json: &mut Json) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(resolve_merge_keys),
        Json::Object(entries) => {
            entries.values_mut().for_each(resolve_merge_keys);
            let bases = match entries.get("<<") {
                Some(Json::Array(bases)) => bases.clone(),
                Some(base @ Json::Object(_)) => vec![base.clone()],
                _ => Vec::new(),
            };
            for (key, value) in bases.iter().filter_map(Json::as_object).flatten() {
                entries.remove("<<");
                entries.entry(key).or_insert_with(|| value.clone());
            }
            entries.sort_keys();
        }
        _ => {}
    }
}
