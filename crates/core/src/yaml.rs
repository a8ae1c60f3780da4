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

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "steps:\n  - name: build\n    run: |\n      make\n      make test\n";

    fn refusal(text: &str) -> String {
        parse(text).unwrap_err().to_string()
    }

    #[test]
    fn layout_makes_no_difference() {
        let spellings = [
            CLEAN.replace('\n', "\r\n"),
            format!("\u{feff}{CLEAN}"),
            format!("\n\n---\n# Build\n{CLEAN}"),
            r#"{"steps": [{"run": "make\nmake test\n", 'name': "build"}]}"#.to_owned(),
            "steps:\n- <<: &base {name: build}\n  run: \"make\\nmake test\\n\"".to_owned(),
        ];
        for spelling in spellings {
            let [left, right] = [&spelling, CLEAN].map(|text| parse(text).unwrap().to_string());
            assert_eq!(left, right, "{spelling:?}");
        }
    }

    #[test]
    fn order_and_type_do() {
        assert_ne!(parse("[a, b]").unwrap(), parse("[b, a]").unwrap());
        assert_ne!(parse("a: 1").unwrap(), parse("a: '1'").unwrap());
    }

    #[test]
    fn an_error_gives_its_line() {
        assert!(refusal("a: 1\nb:\n\t- c\n").contains("line 3"));
    }

    #[test]
    fn input_past_a_limit_is_refused_by_name() {
        assert!(refusal(&"#".repeat(SIZE_LIMIT + 1)).contains("5 MiB"));
        assert!(refusal(&"[".repeat(1 << 20)).contains("128 levels"));
        let nested = format!("{}{}", "[".repeat(200), "]".repeat(200));
        assert!(refusal(&nested).contains("recursion limit"));
        let aliases: Vec<_> = (1..12)
            .map(|n| format!("a{n}: &a{n} [{}]", format!("*a{}, ", n - 1).repeat(9)))
            .collect();
        let bomb = format!("a0: &a0 x\n{}", aliases.join("\n"));
        assert!(refusal(&bomb).contains("repetition limit"));
    }
}
