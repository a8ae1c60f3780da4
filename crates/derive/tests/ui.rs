//! Declarations that must not compile, and what the compiler says of each.
//!
//! The cases use this crate alone, so their build needs no more than its few dependencies. After a
//! change to a message, run the test with `TRYBUILD=overwrite` and review the `.stderr` files.

#[test]
fn mistaken_declarations_are_refused() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}
