//! Messages that tell how far an operation has got.

use std::cell::RefCell;

use tokio::sync::mpsc::UnboundedSender;

struct Listener {
    messages: UnboundedSender<String>,
    last: RefCell<String>,
}

tokio::task_local! {
    static LISTENER: Listener;
}

/// Shows `message` to the user of an action, unless it repeats the last, so each poll may report.
/// In any other operation it goes to the log alone.
pub fn report(message: impl AsRef<str>) {
    let message = redact::scrub_own(message.as_ref(), "");
    tracing::info!("{message}");
    // Nobody may be listening, or not any more.
    let _ = LISTENER.try_with(|listener| {
        let is_news = listener.last.replace(message.clone()) != message;
        is_news.then(|| listener.messages.send(message))
    });
}

pub(crate) async fn sent_to<T>(
    messages: UnboundedSender<String>,
    work: impl Future<Output = T>,
) -> T {
    let last = RefCell::default();
    LISTENER.scope(Listener { messages, last }, work).await
}
