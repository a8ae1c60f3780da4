//! Makes one query of several, each under an alias of its own.

use graphql_parser::query::{
    Definition, Directive, Document, OperationDefinition, Query, Selection, SelectionSet, Value,
};

use super::Operation;

const NAME: &str = "Joined";

/// Several reads as one.
pub(super) struct Joined {
    pub operation: Operation,
    /// For each read in turn: its alias, and the key that its own reply would have.
    pub keys: Vec<(String, String)>,
}

/// `None` if one of `reads` is not a query of one root field.
pub(super) fn join<'a>(reads: impl Iterator<Item = &'a Operation>) -> Option<Joined> {
    let (mut whole, mut definitions) = (None::<Query<'_, String>>, Vec::new());
    let (mut variables, mut keys) = (serde_json::Map::new(), Vec::new());
    for (index, read) in reads.enumerate() {
        let alias = Alias(format!("r{index}"));
        for (name, value) in read.variables.as_object().into_iter().flatten() {
            variables.insert(alias.own(name), value.clone());
        }
        for definition in graphql_parser::parse_query::<String>(&read.text)
            .ok()?
            .definitions
        {
            match definition {
                Definition::Fragment(mut fragment) => {
                    fragment.name = alias.own(&fragment.name);
                    alias.claim(&mut fragment.selection_set);
                    definitions.push(Definition::Fragment(fragment));
                }
                Definition::Operation(OperationDefinition::Query(mut query)) => {
                    keys.push((alias.0.clone(), alias.take_over(&mut query)?));
                    if let Some(whole) = &mut whole {
                        whole
                            .variable_definitions
                            .extend(query.variable_definitions);
                        whole.selection_set.items.extend(query.selection_set.items);
                    } else {
                        query.name = Some(NAME.to_owned());
                        whole = Some(query);
                    }
                }
                Definition::Operation(_) => return None,
            }
        }
    }
    definitions.insert(0, Definition::Operation(OperationDefinition::Query(whole?)));
    let operation = Operation {
        name: NAME,
        text: Document { definitions }.to_string(),
        variables: variables.into(),
    };
    Some(Joined { operation, keys })
}

/// It also goes before the names of the read's variables and fragments, which others may have too.
struct Alias(String);

impl Alias {
    fn own(&self, name: &str) -> String {
        format!("{}_{name}", self.0)
    }

    /// Renames all that `query` names, and gives the key that its root field had.
    fn take_over(&self, query: &mut Query<'_, String>) -> Option<String> {
        for variable in &mut query.variable_definitions {
            variable.name = self.own(&variable.name);
        }
        self.claim(&mut query.selection_set);
        let [Selection::Field(root)] = query.selection_set.items.as_mut_slice() else {
            return None;
        };
        Some(
            root.alias
                .replace(self.0.clone())
                .unwrap_or_else(|| root.name.clone()),
        )
    }

    fn claim(&self, selections: &mut SelectionSet<'_, String>) {
        for selection in &mut selections.items {
            let directives: &mut [Directive<'_, String>] = match selection {
                Selection::Field(field) => {
                    self.claim_arguments(&mut field.arguments);
                    self.claim(&mut field.selection_set);
                    &mut field.directives
                }
                Selection::InlineFragment(on) => {
                    self.claim(&mut on.selection_set);
                    &mut on.directives
                }
                Selection::FragmentSpread(spread) => {
                    spread.fragment_name = self.own(&spread.fragment_name);
                    &mut spread.directives
                }
            };
            for directive in directives {
                self.claim_arguments(&mut directive.arguments);
            }
        }
    }

    fn claim_arguments(&self, arguments: &mut [(String, Value<'_, String>)]) {
        let mut pending = Vec::from_iter(arguments.iter_mut().map(|(_, value)| value));
        while let Some(value) = pending.pop() {
            match value {
                Value::Variable(name) => *name = self.own(name),
                Value::List(items) => pending.extend(items),
                Value::Object(fields) => pending.extend(fields.values_mut()),
                _ => {}
            }
        }
    }
}
