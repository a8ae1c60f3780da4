//! What a misspelt name may have been meant to be.

/// The one of `names` that is closest to `written`, if a slip of the hand could explain it.
pub fn nearest<'a>(written: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let lower = written.to_lowercase();
    let most_edits = (lower.chars().count() / 4).clamp(1, 4);
    let others = names.into_iter().filter(|name| *name != written);
    let edits = others.map(|name| (strsim::osa_distance(&lower, &name.to_lowercase()), name));
    let close = edits.filter(|(edits, _)| *edits <= most_edits);
    close.min().map(|(_, name)| name)
}
