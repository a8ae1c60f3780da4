//! An option that does not exist, and one that is malformed.

#[derive(provider_derive::Block)]
struct Case {
    /// A field.
    #[tf(server_defualt)]
    a: String,
    /// A field.
    #[tf(when = "type")]
    b: String,
}

fn main() {}
