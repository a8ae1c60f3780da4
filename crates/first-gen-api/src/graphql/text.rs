//! Cuts one operation out of its family's file.
//!
//! graphql_client would send the whole file. Harness validates all that it is sent, so one field
//! that an older installation lacks would then fail every call of the family.

use std::collections::BTreeSet;

use graphql_parser::query::{Definition, OperationDefinition, Selection, SelectionSet};
use harness_transport::{Error, ErrorKind};

type Parsed<'a> = Definition<'a, &'a str>;

/// The text of the operation called `name`, and of the fragments that it uses.
pub(super) fn operation(file: &str, name: &str) -> Result<String, Error> {
    let mut document = graphql_parser::parse_query::<&str>(file)
        .map_err(|cause| Error::new(ErrorKind::Refused, format!("{name} was not sent: {cause}")))?;
    let mut needed = BTreeSet::new();
    require(name, &document.definitions, &mut needed);
    (document.definitions)
        .retain(|definition| parts(definition).is_some_and(|(name, _)| needed.contains(name)));
    Ok(document.to_string())
}

fn require<'a>(name: &str, all: &[Parsed<'a>], needed: &mut BTreeSet<&'a str>) {
    let definition = all.iter().filter_map(parts).find(|(own, _)| *own == name);
    if let Some((name, selections)) = definition
        && needed.insert(name)
    {
        require_spreads(selections, all, needed);
    }
}

fn require_spreads<'a>(
    selections: &SelectionSet<'a, &'a str>,
    all: &[Parsed<'a>],
    needed: &mut BTreeSet<&'a str>,
) {
    for selection in &selections.items {
        match selection {
            Selection::Field(field) => require_spreads(&field.selection_set, all, needed),
            Selection::InlineFragment(on) => require_spreads(&on.selection_set, all, needed),
            Selection::FragmentSpread(spread) => require(spread.fragment_name, all, needed),
        }
    }
}

fn parts<'a, 'b>(definition: &'b Parsed<'a>) -> Option<(&'a str, &'b SelectionSet<'a, &'a str>)> {
    match definition {
        Definition::Fragment(fragment) => Some((fragment.name, &fragment.selection_set)),
        Definition::Operation(OperationDefinition::Query(query)) => {
            Some((query.name?, &query.selection_set))
        }
        Definition::Operation(OperationDefinition::Mutation(mutation)) => {
            Some((mutation.name?, &mutation.selection_set))
        }
        Definition::Operation(_) => None,
    }
}
