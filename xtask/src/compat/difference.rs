use std::fmt;

/// One way in which we are not the peer.
pub struct Difference {
    /// A type by the peer's name: `harness_user`, `data.harness_user` or `provider.harness`.
    pub subject: String,
    /// An attribute's dotted path, without positions. For a swap, the example's name.
    pub path: String,
    pub kind: Kind,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// We lack the attribute or block.
    Missing,
    /// We refuse a configuration that the peer takes.
    Stricter,
    OtherType,
    /// A block in one provider and an attribute in the other.
    OtherSyntax,
    LessSensitive,
    /// The peer fills in a value, and we do not.
    NotComputed,
    OtherVersion,
    /// The peer plans a change on an example's state.
    Swap,
    /// We plan a change on what the peer stored, or a step of the swap fails.
    TakeOver,
    /// A value of real stored state does not survive being opened.
    Stored,
    /// `migrate` would give the type to our other provider.
    OtherGeneration,
    /// The peer accepts none of the type's examples.
    NoExample,
}

impl Difference {
    pub fn new(subject: &str, path: &str, kind: Kind, detail: impl Into<String>) -> Self {
        Self {
            subject: subject.to_owned(),
            path: path.to_owned(),
            kind,
            detail: detail.into(),
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let detail = self.detail.trim_end().replace('\n', "\n    ");
        write!(
            f,
            "{} {:?} {:?}: {detail}",
            self.subject, self.path, self.kind
        )
    }
}
