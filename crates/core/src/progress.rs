//! Messages that tell how far an operation has got.

use tokio::sync::mpsc::UnboundedSender;

tokio::task_local! {
    static LISTENER: UnboundedSender<String>;
}

/// Shows `message` to the user of an action. In any other operation it goes to the log alone.
pub fn report(message: impl AsRef<str>) {
    let message = redact::scrub(message.as_ref());
    tracing::info!("{message}");
    // Nobody may be listening, or not any more.
    let _ = LISTENER.try_with(|listener| listener.send(message));
}

pub(crate) async fn sent_to<T>(
    listener: UnboundedSender<String>,
    work: impl Future<Output = T>,
) -> T {
    LISTENER.scope(listener, work).await
}
