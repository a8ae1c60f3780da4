//! The derive macros behind a type's declaration.
//!
//! They emit a description and a typed view, and no behaviour: that is the engine's.
//! `docs/adding-a-type.md` lists the options.

mod block;
mod choice;
mod field;
mod syntax;

use darling::FromDeriveInput;
use proc_macro::TokenStream;
use syn::DeriveInput;

use block::{Declaration, Role};

/// A nested block, a part that several types flatten, or a provider's settings.
#[proc_macro_derive(Block, attributes(tf))]
pub fn derive_block(input: TokenStream) -> TokenStream {
    derive(input, |i| {
        Declaration::from_derive_input(i)?.expand(Role::Block)
    })
}

/// A resource, and with `#[tf(data_source)]` its data source too.
#[proc_macro_derive(Resource, attributes(tf))]
pub fn derive_resource(input: TokenStream) -> TokenStream {
    derive(input, |i| {
        Declaration::from_derive_input(i)?.expand(Role::Resource)
    })
}

/// A data source that has no resource.
#[proc_macro_derive(DataSource, attributes(tf))]
pub fn derive_data_source(input: TokenStream) -> TokenStream {
    derive(input, named)
}

/// An ephemeral resource.
#[proc_macro_derive(Ephemeral, attributes(tf))]
pub fn derive_ephemeral(input: TokenStream) -> TokenStream {
    derive(input, named)
}

/// An action.
#[proc_macro_derive(Action, attributes(tf))]
pub fn derive_action(input: TokenStream) -> TokenStream {
    derive(input, named)
}

/// A function.
#[proc_macro_derive(Function, attributes(tf))]
pub fn derive_function(input: TokenStream) -> TokenStream {
    derive(input, named)
}

/// A string with fixed values, one for each variant of an enum.
#[proc_macro_derive(Choice, attributes(tf))]
pub fn derive_choice(input: TokenStream) -> TokenStream {
    derive(input, |i| choice::Choice::from_derive_input(i)?.expand())
}

fn named(input: &DeriveInput) -> darling::Result<proc_macro2::TokenStream> {
    Declaration::from_derive_input(input)?.expand(Role::Named)
}

fn derive(
    input: TokenStream,
    expand: fn(&DeriveInput) -> darling::Result<proc_macro2::TokenStream>,
) -> TokenStream {
    let input = syn::parse_macro_input!(input as DeriveInput);
    let expanded = expand(&input).unwrap_or_else(darling::Error::write_errors);
    expanded.into()
}
