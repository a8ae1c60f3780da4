//! The forms of ids, such as `{org_id}/{identifier}`.

use crate::Value;

enum Part<'a> {
    Literal(&'a str),
    Field { name: &'a str, any_text: bool },
}

fn parts(form: &str) -> Vec<Part<'_>> {
    let pieces = form.split(['{', '}']).enumerate();
    let part = |(at, piece): (usize, _)| match at % 2 {
        0 => Part::Literal(piece),
        _ => Part::Field {
            name: str::trim_end_matches(piece, "..."),
            any_text: str::ends_with(piece, "..."),
        },
    };
    pieces.map(part).collect()
}

/// The fields that a form names.
pub(crate) fn placeholders(form: &str) -> impl Iterator<Item = &str> {
    parts(form).into_iter().filter_map(|part| match part {
        Part::Field { name, .. } => Some(name),
        Part::Literal(_) => None,
    })
}

/// The form with the values of `object` in it.
pub(crate) fn fill(form: &str, object: &Value) -> String {
    render(form, |name| match object.at(name) {
        Value::Number(number) => number.to_string(),
        other => other.text().to_owned(),
    })
}

/// The form as users are shown it: `<org_id>/<identifier>`.
pub fn show(form: &str) -> String {
    render(form, |path| {
        format!("<{}>", path.rsplit('.').next().unwrap_or(path))
    })
}

fn render(form: &str, field: impl Fn(&str) -> String) -> String {
    let text = |part| match part {
        Part::Literal(text) => text.to_owned(),
        Part::Field { name, .. } => field(name),
    };
    parts(form).into_iter().map(text).collect()
}

/// The text of each field, if `id` has this form. Only the `optional` ones may be empty.
pub(crate) fn parse<'a>(
    form: &'a str,
    optional: &[&str],
    id: &'a str,
) -> Option<Vec<(&'a str, &'a str)>> {
    match_parts(&parts(form), optional, id)
}

fn match_parts<'a>(
    parts: &[Part<'a>],
    optional: &[&str],
    id: &'a str,
) -> Option<Vec<(&'a str, &'a str)>> {
    match parts.split_first() {
        None => id.is_empty().then(Vec::new),
        Some((Part::Literal(text), rest)) => match_parts(rest, optional, id.strip_prefix(text)?),
        Some((&Part::Field { name, any_text }, rest)) => {
            let longest = id.find('/').filter(|_| !any_text).unwrap_or(id.len());
            (usize::from(!optional.contains(&name))..=longest)
                .rev()
                .find_map(|end| {
                    let (value, tail) = id.split_at_checked(end)?;
                    let mut fields = match_parts(rest, optional, tail)?;
                    fields.push((name, value));
                    Some(fields)
                })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_field_takes_one_whole_segment() {
        let form = "{org_id}/{identifier}";
        let fields = [("identifier", "shöp"), ("org_id", "retail")];
        assert_eq!(parse(form, &[], "retail/shöp"), Some(fields.into()));
        for id in ["shop", "/shop", "retail/", "retail/shop/extra", ""] {
            assert_eq!(parse(form, &[], id), None, "{id}");
        }
    }

    #[test]
    fn a_free_field_takes_all_that_the_rest_leaves() {
        let fields = [("app_id", "A1"), ("path", "Setup/a:b.yaml")];
        let parsed = parse("{path...}:{app_id}", &[], "Setup/a:b.yaml:A1");
        assert_eq!(parsed, Some(fields.into()));
    }
}
