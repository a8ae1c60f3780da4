//! Warnings about an apply that succeeds all the same.

use std::cell::RefCell;

use crate::Diagnostic;

tokio::task_local! {
    static WARNINGS: RefCell<Vec<Diagnostic>>;
}

/// Shows `warning` with the result of the create, update or delete that is under way.
pub fn warn(warning: Diagnostic) {
    // No other operation has a place for it.
    let _ = WARNINGS.try_with(|warnings| {
        let mut warnings = warnings.borrow_mut();
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    });
}

pub(crate) async fn collected<T>(work: impl Future<Output = T>) -> (T, Vec<Diagnostic>) {
    let collecting = async { (work.await, WARNINGS.with(RefCell::take)) };
    WARNINGS.scope(RefCell::default(), collecting).await
}
