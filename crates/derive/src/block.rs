//! The options of a struct, and the code that a struct becomes.

use darling::ast::Data;
use darling::util::Ignored;
use darling::{Error, FromDeriveInput};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Generics, Ident, Path};

use crate::field::Field;
use crate::syntax::{Case, Check, Constant, Names, doc};

/// Which of the derives was asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Block,
    Resource,
    /// Any other kind of type.
    Named,
}

#[derive(FromDeriveInput)]
#[darling(attributes(tf), forward_attrs(doc), supports(struct_named))]
pub struct Declaration {
    ident: Ident,
    generics: Generics,
    attrs: Vec<Attribute>,
    data: Data<Ignored, Field>,

    name: Option<String>,
    calls: Option<Path>,
    data_source: Option<Names>,

    #[darling(default)]
    under: String,
    rename_all: Option<Case>,
    #[darling(multiple)]
    is: Vec<Constant>,

    #[darling(multiple)]
    exactly_one_of: Vec<Names>,
    #[darling(multiple)]
    at_most_one_of: Vec<Names>,
    #[darling(multiple)]
    at_least_one_of: Vec<Names>,
    #[darling(multiple)]
    all_or_none_of: Vec<Names>,

    #[darling(multiple)]
    check: Vec<Check>,
    preflight: Option<Path>,
    on_send: Option<Path>,
    on_read: Option<Path>,
}

impl Declaration {
    pub fn expand(self, role: Role) -> darling::Result<TokenStream> {
        let ident = &self.ident;
        let (generics, arguments, bounds) = self.generics.split_for_impl();
        let fields = self.data.as_ref().take_struct();
        let fields = fields.map(|fields| fields.fields).unwrap_or_default();

        let mut errors = Error::accumulator();
        let case = self.rename_all.unwrap_or(Case::Camel);
        let additions: Vec<_> = (fields.iter())
            .filter_map(|field| errors.handle(field.describe(&self.under, case)))
            .collect();
        let role = errors.handle(self.role(role));
        errors.handle(self.check_rules());
        errors.finish()?;

        let doc = doc(&self.attrs);
        let (rules, hooks) = (self.rules(), self.hooks());
        let constants = self.is.iter().map(|constant| constant.expand(""));
        let views = fields.iter().map(|field| field.view());
        let names = fields.iter().map(|field| &field.ident);
        Ok(quote! {
            impl #generics ::provider_core::Declared for #ident #arguments #bounds {
                fn block() -> ::provider_core::schema::Block {
                    let mut block = ::provider_core::schema::Block::new(#doc);
                    #(#additions)*
                    #(block.constants.push(#constants);)*
                    #rules
                    #hooks
                    block
                }
            }

            impl #generics ::provider_core::Attribute for #ident #arguments #bounds {
                fn shape() -> ::provider_core::schema::Shape {
                    ::provider_core::schema::Shape::object::<Self>()
                }

                #[inline]
                fn from_value(value: &::provider_core::Value) -> Self {
                    let view = Self { #(#views),* };
                    // Most fields reach the server by description alone, and are not dead for that.
                    let _ = (value, #(&view.#names),*);
                    view
                }
            }

            #role
        })
    }

    fn role(&self, role: Role) -> darling::Result<TokenStream> {
        let ident = &self.ident;
        let refuse = |message| Err(Error::custom(message).with_span(ident));
        if role != Role::Resource && (self.calls.is_some() || self.data_source.is_some()) {
            return refuse("`calls` and `data_source` belong on a `#[derive(Resource)]`");
        }
        let name = match (role, &self.name) {
            (Role::Block, None) => return Ok(TokenStream::new()),
            (Role::Block, Some(_)) => return refuse("a block is named by the field that holds it"),
            (_, None) => return refuse("name the type: `#[tf(name = \"...\")]`"),
            _ if doc(&self.attrs).is_empty() => return refuse("describe it in a doc comment"),
            (_, Some(name)) => name,
        };
        if role == Role::Named {
            return Ok(quote! {
                impl ::provider_core::Named for #ident {
                    const NAME: &'static str = #name;
                }
            });
        }
        let calls = self
            .calls
            .as_ref()
            .map_or(quote!(Self), |path| quote!(#path));
        let data_source = match &self.data_source {
            Some(Names(lookups)) => quote!(Some(&[#(#lookups),*])),
            None => quote!(None),
        };
        Ok(quote! {
            impl ::provider_core::Resource for #ident {
                type Calls = #calls;
                const NAME: &'static str = #name;
                const DATA_SOURCE: Option<&'static [&'static str]> = #data_source;
            }
        })
    }

    fn check_rules(&self) -> darling::Result<()> {
        let mut rules = (self.exactly_one_of.iter().chain(&self.at_most_one_of))
            .chain(self.at_least_one_of.iter().chain(&self.all_or_none_of));
        match rules.any(|Names(names)| names.len() < 2) {
            true => Err(Error::custom("a rule needs two fields or more").with_span(&self.ident)),
            false => Ok(()),
        }
    }

    fn rules(&self) -> TokenStream {
        let kinds = [
            (quote!(ExactlyOne), &self.exactly_one_of),
            (quote!(AtMostOne), &self.at_most_one_of),
            (quote!(AtLeastOne), &self.at_least_one_of),
            (quote!(AllOrNone), &self.all_or_none_of),
        ];
        let mut rules = TokenStream::new();
        for (count, lists) in kinds {
            rules.extend(lists.iter().map(|Names(names)| {
                quote!(block.rules.push(::provider_core::schema::Rule {
                    count: ::provider_core::schema::Count::#count,
                    names: &[#(#names),*],
                });)
            }));
        }
        rules
    }

    fn hooks(&self) -> TokenStream {
        let view = quote!(&<Self as ::provider_core::Attribute>::from_value(value));
        let checks = self.check.iter().map(|check| check.expand(&view));
        let on_send = self.on_send.iter();
        let (on_read, preflight) = (self.on_read.iter(), self.preflight.iter());
        quote! {
            #(#checks)*
            #(block.preflights.push(|value, plan| {
                ::std::boxed::Box::pin(async move { #preflight(#view, plan).await })
            });)*
            #(block.on_send.push(|value, body| #on_send(#view, body));)*
            #(block.on_read.push(#on_read);)*
        }
    }
}
