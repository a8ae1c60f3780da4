//! The transport's log entries, kept apart for each test's thread.

use std::cell::RefCell;
use std::fmt::Debug;
use std::sync::Once;

use tracing::field::Field;
use tracing::{Event, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

thread_local!(static ENTRIES: RefCell<Vec<String>> = RefCell::default());

/// Runs `work`, and gives what it logged.
pub async fn logged<T>(work: impl Future<Output = T>) -> (T, Vec<String>) {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        tracing::subscriber::set_global_default(tracing_subscriber::registry().with(Capture))
            .unwrap();
    });
    ENTRIES.take();
    (work.await, ENTRIES.take())
}

struct Capture;

impl<S: Subscriber> Layer<S> for Capture {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        if event.metadata().target().starts_with("harness_transport") {
            event.record(&mut |_: &Field, value: &dyn Debug| {
                ENTRIES.with_borrow_mut(|entries| entries.push(format!("{value:?}")));
            });
        }
    }
}
