//! A line that counts the work done. Only a terminal shows it.

use std::io::{IsTerminal, Write, stderr};
use std::time::{Duration, Instant};

const PAUSE: Duration = Duration::from_millis(100);

pub struct Progress<'a> {
    what: &'a str,
    done: usize,
    total: usize,
    /// When the line was last drawn, and its width.
    drawn: Option<(Instant, usize)>,
}

impl<'a> Progress<'a> {
    pub fn new(what: &'a str, total: usize) -> Self {
        let mut progress = Self {
            what,
            done: 0,
            total,
            drawn: None,
        };
        if stderr().is_terminal() && total > 0 {
            progress.draw();
        }
        progress
    }

    pub fn advance(&mut self) {
        self.done += 1;
        if self.drawn.is_some_and(|(at, _)| at.elapsed() >= PAUSE) {
            self.draw();
        }
    }

    fn draw(&mut self) {
        let line = format!("{}: {} of {}", self.what, self.done, self.total);
        // The work goes on if the terminal has gone.
        let _ = write!(stderr(), "\r{line}");
        self.drawn = Some((Instant::now(), line.len()));
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        if let Some((_, width)) = self.drawn {
            let _ = write!(stderr(), "\r{:width$}\r", "");
        }
    }
}
