//! `#[derive(Choice)]`.

use darling::ast::Data;
use darling::util::Ignored;
use darling::{Error, FromDeriveInput, FromVariant};
use proc_macro2::TokenStream;
use quote::quote;
use syn::Ident;

use crate::syntax::Case;

#[derive(FromDeriveInput)]
#[darling(attributes(tf), supports(enum_unit))]
pub struct Choice {
    ident: Ident,
    data: Data<Variant, Ignored>,
    rename_all: Option<Case>,
}

#[derive(FromVariant)]
#[darling(attributes(tf))]
struct Variant {
    ident: Ident,
    name: Option<String>,
}

impl Choice {
    pub fn expand(self) -> darling::Result<TokenStream> {
        let choice = &self.ident;
        let variants = self.data.take_enum().unwrap_or_default();
        let idents: Vec<_> = variants.iter().map(|variant| &variant.ident).collect();
        let first = (idents.first())
            .ok_or_else(|| Error::custom("a choice needs a variant").with_span(choice))?;
        let name_of = |variant: &Variant| match (&variant.name, self.rename_all) {
            (Some(name), _) => name.clone(),
            (None, Some(case)) => case.apply(&variant.ident.to_string()),
            (None, None) => variant.ident.to_string(),
        };
        let names: Vec<_> = variants.iter().map(name_of).collect();

        Ok(quote! {
            impl ::provider_core::Attribute for #choice {
                fn shape() -> ::provider_core::schema::Shape {
                    ::provider_core::schema::Shape::choice(&[#(#names),*])
                }

                #[inline]
                fn from_value(value: &::provider_core::Value) -> Self {
                    match value.text() {
                        #(#names => Self::#idents,)*
                        // The Go provider stores an import id's parts as they were typed.
                        #(text if text.eq_ignore_ascii_case(#names) => Self::#idents,)*
                        _ => Self::#first,
                    }
                }
            }

            impl ::std::fmt::Display for #choice {
                #[inline]
                fn fmt(&self, formatter: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                    formatter.write_str(match self { #(Self::#idents => #names,)* })
                }
            }
        })
    }
}
