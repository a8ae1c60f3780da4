//! Where the engine differs from OPA, a policy gets OPA's result or an error that says why.

use serde_json::{Value, json};

use super::policies::{enforce, policy, save};
use super::{SHOP, with_shop};

const DENIED: &str = "POLICY_EVALUATION_FAILURE";
const SAVED: &str = r#"{"identifier":"build"}"#;

/// Each policy's rules, with a part of the reply to the saving of a pipeline.
#[track_caller]
fn check<'a>(cases: impl IntoIterator<Item = (impl AsRef<str>, &'a str)>) {
    let mut wrong = Vec::new();
    for (rules, expected) in cases {
        let (emulator, rules) = (with_shop(), rules.as_ref());
        enforce(&emulator, SHOP, &format!("package a\n{rules}"), json!({}));
        let reply = save(&emulator, "").1.to_string();
        if !reply.contains(expected) {
            wrong.push(format!("{rules}: {reply:.300}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn deny_if(condition: &str) -> String {
    format!("deny[\"no\"] {{ {condition} }}")
}

fn refusal(rules: &str) -> String {
    let body = policy(&format!("package a\n{rules}"));
    let (_, reply): (_, Value) = with_shop().call("POST", "/pm/api/v1/policies", Some(body));
    reply["message"].as_str().unwrap_or_default().to_owned()
}

#[test]
fn sprintf_writes_what_go_writes() {
    let cases = [
        ("%q", r#""a\"\n""#, r#""a\"\n""#),
        ("%+v", r#"{"a": [1, set()]}"#, r#"{"a": [1, set()]}"#),
        ("%d", "1.5", "%!d(float64=1.5)"),
        ("%s %t", "2, true", "%!s(int=2) %!t(string=true)"),
        ("%s %s", r#""a""#, "a %!s(MISSING)"),
        ("%s", r#""a", "b", 1"#, "a%!(EXTRA string=b, int=1)"),
        ("100% of %s", r#""a""#, "100%!o(string=a)f %!s(MISSING)"),
        ("5%% 5%", "", "5% 5%!(NOVERB)"),
        ("%-3s|%3s|%.1s", r#""a", "b", "cd""#, "a  |  b|c"),
        ("%04d %+d %x %.3d", "-7, 7, 255, 7", "-007 +7 ff 007"),
        ("%.2f %f %v", "1.256, 0.5, 0.5", "1.26 0.500000 0.5"),
        ("%.2f", "1", "%!f(int=01)"),
    ];
    check(cases.map(|(format, values, text)| {
        let condition = format!("sprintf(`{format}`, [{values}]) == `{text}`");
        (deny_if(&condition), DENIED)
    }));
}

#[test]
fn a_pattern_means_what_it_means_in_go() {
    let conditions = [
        r"regex.match(`^[\w-.]+$`, `a-b.c`)",
        r"regex.match(`{{.*}}`, `{{a}}`)",
        r"regex.match(`\${a}`, `${a}`)",
        r"regex.match(`^a{2}b{,1}$`, `aab{,1}`)",
        r"regex.match(`\Qa.b\E+$`, `a.bb`); regex.match(`\Qa.b`, `axb`) == false",
        r"regex.match(`^[[][]a][^]][a&&b][[:digit:]x-z]$`, `[]-&y`)",
        r"regex.match(`^\<\+input\>$`, `<+input>`)",
        r"regex.match(`\w|\d`, `é٣`) == false; regex.match(`\ba\B`, `éab`)",
        r"regex.match(`(?i)^\p{Greek}\pL\x41\x{42}\103$`, `αéabc`)",
        r"regex.match(`^[\w.]{1,255}$`, `a`)",
        r"re_match(`[[]`, `[`)",
        r"regex.is_valid(`{{`); regex.is_valid(`(`) == false",
        r"regex.replace(`{{a}}`, `{{(\w)}}`, `<$1>`) == `<a>`",
        r"regex.split(`{`, `a{b`) == [`a`, `b`]; regex.split(``, `ab`) == [`a`, `b`]",
        r"regex.find_n(`[\w-.]`, `a-b`, 2) == [`a`, `-`]",
        r"regex.find_all_string_submatch_n(`{(a)(b)?`, `{a`, -1) == [[`{a`, `a`, ``]]",
        r"regex.template_match(`a.{\d{2}}`, `a.12`, `{`, `}`)",
        r"regex.template_match(`long:{.*}`, `a`, `{`, `}`) == false",
    ];
    check(conditions.map(|condition| (deny_if(condition), DENIED)));
}

#[test]
fn a_function_is_undefined_only_where_it_is_in_opa() {
    let cases = [
        ("to_number(`010`) == 10; to_number(`.5`) == 0.5", DENIED),
        ("any([false, true]); all({true}); not all([1])", DENIED),
        ("split(`a,b`, `,`, parts); parts[1] == `b`", DENIED),
        ("to_number(`abc`)", SAVED),
        ("count(input.date)", SAVED),
        ("regex.match(`a`, input.date)", SAVED),
        ("json.unmarshal(`{`)", SAVED),
        ("time.parse_duration_ns(`1d`)", SAVED),
        ("semver.compare(`latest`, `1.0.0`)", SAVED),
        ("semver.compare(`1.02.0`, `1.0.0`)", "`semver.compare`"),
        ("sprintf(`%[1]s`, [`a`])", "does not have the format"),
        ("not regex.match(`(?!a)`, `b`)", "cannot read the pattern"),
        (
            "[x | x := regex.split(`(`, `b`)]",
            "cannot read the pattern",
        ),
        ("time.clock([0, `Nowhere`])", "`time.clock`"),
        ("count(1, 2, 3)", "number of parameters"),
    ];
    check(cases.map(|(condition, expected)| (deny_if(condition), expected)));
}

#[test]
fn what_the_emulator_lacks_is_named() {
    check([
        ("import data.lib\ndeny[1] { lib.bad }", "`data.lib`"),
        ("deny[1] { data.ab.bad }", "`data.ab.bad`"),
        ("deny[1] { data[`lib`].bad }", "`data`"),
        ("deny[v] { walk(input, [_, v]) }", "no function `walk`"),
        ("deny[1] { false; yaml.marshal(1) }", "`yaml.marshal`"),
        ("b { not input.c[0].data.d }\ndeny[1] { data.a.b }", DENIED),
        ("f(x) = x\ndeny[1] { not(data.a.f(false)); set() }", DENIED),
    ]);
}

#[test]
fn a_keyword_that_is_not_imported_is_not_taken_for_a_rule() {
    check([
        ("deny[m] if { m := `no` }", DENIED),
        ("deny[`no`] if { false }", SAVED),
        ("deny contains m if { m := `no` }", DENIED),
    ]);
    let mixed = refusal("a { true }\ndeny[m] if { m := 1 }");
    assert!(mixed.contains("import future.keywords"), "{mixed}");
}

#[test]
fn brackets_nest_only_so_deep() {
    for (open, close) in [("[", "]"), ("{`a`: ", "}")] {
        let nested = |depth| format!("x := {}1{}", open.repeat(depth), close.repeat(depth));
        assert_eq!(refusal(&nested(10)), "");
        assert!(refusal(&nested(11)).contains("more than 10 deep"));
    }
    assert_eq!(refusal(&format!("x := `{0}` # {0}", "[".repeat(30))), "");
}
