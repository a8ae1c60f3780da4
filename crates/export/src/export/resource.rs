//! The `resource` block of one object, with the files and the variables that it reads.

use std::collections::BTreeSet;

use provider_core::schema::{Block, Field, Kind};
use provider_core::{Path, Step, Value};

use super::hcl::{Section, Term};
use super::links::Link;
use super::module::{Module, THIS_ACCOUNT, Variable};
use super::names::{stem, word};
use super::object::Object;
use crate::configuration::is_definition;
use crate::layout::Upload;
use crate::session::short_name;

/// The extensions of the files that `fmt -recursive` rewrites.
const FORMATTED: [&str; 3] = ["tf", "tfvars", "tofu"];

/// A resource's type and name.
pub type Address<'a> = (&'static str, &'a str);

pub struct Resource<'a> {
    pub module: &'a mut Module,
    /// The account's id, with the data source and the attribute that give it.
    pub account: Option<(&'a str, (&'static str, &'static str))>,
    pub object: &'a Object<'a>,
    pub name: &'a str,
    pub upload: Option<&'a Upload>,
    pub links: &'a [Link],
    /// Those of all objects.
    pub addresses: &'a [Address<'a>],
    /// The objects that an expression has named so far.
    pub shown: BTreeSet<usize>,
}

impl Resource<'_> {
    pub fn section(mut self) -> Section {
        let Object { entry, config, .. } = self.object;
        let mut section = Section::new("resource", &[entry.kind.name, self.name]);
        self.fill(&mut section, &entry.kind.block, config, &Path::default());
        if let Some(argument) = self.object.ignored {
            let ignored = Term::List(vec![Term::traversal(&[argument])]);
            (section.blocks).push(Section::new("lifecycle", &[]).with("ignore_changes", ignored));
        }
        let unshown = self.links.iter().filter(|it| !self.shown.contains(&it.to));
        let unshown = BTreeSet::from_iter(unshown.filter_map(|it| self.addresses.get(it.to)));
        let unshown = unshown.into_iter();
        section.depends_on = (unshown.map(|&(of, name)| Term::traversal(&[of, name]))).collect();
        section
    }

    fn fill(&mut self, section: &mut Section, block: &Block, config: &Value, path: &Path) {
        for field in &block.fields {
            let value = config.get(field.name);
            let path = then(path, Step::Attribute(field.name));
            let upload = (self.upload).filter(|it| path.0 == [Step::Attribute(it.content)]);
            if let Some(upload) = upload {
                section.attributes.push((upload.path, self.upload(value)));
            } else if let Some(nested) = field.shape.block() {
                for (at, object) in value.objects().enumerate() {
                    let path = match value {
                        Value::List(_) => then(&path, Step::Index(at)),
                        _ => path.clone(),
                    };
                    let mut inner = Section::new(field.name, &[]);
                    self.fill(&mut inner, nested, object, &path);
                    section.blocks.push(inner);
                }
            } else if !value.is_null() {
                let term = self.argument(field, value, &path);
                section.attributes.push((field.name, term));
            }
        }
    }

    fn argument(&mut self, field: &Field, value: &Value, path: &Path) -> Term {
        match (value, extension(field, value.text())) {
            (Value::Unknown, _) => self.variable(field, path),
            (Value::String(text), Some(extension)) => {
                let is_main = ["yaml", "template_yaml", "rego", "content"].contains(&field.name);
                let ending = match is_main && path.0.len() == 1 {
                    true => extension.to_owned(),
                    false => format!("{}.{extension}", words(path)),
                };
                Term::call("file", self.file(&ending, text.clone().into_bytes()))
            }
            _ => self.term(value, path),
        }
    }

    fn term(&mut self, value: &Value, path: &Path) -> Term {
        let links = self.links.iter();
        let mut arguments = links.filter_map(|link| Some((link.to, link.argument.as_ref()?)));
        if let Some((to, argument)) = arguments.find(|(_, argument)| argument.path == *path)
            && let Some(&(type_name, name)) = self.addresses.get(to)
        {
            self.shown.insert(to);
            return Term::interpolated(
                &argument.prefix,
                &[type_name, name, argument.attribute],
                "",
            );
        }
        if let Some((id, (source, attribute))) = self.account
            && let Some(rest) = value.text().strip_prefix(id)
            && (rest.is_empty() || rest.starts_with('/'))
        {
            self.module.names_account = true;
            return Term::interpolated("", &["data", source, THIS_ACCOUNT, attribute], rest);
        }
        match value {
            Value::List(items) => Term::List(
                (items.iter().enumerate())
                    .map(|(at, item)| self.term(item, &then(path, Step::Index(at))))
                    .collect(),
            ),
            Value::Map(entries) => Term::Map(
                (entries.iter())
                    .map(|(key, entry)| (key.clone(), self.term(entry, &then(path, Step::Element))))
                    .collect(),
            ),
            scalar => Term::scalar(scalar),
        }
    }

    fn upload(&mut self, content: &Value) -> Term {
        let Object { state, bytes, .. } = self.object;
        let ending = state.get("name").text().rsplit_once('.');
        let ending = ending.filter(|(_, ending)| (1..=16).contains(&ending.len()));
        let mut ending = ending.map_or_else(String::new, |(_, ending)| word(ending));
        if FORMATTED.contains(&ending.to_lowercase().as_str()) {
            ending.push_str(".txt");
        }
        self.file(&ending, bytes.clone().unwrap_or(content.text().into()))
    }

    /// Puts `content` beside the code, and gives its path.
    fn file(&mut self, ending: &str, content: Vec<u8>) -> Term {
        let folder = short_name(self.object.entry.kind.name);
        let path = format!("files/{folder}/{}.{ending}", stem(self.name));
        let path = path.trim_end_matches('.');
        self.module.files.insert(path.to_owned(), content);
        Term::interpolated("", &["path", "module"], &format!("/{path}"))
    }

    fn variable(&mut self, field: &Field, path: &Path) -> Term {
        let type_name = self.object.entry.kind.name;
        let mut name = format!("{}_{}", short_name(type_name), self.name);
        if path.0 != [Step::Attribute("value")] {
            name = format!("{name}_{}", words(path));
        }
        while self.module.variables.contains_key(&name) {
            name.push('_');
        }
        let variable = Variable {
            argument: format!("{type_name}.{}.{path}", self.name),
            collection: match field.shape.kind {
                Kind::Many(..) => Some("list"),
                Kind::Map(_) => Some("map"),
                _ => None,
            },
        };
        // The argument is sensitive by itself. With the variable's mark too, Terraform 1.5 would
        // plan an update after the import.
        let term = Term::call("nonsensitive", Term::traversal(&["var", &name]));
        self.module.variables.insert(name, variable);
        term
    }
}

/// The extension of the file that an argument's text goes in, if it is more than a line of prose.
fn extension(field: &Field, text: &str) -> Option<&'static str> {
    let is_tall = text.trim_end().contains('\n');
    match field.name {
        _ if text.is_empty() => None,
        _ if is_definition(field) => Some("yaml"),
        "rego" => Some("rego"),
        name if name.split('_').any(|word| word == "script") && is_tall => Some("sh"),
        "name" | "description" => None,
        _ if !is_tall => None,
        _ if text.trim_start().starts_with(['{', '[']) => Some("json"),
        // A kind of text that the server prints anew.
        _ if field.reprinted => Some("yaml"),
        _ => Some("txt"),
    }
}

fn then(path: &Path, step: Step) -> Path {
    Path(path.0.iter().copied().chain([step]).collect())
}

fn words(path: &Path) -> String {
    word(&path.to_string())
}
