use insta::assert_snapshot;

use crate::{Tree, short_names};

#[test]
fn no_value_or_comment_is_printed() {
    let printed = Tree::new(include_str!("trees/secrets.txt")).migrate(short_names());
    assert!(
        !printed.contains("hunter2") && !printed.contains("8675309"),
        "{printed}"
    );
    assert_snapshot!(printed);
}
