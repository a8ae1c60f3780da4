//! The options of a field, and the description that they become.

use darling::util::Flag;
use darling::{Error, FromField};
use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::{Attribute, Expr, Ident, Lit, Path, Type};

use crate::syntax::{Case, Constant, Names, doc, locate};

#[derive(FromField)]
#[darling(attributes(tf), forward_attrs(doc))]
pub struct Field {
    pub ident: Option<Ident>,
    ty: Type,
    attrs: Vec<Attribute>,
    flatten: Flag,

    // Who sets it.
    required: Flag,
    optional: Flag,
    server_default: Flag,
    computed: Flag,
    default: Option<Lit>,
    derived: Option<Path>,
    derived_from_prior: Option<Path>,
    follows: Option<Names>,
    changes_when: Option<Path>,
    scope: Flag,
    blank: Flag,
    writable: Flag,
    account: Flag,
    env: Option<String>,

    // What is checked and shown.
    sensitive: Flag,
    deprecated: Option<String>,
    warning: Option<String>,
    requires: Option<String>,
    between: Option<Expr>,

    // What a change means.
    key: Flag,
    replace: Flag,
    replace_when: Option<Path>,
    local: Flag,
    action: Flag,
    volatile: Flag,
    if_written: Flag,
    omit_unchanged: Flag,
    atomic: Flag,
    removed_if_written: Flag,
    never_removed: Flag,
    shared: Flag,
    lock: Option<String>,

    // Its part in the data source.
    lookup: Flag,
    resource_only: Flag,
    data_source_only: Flag,

    // Its place in the API's documents.
    at: Option<String>,
    read_at: Option<String>,
    inline: Flag,
    with: Option<Path>,
    #[darling(multiple)]
    when: Vec<Constant>,
    #[darling(multiple)]
    unless: Vec<Constant>,
    #[darling(multiple)]
    otherwise: Vec<Constant>,
    unsent: Flag,
    unread: Flag,
    always: Flag,
    kept: Flag,
    reprinted: Flag,
    merged: Flag,
    no_default_tags: Flag,
}

impl Field {
    fn name(&self) -> String {
        let ident = self.ident.as_ref();
        ident
            .map(|ident| ident.unraw().to_string())
            .unwrap_or_default()
    }

    /// The field's initialiser in the typed view of `value`.
    pub fn view(&self) -> TokenStream {
        let (ident, name) = (&self.ident, self.name());
        let default = self.default.iter();
        let value = match self.flatten.is_present() {
            true => quote!(value),
            false => quote!(value.get(#name) #(.or(&#default.into()))*),
        };
        quote!(#ident: ::provider_core::Attribute::from_value(#value))
    }

    /// A statement that adds the field to `block`.
    pub fn describe(&self, prefix: &str, case: Case) -> darling::Result<TokenStream> {
        let (ty, name, doc) = (&self.ty, self.name(), doc(&self.attrs));
        if self.flatten.is_present() {
            let prefix = self.at.as_deref().unwrap_or_default();
            return Ok(
                quote!(block.flatten(<#ty as ::provider_core::Declared>::block(), #prefix);),
            );
        }
        if doc.is_empty() {
            return Err(self.error("describe the field in a doc comment: it is what users read"));
        }
        let path = match &self.at {
            Some(path) => path.clone(),
            None if self.inline.is_present() => String::new(),
            None => case.apply(&name),
        };
        let location = locate(prefix, &path);
        let options = [self.presence()?, self.behaviour(), self.mapping(prefix)];
        Ok(quote! {{
            let mut field = ::provider_core::schema::Field::of::<#ty>(#name, #doc, #location);
            {
                #[allow(unused_imports)]
                use ::provider_core::schema::{Lookup, OnChange, Presence, Side};
                #(#options)*
            }
            block.fields.push(field);
        }})
    }

    fn presence(&self) -> darling::Result<TokenStream> {
        let is_optional = self.optional.is_present() || self.default.is_some();
        let derive = match (&self.derived, &self.derived_from_prior) {
            (Some(derive), None) => Some(quote!(#derive(&view))),
            (None, Some(derive)) => Some(quote!(#derive(&view, _prior))),
            (None, None) => None,
            _ => return Err(self.error("use only one of `derived` and `derived_from_prior`")),
        };
        let read_only = match derive {
            Some(_) => quote!(Derived),
            None => quote!(Computed),
        };
        let options = [
            (self.required.is_present(), quote!(Required)),
            (is_optional, quote!(Optional)),
            (self.server_default.is_present(), quote!(ServerDefault)),
            (self.computed.is_present(), read_only),
        ];
        let chosen: Vec<_> = options
            .iter()
            .filter(|(is, _)| *is)
            .map(|(_, p)| p)
            .collect();
        if chosen.len() > 1 {
            return Err(self.error(
                "use only one of `required`, `optional` or `default`, `server_default` and `computed`",
            ));
        }
        let (default, derived) = (self.default.iter(), derive.iter());
        let follows = self.follows.iter().flat_map(|Names(names)| names);
        let changes_when = self.changes_when.iter();
        Ok(quote! {
            #(field.presence = Presence::#chosen;)*
            #(field.default = #default.into();)*
            #(field.derived = Some(|value, _prior| {
                let view = <Self as ::provider_core::Attribute>::from_value(value);
                Ok(#derived?.map(Into::into))
            });)*
            field.follows = &[#(#follows),*];
            #(field.changes_when = Some(|old, new| {
                let view = <Self as ::provider_core::Attribute>::from_value;
                #changes_when(&view(old), &view(new))
            });)*
        })
    }

    fn behaviour(&self) -> TokenStream {
        let ty = &self.ty;
        let (between, replace_when) = (self.between.iter(), self.replace_when.iter());
        let texts = [
            (quote!(env), &self.env),
            (quote!(deprecated), &self.deprecated),
            (quote!(warning), &self.warning),
            (quote!(requires), &self.requires),
            (quote!(lock), &self.lock),
        ];
        let texts = (texts.iter())
            .filter_map(|(option, text)| text.as_ref().map(|t| quote!(field.#option = Some(#t);)));
        let flags = switched([
            (self.sensitive, quote!(sensitive = true)),
            (self.volatile, quote!(volatile = true)),
            (self.if_written, quote!(if_written = true)),
            (self.omit_unchanged, quote!(omit_unchanged = true)),
            (self.atomic, quote!(atomic = true)),
            (self.removed_if_written, quote!(removed_if_written = true)),
            (self.never_removed, quote!(never_removed = true)),
            (self.shared, quote!(shared = true)),
            (self.scope, quote!(is_scope = true)),
            (self.blank, quote!(is_blank = true)),
            (self.writable, quote!(writable = true)),
            (self.account, quote!(is_account = true)),
            (self.key, quote!(lookup = Lookup::Key)),
            (self.lookup, quote!(lookup = Lookup::Optional)),
            (self.key, quote!(on_change = OnChange::Replace)),
            (self.replace, quote!(on_change = OnChange::Replace)),
            (self.local, quote!(on_change = OnChange::Record)),
            (self.action, quote!(on_change = OnChange::Nothing)),
            (self.resource_only, quote!(only = Some(Side::Resource))),
            (self.data_source_only, quote!(only = Some(Side::DataSource))),
        ]);
        quote! {
            #(#texts)*
            #flags
            #(field.between = Some(#between);)*
            #(field.replace_when = Some(|old, new| {
                let view = <#ty as ::provider_core::Attribute>::from_value;
                #replace_when(&view(old), &view(new))
            });)*
        }
    }

    fn mapping(&self, prefix: &str) -> TokenStream {
        let read_at = self.read_at.iter().map(|path| locate(prefix, path));
        let codec = self.with.iter();
        let [when, unless, otherwise] = [&self.when, &self.unless, &self.otherwise]
            .map(|constants| constants.iter().map(|c| c.expand(prefix)));
        let flags = switched([
            (self.unsent, quote!(send = None)),
            (self.computed, quote!(send = None)),
            (self.local, quote!(send = None)),
            (self.unread, quote!(read = None)),
            (self.local, quote!(read = None)),
            (self.action, quote!(read = None)),
            (self.always, quote!(always = true)),
            (self.kept, quote!(kept = true)),
            (self.reprinted, quote!(reprinted = true)),
            (self.merged, quote!(merged = true)),
            (
                self.no_default_tags,
                quote!(shape.takes_default_tags = false),
            ),
        ]);
        quote! {
            #(field.shape.codec = Some(#codec);)*
            #(field.when.push(#when);)*
            #(field.unless.push(#unless);)*
            #(field.otherwise.push(#otherwise);)*
            #flags
            #(field.read = Some(::provider_core::Location::new(#read_at));)*
        }
    }

    fn error(&self, message: &str) -> Error {
        Error::custom(message).with_span(&self.ident)
    }
}

/// The assignments whose flags are given.
fn switched<const N: usize>(options: [(Flag, TokenStream); N]) -> TokenStream {
    let given = options.into_iter().filter(|(flag, _)| flag.is_present());
    given.map(|(_, set)| quote!(field.#set;)).collect()
}
