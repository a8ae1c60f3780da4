//! Two options that answer one question. Their order does not change the message.

#[derive(provider_derive::Block)]
struct Case {
    /// A field.
    #[tf(computed, default = "blue")]
    a: String,
    /// A field.
    #[tf(default = "blue", computed)]
    b: String,
    /// A field.
    #[tf(key, local)]
    c: String,
    /// A field.
    #[tf(at = "spec", inline)]
    d: String,
    /// A field.
    #[tf(resource_only, data_source_only)]
    e: String,
    /// A field.
    #[tf(key, lookup)]
    f: String,
    /// A field.
    #[tf(shared, never_removed)]
    g: String,
}

fn main() {}
