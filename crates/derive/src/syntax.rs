//! The small languages inside options: doc comments, letter case, paths and constants.

use darling::{Error, FromMeta};
use heck::{ToLowerCamelCase, ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Expr, ExprLit, Lit, Meta};

/// A doc comment as Markdown: lines are joined, and blank lines part the paragraphs.
pub fn doc(attributes: &[Attribute]) -> String {
    let lines: Vec<String> = (attributes.iter())
        .filter_map(|attribute| match &attribute.meta {
            Meta::NameValue(doc) => match &doc.value {
                Expr::Lit(ExprLit {
                    lit: Lit::Str(line),
                    ..
                }) => Some(line.value().trim().to_owned()),
                _ => None,
            },
            _ => None,
        })
        .collect();
    let paragraphs: Vec<_> = lines.split(String::is_empty).map(|p| p.join(" ")).collect();
    paragraphs.join("\n\n")
}

/// How the API spells a name that Rust spells in its own way.
#[derive(Clone, Copy, FromMeta)]
pub enum Case {
    #[darling(rename = "camelCase")]
    Camel,
    #[darling(rename = "PascalCase")]
    Pascal,
    #[darling(rename = "snake_case")]
    Snake,
    #[darling(rename = "SCREAMING_SNAKE_CASE")]
    ScreamingSnake,
}

impl Case {
    pub fn apply(self, name: &str) -> String {
        match self {
            Self::Camel => name.to_lower_camel_case(),
            Self::Pascal => name.to_upper_camel_case(),
            Self::Snake => name.to_snake_case(),
            Self::ScreamingSnake => name.to_shouty_snake_case(),
        }
    }
}

/// `path` under `prefix`. A leading slash escapes the prefix.
pub fn locate(prefix: &str, path: &str) -> String {
    match (prefix, path.strip_prefix('/')) {
        (_, Some(absolute)) => absolute.to_owned(),
        ("", None) => path.to_owned(),
        (prefix, None) if path.is_empty() => prefix.to_owned(),
        (prefix, None) => format!("{prefix}.{path}"),
    }
}

/// `"path = value"`, where the value is `true`, `false` or else a string.
pub struct Constant {
    path: String,
    value: String,
}

impl FromMeta for Constant {
    fn from_string(text: &str) -> darling::Result<Self> {
        let parts = text.split_once(" = ");
        let (path, value) = parts.ok_or_else(|| Error::custom("expected \"path = value\""))?;
        Ok(Self {
            path: path.to_owned(),
            value: value.to_owned(),
        })
    }
}

impl Constant {
    pub fn expand(&self, prefix: &str) -> TokenStream {
        let (path, text) = (locate(prefix, &self.path), &self.value);
        let value = text.parse::<bool>().map_or(quote!(#text), |b| quote!(#b));
        quote!(::provider_core::Constant::new(#path, #value))
    }
}

/// Field names, as in `exactly_one_of(http, ssh)`. A dotted one is written as a string.
#[derive(Default)]
pub struct Names(pub Vec<String>);

impl FromMeta for Names {
    fn from_word() -> darling::Result<Self> {
        Ok(Self::default())
    }

    fn from_list(items: &[darling::ast::NestedMeta]) -> darling::Result<Self> {
        use darling::ast::NestedMeta;
        use syn::ext::IdentExt;
        let name = |item: &NestedMeta| match item {
            NestedMeta::Lit(Lit::Str(path)) => Ok(path.value()),
            NestedMeta::Meta(Meta::Path(path)) => Ok(path.require_ident()?.unraw().to_string()),
            other => Err(Error::custom("expected a field's name").with_span(other)),
        };
        items.iter().map(name).collect::<Result<_, _>>().map(Self)
    }
}

/// `check = Self::f`, or `check(Self::f, needs(a, b))`.
pub struct Check {
    function: syn::Path,
    needs: Option<Names>,
}

impl FromMeta for Check {
    fn from_expr(expr: &Expr) -> darling::Result<Self> {
        Ok(Self {
            function: syn::Path::from_expr(expr)?,
            needs: None,
        })
    }

    fn from_list(items: &[darling::ast::NestedMeta]) -> darling::Result<Self> {
        use darling::ast::NestedMeta::Meta as Item;
        match items {
            [Item(Meta::Path(function)), Item(needs)] if needs.path().is_ident("needs") => {
                Ok(Self {
                    function: function.clone(),
                    needs: Some(Names::from_meta(needs)?),
                })
            }
            _ => Err(Error::custom("expected `check(Self::f, needs(a, b))`")),
        }
    }
}

impl Check {
    /// `view` makes the typed view of `value`.
    pub fn expand(&self, view: &TokenStream) -> TokenStream {
        let function = &self.function;
        let check = quote!(|value| #function(#view));
        match &self.needs {
            None => quote!(block.checks.push(#check);),
            Some(Names(names)) => {
                quote!(block.part_checks.push(::provider_core::schema::PartCheck {
                names: ::std::vec![#(#names),*],
                is_shallow: true,
                check: #check,
            });)
            }
        }
    }
}
