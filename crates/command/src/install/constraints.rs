//! Version constraints, as the CLI writes them in a lock file.

use semver::Version;

/// Whether `version` meets all of `constraints`, such as `>= 0.41.0, ~> 0.45`. What cannot be read
/// is left for `init` to judge.
pub fn admit(constraints: &str, version: &Version) -> bool {
    (constraints.split(',')).all(|constraint| admits(constraint, version).unwrap_or(true))
}

fn admits(constraint: &str, version: &Version) -> Option<bool> {
    let (operator, bound) = constraint.split_at(constraint.find(|c: char| c.is_ascii_digit())?);
    let bound = bound.trim();
    let (bound, has_patch) = match Version::parse(bound) {
        Ok(whole) => (whole, true),
        Err(_) => (Version::parse(&format!("{bound}.0")).ok()?, false),
    };
    Some(match operator.trim() {
        "" | "=" => *version == bound,
        "!=" => *version != bound,
        "<" => *version < bound,
        "<=" => *version <= bound,
        ">" => *version > bound,
        ">=" => *version >= bound,
        "~>" => {
            let keeps_minor = !has_patch || version.minor == bound.minor;
            *version >= bound && version.major == bound.major && keeps_minor
        }
        _ => return None,
    })
}
