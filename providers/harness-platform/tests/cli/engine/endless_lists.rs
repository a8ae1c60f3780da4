//! Each way of paging refuses a list that goes round or has no end.

use std::sync::atomic::{AtomicUsize, Ordering};

use harness_testkit::{Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

/// A reply with these items, which says that there are so many pages.
type Page = fn(Vec<Value>, usize) -> Value;

const LISTS: [(&str, Page); 3] = [
    (
        "harness_organization",
        |items, pages| json!({"data": {"content": items, "totalPages": pages}}),
    ),
    (
        "harness_gitops_agent",
        |items, pages| json!({"content": items, "totalPages": pages}),
    ),
    (
        "harness_autostopping_alert",
        |items, pages| json!({"response": {"records": items, "pages": pages}}),
    ),
];

/// The number of a page's first item and the count of pages, by the number of the request.
type Server = fn(usize) -> (usize, usize);

const SERVERS: [(Server, &str, usize); 4] = [
    (|at| (at % 2 * 100, 3), "repeats a page", 3),
    (|at| (at % 2 * 100, 400), "repeats a page", 3),
    (|at| (at * 100, at + 2), "has no end", 11),
    (|at| (at * 100, 1_000_000), "limit of 500 pages", 1),
];

#[test]
fn a_list_that_goes_round_or_has_no_end_is_refused_at_once() -> Result<()> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.on_newest_terraform()?.config("")?;
    let emulator = workspace.emulator();
    for (type_name, page) in LISTS {
        let query = format!(r#"list "{type_name}" "all" {{ provider = harness }}"#);
        workspace.write("all.tfquery.hcl", query)?;
        for (server, complaint, requests) in SERVERS {
            let served = AtomicUsize::new(0);
            emulator.clear_faults();
            emulator.take_exchanges();
            emulator.inject(Fault::rewrite(move |reply| {
                let (first, pages) = server(served.fetch_add(1, Ordering::Relaxed));
                let items = (first..first + 100).map(|n| json!({"identifier": n}));
                *reply = page(items.collect(), pages);
            }));
            let said = workspace.run_fails(&["query", "-json"])?;
            assert!(said.mention(complaint), "{type_name}: {said}");
            assert_eq!(emulator.exchanges().len(), requests, "{type_name}");
        }
    }
    Ok(())
}
