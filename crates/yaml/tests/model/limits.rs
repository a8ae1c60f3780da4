use yaml_model::{DEPTH_LIMIT, Document, SIZE_LIMIT};

use crate::document;

fn nested(levels: usize, inside: &str) -> String {
    format!("{}{inside}{}", "[".repeat(levels), "]".repeat(levels))
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let tiers = (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9)));
    let wide = format!(
        "a: &a {}\nb: [{}]",
        "x".repeat(100 << 10),
        "*a,".repeat(40_000)
    );
    for (text, limit) in [
        ("#".repeat(SIZE_LIMIT + 1), "size limit of 5 MiB"),
        (nested(DEPTH_LIMIT + 1, ""), "depth limit of 128"),
        ("[".repeat(1 << 20), "depth limit"),
        ("[\"]\",".repeat(70_000), "depth limit"),
        ("- ".repeat(1 << 19), "depth limit"),
        (
            format!("- &a {}\n- {}", nested(100, ""), nested(100, "*a")),
            "depth limit",
        ),
        (
            format!("a0: &a0 x\n{}", String::from_iter(tiers)),
            "expansion limit of 5 MiB",
        ),
        (wide, "expansion limit"),
    ] {
        let error = Document::parse(&text).unwrap_err().to_string();
        assert!(error.contains(limit), "{limit}: {error}");
    }
}

#[test]
fn input_at_a_limit_is_read() {
    let deep = nested(DEPTH_LIMIT, "");
    assert_eq!(document(&deep).canonical(), deep);
    let long = "x".repeat(SIZE_LIMIT);
    assert_eq!(document(&long).root().text(), Some(&*long));
    assert_eq!(document("&a [*a]").canonical(), r#"[*"a"]"#);
}

#[test]
fn brackets_in_a_script_are_not_nesting() {
    let line = "echo -e \"\\033[32mok\"\n";
    let script = document(&format!("|\n{}", format!(" {line}").repeat(2100)));
    assert_eq!(script.root().text(), Some(&*line.repeat(2100)));
}
