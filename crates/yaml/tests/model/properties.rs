use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Map, Value, json};
use yaml_model::{Charset, print};

use crate::document;

/// Spellings that are easily confused, with the tree that Jackson 2.15 makes of each and the text
/// that it gives a string field.
const SCALARS: [&[(&str, &str, &str)]; 6] = [
    &[
        ("1.1", "1.1", "1.1"),
        ("1.10", "1.1", "1.10"),
        ("'1.10'", "\"1.10\"", "1.10"),
    ],
    &[
        ("no", "false", "no"),
        ("\"no\"", "\"no\"", "no"),
        ("'no'", "\"no\"", "no"),
    ],
    &[
        ("010", "8", "010"),
        ("8", "8", "8"),
        ("'010'", "\"010\"", "010"),
    ],
    &[
        ("1_000", "1000", "1_000"),
        ("\"1_000\"", "\"1_000\"", "1_000"),
    ],
    &[
        ("é a", "\"é a\"", "é a"),
        ("'é a'", "\"é a\"", "é a"),
        ("\"\\xe9 a\"", "\"é a\"", "é a"),
    ],
    &[
        ("~", "null", ""),
        ("null", "null", ""),
        ("'null'", "\"null\"", "null"),
    ],
];

/// A document's outline. A leaf is a row of `SCALARS`.
#[derive(Clone, Debug)]
enum Outline {
    Leaf(usize),
    List(Vec<Self>),
    Map(Vec<Self>),
}

fn outline() -> impl Strategy<Value = Outline> {
    let leaf = (0..SCALARS.len()).prop_map(Outline::Leaf);
    leaf.prop_recursive(3, 6, 3, |inner| {
        let children = || prop::collection::vec(inner.clone(), 1..3);
        prop_oneof![
            children().prop_map(Outline::List),
            children().prop_map(Outline::Map)
        ]
    })
}

/// One way to write an outline, and how YAML 1.1 reads it.
struct Writer(std::vec::IntoIter<usize>);

impl Writer {
    fn choice(&mut self, among: usize) -> usize {
        self.0.next().unwrap_or_default() % among
    }

    /// The text after a `:` or a `-`. `indent` is `None` between brackets.
    fn write(&mut self, outline: &Outline, indent: Option<usize>) -> (String, Value) {
        let (children, is_map) = match outline {
            Outline::Leaf(row) => {
                let (spelling, tree, text) = SCALARS[*row][self.choice(SCALARS[*row].len())];
                return (format!(" {spelling}"), json!({"tree": tree, "text": text}));
            }
            Outline::List(children) => (children, false),
            Outline::Map(children) => (children, true),
        };
        let indent = indent
            .filter(|_| self.choice(3) > 0)
            .map(|at| at + 1 + self.choice(3));
        let (mut parts, mut read) = (Vec::new(), Map::new());
        for (at, child) in children.iter().enumerate() {
            let (text, value) = self.write(child, indent);
            let key = if is_map {
                format!("k{at}:")
            } else {
                indent.map_or("", |_| "-").into()
            };
            parts.push(key + &text);
            read.insert(format!("{is_map}{at}"), value);
        }
        if is_map && self.choice(2) == 0 {
            parts.reverse();
        }
        let text = match indent {
            Some(columns) => {
                let comment = ["", " # c", "\n"][self.choice(3)];
                let line = |part| format!("{comment}\n{:columns$}{part}", "");
                parts.iter().map(line).collect()
            }
            None if is_map => format!(" {{{}}}", parts.join(", ")),
            None => format!(" [{}]", parts.join(",")),
        };
        (text, read.into())
    }
}

fn writer() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..6_usize, 60)
}

fn text() -> impl Strategy<Value = String> {
    let any = prop::collection::vec(any::<char>(), 0..6).prop_map(String::from_iter);
    prop_oneof![
        any,
        select(vec!["no", "1.10", "a: b", "*a", "x"]).prop_map(str::to_owned)
    ]
}

fn data() -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        text().prop_map(Value::from),
    ];
    scalar.prop_recursive(4, 24, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((text(), inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

fn change() -> impl Strategy<Value = Value> {
    let tags = prop::collection::vec((select(vec!["k0", "k1", "on"]), text()), 0..3);
    prop_oneof![
        Just(Value::Null),
        text().prop_map(Value::from),
        tags.prop_map(Value::from_iter)
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn documents_are_equal_just_when_yaml_1_1_reads_them_alike(
        outline in outline(),
        writers in [writer(), writer()],
    ) {
        let [(left, read_left), (right, read_right)] = writers.map(|choices| {
            let (text, read) = Writer(choices.into_iter()).write(&outline, Some(0));
            (document(&format!("root:{text}")), read)
        });
        let is_same = read_left == read_right;
        prop_assert_eq!(left.canonical() == right.canonical(), is_same);
        prop_assert_eq!(left.meaning().differences(&right.meaning()).is_empty(), is_same);
    }

    #[test]
    fn an_edit_changes_no_byte_outside_its_key(
        outlines in [outline(), outline(), outline()],
        choices in writer(),
        is_flow: bool,
        is_held: bool,
        end in select(vec!["\n", "\r\n", "\r"]),
        wanted in change(),
    ) {
        let mut writer = Writer(choices.into_iter());
        let indent = (!is_flow).then_some(2);
        let [a, held, z] = outlines.map(|outline| writer.write(&outline, indent).0);
        let [before, held, after] = match is_flow {
            true => [format!("\u{feff}s: {{a:{a}, "), format!("key:{held}, "), format!("z:{z}}} # é")],
            false => [format!("s:\n  a:{a} # é\n"), format!("  key:{held}\n"), format!("\n  z:{z}\n")],
        }
        .map(|part| part.replace('\n', end));
        let text = format!("{before}{}{after}", if is_held { &held } else { "" });

        let changes = Map::from_iter([("key".to_owned(), wanted.clone())]);
        let edited = document(&text).edit(&["s"], &changes).unwrap();
        if is_held {
            prop_assert!(edited.starts_with(&before) && edited.ends_with(&after), "{edited:?}");
        } else {
            // Nothing but one insertion.
            let kept = text.bytes().zip(edited.bytes()).take_while(|(a, b)| a == b).count();
            prop_assert!(edited.as_bytes()[kept..].ends_with(&text.as_bytes()[kept..]));
        }
        let edited = document(&edited);
        let read = edited.root().get("s").unwrap().get("key").map(|node| match &wanted {
            Value::Object(_) => node.entries().map(|(k, v)| (k, v.text().unwrap_or(""))).collect(),
            _ => Value::from(node.text().unwrap_or("")),
        });
        prop_assert_eq!(read.unwrap_or_default(), wanted);
    }

    #[test]
    fn any_data_reads_back_as_it_was_printed(data in data()) {
        for charset in [Charset::Ascii, Charset::Unicode] {
            prop_assert_eq!(&document(&print(&data, charset)).to_json().unwrap(), &data);
        }
    }
}
