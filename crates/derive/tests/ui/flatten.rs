//! Options that `flatten` would drop.

#[derive(provider_derive::Block)]
struct Case {
    /// A field.
    #[tf(flatten, at = "spec", unsent, sensitive)]
    a: String,
}

fn main() {}
