//! Version constraints, and the choice of a version that meets them.

use semver::Version;

/// What the modules of a working directory ask of a provider.
#[derive(Default)]
pub struct Constraints {
    pub written: Vec<String>,
    /// False if a module could not be read, as when it is not downloaded yet.
    pub is_complete: bool,
}

/// The first of `preferred` that meets `constraints`, or else the highest version at or beside one
/// of their bounds that does.
pub fn choose(constraints: &str, preferred: &[&Version]) -> Option<Version> {
    let is_admitted = |version: &Version| admit(constraints, version);
    let bounds = constraints
        .split(',')
        .filter_map(parse)
        .map(|(_, bound, _)| bound);
    let beside = bounds.clone().flat_map(
        |Version {
             major,
             minor,
             patch,
             ..
         }| {
            let below = match (minor, patch) {
                (0, 0) => Version::new(major.saturating_sub(1), 0, 0),
                (_, 0) => Version::new(major, minor - 1, 0),
                _ => Version::new(major, minor, patch - 1),
            };
            [below, Version::new(major, minor, patch.saturating_add(1))]
        },
    );
    (preferred
        .iter()
        .copied()
        .find(|it| is_admitted(it))
        .cloned())
    .or_else(|| bounds.filter(is_admitted).max())
    .or_else(|| beside.filter(is_admitted).max())
}

/// Whether `version` meets all of `constraints`, such as `>= 0.41.0, ~> 0.45`. What cannot be read
/// is left for `init` to judge.
pub fn admit(constraints: &str, version: &Version) -> bool {
    (constraints.split(',')).all(|constraint| admits(constraint, version).unwrap_or(true))
}

/// The operator, the bound, and whether that was written with all three numbers.
fn parse(constraint: &str) -> Option<(&str, Version, bool)> {
    let (operator, bound) = constraint.split_at(constraint.find(|c: char| c.is_ascii_digit())?);
    let (operator, bound) = (operator.trim_end_matches('v').trim(), bound.trim());
    let padded = |zeros| Version::parse(&format!("{bound}{zeros}")).ok();
    let whole = padded("")
        .or_else(|| padded(".0"))
        .or_else(|| padded(".0.0"))?;
    Some((operator, whole, padded("").is_some()))
}

fn admits(constraint: &str, version: &Version) -> Option<bool> {
    let (operator, bound, has_patch) = parse(constraint)?;
    Some(match operator {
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
