//! The source that the descriptions become.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use heck::ToUpperCamelCase;

use crate::Result;
use crate::description::{BodyRules, Operation, Parameter, ReplyRules, Type};

const JSON: &str = "application/json";
/// The arguments that the client knows by itself.
const IMPLIED: [&str; 3] = ["account", "org", "project"];
const VERBS: [&str; 7] = [
    "get", "create", "update", "delete", "import", "relocate", "move",
];

/// An `Operation` for each operation, and an `Operations` for each kind of object.
pub fn constants(operations: &[Operation]) -> Result<String> {
    let mut source = String::new();
    for it in operations {
        let (name, doc, value) = (it.id.to_uppercase(), doc(it), constant(it));
        writeln!(source, "{doc} pub const {name}: Operation = {value};")?;
    }
    let ids: BTreeSet<_> = operations.iter().map(|it| it.id.as_str()).collect();
    let all: String = ids
        .iter()
        .map(|id| format!("&{},", id.to_uppercase()))
        .collect();
    writeln!(
        source,
        "/// Every operation.\npub const ALL: &[&Operation] = &[{all}];"
    )?;

    let verbs_and_nouns = ids.iter().filter_map(|id| id.split_once('_'));
    let nouns = verbs_and_nouns.filter(|(verb, _)| VERBS.contains(verb));
    for noun in nouns.map(|(_, noun)| noun).collect::<BTreeSet<_>>() {
        let plural = noun
            .strip_suffix('y')
            .map_or(format!("{noun}es"), |stem| format!("{stem}ies"));
        let lists = [format!("{noun}s"), plural].map(|plural| ("list", plural));
        let roles = VERBS
            .map(|verb| (verb, noun.to_owned()))
            .into_iter()
            .chain(lists);
        let (mut fields, mut links) = (String::new(), Vec::new());
        for (verb, noun) in roles.filter(|(verb, noun)| ids.contains(&*format!("{verb}_{noun}"))) {
            let name = format!("{verb}_{noun}").to_uppercase();
            write!(fields, "r#{verb}: Some(&{name}),")?;
            links.push(format!("[`{name}`]"));
        }
        let (name, links) = (noun.to_uppercase(), links.join(", "));
        writeln!(
            source,
            "/// {links}.\npub const {name}: Operations = Operations {{ {fields} ..Operations::NONE }};"
        )?;
    }
    Ok(source)
}

/// A method of `Client` for each operation, whose call has a method for each argument.
/// `Address` has those of all operations.
pub fn calls(operations: &[Operation]) -> Result<String> {
    let (mut source, mut all_arguments) = (String::new(), BTreeMap::new());
    for it in operations {
        let (id, doc, kind) = (&it.id, doc(it), it.id.to_upper_camel_case());
        let (name, (_, content)) = (id.to_uppercase(), content(it));
        writeln!(
            source,
            "pub enum {kind} {{}}
            impl Described for {kind} {{ type Content = {content}; }}
            impl Client {{
                {doc} pub fn {id}(&self) -> Call<{kind}> {{ self.call(&operations::{name}) }}
            }}
            impl Call<{kind}> {{ {}",
            body_setter(it)
        )?;
        for (argument, kind) in arguments(it) {
            source += &setter(&argument, kind);
            let earlier = all_arguments.insert(argument.clone(), kind);
            if earlier.is_some_and(|earlier| earlier != kind) {
                return Err(format!("`{argument}` has two types: give one an `x-argument`").into());
            }
        }
        source += "}\n";
    }
    let setters: String = all_arguments
        .iter()
        .map(|(name, kind)| setter(name, *kind))
        .collect();
    Ok(format!("{source} impl Address {{ {setters} }}"))
}

/// What a caller gives: the parameters, and what is added to the body or to the reply.
fn arguments(it: &Operation) -> BTreeMap<String, Type> {
    let in_body = it.x_body.add.values().filter(|_| it.takes().is_some());
    let added = in_body.chain(it.x_reply.add.values());
    let parameters = it.parameters.iter().filter(|it| it.x_constant.is_none());
    (added.map(|name| (name.clone(), Type::String)))
        .chain(parameters.map(|it| (it.argument(), it.schema.r#type)))
        .filter(|(name, _)| !IMPLIED.contains(&name.as_str()))
        .collect()
}

fn setter(name: &str, kind: Type) -> String {
    let (takes, texts) = match kind {
        Type::Boolean => ("impl Into<Option<bool>>", "value.into()"),
        Type::Integer => ("impl Into<Option<i64>>", "value.into()"),
        Type::Array => ("impl IntoIterator<Item: Display>", "value"),
        Type::String | Type::Object => ("impl Text", "value.into_text()"),
    };
    format!(
        "#[must_use] pub fn r#{name}(self, value: {takes}) -> Self {{ self.with({name:?}, {texts}) }}\n"
    )
}

fn body_setter(it: &Operation) -> String {
    let (takes, body) = match it.takes() {
        None => return String::new(),
        Some(JSON) => ("&(impl Serialize + ?Sized)", "Body::json(body)"),
        Some("application/yaml") => ("&str", "Body::Yaml(body.to_owned())"),
        Some("multipart/form-data") => ("Form", "Body::Form(body)"),
        Some(_) => ("Vec<u8>", "Body::Bytes(body)"),
    };
    format!("#[must_use] pub fn body(self, body: {takes}) -> Self {{ self.with_body({body}) }}\n")
}

fn doc(it: &Operation) -> String {
    format!("#[doc = \"`{} {}`\"]", it.method, it.path)
}

/// The source of the reply's `Content`, and the Rust type that a call gives.
fn content(it: &Operation) -> (String, &'static str) {
    let Some((media_type, mut schema)) = it.gives() else {
        return ("Nothing".to_owned(), "()");
    };
    if media_type != JSON {
        return (format!("File({media_type:?})"), "Vec<u8>");
    }
    let mut pointer = String::new();
    while let Some((key, inner)) = schema.properties.first_key_value() {
        (pointer, schema) = (format!("{pointer}/{key}"), inner);
    }
    match (&it.x_reply.items, schema.r#type) {
        (Some(items), _) => (format!("List({items:?})"), "Vec<Document>"),
        (None, Type::Array) => (format!("List({pointer:?})"), "Vec<Document>"),
        (None, Type::Object) => (format!("Object({pointer:?})"), "Document"),
        (None, _) => (format!("Text({pointer:?})"), "String"),
    }
}

fn constant(it: &Operation) -> String {
    let git: String = (it.x_git.iter())
        .map(|(name, field)| format!("({name:?}, |git| git.{field}.parameter()),"))
        .collect();
    let address = (it.x_address.as_ref()).map_or("None".to_owned(), |it| format!("Some(&{it:?})"));
    let parameters: String = it.parameters.iter().map(parameter).collect();
    format!(
        "Operation {{ id: {:?}, method: {:?}, path: {path:?}, service: Service::of({path:?}), \
         about: &{:?}, level: Level::{:?}, address: {address}, parameters: &[{parameters}], \
         git: &[{git}], paging: {:?}, read_only: {}, secret_reply: {}, routing_id: {}, \
         takes: {:?}, body: {}, content: Content::{}, reply: {} }}",
        it.id,
        it.method,
        it.x_about,
        it.x_scope,
        it.x_paging,
        it.x_read_only || it.method == "GET",
        it.x_secret_reply,
        it.x_routing_id,
        it.takes(),
        body_rules(&it.x_body),
        content(it).0,
        reply_rules(&it.x_reply),
        path = it.path,
    )
}

fn parameter(it: &Parameter) -> String {
    format!(
        "Parameter {{ name: {:?}, argument: {:?}, place: Place::{:?}, required: {}, constant: {:?} }},",
        it.name,
        it.argument(),
        it.place,
        it.required,
        it.x_constant
    )
}

fn body_rules(it: &BodyRules) -> String {
    format!(
        "BodyRules {{ wrapper: {:?}, only: &{:?}, without: &{:?}, add: &{:?}, constants: {:?}, \
         keep_empties: {} }}",
        it.wrapper,
        it.only,
        it.without,
        Vec::from_iter(&it.add),
        serde_json::Value::from(it.constants.clone()).to_string(),
        it.keep_empties
    )
}

fn reply_rules(it: &ReplyRules) -> String {
    format!(
        "ReplyRules {{ wrapper: {:?}, lift: &{:?}, add: &{:?}, requires: {:?}, partial: {} }}",
        it.wrapper,
        it.lift,
        Vec::from_iter(&it.add),
        it.requires,
        it.partial
    )
}
