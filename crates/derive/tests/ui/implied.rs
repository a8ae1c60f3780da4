//! An option that another already includes.

#[derive(provider_derive::Block)]
struct Case {
    /// A field.
    #[tf(key, replace)]
    a: String,
    /// A field.
    #[tf(unsent, computed)]
    b: String,
    /// A field.
    #[tf(local, unread)]
    c: String,
    /// A field.
    #[tf(no_effect, no_default_tags)]
    d: String,
    /// A field.
    #[tf(set_by_server, suppress_diff)]
    e: String,
    /// A field.
    #[tf(account, set_by_server)]
    f: String,
}

fn main() {}
