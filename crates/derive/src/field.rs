//! The options of a field, and the description that they become.
//!
//! [`conflicts`](crate::conflicts) has refused the options that disagree, so none here undoes another.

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
    default: Option<Lit>,
    default_empty: Flag,
    scope: Flag,
    nullable_scope: Flag,
    server_default: Flag,
    unstored_server_default: Flag,
    set_by_server: Flag,
    account: Flag,
    computed: Flag,
    derived: Option<Path>,
    follows: Option<Names>,
    volatile: Flag,
    changes_when: Option<Path>,
    env: Option<String>,

    // What is checked and shown.
    sensitive: Flag,
    deprecated: Option<String>,
    warning: Option<String>,
    requires: Option<String>,
    between: Option<Expr>,
    #[darling(multiple)]
    refers_to: Vec<Path>,
    mentions: Option<Path>,

    // What a change means.
    key: Flag,
    replace: Flag,
    replace_when: Option<Path>,
    local: Flag,
    no_effect: Flag,
    suppress_diff: Flag,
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
    layout: Option<Path>,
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
        let options = [self.presence(), self.behaviour(), self.mapping(prefix)];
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

    fn presence(&self) -> TokenStream {
        let presence = if any([self.set_by_server, self.account]) {
            quote!(field.set_by_server();)
        } else if any([self.server_default, self.unstored_server_default]) {
            quote!(field.presence = Presence::ServerDefault;)
        } else if self.computed.is_present() && self.derived.is_some() {
            quote!(field.presence = Presence::Derived;)
        } else if self.computed.is_present() {
            quote!(field.presence = Presence::Computed;)
        } else if self.required.is_present() {
            quote!(field.presence = Presence::Required;)
        } else if any([self.optional, self.default_empty]) || self.default.is_some() {
            quote!(field.presence = Presence::Optional;)
        } else {
            quote!()
        };
        let (default, derived) = (self.default.iter(), self.derived.iter());
        let follows = self.follows.iter().flat_map(|Names(names)| names);
        let changes_when = self.changes_when.iter();
        quote! {
            #presence
            #(field.default = #default.into();)*
            #(field.derived = Some(|value, prior| {
                let view = <Self as ::provider_core::Attribute>::from_value(value);
                Ok(#derived(&view, prior)?.map(Into::into))
            });)*
            field.follows = &[#(#follows),*];
            #(field.changes_when = Some(|old, new| {
                let view = <Self as ::provider_core::Attribute>::from_value;
                #changes_when(&view(old), &view(new))
            });)*
        }
    }

    fn is_state_only(&self) -> bool {
        any([self.local, self.no_effect])
    }

    fn behaviour(&self) -> TokenStream {
        let ty = &self.ty;
        let (between, replace_when) = (self.between.iter(), self.replace_when.iter());
        let (targets, mentions) = (&self.refers_to, self.mentions.iter());
        let targets = (!targets.is_empty()).then(|| quote!(field.refers_to = &[#(#targets),*];));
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
            (
                self.unstored_server_default,
                quote!(unstored_default = true),
            ),
            (self.omit_unchanged, quote!(omit_unchanged = true)),
            (self.atomic, quote!(atomic = true)),
            (self.removed_if_written, quote!(removed_if_written = true)),
            (self.never_removed, quote!(never_removed = true)),
            (self.shared, quote!(shared = true)),
            (self.scope, quote!(is_scope = true)),
            (self.nullable_scope, quote!(is_scope = true)),
            (self.nullable_scope, quote!(stays_null = true)),
            (self.default_empty, quote!(default_empty = true)),
            (self.account, quote!(is_account = true)),
            (self.key, quote!(lookup = Lookup::Key)),
            (self.lookup, quote!(lookup = Lookup::Optional)),
            (self.resource_only, quote!(only = Some(Side::Resource))),
            (self.data_source_only, quote!(only = Some(Side::DataSource))),
        ]);
        let on_change = if any([self.key, self.replace]) {
            quote!(field.on_change = OnChange::Replace;)
        } else if self.suppress_diff.is_present() {
            quote!(field.on_change = OnChange::Nothing;)
        } else if self.is_state_only() {
            quote!(field.on_change = OnChange::Record;)
        } else {
            quote!()
        };
        quote! {
            #on_change
            #(#texts)*
            #flags
            #(field.between = Some(#between);)*
            #targets
            #(field.mentions = Some(#mentions);)*
            #(field.replace_when = Some(|old, new| {
                let view = <#ty as ::provider_core::Attribute>::from_value;
                #replace_when(&view(old), &view(new))
            });)*
        }
    }

    fn mapping(&self, prefix: &str) -> TokenStream {
        let is_unsent = any([self.unsent, self.computed]) || self.is_state_only();
        let send = is_unsent.then(|| quote!(field.send = None;));
        let read = match self.read_at.as_ref().map(|path| locate(prefix, path)) {
            Some(path) => quote!(field.read = Some(::provider_core::Location::new(#path));),
            None if self.unread.is_present() || self.is_state_only() => quote!(field.read = None;),
            None => quote!(),
        };
        let is_kept = self.kept.is_present() || (self.is_state_only() && self.read_at.is_some());
        let kept = is_kept.then(|| quote!(field.kept = true;));
        let default_tags = any([self.no_default_tags, self.no_effect])
            .then(|| quote!(field.shape.takes_default_tags = false;));
        let flags = switched([
            (self.always, quote!(always = true)),
            (self.reprinted, quote!(reprinted = true)),
            (self.merged, quote!(merged = true)),
        ]);
        let (codec, layout) = (self.with.iter(), self.layout.iter());
        let [when, unless, otherwise] = [&self.when, &self.unless, &self.otherwise]
            .map(|constants| constants.iter().map(|c| c.expand(prefix)));
        quote! {
            #send
            #read
            #kept
            #default_tags
            #flags
            #(field.shape.codec = Some(#codec);)*
            #(field.layout = Some(const { &#layout });)*
            #(field.when.push(#when);)*
            #(field.unless.push(#unless);)*
            #(field.otherwise.push(#otherwise);)*
        }
    }

    fn error(&self, message: &str) -> Error {
        Error::custom(message).with_span(&self.ident)
    }
}

fn any<const N: usize>(flags: [Flag; N]) -> bool {
    flags.iter().any(Flag::is_present)
}

/// The assignments whose flags are present.
fn switched<const N: usize>(options: [(Flag, TokenStream); N]) -> TokenStream {
    let present = options.into_iter().filter(|(flag, _)| flag.is_present());
    present.map(|(_, set)| quote!(field.#set;)).collect()
}
