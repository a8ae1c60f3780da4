//! An option that would do nothing by itself.

#[derive(provider_derive::Block)]
struct Case {
    /// A field.
    #[tf(server_default, changes_when = Self::f)]
    a: String,
    /// A field.
    #[tf(follows(a))]
    b: String,
    /// A field.
    #[tf(volatile)]
    c: String,
}

fn main() {}
