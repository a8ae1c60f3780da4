//! The derive macros behind a type's declaration.
//!
//! They emit a description and a typed view, and no behaviour: that is the engine's.
//! [`Block`] lists the options of structs and fields, and [`Resource`] those of a resource.

mod block;
mod choice;
mod conflicts;
mod field;
mod syntax;

use darling::FromDeriveInput;
use proc_macro::TokenStream;
use syn::DeriveInput;

use block::{Declaration, Role};

/// A nested block, a part that several types flatten, or a provider's settings.
///
#[doc = include_str!("options.md")]
#[proc_macro_derive(Block, attributes(tf))]
pub fn derive_block(input: TokenStream) -> TokenStream {
    derive(input, |i| declaration(i, Role::Block))
}

/// A resource, whose calls are its `Lifecycle`. The struct's doc comment describes it to users.
///
/// It takes every option of [`Block`], and these on the struct:
///
/// | Option | Meaning |
/// |---|---|
/// | `name = "harness_project"` | The type's name. Required. |
/// | `calls = Part` | The flattened part that implements `Lifecycle` for a whole family. The default is the struct itself. |
/// | `data_source` | Derives a data source too. Its arguments are the `key` and `lookup` fields, and its results all other fields that are read. |
/// | `data_source(a, "b.c")` | The same, with the named fields as further optional arguments. |
///
/// The engine adds `timeouts`, and `id` unless the struct has one.
#[proc_macro_derive(Resource, attributes(tf))]
pub fn derive_resource(input: TokenStream) -> TokenStream {
    derive(input, |i| declaration(i, Role::Resource))
}

/// A data source that has no resource, whose call is its `Query`.
///
/// It takes `name = "…"`, and every option of [`Block`]. Its results are its `computed` fields.
#[proc_macro_derive(DataSource, attributes(tf))]
pub fn derive_data_source(input: TokenStream) -> TokenStream {
    derive(input, named)
}

/// An ephemeral resource, whose calls are its `Lease`.
///
/// It takes `name = "…"`, and every option of [`Block`].
#[proc_macro_derive(Ephemeral, attributes(tf))]
pub fn derive_ephemeral(input: TokenStream) -> TokenStream {
    derive(input, named)
}

/// An action, whose call is its `Invoke`.
///
/// It takes `name = "…"`, and every option of [`Block`]. The engine adds `timeout`.
#[proc_macro_derive(Action, attributes(tf))]
pub fn derive_action(input: TokenStream) -> TokenStream {
    derive(input, named)
}

/// A function, whose body is its `Compute` and whose parameters are its fields in order.
///
/// It takes `name = "…"`, and the options of [`Block`] that validate.
#[proc_macro_derive(Function, attributes(tf))]
pub fn derive_function(input: TokenStream) -> TokenStream {
    derive(input, named)
}

/// A string with fixed values, one for each variant of an enum. It implements `Display` too.
///
/// | Option | Meaning |
/// |---|---|
/// | `rename_all = "snake_case"`, on the enum | The letter case of the values: `camelCase`, `PascalCase`, `snake_case` or `SCREAMING_SNAKE_CASE`. The default is each variant's own name. |
/// | `name = "1.2"`, on a variant | That variant's value. |
///
/// An empty or unknown value reads as the first variant, so use `Option` where it may be omitted.
#[proc_macro_derive(Choice, attributes(tf))]
pub fn derive_choice(input: TokenStream) -> TokenStream {
    derive(input, |i| choice::Choice::from_derive_input(i)?.expand())
}

fn named(input: &DeriveInput) -> darling::Result<proc_macro2::TokenStream> {
    declaration(input, Role::Named)
}

fn declaration(input: &DeriveInput, role: Role) -> darling::Result<proc_macro2::TokenStream> {
    let declaration = Declaration::from_derive_input(input)?;
    conflicts::check(input)?;
    declaration.expand(role)
}

fn derive(
    input: TokenStream,
    expand: fn(&DeriveInput) -> darling::Result<proc_macro2::TokenStream>,
) -> TokenStream {
    let input = syn::parse_macro_input!(input as DeriveInput);
    let expanded = expand(&input).unwrap_or_else(darling::Error::write_errors);
    expanded.into()
}
