//! Rego's functions.
//!
//! In OPA a call that fails is undefined, and the rule around it denies nothing. The engine fails
//! on more than OPA does, so here a failure is an error unless OPA is known to share it.

use anyhow::{Result, anyhow};
use regorus::unstable::{BUILTINS, BuiltinFcn, Expr, Lexer, Ref, Source, Token};
use regorus::{Engine, Value};

use super::{patterns, sprintf};

/// None is undefined, as for an operand of the wrong type.
pub(super) type Outcome = Option<Result<Value>>;
type Function = fn(&[Value]) -> Outcome;

/// Those that the engine lacks or gets wrong, each with its number of operands.
const OWN: [(&str, u8, Function); 12] = [
    ("all", 1, all),
    ("any", 1, any),
    ("re_match", 2, patterns::is_match),
    ("regex.find_all_string_submatch_n", 3, patterns::submatches),
    ("regex.find_n", 3, patterns::find),
    ("regex.is_valid", 1, patterns::is_valid),
    ("regex.match", 2, patterns::is_match),
    ("regex.replace", 3, patterns::replace),
    ("regex.split", 2, patterns::split),
    ("regex.template_match", 4, patterns::template_match),
    ("sprintf", 2, sprintf::call),
    ("to_number", 1, to_number),
];

pub(super) fn exists(name: &str) -> bool {
    name == "print" || is_own(name) || BUILTINS.contains_key(name)
}

fn is_own(name: &str) -> bool {
    OWN.iter().any(|(own, ..)| *own == name)
}

pub(super) fn install(engine: &mut Engine) -> Result<()> {
    for (name, arity, function) in OWN {
        let call = move |operands: Vec<Value>| function(&operands).unwrap_or(Ok(Value::Undefined));
        engine.add_extension(name.to_owned(), arity, Box::new(call))?;
    }
    for (&name, &builtin) in BUILTINS.iter() {
        // Left to the engine, the time stands still during an evaluation.
        if !is_own(name) && name != "time.now_ns" {
            let call = move |operands: Vec<Value>| strictly(name, builtin, &operands);
            engine.add_extension(name.to_owned(), builtin.1, Box::new(call))?;
        }
    }
    Ok(())
}

fn strictly(name: &str, builtin: BuiltinFcn, operands: &[Value]) -> Result<Value> {
    // The engine wants a place in the source for each operand. This one is never shown.
    let Token(_, span) =
        Lexer::new(&Source::from_contents(String::new(), "_".to_owned())?).next_token()?;
    let place = Ref::new(Expr::Null {
        span: span.clone(),
        value: Value::Null,
        eidx: 0,
    });
    (builtin.0)(&span, &vec![place; operands.len()], operands, true).or_else(|error| {
        let error = error.to_string();
        let cause = (error.split_once("^\nerror: ")).map_or(error.as_str(), |(_, cause)| cause);
        match fails_in_opa_too(name, operands, cause) {
            true => Ok(Value::Undefined),
            false => Err(anyhow!("the emulator cannot evaluate `{name}`: {cause}")),
        }
    })
}

fn fails_in_opa_too(name: &str, operands: &[Value], cause: &str) -> bool {
    let is_of_wrong_type = (cause.strip_prefix(&format!("`{name}` ")))
        .is_some_and(|rest| rest.starts_with("expects ") || rest.starts_with("requires "));
    let is_no_version = |operand| text(operand).is_none_or(|it| it.split('.').count() < 3);
    is_of_wrong_type
        || matches!(name, "json.unmarshal" | "time.parse_duration_ns")
        || name == "semver.compare" && operands.iter().any(is_no_version)
}

pub(super) fn text(value: &Value) -> Option<&str> {
    value.as_string().ok().map(|text| &**text)
}

fn all(operands: &[Value]) -> Outcome {
    Some(Ok((!truths(operands)?.contains(&false)).into()))
}

fn any(operands: &[Value]) -> Outcome {
    Some(Ok(truths(operands)?.contains(&true).into()))
}

fn truths(operands: &[Value]) -> Option<Vec<bool>> {
    let is_true = |item: &Value| *item == Value::Bool(true);
    match operands.first()? {
        Value::Array(items) => Some(items.iter().map(is_true).collect()),
        Value::Set(items) => Some(items.iter().map(is_true).collect()),
        _ => None,
    }
}

/// The engine takes only JSON's numbers, and so not `010` or `.5`.
fn to_number(operands: &[Value]) -> Outcome {
    Some(Ok(match operands.first()? {
        Value::Null => 0_i64.into(),
        Value::Bool(truth) => i64::from(*truth).into(),
        number @ Value::Number(_) => number.clone(),
        Value::String(text) => match text.parse::<i128>() {
            Ok(whole) => whole.into(),
            Err(_) => text.parse::<f64>().ok().filter(|it| it.is_finite())?.into(),
        },
        _ => return None,
    }))
}
