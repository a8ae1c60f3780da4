//! Reads that are asked for at about the same time go in one request, as the rate limit counts
//! requests and not fields. Nothing is kept: each read is sent after it was asked for.

use std::sync::Mutex;
use std::time::Duration;

use harness_transport::{Error, ErrorKind};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until};

use super::joined::{Joined, join};
use super::{Envelope, Operation};
use crate::client::locked;
use crate::{Document, FirstGen};

/// The wait for another read in a small run, between writes, or when no more are likely to come.
const SHORT_LINGER: Duration = Duration::from_millis(3);

/// The same in a long series of reads. One request is worth two seconds of the rate limit.
const LONG_LINGER: Duration = Duration::from_millis(100);

/// How many objects the CLI reads at once, unless it is told otherwise.
const PARALLELISM: usize = 10;

/// Harness sets no limit, but it reads the fields in turn and a request can time out.
const MOST_READS: usize = 25;

/// The reads that have not been sent yet.
#[derive(Default)]
pub(crate) struct Queue(Mutex<Batch>);

#[derive(Default)]
struct Batch {
    number: u64,
    waiting: Vec<PendingRead>,
    due: Option<Instant>,
    reads_since_a_write: usize,
}

/// A queued read. If it is dropped unanswered, its caller sends it by itself.
struct PendingRead {
    read: Operation,
    answer: oneshot::Sender<Result<Document, Error>>,
}

impl Queue {
    pub(crate) fn note_write(&self) {
        locked(&self.0).reads_since_a_write = 0;
    }

    /// Gives the number of the batch that `read` has joined.
    fn push(&self, read: PendingRead) -> u64 {
        let mut batch = locked(&self.0);
        batch.waiting.push(read);
        batch.reads_since_a_write += 1;
        let linger = match batch.waiting.len() {
            MOST_READS.. => Duration::ZERO,
            ..PARALLELISM if batch.reads_since_a_write > PARALLELISM => LONG_LINGER,
            _ => SHORT_LINGER,
        };
        batch.due = Some(Instant::now() + linger);
        batch.number
    }

    /// The reads of the batch, once it is due. It never ends if another caller has taken them.
    async fn take(&self, number: u64) -> Vec<PendingRead> {
        loop {
            let due = {
                let mut batch = locked(&self.0);
                let due = batch.due.filter(|_| batch.number == number);
                if due.is_some_and(|due| due <= Instant::now()) {
                    batch.number += 1;
                    return std::mem::take(&mut batch.waiting);
                }
                due
            };
            match due {
                Some(due) => sleep_until(due).await,
                None => std::future::pending().await,
            }
        }
    }
}

impl FirstGen {
    /// Gives the `data` that `read` would get by itself.
    pub(super) async fn gather(&self, read: Operation) -> Result<Document, Error> {
        if let Some(queue) = self.queue() {
            let (answer, mut answered) = oneshot::channel();
            let batch = queue.push(PendingRead {
                read: read.clone(),
                answer,
            });
            let answer = tokio::select! {
                answer = &mut answered => answer,
                reads = queue.take(batch) => {
                    self.send_together(reads).await;
                    answered.await
                }
            };
            if let Ok(answer) = answer {
                return answer;
            }
        }
        self.exchange(&read, false).await?.into_data(false)
    }

    /// Sends `reads` as one request, and answers each whose own outcome the reply shows.
    async fn send_together(&self, reads: Vec<PendingRead>) {
        let joined = (reads.len() > 1).then(|| join(reads.iter().map(|waiting| &waiting.read)));
        let Some(Joined { operation, keys }) = joined.flatten() else {
            return;
        };
        let mut reply = self.exchange(&operation, false).await;
        for (waiting, (alias, key)) in reads.into_iter().zip(keys) {
            let answer = match &mut reply {
                Ok(envelope) => envelope.take_part(&alias, key),
                Err(error) if is_about_all(error) => Some(Err(error.clone())),
                // It may be the fault of one read, and may even say that its object is missing.
                Err(_) => None,
            };
            if let Some(answer) = answer {
                // Whoever asked may have given up.
                drop(waiting.answer.send(answer));
            }
        }
    }
}

fn is_about_all(error: &Error) -> bool {
    matches!(
        error.kind,
        ErrorKind::Unauthenticated | ErrorKind::Unavailable
    )
}

impl Envelope {
    /// The outcome for one alias, under `key`. `None` if the reply does not tell.
    fn take_part(&mut self, alias: &str, key: String) -> Option<Result<Document, Error>> {
        for error in self.errors.iter().flatten() {
            if error.path.as_ref()?.first()? == alias {
                return Some(Err(error.classify(false)));
            }
        }
        let value = self.data.as_mut()?.remove(alias)?;
        Some(Ok(Document::from_iter([(key, value)])))
    }
}
