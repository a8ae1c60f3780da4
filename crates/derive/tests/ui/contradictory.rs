//! One option that would undo another.

#[derive(provider_derive::Block)]
struct Case {
    /// A field.
    #[tf(derived = Self::f, server_default)]
    a: String,
    /// A field.
    #[tf(suppress_diff, replace)]
    b: String,
    /// A field.
    #[tf(set_by_server, key)]
    c: String,
    /// A field.
    #[tf(computed, no_effect)]
    d: String,
    /// A field.
    #[tf(computed, always)]
    e: String,
    /// A field.
    #[tf(set_by_server, read_at = "f")]
    f: String,
    /// A field.
    #[tf(account, unread)]
    g: String,
    /// A field.
    #[tf(computed, warning = "No.")]
    h: String,
    /// A field.
    #[tf(local, at = "spec")]
    i: String,
    /// A field.
    #[tf(unsent, always)]
    j: String,
    /// A field.
    #[tf(always, omit_unchanged)]
    k: String,
    /// A field.
    #[tf(unread, read_at = "l")]
    l: String,
    /// A field.
    #[tf(shared, atomic)]
    m: String,
}

fn main() {}
