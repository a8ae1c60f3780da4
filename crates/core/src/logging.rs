//! Logs for the CLI: one JSON object per line on stderr, with no secret in it.

use std::fmt;
use std::io::Write;

use tracing::field::{Field, Visit};
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id};
use tracing::{Event, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::registry::LookupSpan;

use crate::Document;

/// The CLI stops treating a line as JSON at 64 KiB. This leaves room for escapes.
const LONGEST_TEXT: usize = 24 << 10;

/// Logs at the level that the CLI was asked for. By default that is nothing.
pub(crate) fn start() {
    let asked = ["TF_LOG_PROVIDER", "TF_LOG"].into_iter();
    let level = asked
        .filter_map(|name| std::env::var(name).ok())
        .find(|level| !level.is_empty())
        // To the CLI, any level that it does not know means TRACE.
        .map_or(LevelFilter::OFF, |l| {
            l.parse().unwrap_or(LevelFilter::TRACE)
        });
    // Libraries stay silent: their traces hold raw frames, which nothing could redact.
    let ours = ["provider_core", "harness", "terraform_provider"];
    let filter = Targets::new().with_targets(ours.map(|prefix| (prefix, level)));
    let subscriber = tracing_subscriber::registry().with(JsonLines).with(filter);
    tracing::subscriber::set_global_default(subscriber).ok();

    std::panic::set_hook(Box::new(|panic| {
        tracing::error!("{}", redact::scrub(&panic.to_string()))
    }));
}

struct JsonLines;

#[derive(Clone, Default)]
struct Entry(Document);

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for JsonLines {
    fn on_new_span(&self, attributes: &Attributes<'_>, id: &Id, context: Context<'_, S>) {
        let mut entry = Entry::default();
        attributes.record(&mut entry);
        if let Some(span) = context.span(id) {
            span.extensions_mut().insert(entry);
        }
    }

    fn on_event(&self, event: &Event<'_>, context: Context<'_, S>) {
        let mut entry = Entry::default();
        for span in context.event_scope(event).into_iter().flatten() {
            let fields = span.extensions().get::<Entry>().cloned();
            entry.0.extend(fields.unwrap_or_default().0);
        }
        event.record(&mut entry);
        let level = event.metadata().level().as_str().to_lowercase();
        entry.0.insert("@level".to_owned(), level.into());
        writeln!(std::io::stderr().lock(), "{}", crate::Json::Object(entry.0)).ok();
    }
}

impl Visit for Entry {
    fn record_str(&mut self, field: &Field, value: &str) {
        // What comes from outside has been scrubbed by whoever quotes it.
        // Cutting first could leave half a secret, which would no longer be recognised.
        let mut text = redact::scrub_own(value, "");
        if text.len() > LONGEST_TEXT {
            let length = text.len();
            text.truncate(text.floor_char_boundary(LONGEST_TEXT));
            text.push_str(&format!("... ({length} bytes in all)"));
        }
        let name = match field.name() {
            "message" => "@message",
            name => name,
        };
        self.0.insert(name.to_owned(), text.into());
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.record_str(field, &format!("{value:?}"));
    }
}
